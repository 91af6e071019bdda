//! Adding counts together.

use std::cmp::Ordering;

/// Adds each named field of one value to that of another.
macro_rules! add_fields {
    ($own:expr, $other:expr, $($field:ident),+) => {{
        $($own.$field = $own.$field.saturating_add($other.$field);)+
    }};
}
pub(crate) use add_fields;

/// Leaves `rows` in order, with those that are equal by it added into one.
pub(super) fn combine<Row>(
    rows: &mut Vec<Row>,
    order: impl Fn(&Row, &Row) -> Ordering,
    add: impl Fn(&mut Row, &mut Row),
) {
    rows.sort_by(&order);
    rows.dedup_by(|later, earlier| {
        let same = order(earlier, later).is_eq();
        if same {
            add(earlier, later);
        }
        same
    });
}
