//! What a campaign needs of a battle: starting it with a party, and running a rest's effects in one that never starts.

use super::host::change;
use super::{Aim, Battle, Blueprint, Error, Loadout, Unit, error};
use crate::content::Content;
use crate::content::model::{Control, EffectList};
use crate::formula::Formula;
use crate::ids::{DenseId, PileId};
use crate::messages::message;
use crate::number::Number;
use crate::rules::{Answers, Asking, Question, Veteran};
use crate::state::{Card, Decider, Journaled, Who};

impl Loadout {
    pub(crate) fn has_no_health(&self) -> bool {
        self.resources.get("health") == Some(&Number::ZERO)
    }
}

impl Battle {
    /// Sets up the scenario with a loadout on each of the units named. Those with no health start dead.
    pub(crate) fn with_party<'a>(
        content: &Content,
        seed: u64,
        party: impl Iterator<Item = (&'a str, &'a Loadout)>,
    ) -> Result<Self, Error> {
        let blueprint = Blueprint::of(content)?;
        let compiled = content.compiled();
        let placements = &blueprint.scenario.placements;
        let veteran = |(name, loadout): (&str, &Loadout)| {
            let place = placements.iter().position(|placement| *placement.name == *name);
            let place = place.ok_or_else(|| Error::invalid(message!("not_in_the_party", name)))?;
            let has_fallen = loadout.has_no_health();
            let mut loadout = loadout.clone();
            loadout.resources.retain(|name, _| !has_fallen || name != "health");
            let stats = loadout
                .stats
                .iter()
                .map(|(name, &value)| Ok((error::find(&compiled.stats, "stat", name)?, value)));
            Ok(Veteran {
                unit: Who::at(place),
                stats: stats.collect::<Result<_, Error>>()?,
                loadout: loadout.look_up(compiled, placements[place].kind)?,
                has_fallen,
            })
        };
        let changed = party.filter(|(_, loadout)| **loadout != Loadout::default());
        let veterans: Vec<_> = changed.map(veteran).collect::<Result<_, Error>>()?;
        let mut battle = Self::unset(content, blueprint);
        battle.set_up(seed, &veterans)?;
        Ok(battle)
    }

    /// Has a member run effects on itself, with everyone's cards in their hands, where card effects look by default.
    /// If they come to a question that `answers` lacks, nothing happens, and it is given with its place among their questions.
    pub(crate) fn run_in_camp(
        &mut self,
        effects: EffectList,
        member: u32,
        answers: &[(u32, u32)],
    ) -> Result<Option<(u32, Question)>, Error> {
        let state = &mut self.world.state;
        for unit in state.everyone() {
            state.units[unit].decider = Decider::of(Control::Host).0;
            for place in 0..state.cards_of(unit).len() as u32 {
                let card = Card { pile: PileId::HAND, order: place.into(), ..*state.card(unit, place) };
                state.replace_card(unit, place, card);
            }
        }
        state.commit();
        let answers = Answers { given: answers.into(), ..Answers::default() };
        self.world.work.asking = Asking { answers, waits_below: u32::MAX, ..Asking::default() };
        self.world.work.is_in_camp = true;
        let result = self.act_on_oneself(effects, member);
        self.world.work.is_in_camp = false;
        let Asking { count, open, .. } = std::mem::take(&mut self.world.work.asking);
        open.map_or(result.map(|()| None), |question| Ok(Some((count - 1, question))))
    }

    fn act_on_oneself(&mut self, effects: EffectList, serial: u32) -> Result<(), Error> {
        change!(self, |engine| {
            let mark = engine.world.state.mark(Aim::Unit(serial));
            engine.act(effects, engine.world.state.present(serial), mark, false, 0)
        })
    }
}

impl Unit<'_> {
    /// A formula that reads only `actor`.
    pub(crate) fn value_of(&self, formula: &Formula) -> Result<Number, Error> {
        self.battle.read(self.battle.view().value_for(formula, self.who), None, self.who)
    }

    /// Its loadout without the cards that are exhausted.
    pub(crate) fn loadout_in_camp(&self) -> Loadout {
        let mut loadout = self.loadout();
        let mut cards = self.battle.world.state.cards_of(self.who).iter();
        if let Some(deck) = &mut loadout.deck {
            deck.retain(|_| cards.next().is_some_and(|card| card.pile != PileId::EXHAUST));
        }
        loadout
    }

    /// The health that it would have in another form, by the rule of any transformation. `None` is its original one.
    pub(crate) fn health_as(&self, form: Option<&str>) -> Result<Number, Error> {
        let mut battle = self.battle.clone();
        battle.world.state.globals.ending = None;
        battle.perform_transform(self.id().number(), form)?;
        Ok(battle.unit(self.id()).map_or(self.health(), |unit| unit.health()))
    }
}
