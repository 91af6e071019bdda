//! Rows are left in the module's memory, where `rows.g.ts` reads them in place.

use peleja_shared::{ActionRow, ApproachRow, Buffers, Standing, SuggestionRow, UnitRow};

/// Where a row is, or where a list's address and length are. It holds until the next call that gives rows.
pub type Address = usize;

pub fn address<T: ?Sized>(value: &T) -> Address {
    std::ptr::from_ref(value).cast::<u8>().expose_provenance()
}

/// Writes a list's address and length in `shown`, and tells where that is.
pub fn show<Row>(rows: &[Row], shown: &mut [usize; 2]) -> Address {
    *shown = [address(rows), rows.len()];
    address(shown)
}

/// The latest answer of each kind.
#[derive(Default)]
pub struct Shelves {
    pub verdict: ActionRow,
    pub standing: Standing,
    pub unit: UnitRow,
    pub approach: ApproachRow,
    pub suggestion: Vec<SuggestionRow>,
    pub lists: Buffers,
    pub shown: [usize; 2],
}
