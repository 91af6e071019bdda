//! Round numbers, in millionths.

/// The smallest of 1, 2, 5, 10, 20… that is at least `size`.
pub(crate) fn round_step(size: i128) -> i128 {
    let steps = (0..30).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i128.pow(power)));
    steps.into_iter().find(|&step| step >= size).unwrap_or(size)
}

pub(crate) const ONE: i128 = 1_000_000;

/// The largest power of ten that is at most `size`, and at least 1.
pub(crate) fn power_within(size: i128) -> i128 {
    10_i128.pow(size.max(1).ilog10())
}

/// The roundest multiple of `grain`, a power of ten, that is near the middle of two numbers and is neither.
pub(crate) fn roundest_between(low: i128, high: i128, grain: i128) -> Option<i128> {
    let middle = (low + high) / 2;
    let width = high - low;
    let nearest = |step: i128| (middle + step / 2).div_euclid(step) * step;
    let powers =
        std::iter::successors(Some(power_within(width) * 10), |power| (*power > 1).then(|| power / 10));
    let steps = powers.flat_map(|power| [power * 5, power]).filter(|&step| step >= grain);
    let central = steps.map(nearest).find(|number| (number - middle).abs() * 4 <= width);
    central.into_iter().chain([nearest(grain)]).find(|&number| low < number && number < high)
}
