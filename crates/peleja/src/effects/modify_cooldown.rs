//! `modify_cooldown`.

use super::*;
use crate::content::compile::names::ABILITY;

const MODIFY_COOLDOWN: &[Field] = &[
    optional("ability", Shape::Text, "The ability to change; all that pass the tag filters if absent."),
    optional("set", Shape::TimeFormula, "The time left."),
    optional("add", Shape::TimeFormula, "Time to add, after `set`."),
    optional("add_charges", Shape::Formula, "Charges to give or take."),
];

#[derive(Clone, Debug)]
pub(crate) struct ModifyCooldown {
    /// `None` is every ability that passes `tags`.
    pub ability: Option<AbilityId>,
    pub tags: TagFilter,
    pub set: Option<Formula>,
    pub add: Option<Formula>,
    pub add_charges: Option<Formula>,
}

impl Kind for ModifyCooldown {
    const FIELDS: Object = Object {
        name: "modify_cooldown",
        about: "Changes the cooldowns or charges of abilities.",
        parts: &[COMMON, MODIFY_COOLDOWN, TAG_FILTER],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        compiler.need_any(node, "modify_cooldown", &["set", "add", "add_charges"]);
        Some(Self {
            ability: node.get("ability").and_then(|name| compiler.refer(ABILITY, name)),
            tags: compiler.tag_filter(node),
            set: compiler.seconds(node, "set", context.visible, Bound::Any),
            add: compiler.seconds(node, "add", context.visible, Bound::Any),
            add_charges: compiler.formula(node, "add_charges", context.visible),
        })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let set = engine.compute_optional(&self.set, scope)?;
        let add = engine.compute_optional(&self.add, scope)?;
        let charges = engine.compute_optional(&self.add_charges, scope)?;
        let unit = scope.target;
        for place in 0..engine.world.state.profiles[unit].abilities {
            let (id, ability) = engine.ability_at(unit, place);
            if self.ability.is_some_and(|wanted| wanted != id) || !self.tags.accepts(&ability.tags) {
                continue;
            }
            if set.is_some() || add.is_some() {
                let left = set.unwrap_or_else(|| engine.view().cooldown_left(unit, place));
                engine.set_cooldown(unit, place, left.saturating_add(add.unwrap_or_default()));
            }
            if let Some((more, all)) = charges.zip(ability.charges) {
                let row = engine.world.state.ability_row(unit, place);
                let spent = &mut engine.world.state.abilities[row].charges_spent;
                *spent = (i64::from(*spent) - more.whole()).clamp(0, all.into()) as u32;
                engine.wake_up(unit);
            }
        }
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let abilities = match self.ability {
            Some(ability) => writer.name(Defined::Ability(ability)),
            None => phrase!(writer, "every-ability", tagged = writer.tagged(&self.tags)),
        };
        let abilities = match self.ability.is_some() && !whom.implied {
            true => phrase!(writer, "owned", owner = whom.name.clone(), what = abilities),
            false => abilities + &writer.toward("of", whom),
        };
        let signed = |message: &str, change: &Formula, unit: &str| {
            let less = negated(change);
            let amount = writer.counted(unit, less.as_ref().unwrap_or(change));
            phrase!(writer, message, abilities = abilities.clone(), amount, less = less.is_some())
        };
        let set = self.set.as_ref().map(|left| {
            let ready = *left == Formula::ZERO;
            phrase!(writer, "sets-cooldown", abilities = abilities.clone(), ready, amount = writer.time(left))
        });
        let add = self.add.as_ref().map(|change| signed("adds-cooldown", change, "seconds"));
        let charges = self.add_charges.as_ref().map(|change| signed("adds-charges", change, "uses"));
        Clause::simple(writer.all_of([set, add, charges].into_iter().flatten()))
    }

    fn formulas(&self) -> Vec<&Formula> {
        [&self.set, &self.add, &self.add_charges].into_iter().flatten().collect()
    }
}
