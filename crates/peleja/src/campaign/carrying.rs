//! What the party keeps of a battle, and of a rest.

use super::{Campaign, Member};
use crate::battle::{Battle, CarriedStatus, Error, Loadout, Unit};
use crate::content::model::{Carry, Compiled, Kept, UnitDef};
use crate::number::Number;

fn set_health(loadout: &mut Loadout, health: Number) {
    loadout.resources.insert("health".into(), health.max(Number::ZERO));
}

fn is_for_the_downed(content: &Compiled, status: &CarriedStatus) -> bool {
    content.statuses.id(&status.id).is_some_and(|id| content.versions[content.statuses[id]].downed)
}

impl Carry {
    /// `entered` is what the unit came into the battle with, and `kind` its definition.
    fn kept_by(
        &self,
        unit: Unit,
        entered: &Loadout,
        kind: &UnitDef,
        content: &Compiled,
    ) -> Result<Loadout, Error> {
        let mut kept = unit.loadout();
        if !self.form && kept.form != entered.form {
            if unit.is_alive() {
                set_health(&mut kept, unit.health_as(entered.form.as_deref())?);
            }
            kept.form.clone_from(&entered.form);
        }
        let form =
            kept.form.as_deref().and_then(|form| content.kinds.id(form)).map(|form| &content.kinds[form]);
        let resources = form.unwrap_or(kind).resources_with(form.map(|_| kind));
        kept.resources.retain(|name, &mut value| {
            let Some(def) = resources.clone().find(|def| content.resources.name(def.resource) == name) else {
                return false;
            };
            match &self.resources {
                _ if name == "health" => self.health || value == Number::ZERO,
                Some(listed) => listed.has(name),
                None => def.regen.is_none(),
            }
        });
        if !self.charges {
            kept.charges.clear();
        }
        if !self.cooldowns {
            kept.cooldowns.clear();
        }
        if !self.items {
            kept.items.clone_from(&entered.items);
        }
        if !self.abilities {
            kept.granted.clone_from(&entered.granted);
            kept.revoked.clone_from(&entered.revoked);
        }
        // A permanent status that a reward gave is part of the member, whatever a battle does to it.
        let is_lasting = |status: &&CarriedStatus| {
            status.duration == Some(Number::MINUS_ONE) && !self.statuses.has(&status.id)
        };
        kept.statuses.retain(|status| self.statuses.has(&status.id) && !is_for_the_downed(content, status));
        kept.statuses.splice(0..0, entered.statuses.iter().filter(is_lasting).cloned());
        self.keep_cards(&mut kept, entered, kind, content);
        Ok(kept)
    }

    fn keep_cards(&self, kept: &mut Loadout, entered: &Loadout, kind: &UnitDef, content: &Compiled) {
        let (Some(deck), Kept::Only(_)) = (&mut kept.deck, &self.cards) else { return };
        let dealt = kind.deck.iter().flat_map(|deck| &deck.cards).flat_map(|&(card, copies)| {
            std::iter::repeat_n(crate::CarriedCard::new(content.abilities.name(card)), copies as usize)
        });
        // A card keeps its place through a battle, and new ones come after those that it started with.
        let mut before = entered.deck.clone().unwrap_or_else(|| dealt.collect()).into_iter();
        let cards = deck.drain(..).filter_map(|card| {
            let was = before.next();
            if self.cards.has(&card.id) { Some(card) } else { was }
        });
        *deck = cards.collect();
    }
}

impl Campaign {
    /// A member that has left the battle comes back as it went in. The downed and the dead get up only after a win.
    pub(super) fn party_after(&self, battle: &Battle, has_won: bool) -> Result<Vec<Member>, Error> {
        let content = self.content.compiled();
        let mut party = self.state.party.clone();
        let mut down = Vec::new();
        let placements = content.scenario.iter().flat_map(|camp| &camp.placements);
        for ((member, placement), number) in party.iter_mut().zip(placements).zip(0..) {
            let Ok(unit) = battle.unit_named(&member.name) else { continue };
            member.loadout =
                self.plan.carry.kept_by(unit, &member.loadout, &content.kinds[placement.kind], content)?;
            down.extend((has_won && !member.is_alive()).then_some((number, unit.is_downed())));
        }
        self.raise(party, &down)
    }

    /// The party as a rest or a reward has left it. `before` is the camp as it was.
    pub(super) fn party_in(&self, camp: &Battle, before: &Battle) -> Result<Vec<Member>, Error> {
        let content = self.content.compiled();
        let mut party = self.state.party.clone();
        let mut down = Vec::new();
        for (member, number) in party.iter_mut().zip(0..) {
            let Ok(unit) = camp.unit_numbered(number) else { continue };
            if !unit.is_alive() && !member.is_alive() {
                continue;
            }
            let was = before.unit_numbered(number)?;
            let mut loadout = unit.loadout_in_camp();
            // What was to start as usual still does, unless the effects have changed it.
            loadout.resources.retain(|name, &mut value| {
                member.loadout.resources.contains_key(name) || was.resource(name) != Some(value)
            });
            loadout.statuses.retain(|status| !is_for_the_downed(content, status));
            member.loadout = loadout;
            down.extend(unit.is_downed().then_some((number, true)));
        }
        self.raise(party, &down)
    }

    /// Gives each of those members, by number and with whether it is only downed, the health that the `carry` says.
    fn raise(&self, mut party: Vec<Member>, down: &[(u32, bool)]) -> Result<Vec<Member>, Error> {
        if down.is_empty() {
            return Ok(party);
        }
        let camp = self.set_up(&self.content, 0, &party)?;
        let carry = &self.plan.carry;
        for &(number, is_downed) in down {
            let health = camp.unit_numbered(number)?.value_of(if is_downed {
                &carry.downed
            } else {
                &carry.fallen
            })?;
            let health = camp.view().rounded(health, &mut ()).unwrap_or(health);
            let loadout = &mut party[number as usize].loadout;
            set_health(loadout, health);
            loadout.resources.retain(|name, _| name != "health" || carry.health || health <= Number::ZERO);
        }
        Ok(party)
    }
}
