//! Sets of units as bits. A pass over every unit builds a mask and then visits its bits, because a branch for each
//! unit would often be guessed wrong.

/// How many rows one mask covers.
pub(crate) const BLOCK: usize = u64::BITS as usize;

/// A bit for each of at most [`BLOCK`] rows, set where `test` holds.
#[cfg_attr(for_speed, inline(always))]
pub(crate) fn mask_of<T>(rows: &[T], test: impl Fn(&T) -> bool) -> u64 {
    let (fours, rest) = rows.as_chunks::<4>();
    let mut mask = 0_u64;
    let mut shift_in = |row: &T| mask = mask.wrapping_add(mask).wrapping_add(test(row).into());
    for row in rest.iter().rev() {
        shift_in(row);
    }
    for [first, second, third, fourth] in fours.iter().rev() {
        shift_in(fourth);
        shift_in(third);
        shift_in(second);
        shift_in(first);
    }
    mask
}

/// The places of a mask's bits, lowest first.
#[inline]
pub(crate) fn places_in(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}
