//! Running effects: what every effect has in common. Each kind is in `effects/`.

mod deferral;
mod selection;

use crate::content::model::{Aim, Effect, EffectList, Origin, Traits};
use crate::effects::EffectKind;
use crate::effects::Kind;
use crate::formula::Formula;
use crate::limits;
use crate::rules::SharedDraw;
use crate::rules::{Aftermath, Blame, Clock, Deed, Engine, Fallible, Limit, Record, Space};
use crate::state::{Life, Scope, Tagged, Who};

/// The units that effects are run on. Nobody stands for the scope's point.
#[derive(Clone, Copy)]
pub(crate) enum Reached {
    One(Who),
    /// A stretch of the stack of picked units.
    Picked(u32, u32),
}

impl Reached {
    #[inline]
    pub fn len(self) -> u32 {
        match self {
            Self::One(_) => 1,
            Self::Picked(from, to) => to - from,
        }
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Leaves the scope's target, anchor and effect changed.
    #[inline(never)]
    pub fn run_effects(&mut self, effects: EffectList, scope: &mut Scope, reached: Reached) -> Fallible {
        self.descend(limits::DEPTH_OF_EFFECTS)?;
        for id in effects.iter() {
            let effect = &self.content.effects[id];
            scope.effect = Tagged::Effect(id);
            self.run_effect(effect, scope, reached)?;
        }
        self.world.work.depth -= limits::DEPTH_OF_EFFECTS;
        Ok(())
    }

    /// The scope's `effect` must say which this is.
    #[cfg_attr(for_speed, inline(always))]
    pub fn run_effect(&mut self, effect: &Effect, scope: &mut Scope, reached: Reached) -> Fallible {
        let result = match reached {
            Reached::One(unit) if effect.is_simple && !self.world.work.no_shortcuts => {
                self.run_once::<true>(effect, scope, Reached::One(unit))
            }
            _ => self.run_in_full(effect, scope, reached),
        };
        if result.is_err() {
            self.blame_effect(Some(effect.origin), scope);
        }
        result
    }

    #[inline(never)]
    fn run_in_full(&mut self, effect: &Effect, scope: &mut Scope, reached: Reached) -> Fallible {
        match &effect.repeat {
            None => self.run_once::<false>(effect, scope, reached),
            Some(times) => self.run_repeatedly(effect, times, scope, reached),
        }
    }

    #[inline(never)]
    fn run_repeatedly(
        &mut self,
        effect: &Effect,
        times: &Formula,
        scope: &mut Scope,
        reached: Reached,
    ) -> Fallible {
        self.aim_at_first(scope, reached);
        let times = self.compute(times, scope)?.count();
        let outer = scope.repetition;
        self.world.work.rolls.truncate(scope.rolls_at as usize);
        if times > limits::COUNT {
            return Err(Limit::Repeats.into());
        }
        for repetition in 0..times {
            scope.repetition = repetition as u16;
            self.run_once::<false>(effect, scope, reached)?;
        }
        scope.repetition = outer;
        Ok(())
    }

    #[cold]
    pub fn blame_effect(&mut self, origin: Option<Origin>, scope: &Scope) {
        let unit = if scope.target.is_somebody() { scope.target } else { scope.actor };
        let blame = Blame { origin, effect: scope.effect, unit, actor: scope.actor, holder: scope.holder };
        self.world.work.blame.get_or_insert(blame);
    }

    #[inline]
    pub fn unit_at(&self, reached: Reached, place: u32) -> Who {
        match reached {
            Reached::One(unit) => unit,
            Reached::Picked(from, _) => self.world.work.picked[(from + place) as usize],
        }
    }

    /// The units picked since `from`.
    #[inline]
    pub fn picked_since(&self, from: usize) -> Reached {
        Reached::Picked(from as u32, self.world.work.picked.len() as u32)
    }

    /// Makes the first unit reached the scope's target and anchor, for formulas that come before any one target.
    #[inline]
    fn aim_at_first(&self, scope: &mut Scope, reached: Reached) {
        scope.target = if reached.len() == 0 { Who::NOBODY } else { self.unit_at(reached, 0) };
        scope.anchor = if scope.target.is_somebody() { scope.target } else { scope.actor };
        scope.rolls_at = self.world.work.rolls.len() as u32;
    }

    /// `SIMPLE` promises a simple effect on one unit, which is most, and compiles away what that cannot need.
    #[cfg_attr(for_speed, inline(always))]
    fn run_once<const SIMPLE: bool>(
        &mut self,
        effect: &Effect,
        scope: &mut Scope,
        reached: Reached,
    ) -> Fallible {
        let work = &self.world.work;
        let picked = work.picked.len();
        let rolls = work.rolls.len();
        let aftermath = work.aftermath.len();
        let (point, stood) = (scope.point, scope.stood);
        self.aim_at_first(scope, reached);
        let reached = if SIMPLE || matches!(effect.aim, Aim::Reached) {
            reached
        } else {
            self.aim(&effect.aim, scope, reached)?
        };
        self.spend(reached.len().max(1))?;
        if !SIMPLE && let EffectKind::Group(group) = &effect.kind {
            self.run_group(effect, group, scope, reached)?;
        } else {
            let failed = self.world.work.picked.len();
            let mut draw = SharedDraw::default();
            for place in 0..reached.len() {
                scope.target = self.unit_at(reached, place);
                C::regenerate_until_now(self, scope.target)?;
                if !self.can_reach(effect, scope) {
                    continue;
                } else if self.passes(effect, scope, reached)? {
                    self.perform(effect, scope, &mut draw)?;
                } else if !SIMPLE && !effect.otherwise.is_empty() {
                    self.world.work.picked.push(scope.target);
                }
            }
            if self.world.work.aftermath.len() > aftermath {
                self.follow_through(effect, scope, aftermath)?;
            }
            if !SIMPLE && self.world.work.picked.len() > failed {
                self.run_nested(effect.otherwise, *scope, self.picked_since(failed))?;
            }
        }
        if !SIMPLE {
            self.world.work.picked.truncate(picked);
            // An effect's `at` is not its neighbours'.
            (scope.point, scope.stood) = (point, stood);
        }
        self.world.work.rolls.truncate(rolls);
        Ok(())
    }

    /// Runs the effects inside another, on a scope of their own, if there is anyone to run them on.
    #[inline(never)]
    pub fn run_nested(&mut self, effects: EffectList, mut scope: Scope, reached: Reached) -> Fallible {
        if reached.len() == 0 { Ok(()) } else { self.run_effects(effects, &mut scope, reached) }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn can_reach(&mut self, effect: &Effect, scope: &Scope) -> bool {
        let row = self.world.state.units.get(scope.target.0 as usize);
        let guarded = Traits::IMMUNITY | Traits::UNTARGETABLE;
        row.is_some_and(|row| row.life == Life::Alive && !row.traits.has_any(guarded))
            || self.can_reach_anyway(effect, scope)
    }

    #[inline(never)]
    fn can_reach_anyway(&mut self, effect: &Effect, scope: &Scope) -> bool {
        let life = scope.target.is_somebody().then(|| self.world.state.units[scope.target].life);
        if life == Some(Life::Awaited) {
            return false;
        }
        effect.kind.reaches(self, scope).unwrap_or_else(|| {
            life == Some(Life::Alive) && !self.is_out_of_reach(scope) && !self.check_immunity(Deed::of(scope))
        })
    }

    /// Nothing of an enemy's reaches a commander, and its own side reaches it by naming it.
    fn is_out_of_reach(&self, scope: &Scope) -> bool {
        let state = &self.world.state;
        if state.units[scope.target].is_commander() {
            return !state.are_allies(scope.actor, scope.target);
        }
        scope.aimed && self.view().is_hidden_from(scope.actor, scope.target)
    }

    /// A `death` trigger can spend its own instance, however it names it.
    pub fn reaches_its_dying_holder(&self, scope: &Scope) -> bool {
        scope.target == scope.holder && self.is_dying(scope.target)
    }

    /// Whether the target is immune to the effect, which is logged.
    pub fn check_immunity(&mut self, deed: Deed) -> bool {
        let view = self.view();
        let tags =
            deed.effect.effect().map_or(view.tags(deed.effect), |id| &self.content.effects[id].immunity_tags);
        let immune = view.is_immune(deed.target, tags);
        if immune {
            self.record(|_| Record::Immune(deed));
        }
        immune
    }

    /// The effect's `condition`, and then its `chance`.
    #[cfg_attr(for_speed, inline(always))]
    pub fn passes(&mut self, effect: &Effect, scope: &Scope, among: Reached) -> Fallible<bool> {
        if let Some(condition) = &effect.condition
            && !self.meets(condition, scope, among)?
        {
            return Ok(false);
        }
        let Some(chance) = self.compute_optional(&effect.chance, scope)? else { return Ok(true) };
        Ok(self.happens(scope.actor, chance))
    }

    /// A condition's dice are for one unit alone.
    #[inline(never)]
    fn meets(&mut self, condition: &Formula, scope: &Scope, among: Reached) -> Fallible<bool> {
        let rolls = self.world.work.rolls.len();
        let logged = self.world.log.records.len();
        let holds = self.compute(condition, scope)?.is_true();
        self.world.work.rolls.truncate(rolls);
        if among.len() > 1 {
            self.world.log.assign_rolls(logged, scope.target);
        }
        Ok(holds)
    }

    /// Whether these effects would land blows of an action whose actor another unit has killed meanwhile.
    #[inline]
    pub fn is_cut_short(&self, effects: EffectList, scope: &Scope) -> bool {
        self.attacker_fell(scope)
            && self.content.any_effect(effects, |effect| matches!(effect.kind, EffectKind::Damage(_)))
    }

    #[inline]
    pub fn attacker_fell(&self, scope: &Scope) -> bool {
        self.world.work.attacker_fell && scope.direct
    }

    #[cfg_attr(for_speed, inline(always))]
    fn perform(&mut self, effect: &Effect, scope: &Scope, draw: &mut SharedDraw) -> Fallible {
        match &effect.kind {
            // The commonest kinds skip a call.
            EffectKind::Damage(damage) => damage.run(self, scope, draw),
            EffectKind::ApplyStatus(apply) => apply.run(self, scope, draw),
            EffectKind::Projectile(projectile) => projectile.run(self, scope, draw),
            kind => kind.run(self, scope, draw),
        }
    }

    /// The reactions to an effect, and then its `on_hit` effects.
    #[inline(never)]
    fn follow_through(&mut self, effect: &Effect, scope: &Scope, from: usize) -> Fallible {
        self.react(from)?;
        if let EffectKind::Damage(damage) = &effect.kind {
            for place in from..self.world.work.aftermath.len() {
                let Aftermath::OnHit { target } = self.world.work.aftermath[place] else { continue };
                if !self.world.state.is_alive(target) {
                    continue;
                }
                let values_at = self.world.work.values.len() as u32;
                let (effects, inner) = match damage.on_hit {
                    Some(own) => (own, Scope { direct: false, ..*scope }),
                    None => {
                        let inner = Scope { values_at, aimed: scope.aimed, ..Scope::of(scope.actor, target) };
                        (self.content.damage_types[damage.damage_type].on_hit, inner)
                    }
                };
                self.run_nested(effects, inner, Reached::One(target))?;
            }
        }
        self.world.work.aftermath.truncate(from);
        Ok(())
    }
}
