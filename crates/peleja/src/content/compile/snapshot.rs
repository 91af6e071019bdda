//! Laying out the params of a status with `snapshot`.
//!
//! Named values are numbered after the params, so all of these are made room for before any formula is compiled.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Compiler;
use super::names::Names;
use crate::content::mentions::words;
use crate::content::model::{Channel, FixedBonuses, FixedSource};
use crate::content::read::Node;
use crate::content::schema::{self, Part, STATUS, Shape};
use crate::effects::EffectKind;
use crate::formula::{Formula, Role};
use crate::ids::{DenseId, EffectId, ParamId};
use crate::number::Number;

/// How the formulas being compiled read their status's source.
#[derive(Default)]
pub(crate) struct Fixing {
    /// The places for the next damage or healing, in the parts of a status that read its snapshot.
    next: Option<FixedBonuses>,
    pub actor_is_source: bool,
}

impl Fixing {
    /// Starts the names of a snapshot's params.
    pub const MARK: char = '\0';

    /// For a damage or healing effect, if the source deals it.
    pub fn bonuses(&mut self) -> Option<FixedBonuses> {
        let next = self.next.as_mut().filter(|_| self.actor_is_source)?;
        let own = *next;
        next.factor += 2;
        Some(own)
    }
}

fn reading_name(name: &str) -> Rc<str> {
    format!("{}source.{name}", Fixing::MARK).into()
}

impl Names {
    pub fn fixed_param(&self, unit: Role, name: &str) -> Option<u32> {
        self.fixing.next?;
        let is_source = unit == Role::Source || (unit == Role::Actor && self.fixing.actor_is_source);
        self.params.place(&reading_name(name)).filter(|_| is_source).map(|place| place as u32)
    }
}

impl Compiler<'_> {
    /// Adds the snapshot's params, and has formulas read them until [`Self::close_snapshot`].
    pub(super) fn open_snapshot(
        &mut self,
        node: &Node,
        params: &mut Vec<(ParamId, Number)>,
    ) -> Option<FixedSource> {
        if !node.is_set("snapshot") {
            return None;
        }
        let (mut named, amounts) = self.survey_status(node);
        let mut readings = Vec::new();
        for stat in FixedBonuses::STATS {
            let name = self.out.stats.name(stat);
            named.remove(name);
            readings.push((reading_name(name), Formula::Stat(Role::Source, stat)));
        }
        for name in named {
            let resource = self.names.resources.get(&name).map(|&id| Formula::Resource(Role::Source, id));
            let stat = self.names.stats.get(&name).map(|&id| Formula::Stat(Role::Source, id));
            readings.extend(resource.or(stat).map(|reading| (reading_name(&name), reading)));
        }
        let first = params.len() as u32;
        self.names.fixing.next = Some(FixedBonuses { stats: first, factor: first + readings.len() as u32 });
        let bonuses = (0..2 * amounts).map(|place| format!("{}bonus.{place}", Fixing::MARK).into());
        for name in readings.iter().map(|reading| reading.0.clone()).chain(bonuses) {
            params.push((self.out.params.intern(&name), Number::ZERO));
            self.names.params.insert(name, ());
        }
        let readings = readings.into_iter().map(|reading| reading.1).collect();
        Some(FixedSource { first, readings, amounts: [].into() })
    }

    /// The words in a status's formulas and in those that they name, and how many effects deal damage or heal.
    fn survey_status(&self, node: &Node) -> (BTreeSet<String>, usize) {
        let mut waiting = Vec::new();
        let mut amounts = 0;
        schema::walk(node, &Shape::Object(&STATUS), &mut |part, node| match part {
            Part::Formula => waiting.push(node),
            Part::Object("damage" | "heal") => amounts += 1,
            Part::Object(_) => {}
        });
        let mut named = BTreeSet::new();
        while let Some(formula) = waiting.pop() {
            for word in words(formula.text().unwrap_or_default()) {
                if named.insert(word.to_owned()) {
                    waiting.extend(self.names.formulas.get(word).map(|formula| &formula.node));
                }
            }
        }
        (named, amounts)
    }

    /// The status's effects are those from `first_effect` on.
    pub(super) fn close_snapshot(&mut self, fixed: FixedSource, first_effect: usize) -> Box<FixedSource> {
        self.names.fixing.next = None;
        let amount = |effect: EffectId| match &self.out.effects[effect].kind {
            EffectKind::Damage(damage) => Some((effect, Channel::DamageDealt, damage.fixed?)),
            EffectKind::Heal(heal) => Some((effect, Channel::HealingDealt, heal.fixed?)),
            _ => None,
        };
        let amounts = (first_effect..self.out.effects.len()).map(EffectId::at).filter_map(amount).collect();
        Box::new(FixedSource { amounts, ..fixed })
    }
}
