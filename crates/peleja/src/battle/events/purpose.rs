//! What a roll is for.

use crate::battle::Battle;
use crate::content::model::Effect;
use crate::content::{Defined, Definition};
use crate::effects::EffectKind;
use crate::formula::Formula;
use crate::state::Tagged;

/// What dice were rolled for, by where they are written.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum RollPurpose<'a> {
    /// To see whether an effect works: its `condition` or `chance`, or a group's named value that those read.
    Success,
    /// Any other named value of a group.
    Named(&'a str),
    /// An amount of damage of this type.
    Damage(Definition<'a>),
    /// An amount of healing.
    Healing,
    /// The stacks, the duration or a param of this status.
    Status(Definition<'a>),
    /// How many times an effect runs.
    Repeats,
    /// Anything else.
    Other,
}

/// Where the dice of a `rolled` event are written.
#[derive(Clone, Copy, Debug)]
pub struct RollSite {
    pub(super) effect: Tagged,
    pub(super) site: u32,
}

impl Battle {
    /// What one of this battle's rolls was for, and the ability, status or other definition that made it.
    pub fn purpose_of(&self, roll: RollSite) -> (RollPurpose<'_>, Option<Definition<'_>>) {
        let effect = roll.effect.effect().and_then(|id| self.content.compiled().effects.get(id));
        effect.map_or((RollPurpose::Other, None), |effect| {
            (self.purpose_in(effect, roll.site), self.content.compiled().definition_of(effect.origin))
        })
    }

    fn purpose_in<'a>(&'a self, effect: &'a Effect, site: u32) -> RollPurpose<'a> {
        let content = self.content.compiled();
        let rolls = |formula: &Formula| {
            formula.any(|it| matches!(*it, Formula::Dice { site: own, .. } if own == site))
        };
        let mut tests = effect.condition.iter().chain(&effect.chance);
        match &effect.kind {
            _ if tests.clone().any(rolls) => RollPurpose::Success,
            _ if effect.repeat.iter().any(rolls) => RollPurpose::Repeats,
            EffectKind::Damage(damage) => {
                RollPurpose::Damage(content.definition(Defined::DamageType(damage.damage_type)))
            }
            EffectKind::Heal(_) => RollPurpose::Healing,
            EffectKind::ApplyStatus(apply) => {
                RollPurpose::Status(content.definition(Defined::Version(content.statuses[apply.status])))
            }
            EffectKind::Group(group) => {
                let mut values = group.once.iter().chain(&group.each).zip(group.first_place..);
                match values.find(|((_, value), _)| rolls(value)) {
                    Some((_, place)) if tests.any(|test| test.any(|it| *it == Formula::Value(place))) => {
                        RollPurpose::Success
                    }
                    Some(((name, _), _)) => RollPurpose::Named(name),
                    None => RollPurpose::Other,
                }
            }
            _ => RollPurpose::Other,
        }
    }
}
