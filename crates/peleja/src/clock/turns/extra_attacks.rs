//! Who is fast enough for an extra attack on whom.

use super::Turns;
use super::muster::Muster;
use crate::content::model::{Slot, Targeting, Traits};
use crate::ids::{DenseId, StatId};
use crate::number::{Number, SCALE};
use crate::rules::{Engine, Fallible, Space, TargetFilter, View};
use crate::state::Who;

impl View<'_> {
    /// The [bit](Slot::bit) of offensive abilities, if the turn has its extra attack left.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn slots_of_extra_attack(&self) -> u8 {
        let has_one = self.content.rules.extra_attack_ratio.is_some() && self.state.globals.turn.extra_attack;
        if has_one { Slot::Offensive.bit() } else { 0 }
    }

    /// Whether the unit is known to be too slow for an extra attack on anyone, as most are.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn outpaces_nobody(&self, actor: Who) -> bool {
        let needed = self.state.globals.tallies.agility_to_outpace;
        needed.is_some_and(|needed| self.state.stats[self.state.stat_cell(actor, StatId::AGILITY)] < needed)
    }

    /// The answer is the same whether or not [`Self::outpaces_nobody`] knows, which it does not after a load.
    #[inline]
    pub(super) fn might_outpace_anyone(&self, actor: Who) -> bool {
        !self.outpaces_nobody(actor)
            && self.state.everyone().any(|other| self.outpaces(actor, other).unwrap_or(true))
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn outpaces(&self, actor: Who, target: Who) -> Fallible<bool> {
        if self.outpaces_nobody(actor) || !target.is_somebody() || self.state.are_allies(actor, target) {
            return Ok(false);
        }
        let own = self.stat(actor, StatId::AGILITY)?;
        let theirs = self.stat(target, StatId::AGILITY)?;
        Ok(Some(theirs) <= self.fastest_outpaced(own) && self.has_agility(target))
    }

    /// A unit that was given none is outside the comparison, and not infinitely slow.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn has_agility(&self, unit: Who) -> bool {
        self.on_a_copy(|view| view.base_agility(unit)) != Number::ZERO
    }

    #[inline(never)]
    fn base_agility(&self, unit: Who) -> Number {
        self.base_stat(unit, StatId::AGILITY)
    }

    /// The most agility against which a unit with this much has an extra attack.
    #[cfg_attr(for_speed, inline(always))]
    fn fastest_outpaced(&self, own: Number) -> Option<Number> {
        let ratio = self.content.rules.extra_attack_ratio.filter(|_| own > Number::ZERO)?;
        Some(own.checked_scale(SCALE, ratio.0).unwrap_or(Number::NEVER).min(Number(i64::MAX - 1)))
    }

    #[inline]
    pub(super) fn has_live_agilities(&self) -> bool {
        self.content.traits.has_any(Traits::live_stat(StatId::AGILITY))
    }

    /// Whether the living's stored agilities are all that it takes to rule out a row for want of an extra attack.
    #[inline]
    fn stored_agilities_settle_it(&self) -> bool {
        !(self.has_live_agilities() || self.state.space.counts_cells || self.content.aims_at_dead_enemies)
    }

    /// For a battle with no live agilities.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn stored_fastest_outpaced(&self, actor: Who) -> Option<Number> {
        self.fastest_outpaced(self.state.stats[self.state.stat_cell(actor, StatId::AGILITY)])
    }
}

impl<S: Space> Engine<'_, Turns, S> {
    /// From then on it only goes down, as units are slowed.
    #[inline]
    pub(super) fn find_agility_to_outpace(&mut self) {
        let view = self.view();
        let is_usable = view.stored_agilities_settle_it() && !view.work.no_shortcuts;
        let slowest = view.state.column(StatId::AGILITY).iter().copied().min().filter(|_| is_usable);
        self.world.state.globals.tallies.agility_to_outpace =
            slowest.and_then(|slowest| self.content.rules.agility_to_outpace(slowest));
    }

    /// False only if the unit outpaces no enemy that it could aim at.
    #[inline(never)]
    pub(super) fn may_outpace_anyone(&mut self, actor: Who) -> bool {
        let view = View::new(self.content, self.world);
        if !view.stored_agilities_settle_it() {
            return true;
        }
        let Some(fastest) = view.stored_fastest_outpaced(actor) else { return false };
        let filter = TargetFilter::of(view.state.camp_of(actor), Targeting::Enemy);
        if Muster::is_worth_keeping(&view)
            && let Some(tree) = self.clock.muster.tree(&view, filter)
        {
            return tree.slowest() <= fastest;
        }
        for (index, &agility) in view.state.column(StatId::AGILITY).iter().enumerate() {
            let unit = Who::at(index);
            if agility <= fastest && filter.admit(&view.state.units[unit]) && view.has_agility(unit) {
                return true;
            }
        }
        false
    }
}
