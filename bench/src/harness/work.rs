//! The evidence that two contenders did the same work.

/// How far apart two means may lie. Honest samples pass it about once in 16,000 comparisons.
const STANDARD_ERRORS: f64 = 4.0;

/// What one run did.
pub struct Work {
    /// How many of the row's unit were done.
    pub count: u64,
    /// Every contender of a row gives the same facts, in the same order.
    pub facts: Vec<Fact>,
}

impl Work {
    /// A sentence for each way in which the two runs differ.
    pub(super) fn differences(&self, other: &Work) -> Vec<String> {
        let names = |work: &Work| work.facts.iter().map(|fact| fact.name).collect::<Vec<_>>();
        if names(self) != names(other) {
            return vec![format!("the facts are {:?} against {:?}", names(self), names(other))];
        }
        let pairs = self.facts.iter().zip(&other.facts);
        pairs
            .filter(|(ours, theirs)| !ours.agrees_with(theirs))
            .map(|(ours, theirs)| format!("{} is {} against {}", ours.name, ours.value, theirs.value))
            .collect()
    }
}

/// A figure that depends on the work done, and how far it may stray.
pub struct Fact {
    pub(super) name: &'static str,
    pub(super) value: f64,
    margin: f64,
}

impl Fact {
    pub fn exact(name: &'static str, value: u64) -> Self {
        Self::near(name, value, 0.0)
    }

    /// A total that may differ from another contender's by `share` of itself.
    pub fn near(name: &'static str, value: u64, share: f64) -> Self {
        // The margins of two facts add in quadrature.
        Self { name, value: value as f64, margin: value as f64 * share / std::f64::consts::SQRT_2 }
    }

    /// A mean that may differ from another contender's by sampling error.
    pub fn mean(name: &'static str, sample: &Sample) -> Self {
        let size = sample.size as f64;
        let value = sample.sum as f64 / size;
        let variance = (sample.sum_of_squares as f64 / size - value * value).max(0.0);
        Self { name, value, margin: STANDARD_ERRORS * (variance / size).sqrt() }
    }

    fn agrees_with(&self, other: &Fact) -> bool {
        (self.value - other.value).abs() <= self.margin.hypot(other.margin)
    }
}

/// Independent observations of one whole number.
#[derive(Default)]
pub struct Sample {
    size: u64,
    sum: u64,
    sum_of_squares: u64,
}

impl Sample {
    pub fn add(&mut self, value: u32) {
        self.size += 1;
        self.sum += u64::from(value);
        self.sum_of_squares += u64::from(value).pow(2);
    }

    pub fn sum(&self) -> u64 {
        self.sum
    }
}
