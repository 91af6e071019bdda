//! How a number came about, as the code that computed it told it.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::handles::stat_id;
use super::{Battle, Error, StatKey, Unit};
use crate::content::{Defined, Definition};
use crate::number::Number;
use crate::rules::{self, Stage};
use crate::state::{Run, Tagged};

/// The breakdown of a hit, a heal or a stat. It serialises as the list of its lines.
#[derive(Clone)]
pub struct Explanation<'a> {
    battle: &'a Battle,
    lines: Cow<'a, [rules::Line]>,
    /// The effect whose amount it explains, if it is not of a stat.
    #[cfg_attr(not(feature = "words"), expect(dead_code))]
    effect: Tagged,
}

/// One step of a computation.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Line<'a> {
    /// What the step does.
    pub stage: Stage,
    /// What it does it with.
    pub value: Number,
    /// The number after it.
    pub result: Number,
    /// The stat that this line derives. In a hit, such lines come just before the line that uses the stat,
    /// and the lines without one are the hit's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stat: Option<&'a str>,
    /// Whose stat that is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<Unit<'a>>,
    /// The status or item that has the influence, shield or `before` trigger.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Definition<'a>>,
    /// Who gave that status.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Unit<'a>>,
    /// The influence's `influence_id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub influence_id: Option<&'a str>,
    /// The influence's bucket.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bucket: Option<&'a str>,
}

impl<'a> Explanation<'a> {
    /// The steps, in the order that they were computed. The last one's result is the final number: a stat's
    /// value, or what the resource really lost or gained. An event's `amount` is the result of its rounding.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = Line<'a>> {
        let battle = self.battle;
        let content = self.battle.content.compiled();
        self.lines.iter().map(move |line| {
            let influence = line
                .status
                .zip(line.influence)
                .map(|(status, place)| &content.versions[status].influences[place as usize]);
            Line {
                stage: line.stage,
                value: line.value,
                result: line.result,
                stat: line.stat.map(|(_, stat)| content.stats.name(stat)),
                unit: line.stat.map(|(unit, _)| battle.unit_at(unit)),
                status: line.status.map(|status| content.definition(Defined::Version(status))),
                source: battle.somebody(line.giver),
                influence_id: influence.and_then(|influence| influence.id.as_deref()),
                bucket: influence.map(|influence| &*content.rules.buckets[usize::from(influence.bucket)].id),
            }
        })
    }

    /// The formula that gave a hit or a heal its base, in the words of a tooltip, such as `2d6 + Strength`.
    /// `None` for a stat, and for an amount that is written as a number.
    #[cfg(feature = "words")]
    pub fn formula(&self, language: crate::Language) -> Option<String> {
        let Tagged::Effect(effect) = self.effect else { return None };
        language.amount_formula(self.battle.content.compiled(), effect)
    }
}

impl std::fmt::Debug for Explanation<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_list().entries(self.lines()).finish()
    }
}

impl Serialize for Explanation<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lines())
    }
}

impl Battle {
    pub(super) fn logged_explanation(&self, lines: Run, effect: Tagged) -> Option<Explanation<'_>> {
        let logged = || Cow::Borrowed(&self.world.log.lines[lines.range()]);
        (lines.len > 0).then(|| Explanation { battle: self, lines: logged(), effect })
    }
}

impl<'a> Unit<'a> {
    /// How a stat's current value comes about.
    ///
    /// # Errors
    /// As [`Self::stat`].
    pub fn explain(&self, stat: impl StatKey) -> Result<Explanation<'a>, Error> {
        let battle = self.battle;
        let mut lines = Vec::new();
        let derived = battle.view().derive_stat(self.who, stat_id(stat, &battle.content)?, None, &mut lines);
        let value = battle.read(derived, None, self.who)?;
        // A speed below 0 acts as 0.
        if let Some(last) = lines.last().copied().filter(|last| last.result != value) {
            lines.push(rules::Line {
                stat: last.stat,
                ..rules::Line::new(Stage::Rounding, value.saturating_sub(last.result), value)
            });
        }
        Ok(Explanation { battle, lines: Cow::Owned(lines), effect: Tagged::Nothing })
    }
}
