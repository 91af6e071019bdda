//! Breakdowns of hits, heals and stats.

use super::{Language, Text, say};
use crate::battle::{Explanation, Line};
use crate::number::Number;
use crate::rules::Stage;

impl Line<'_> {
    /// What the step does and what comes of it, such as `Oak Staff +20 → 120`.
    pub fn text(&self, language: Language) -> String {
        let content = self.unit.map(|unit| unit.definition().content);
        let stat = content.and_then(|content| Some((content, content.stats.id(self.stat?)?)));
        let is_share = stat.is_some_and(|(content, stat)| content.is_share(stat));
        let (value, result) = (self.value, language.number(self.result, is_share));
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
            Stage::Reduction => ("line-reduction", language.percent(value)),
            Stage::Rounding => ("line-rounding", value.text(language)),
            Stage::Shield => ("line-shield", value.text(language)),
            Stage::Excess => ("line-excess", value.text(language)),
        };
        let text = match (self.stage, stat, self.unit) {
            (Stage::Base, Some((content, stat)), Some(unit)) => {
                say!(language, "line-stat", stat = language.stat_name(content, stat), unit, value)
            }
            _ => {
                let by =
                    self.status.map_or_else(|| say!(language, "line-unnamed"), |by| language.mention(by));
                say!(language, message, by, value, result)
            }
        };
        text.to_string()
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
        let (mut stats, mut own) = (Vec::<Vec<Line>>::new(), Vec::new());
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
