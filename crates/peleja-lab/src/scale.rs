//! Round numbers, in millionths.

/// The smallest of 1, 2, 5, 10, 20… that is at least `size`.
pub(crate) fn round_step(size: i128) -> i128 {
    let steps = (0..30).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i128.pow(power)));
    steps.into_iter().find(|&step| step >= size).unwrap_or(size)
}
