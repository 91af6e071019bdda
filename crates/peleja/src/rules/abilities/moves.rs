//! Listing what a unit may do.

use crate::content::model::{AbilityDef, Origin, Targeting};
use crate::rules::{Clock, Fallible, Fault, Space, TargetFilter, View};
use crate::state::{Mark, Who};

/// One of a unit's abilities on a unit, or else [`Self::PASS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// Among the unit's abilities.
    pub place: u32,
    pub target: Who,
}

impl Move {
    /// Ends the turn or, in real time, waits.
    pub const PASS: Self = Self { place: u32::MAX, target: Who::NOBODY };
}

impl View<'_> {
    /// Visits each legal move of a unit, by ability and then in unit order. Passing is last. A unit that is out of the
    /// fight or out of its turn has none. A fault comes with the ability that it is in.
    #[inline]
    pub fn for_each_move<C: Clock, S: Space>(
        &self,
        actor: Who,
        mut visit: impl FnMut(Move),
    ) -> Result<(), (Fault, Origin)> {
        if self.refusal_for_any_ability::<C>(actor).is_some() {
            return Ok(());
        }
        for (place, id) in self.state.held_abilities(actor) {
            self.for_each_target::<C, S>(actor, &self.content.abilities[id], place, &mut visit)
                .map_err(|fault| (fault, Origin::Ability(id)))?;
        }
        visit(Move::PASS);
        Ok(())
    }

    #[inline(always)]
    fn for_each_target<C: Clock, S: Space>(
        &self,
        actor: Who,
        ability: &AbilityDef,
        place: u32,
        visit: &mut impl FnMut(Move),
    ) -> Fallible {
        let is_card = self.state.holds_card(actor, place);
        if !(is_card || C::might_have_action_left(self, ability))
            || self.own_refusal(actor, ability, place)?.is_some()
        {
            return Ok(());
        }
        let mut visit_if_legal = |target| {
            if self.refusal_for_target::<C, S>(actor, ability, is_card, Mark::unit(target))?.is_none() {
                visit(Move { place, target });
            }
            Ok(())
        };
        if ability.targeting == Targeting::Oneself {
            return visit_if_legal(actor);
        }
        let filter = TargetFilter::of(self.state.camp_of(actor), ability.targeting);
        self.state.matching_targets(filter).try_for_each(visit_if_legal)
    }
}
