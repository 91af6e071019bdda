//! The scenario with one stat raised.

use peleja::{Battle, Content, Number, Section, TeamEntry};
use serde_json::json;

use super::subjects::Weighed;
use crate::Error;
use crate::axis::changed;
use crate::paired::Variant;
use crate::wording::{Wording, wording};
use crate::worker::SummonRise;

/// The built-in stats that are shares or factors, beside the resistances.
const RATIOS: [&str; 5] =
    ["damage_multiplier", "damage_reduction", "crit_chance", "crit_multiplier", "attack_speed"];
const ONE_PERCENT: Number = Number::from_millionths(10_000);
/// One point seldom shows above the noise, so a ratio is raised by this many, and another stat by a tenth.
const POINTS_FOR_A_RATIO: i64 = 5;

type Overrides = [(String, String); 1];

pub(super) struct Rise {
    pub stat: String,
    pub base: Number,
    pub point: Number,
    pub step: Number,
    /// Whether the step was left to the lab.
    pub is_usual: bool,
    /// For playing a failed battle again. For summons it is the nearest that an override comes to the rise.
    pub overrides: Overrides,
    pub variant: Variant,
}

impl Weighed<'_> {
    /// Of the stats asked for, or else of all.
    pub fn rises(&self, asked: &[(String, Option<Number>)]) -> Result<Vec<Rise>, Error> {
        if asked.is_empty() {
            return self.sample.unit()?.stats().map(|(stat, _)| self.rise(stat, None)).collect();
        }
        asked.iter().map(|(stat, step)| self.rise(stat, *step)).collect()
    }

    pub fn rise(&self, name: &str, asked: Option<Number>) -> Result<Rise, Error> {
        let unit = self.sample.unit()?;
        let stat = if unit.resource(name).is_some() { format!("max_{name}") } else { name.to_owned() };
        let base = unit.base_stat(&*stat).map_err(|error| Error::Invalid(Wording::of_error(&error)))?;
        let (point, usual) = point_and_step(self.content, &stat, base);
        let step = asked.unwrap_or(usual);
        let raised = base.checked_add(step).filter(|_| step != Number::ZERO);
        let raised = raised.ok_or_else(|| Error::Invalid(wording!("unusable-step", stat, step)))?;
        let (overrides, variant) = match &self.entry {
            Some(entry) => self.with_base(entry, &stat, raised)?,
            None => {
                let team = unit.team().index();
                let unit = self.name.to_owned();
                let summon_rise = Some(SummonRise { team, unit, stat: stat.clone(), step });
                let variant = Variant { summon_rise, ..Variant::of(self.content) };
                (setting(&format!("units.{}", self.name), &stat, raised), variant)
            }
        };
        Ok(Rise { stat, base, point, step, is_usual: asked.is_none(), overrides, variant })
    }

    fn with_base(&self, entry: &TeamEntry, stat: &str, base: Number) -> Result<(Overrides, Variant), Error> {
        let name = entry.units().next().map_or("", |unit| unit.0);
        let teammates = self.content.team_entries().filter(|other| other.team() == self.team);
        let row =
            teammates.take_while(|other| other.units().next().is_none_or(|unit| unit.0 != name)).count();
        let set = |value: Number| {
            let overrides = setting(&format!("teams.{}.{row}", self.team), stat, value);
            changed(self.content, &overrides).map(|content| (overrides, Variant::of(&content)))
        };
        let (overrides, variant) = set(base)?;
        // The rules may add to what is written, as they do to a boss's critical chance.
        let battle = Battle::new(&variant.content, self.sample.seed());
        let played = battle.and_then(|battle| battle.unit_named(name)?.base_stat(stat));
        let excess = played.ok().and_then(|played| played.checked_sub(base));
        match excess.filter(|&excess| excess != Number::ZERO).and_then(|excess| base.checked_sub(excess)) {
            Some(written) => set(written),
            None => Ok((overrides, variant)),
        }
    }
}

/// The stat is a key in the value, since a dot in its name would split a path.
fn setting(unit_path: &str, stat: &str, value: Number) -> Overrides {
    [(format!("{unit_path}.stats"), format!("{{{}: {value}}}", json!(stat)))]
}

fn point_and_step(content: &Content, stat: &str, base: Number) -> (Number, Number) {
    let resisted =
        stat.strip_suffix("_resistance").and_then(|id| content.definition(Section::DamageType, id));
    let size = base.millionths().saturating_abs();
    let one = Number::ONE.millionths();
    if RATIOS.contains(&stat) || resisted.is_some() || (0 < size && size < one) {
        return (ONE_PERCENT, Number::from_millionths(ONE_PERCENT.millionths() * POINTS_FOR_A_RATIO));
    }
    (Number::ONE, Number::from_millionths((size / 10 / one).max(1) * one))
}
