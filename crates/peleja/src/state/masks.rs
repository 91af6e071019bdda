//! Sets of units as bits. A pass over every unit builds a mask and then visits its bits, because a branch for each
//! unit would often be guessed wrong.

/// How many rows one mask covers.
pub(crate) const BLOCK: usize = u64::BITS as usize;

/// A bit for each of at most [`BLOCK`] rows, set where `test` holds.
#[inline]
pub(crate) fn mask_of<T>(rows: &[T], test: impl Fn(&T) -> bool) -> u64 {
    let shift_in = |mask: u64, row: &T| mask.wrapping_add(mask).wrapping_add(test(row).into());
    let (eights, rest) = rows.as_chunks::<8>();
    let last = rest.iter().rev().fold(0, shift_in);
    eights.iter().rev().fold(last, |mask, eight| eight.iter().rev().fold(mask, shift_in))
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
