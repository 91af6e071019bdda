//! Events: the rules' records, with views in place of indices.

mod kinds;
mod purpose;
mod tallying;

pub use kinds::EventKind;
pub use purpose::{RollPurpose, RollSite};
pub use tallying::{Flowed, Tallier};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Battle, Outcome, Unit};
use crate::content::model::Origin;
use crate::content::{Defined, Definition};
use crate::number::Number;
use crate::point::Point;
use crate::rules::{self, Record};
use crate::state::{self, Tagged};

/// Something that happened. The units in it are views of the battle as it is now, after the whole step.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Event<'a> {
    /// What it was.
    #[serde(flatten)]
    pub kind: EventKind<'a>,
    /// The round, from 1.
    pub round: u32,
    /// The time of the tick, or of the start of the round.
    pub time: Number,
}

/// What an ability was aimed at. In JSON it is a name or `[x, y]`.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Mark<'a> {
    /// A unit.
    Unit(Unit<'a>),
    /// A place.
    Point(Point),
}

/// A status instance, as an event names it.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Held<'a> {
    /// Its number.
    pub instance_id: u64,
    /// Its definition.
    #[serde(rename = "status_id")]
    pub definition: Definition<'a>,
}

/// A card, as an event names it.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Dealt<'a> {
    /// Its [number](crate::Card::number).
    pub number: u32,
    /// The ability that it is.
    pub ability: Definition<'a>,
}

/// What one shield took of a hit.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Absorption<'a> {
    /// The status or item that is the shield.
    #[serde(flatten)]
    pub status: Held<'a>,
    /// Who last applied it: the holder of an item or a starting status, or the unit whose aura it is.
    pub source: Unit<'a>,
    /// How much.
    pub amount: Number,
}

/// Where the effect behind an event is written. In JSON it is `cause`, `cause_kind` and `effect_id`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cause<'a> {
    /// The ability, status, item or damage type; `None` for a script entry or the host.
    pub definition: Option<Definition<'a>>,
    /// The effect's `effect_id`.
    pub effect_id: Option<&'a str>,
}

impl Serialize for Cause<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(Some(3))?;
        fields.serialize_entry("cause", &self.definition)?;
        fields.serialize_entry("cause_kind", &self.definition.map(|definition| definition.section()))?;
        fields.serialize_entry("effect_id", &self.effect_id)?;
        fields.end()
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Self::Win(_) => "win",
            Self::Draw => "draw",
            Self::Timeout => "timeout",
        })
    }
}

