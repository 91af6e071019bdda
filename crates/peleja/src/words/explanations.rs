//! Breakdowns of hits, heals and stats.

use super::{Language, Text, say};
use crate::battle::{Explanation, Line};
use crate::content::model::Compiled;
use crate::ids::StatId;
use crate::number::Number;
use crate::rules::Stage;

impl Line<'_> {
    /// What the step does and what comes of it, such as `Oak Staff +20 → 120`.
    pub fn text(&self, language: Language) -> String {
        let step = self.step_text(language);
        match self.stage {
            Stage::Base | Stage::Override | Stage::Intercepted | Stage::Clamped | Stage::Penetration => step,
            _ => say!(language, "line-with-result", step, result = self.result_text(language)).to_string(),
        }
    }

    /// The number after the step, as a percentage if people think of its stat as one.
    pub fn result_text(&self, language: Language) -> String {
        language.number(self.result, self.is_share())
    }

    /// What the step does, without its result, for a table that has a column for that: `Oak Staff +20`.
    pub fn step_text(&self, language: Language) -> String {
        let value = self.value;
        let is_share = self.is_share();
        let (message, value) = match self.stage {
            Stage::Base => ("line-base", language.number(value, is_share)),
            Stage::Add => ("line-add", language.signed(value, is_share)),
            Stage::AddPercent => ("line-add", language.signed(value, true)),
            Stage::Multiply => ("line-multiply", value.text(language)),
            Stage::Override | Stage::Intercepted => ("line-set", language.number(value, is_share)),
            Stage::Bonus => ("line-bonus", language.signed(value, true)),
            Stage::Multiplier => ("line-multiplier", value.text(language)),
            Stage::Critical => ("line-critical", value.text(language)),
            Stage::Clamped => ("line-clamped", language.percent(value)),
            Stage::Penetration => ("line-penetration", language.percent(value)),
            Stage::Reduction => ("line-reduction", language.percent(value)),
            Stage::Rounding => ("line-rounding", value.text(language)),
            Stage::Shield => ("line-shield", value.text(language)),
            Stage::Excess => ("line-excess", value.text(language)),
        };
        let text = match (self.stage, self.derived_stat(), self.unit) {
            (Stage::Base, Some((content, stat)), Some(unit)) => {
                say!(language, "line-stat", stat = language.stat_name(content, stat), unit, value)
            }
            _ => {
                let by =
                    self.status.map_or_else(|| say!(language, "line-unnamed"), |by| language.mention(by));
                say!(language, message, by, value)
            }
        };
        text.to_string()
    }

    fn derived_stat(&self) -> Option<(&Compiled, StatId)> {
        let content = self.unit?.definition().content;
        Some((content, content.stats.id(self.stat?)?))
    }

    fn is_share(&self) -> bool {
        self.derived_stat().is_some_and(|(content, stat)| content.is_share(stat))
    }

    fn changes_nothing(&self) -> bool {
        match self.stage {
            Stage::Multiply | Stage::Multiplier => self.value == Number::ONE,
            Stage::Add | Stage::AddPercent | Stage::Reduction | Stage::Rounding | Stage::Shield => {
                self.value == Number::ZERO
            }
            _ => false,
        }
    }
}

impl Explanation<'_> {
    /// The breakdown in short: a string for each stat that an influence changed, and then one for the number
    /// itself. Steps that change nothing are left out.
    pub fn summary(&self, language: Language) -> Vec<String> {
        let mut stats = Vec::<Vec<Line>>::new();
        let mut own = Vec::new();
        for line in self.lines().filter(|line| !line.changes_nothing()) {
            match stats.last_mut() {
                _ if line.stat.is_none() => own.push(line),
                Some(steps) if line.stage != Stage::Base => steps.push(line),
                _ => stats.push(vec![line]),
            }
        }
        if !own.is_empty() {
            stats.retain(|steps| steps.len() > 1);
            stats.push(own);
        }
        let told =
            |steps: &Vec<Line>| Text::joined(steps.iter().map(|line| line.text(language).into()), "; ");
        stats.iter().map(|steps| told(steps).to_string()).collect()
    }
}
