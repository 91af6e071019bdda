//! `count`, `sum`, `lowest` and `highest` in words.

use super::{Party, Writer, phrase};
use crate::content::model::Side;
use crate::formula::{Aggregate, Among, Tally};

impl Writer<'_> {
    /// `the lowest Health among allies (counting one only if that unit has Poison)`.
    pub(super) fn aggregate(&self, aggregate: &Aggregate) -> String {
        let side = match aggregate.among {
            Among::Allies => Side::Allies,
            Among::Enemies => Side::Enemies,
            // Only expectations name teams, and they have no tooltips.
            Among::Everyone | Among::Team(_) => Side::All,
        };
        let units = self.side(side, None, false);
        let value = Self { owner: Party::Each, ..self.clone() }.operand(&aggregate.value);
        let whole = match aggregate.tally {
            Tally::Count => phrase!(self, "count-of", units),
            Tally::Sum => phrase!(self, "sum-of", units, value),
            tally => phrase!(self, "extreme-of", units, value, least = tally == Tally::Lowest),
        };
        let filter = aggregate.filter.as_ref();
        self.noted(
            whole,
            [filter.map(|filter| phrase!(self, "counting-if", condition = self.condition(filter)))],
        )
    }
}