impl Battle {
    /// What happened in the last step, or in the last other call that ran rules, such as [`Self::apply`] or
    /// [`Self::spawn`]. Read them after each such call: the next one replaces them.
    pub fn events(&self) -> impl ExactSizeIterator<Item = Event<'_>> {
        let round = self.round();
        let time = self.time();
        self.world.log.records.iter().map(move |record| Event { kind: self.event(*record), round, time })
    }

    pub(super) fn cause(&self, effect: Tagged) -> Cause<'_> {
        let content = self.content.compiled();
        let (origin, effect_id) = match effect {
            Tagged::Effect(effect) => (content.effects[effect].origin, content.effects[effect].id.as_deref()),
            Tagged::Ability(ability) => (Origin::Ability(ability), None),
            Tagged::Host | Tagged::Nothing => (Origin::Host, None),
        };
        Cause { definition: content.definition_of(origin), effect_id }
    }

    #[inline]
    fn held(&self, held: rules::Held) -> Held<'_> {
        Held {
            instance_id: held.instance,
            definition: self.content.compiled().definition(Defined::Version(held.version)),
        }
    }

    #[inline]
    fn absorption(&self, rules::Absorption { held, source, amount }: rules::Absorption) -> Absorption<'_> {
        Absorption { status: self.held(held), source: self.unit_at(source), amount }
    }

    fn event(&self, record: Record) -> EventKind<'_> {
        use EventKind as Kind;
        let content = self.content.compiled();
        let unit = |who| self.unit_at(who);
        let anyone = |who| self.somebody(who);
        let named = |ability| content.definition(Defined::Ability(ability));
        let aim = |mark: state::Mark| mark.point.map_or_else(|| Mark::Unit(unit(mark.unit)), Mark::Point);
        let status_of = |by: Option<Origin>| by.and_then(|origin| content.definition_of(origin));
        let given = |shield: Option<Number>, kept| shield.map(|points| points.saturating_sub(kept));
        let dealt = |(place, ability)| Dealt { number: place + 1, ability: named(ability) };
        // Most events tell who did what to whom, and why.
        macro_rules! deed {
            ($kind:ident, $deed:ident, $target:ident, { $($fields:tt)* }) => {
                Kind::$kind { actor: unit($deed.actor), target: $target($deed.target), cause: self.cause($deed.effect), $($fields)* }
            };
        }
        match record {
            Record::RoundStarted => Kind::RoundStarted {},
            Record::TurnStarted(actor) => Kind::TurnStarted { actor: unit(actor) },
            Record::TurnEnded(actor) => Kind::TurnEnded { actor: unit(actor) },
            Record::TurnChanged { deed, how } => deed!(TurnChanged, deed, unit, { how }),
            Record::WindupStarted { actor, ability, mark, ends } => {
                let ends = Some(ends).filter(|&ends| ends != Number::NEVER);
                Kind::WindupStarted { actor: unit(actor), ability: named(ability), target: aim(mark), ends }
            }
            Record::Used { actor, ability, mark, extra_attack } => {
                Kind::Used { actor: unit(actor), ability: named(ability), target: aim(mark), extra_attack }
            }
            Record::Intended { actor, ability, target } => {
                Kind::Intended { actor: unit(actor), ability: named(ability), target: unit(target) }
            }
            Record::Refused { actor, ability, mark, refused } => {
                let (status_id, text) = self.cause_of_refusal(refused, Some(ability));
                let target = (mark.point.is_some() || mark.unit.is_somebody()).then(|| aim(mark));
                Kind::Refused {
                    actor: unit(actor),
                    ability: named(ability),
                    target,
                    reason: refused.reason,
                    status_id,
                    text,
                }
            }
            Record::Interrupted { actor, ability, refused } => {
                let (status_id, text) = self.cause_of_refusal(refused, None);
                let reason = refused.reason;
                Kind::Interrupted { actor: unit(actor), ability: named(ability), reason, status_id, text }
            }
            Record::Rolled { actor, target, dice, total, effect, site } => Kind::Rolled {
                site: RollSite { effect, site },
                actor: unit(actor),
                target: anyone(target),
                count: dice.count,
                sides: dice.sides,
                dice,
                total,
            },
            Record::Damage {
                deed,
                damage_type,
                resource,
                amount,
                absorbed,
                shields,
                lost,
                critical,
                can_crit,
                direct,
                lines,
            } => {
                let damage_type = content.definition(Defined::DamageType(damage_type));
                let resource = content.resources.name(resource);
                let crit = critical;
                let explanation = self.logged_explanation(lines, deed.effect);
                let shields = self.world.log.absorptions[shields.range()].iter();
                let shields = shields.map(|&absorption| self.absorption(absorption)).collect();
                deed!(Damage, deed, unit, { amount, absorbed, shields, lost, crit, can_crit, direct, damage_type, resource, explanation })
            }
            Record::Heal { deed, resource, amount, gained, lines } => {
                let resource = content.resources.name(resource);
                let explanation = self.logged_explanation(lines, deed.effect);
                deed!(Heal, deed, unit, { amount, gained, resource, explanation })
            }
            Record::ResourceChanged { deed, resource, change } => {
                deed!(ResourceChanged, deed, unit, { resource: content.resources.name(resource), amount: change })
            }
            Record::StatusApplied {
                deed,
                held,
                standing: rules::Standing { stacks, duration, shield },
                merged,
                shield_kept,
            } => {
                let shield_given = given(shield, shield_kept);
                deed!(StatusApplied, deed, unit, { status: self.held(held), stacks, duration, shield, shield_given, merged })
            }
            Record::StatusChanged {
                deed,
                held,
                standing: rules::Standing { stacks, duration, shield },
                shield_kept,
            } => {
                let shield_given = given(shield, shield_kept);
                deed!(StatusChanged, deed, unit, { status: self.held(held), stacks, duration, shield, shield_given })
            }
            Record::StatusExpired(held) => {
                Kind::StatusExpired { target: unit(held.holder), status: self.held(held) }
            }
            Record::StatusRemoved { deed, loss, removed } => {
                let removed =
                    self.world.log.removed[removed.range()].iter().map(|&held| self.held(held)).collect();
                deed!(StatusRemoved, deed, unit, { how: loss, removed })
            }
            Record::Immune(deed) => deed!(Immune, deed, unit, {}),
            Record::Cancelled { deed, by } => deed!(Cancelled, deed, unit, { by: status_of(by) }),
            Record::Redirected { deed, to, by } => {
                deed!(Redirected, deed, unit, { to: unit(to), by: status_of(by) })
            }
            Record::Dodged(deed) => deed!(Dodged, deed, unit, {}),
            Record::Launched { deed, projectile, motion, from, to, speed, radius } => {
                deed!(Launched, deed, anyone, { projectile, motion, from, to, speed, radius })
            }
            Record::Impact { deed, projectile, at, last } => {
                deed!(Impact, deed, anyone, { projectile, at, last })
            }
            Record::Fizzled { deed, projectile, at } => deed!(Fizzled, deed, anyone, { projectile, at }),
            Record::Area { deed, at, radius, shape } => deed!(Area, deed, anyone, { at, radius, shape }),
            Record::Jumped { deed, from } => deed!(Jumped, deed, unit, { from }),
            Record::ZoneStarted { deed, zone, at, radius, shape, duration } => Kind::ZoneStarted {
                actor: unit(deed.actor),
                zone,
                at,
                radius,
                shape,
                duration,
                cause: self.cause(deed.effect),
            },
            Record::ZoneEnded(zone) => Kind::ZoneEnded { zone },
            Record::Pushed { deed, from, to } => deed!(Pushed, deed, unit, { from, to }),
            Record::Moved { deed, how, path } => {
                let path = &self.world.log.points[path.range()];
                deed!(Moved, deed, unit, { how, from: path[0], to: path[path.len() - 1], path: &path[1..] })
            }
            Record::TerrainChanged { deed, cells, terrain } => Kind::TerrainChanged {
                actor: unit(deed.actor),
                cells: &self.world.log.points[cells.range()],
                terrain: terrain.map(|kind| self.terrain_of(kind)),
                cause: self.cause(deed.effect),
            },
            Record::Spawned { unit: newcomer, summoner } => {
                let target = unit(newcomer);
                Kind::Spawned {
                    actor: anyone(summoner),
                    target,
                    unit: target.original_definition(),
                    team: target.team(),
                }
            }
            Record::Despawned(target) => Kind::Despawned { target: unit(target) },
            Record::TeamChanged { unit: target, team } => {
                Kind::TeamChanged { target: unit(target), team: self.team_at(team.into()) }
            }
            Record::Died { unit: target, killer } => Kind::Died { actor: unit(killer), target: unit(target) },
            Record::Revived { deed, health } => deed!(Revived, deed, unit, { health }),
            Record::CardsMoved { deed, from, to, cards } => {
                let cards = self.world.log.cards[cards.range()].iter().copied().map(dealt).collect();
                let pile = |pile| content.piles.name(pile);
                deed!(CardsMoved, deed, unit, { cards, from: from.map(pile), to: pile(to) })
            }
            Record::CardChanged { deed, card, was, cost } => {
                deed!(CardChanged, deed, unit, { card: dealt(card), was: named(was), cost })
            }
            Record::Equipped(deed, item) => {
                deed!(Equipped, deed, unit, { item: content.definition(Defined::Version(item)) })
            }
            Record::Unequipped(deed, item) => {
                deed!(Unequipped, deed, unit, { item: content.definition(Defined::Version(item)) })
            }
            Record::AbilityGranted(deed, ability) => {
                deed!(AbilityGranted, deed, unit, { ability: named(ability) })
            }
            Record::AbilityRevoked(deed, ability) => {
                deed!(AbilityRevoked, deed, unit, { ability: named(ability) })
            }
            Record::Transformed { deed, form, reverted, health } => {
                deed!(Transformed, deed, unit, { unit: content.definition(Defined::Unit(form)), reverted, health })
            }
            Record::Ended(ending) => Kind::Ended { outcome: Outcome::of(ending), winner: self.winner() },
        }
    }
}
