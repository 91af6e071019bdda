//! A digest of the events that players can observe, which a replay holds for each call.
//!
//! It is stored, so it must give the same for the same events in every release. So it reads a fixed list of fields,
//! by the names of definitions and the numbers of units. A new field of an event stays out of it, and so does a new
//! kind of event that old content can cause.

use xxhash_rust::xxh3::Xxh3Default;

use crate::battle::Battle;
use crate::content::Defined;
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Deed, Held, Record, Standing};
use crate::state::{Ending, Mark, Who};

struct Digest<'a> {
    battle: &'a Battle,
    hasher: Xxh3Default,
}

impl Battle {
    /// 0 if there are no events.
    pub(super) fn digest_of_events(&self) -> u32 {
        if self.world.log.records.is_empty() {
            return 0;
        }
        let mut digest = Digest { battle: self, hasher: Xxh3Default::new() };
        digest.whole(self.round()).number(self.time());
        self.world.log.records.iter().for_each(|record| digest.record(record));
        digest.hasher.digest() as u32
    }
}

impl Digest<'_> {
    fn number(&mut self, number: Number) -> &mut Self {
        self.hasher.update(&number.0.to_le_bytes());
        self
    }

    fn whole(&mut self, whole: impl Into<i64>) -> &mut Self {
        self.number(Number(whole.into()))
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.hasher.update(text.as_bytes());
        self.whole(text.len() as u32)
    }

    fn point(&mut self, point: Point) -> &mut Self {
        self.number(point.x).number(point.y)
    }

    fn unit(&mut self, unit: Who) -> &mut Self {
        self.whole(if unit.is_somebody() { self.battle.handle(unit).number() } else { u32::MAX })
    }

    fn deed(&mut self, kind: &str, deed: Deed) -> &mut Self {
        self.text(kind).unit(deed.actor).unit(deed.target)
    }

    fn definition(&mut self, what: Defined) -> &mut Self {
        self.text(self.battle.content.compiled().definition(what).id())
    }

    fn mark(&mut self, mark: Mark) -> &mut Self {
        match mark.point {
            Some(point) => self.point(point),
            None => self.unit(mark.unit),
        }
    }

    fn held(&mut self, held: Held) -> &mut Self {
        self.unit(held.holder).definition(Defined::Version(held.version))
    }

    fn standing(&mut self, standing: Standing) -> &mut Self {
        self.whole(standing.stacks).number(standing.duration).number(standing.shield.unwrap_or_default())
    }

    fn record(&mut self, record: &Record) {
        let resources = &self.battle.content.compiled().resources;
        let log = &self.battle.world.log;
        match *record {
            Record::RoundStarted => self.text("round_started"),
            Record::TurnStarted(actor) => self.text("turn_started").unit(actor),
            Record::TurnEnded(actor) => self.text("turn_ended").unit(actor),
            Record::WindupStarted { actor, ability, mark, .. } => {
                self.text("windup_started").unit(actor).definition(Defined::Ability(ability)).mark(mark)
            }
            Record::Used { actor, ability, mark, .. } => {
                self.text("used").unit(actor).definition(Defined::Ability(ability)).mark(mark)
            }
            Record::Intended { actor, ability, target } => {
                self.text("intended").unit(actor).definition(Defined::Ability(ability)).unit(target)
            }
            Record::Refused { actor, ability, .. } => {
                self.text("refused").unit(actor).definition(Defined::Ability(ability))
            }
            Record::Interrupted { actor, ability, .. } => {
                self.text("interrupted").unit(actor).definition(Defined::Ability(ability))
            }
            Record::Rolled { actor, dice, total, .. } => {
                self.text("rolled").unit(actor).whole(dice.count).whole(dice.sides).whole(total)
            }
            Record::Damage { deed, damage_type, resource, amount, absorbed, lost, critical, .. } => {
                self.deed("damage", deed)
                    .definition(Defined::DamageType(damage_type))
                    .text(resources.name(resource));
                self.number(amount).number(absorbed).number(lost).whole(critical)
            }
            Record::Heal { deed, resource, amount, gained, .. } => {
                self.deed("heal", deed).text(resources.name(resource)).number(amount).number(gained)
            }
            Record::ResourceChanged { deed, resource, change, .. } => {
                self.deed("resource_changed", deed).text(resources.name(resource)).number(change)
            }
            Record::StatusApplied { deed, held, standing, .. } => {
                self.deed("status_applied", deed).held(held).standing(standing)
            }
            Record::StatusChanged { deed, held, standing, .. } => {
                self.deed("status_changed", deed).held(held).standing(standing)
            }
            Record::StatusExpired(held) => self.text("status_expired").held(held),
            Record::StatusRemoved { deed, removed, .. } => log.removed[removed.range()]
                .iter()
                .fold(self.deed("status_removed", deed), |all, it| all.held(*it)),
            Record::Immune(deed) => self.deed("immune", deed),
            Record::Cancelled { deed, .. } => self.deed("cancelled", deed),
            Record::Redirected { deed, to, .. } => self.deed("redirected", deed).unit(to),
            Record::Dodged(deed) => self.deed("dodged", deed),
            Record::Launched { deed, from, to, speed, .. } => {
                self.deed("launched", deed).point(from).point(to).number(speed)
            }
            Record::Impact { deed, at, .. } => self.deed("impact", deed).point(at),
            Record::Fizzled { deed, at, .. } => self.deed("fizzled", deed).point(at),
            Record::Area { deed, at, radius, .. } => self.deed("area", deed).point(at).number(radius),
            Record::Jumped { deed, .. } => self.deed("jumped", deed),
            Record::ZoneStarted { deed, at, radius, duration, .. } => {
                self.deed("zone_started", deed).point(at).number(radius).number(duration)
            }
            Record::ZoneEnded(_) => self.text("zone_ended"),
            Record::Pushed { deed, to, .. } => self.deed("pushed", deed).point(to),
            Record::Moved { deed, path: points, .. } | Record::TerrainChanged { deed, cells: points, .. } => {
                let points = &self.battle.world.log.points[points.range()];
                points.iter().fold(self.deed("ground", deed), |digest, &point| digest.point(point))
            }
            Record::Spawned { unit, summoner, .. } => self.text("spawned").unit(unit).unit(summoner),
            Record::Despawned(unit) => self.text("despawned").unit(unit),
            Record::TurnChanged { deed, how } => self.deed("turn_changed", deed).whole(how as u8),
            Record::TeamChanged { unit, team } => self.text("team_changed").unit(unit).whole(team),
            Record::Died { unit, killer, .. } => self.text("died").unit(unit).unit(killer),
            Record::Revived { deed, health, .. } => self.deed("revived", deed).number(health),
            Record::CardsMoved { deed, to, cards, .. } => {
                let to = self.battle.content.compiled().piles.name(to);
                let cards = log.cards[cards.range()].iter();
                cards.fold(self.deed("cards_moved", deed).text(to), |all, it| {
                    all.definition(Defined::Ability(it.1))
                })
            }
            Record::CardChanged { deed, card, cost, .. } => self
                .deed("card_changed", deed)
                .definition(Defined::Ability(card.1))
                .number(cost.unwrap_or_default()),
            Record::Equipped(deed, item) => self.deed("equipped", deed).definition(Defined::Version(item)),
            Record::Unequipped(deed, item) => {
                self.deed("unequipped", deed).definition(Defined::Version(item))
            }
            Record::AbilityGranted(deed, ability) => {
                self.deed("ability_granted", deed).definition(Defined::Ability(ability))
            }
            Record::AbilityRevoked(deed, ability) => {
                self.deed("ability_revoked", deed).definition(Defined::Ability(ability))
            }
            Record::Transformed { deed, form, health, .. } => {
                self.deed("transformed", deed).definition(Defined::Unit(form)).number(health)
            }
            Record::Ended(Ending::Win(team)) => self.text("won").whole(team),
            Record::Ended(Ending::Draw) => self.text("draw"),
            Record::Ended(Ending::Timeout) => self.text("timeout"),
        };
    }
}
