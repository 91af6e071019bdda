//! `use_ability`.

use super::*;
use crate::content::compile::names;
use crate::content::schema::effects::TARGET;
use crate::rules::TargetFilter;
use crate::state::Mark;

const USE_ABILITY: &[Field] = &[
    required("ability", Shape::Text, "One of the target's abilities."),
    optional(
        "on",
        TARGET,
        "Whom it may be used on; anyone if absent. It is used on the weakest that is legal.",
    ),
];

#[derive(Clone, Debug)]
pub(crate) struct UseAbility {
    ability: AbilityId,
    on: Option<Aim>,
}

impl Kind for UseAbility {
    const FIELDS: Object = Object {
        name: "use_ability",
        about: "Has a unit use an ability at once, whoever's turn it is.",
        parts: &[COMMON, USE_ABILITY],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let on = node.get("on").and_then(|whom| compiler.whom(whom, context));
        Some(Self { ability: compiler.refer(names::ABILITY, node.get("ability")?)?, on })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let user = scope.target;
        let view = engine.view();
        let Some(place) = view.place_of(user, self.ability) else { return Ok(()) };
        let known = engine.known(user, place);
        if view.state.has_lost(user) || view.unready(view.state.actor(user), known.def, place)?.is_some() {
            return Ok(());
        }
        let target = self.target(engine, known.def, scope)?;
        if !target.is_somebody() {
            return Ok(());
        }
        // The action that this interrupts must still learn if its actor is killed.
        let attacker = engine.world.work.attacker;
        let had_fallen = std::mem::take(&mut engine.world.work.attacker_fell);
        let was_alive = attacker != user && engine.world.state.is_alive(attacker);
        engine.descend(limits::DEPTH_OF_A_TRIGGER)?;
        engine.release(user, known, S::aim(&engine.world.state, known.def, Mark::unit(target)))?;
        engine.world.work.depth -= limits::DEPTH_OF_A_TRIGGER;
        engine.world.work.attacker = attacker;
        engine.world.work.attacker_fell = had_fallen || (was_alive && !engine.world.state.is_alive(attacker));
        if engine.world.state.is_alive(user) {
            C::reconsider(engine, user);
        }
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let on = spaced(self.on.as_ref().map(|aim| phrase!(writer, "on", whom = writer.aim(aim).0.name)));
        let ability = writer.name(Defined::Ability(self.ability));
        Clause::simple(phrase!(writer, "has-use", whom = whom.name.clone(), ability, on))
    }

    fn formulas(&self) -> Vec<&Formula> {
        let Some(Aim::Select(selector)) = &self.on else { return Vec::new() };
        let plain = [&selector.reach.filter, &selector.within, &selector.count];
        plain.into_iter().flatten().chain(selector.prefer.formula()).collect()
    }
}

impl UseAbility {
    fn target<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        ability: &AbilityDef,
        scope: &Scope,
    ) -> Fallible<Who> {
        let user = scope.target;
        let from = engine.world.work.picked.len();
        match &self.on {
            Some(aim) => {
                if let Reached::One(unit) = engine.aim(aim, &mut { *scope }, Reached::One(user))? {
                    engine.world.work.picked.push(unit);
                }
            }
            None if ability.targeting == Targeting::Oneself => engine.world.work.picked.push(user),
            None => {
                // Left to itself, it aims an ability for a point at an enemy, as tactics do.
                let targeting =
                    if ability.targeting == Targeting::Point { Targeting::Enemy } else { ability.targeting };
                let filter = TargetFilter::of(engine.world.state.camp_of(user), targeting);
                engine.pick_where(|state, unit| filter.admit(&state.units[unit]));
            }
        }
        engine.spend((engine.world.work.picked.len() - from) as u32 / limits::LOOKS_FOR_ONE_WORK)?;
        engine.keep_picked(from, |view, unit| {
            let mark = Mark::unit(unit);
            Ok(view.target_refusal(user, ability, mark)?.is_none() && S::reaches(view, user, ability, mark)?)
        })?;
        Ok(engine.world.state.weakest(engine.world.work.picked.drain(from..)))
    }
}
