//! The little arithmetic that a search needs, in integers, so that it chooses the same on every platform.

/// A chance, a value or a weight is in these parts of a whole.
pub(crate) const ONE: i64 = 1 << 16;

pub(super) const fn thousandths(count: i64) -> i64 {
    count * ONE / 1_000
}

#[cfg_attr(for_speed, inline(always))]
pub(super) fn times(one: i64, other: i64) -> i64 {
    (one * other) >> ONE.ilog2()
}

/// 2 to a power that is not above 0, to within 0.3%.
#[cfg_attr(for_speed, inline(always))]
pub(super) fn two_to_the(power: i64) -> i64 {
    let fraction = power & (ONE - 1);
    let curve = ONE + times(fraction, thousandths(660) + times(fraction, thousandths(340)));
    curve >> (-(power >> ONE.ilog2())).min(32)
}

/// The chance whose odds are 2 to the power of `log_odds`.
#[cfg_attr(for_speed, inline(always))]
pub(super) fn chance_of(log_odds: i64) -> i64 {
    let above_half = i64::from(u32::MAX / (ONE + two_to_the(-log_odds.abs())) as u32);
    if log_odds < 0 { ONE - above_half } else { above_half }
}

/// 1 over the square root of `count`, which is not 0.
#[cfg_attr(for_speed, inline(always))]
pub(super) fn inverse_root(count: u32) -> i64 {
    const fn exact(count: u64) -> u32 {
        ((1 << 32) / count).isqrt() as u32
    }
    const SMALL: [u32; 256] = {
        let mut roots = [0; 256];
        let mut count = 1;
        while count < roots.len() {
            roots[count] = exact(count as u64);
            count += 1;
        }
        roots
    };
    SMALL.get(count as usize).copied().unwrap_or_else(|| exact(count.into())).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_near_what_floats_give() {
        let float = |parts: i64| parts as f64 / ONE as f64;
        for power in (-20 * ONE..=0).step_by(997) {
            let exact = float(power).exp2();
            assert!((float(two_to_the(power)) - exact).abs() <= exact * 0.003 + float(2));
            assert!((float(chance_of(power)) - exact / (1.0 + exact)).abs() < 0.001);
            assert!((chance_of(power) + chance_of(-power) - ONE).abs() <= 2);
        }
        for count in 1..5_000 {
            assert!((float(inverse_root(count)) - f64::from(count).sqrt().recip()).abs() <= float(2));
        }
    }
}
