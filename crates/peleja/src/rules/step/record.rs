//! What happened in a step, as small `Copy` rows that nothing builds while events are off.

use serde::Serialize;

use crate::content::model::{Origin, TerrainKind};
use crate::dice::Dice;
use crate::ids::{AbilityId, DamageTypeId, KindId, PileId, ResourceId, VersionId};
use crate::map::AreaShape;
use crate::number::{Number, Time};
use crate::point::Point;
use crate::rules::{Clock, Engine, Line, Space, Tallied};
use crate::state::{Ending, Mark, Run, Tagged, Who};

/// How status instances were lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Loss {
    /// By `remove_status`, by losing their last stack, or by the host.
    Removed,
    /// By `dispel_status`.
    Dispelled,
    /// Their shield was used up.
    ShieldBroken,
    /// To make room, at `max_instances`.
    Displaced,
}

/// What `modify_turn` does to a unit's turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TurnChange {
    /// Its next turn comes later.
    Delay,
    /// Its next turn comes sooner.
    Hasten,
    /// It loses turns.
    Skip,
    /// It gets more turns.
    Grant,
}

/// How a projectile flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Motion {
    /// It follows a unit.
    Homing,
    /// It flies straight, over everyone, to a point.
    Linear,
    /// It flies straight and stops at the first enemy.
    First,
    /// It flies straight through every enemy.
    Pierce,
}

/// How a unit got from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Travel {
    /// In its turn, cell by cell.
    Walked,
    /// By `dash`.
    Dashed,
    /// By `teleport`.
    Teleported,
}

/// An instance as an event names it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Held {
    pub holder: Who,
    pub instance: u64,
    pub version: VersionId,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub stacks: u32,
    pub duration: Number,
    pub shield: Option<Number>,
}

/// What one shield took of a hit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Absorption {
    pub held: Held,
    pub source: Who,
    pub amount: Number,
}

/// The effect behind a record, and who ran it on whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deed {
    pub actor: Who,
    pub target: Who,
    pub effect: Tagged,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Record {
    RoundStarted,
    TurnStarted(Who),
    TurnEnded(Who),
    TurnChanged {
        deed: Deed,
        how: TurnChange,
    },
    WindupStarted {
        actor: Who,
        ability: AbilityId,
        mark: Mark,
        ends: Time,
    },
    Used {
        actor: Who,
        ability: AbilityId,
        mark: Mark,
        extra_attack: bool,
    },
    Intended {
        actor: Who,
        ability: AbilityId,
        target: Who,
    },
    Refused {
        actor: Who,
        ability: AbilityId,
        mark: Mark,
        refused: crate::rules::Refused,
    },
    Interrupted {
        actor: Who,
        ability: AbilityId,
        refused: crate::rules::Refused,
    },
    Rolled {
        actor: Who,
        target: Who,
        dice: Dice,
        total: u32,
        /// Where the dice are written.
        effect: Tagged,
        site: u32,
    },
    Damage {
        deed: Deed,
        damage_type: DamageTypeId,
        resource: ResourceId,
        amount: Number,
        absorbed: Number,
        shields: Run,
        lost: Number,
        critical: bool,
        can_crit: bool,
        direct: bool,
        lines: Run,
    },
    Heal {
        deed: Deed,
        resource: ResourceId,
        amount: Number,
        gained: Number,
        lines: Run,
    },
    ResourceChanged {
        deed: Deed,
        resource: ResourceId,
        change: Number,
    },
    StatusApplied {
        deed: Deed,
        held: Held,
        standing: Standing,
        merged: bool,
        shield_kept: Number,
    },
    StatusChanged {
        deed: Deed,
        held: Held,
        standing: Standing,
        shield_kept: Number,
    },
    StatusExpired(Held),
    StatusRemoved {
        deed: Deed,
        loss: Loss,
        removed: Run,
    },
    Immune(Deed),
    Cancelled {
        deed: Deed,
        by: Option<Origin>,
    },
    Redirected {
        deed: Deed,
        to: Who,
        by: Option<Origin>,
    },
    Dodged(Deed),
    Launched {
        deed: Deed,
        projectile: u64,
        motion: Motion,
        from: Point,
        to: Point,
        speed: Number,
        radius: Number,
    },
    Impact {
        deed: Deed,
        projectile: u64,
        at: Point,
        last: bool,
    },
    Fizzled {
        deed: Deed,
        projectile: u64,
        at: Point,
    },
    Area {
        deed: Deed,
        at: Point,
        radius: Number,
        shape: AreaShape,
    },
    Jumped {
        deed: Deed,
        from: Point,
    },
    ZoneStarted {
        deed: Deed,
        zone: u64,
        at: Point,
        radius: Number,
        shape: AreaShape,
        duration: Time,
    },
    ZoneEnded(u64),
    Pushed {
        deed: Deed,
        from: Point,
        to: Point,
    },
    Moved {
        deed: Deed,
        how: Travel,
        /// With where it began.
        path: Run,
    },
    TerrainChanged {
        deed: Deed,
        cells: Run,
        /// `None` if they are again what they were.
        terrain: Option<TerrainKind>,
    },
    Spawned {
        unit: Who,
        summoner: Who,
    },
    Despawned(Who),
    TeamChanged {
        unit: Who,
        team: u16,
    },
    Died {
        unit: Who,
        killer: Who,
    },
    Revived {
        deed: Deed,
        health: Number,
    },
    CardsMoved {
        deed: Deed,
        /// `None` if they were created.
        from: Option<PileId>,
        to: PileId,
        cards: Run,
    },
    CardChanged {
        deed: Deed,
        card: (u32, AbilityId),
        was: AbilityId,
        cost: Option<Number>,
    },
    Equipped(Deed, VersionId),
    Unequipped(Deed, VersionId),
    AbilityGranted(Deed, AbilityId),
    AbilityRevoked(Deed, AbilityId),
    Transformed {
        deed: Deed,
        form: KindId,
        reverted: bool,
        health: Number,
    },
    Ended(Ending),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub recording: bool,
    pub explaining: bool,
    /// Only what the balance lab counts is wanted.
    pub is_tallying: bool,
    pub tallied: Tallied,
    pub records: Vec<Record>,
    pub removed: Vec<Held>,
    pub absorptions: Vec<Absorption>,
    pub lines: Vec<Line>,
    /// Each card's place and ability.
    pub cards: Vec<(u32, AbilityId)>,
    pub points: Vec<Point>,
}

impl Record {
    #[cfg_attr(for_speed, inline(always))]
    fn is_tallied(&self) -> bool {
        matches!(
            self,
            Self::Used { .. }
                | Self::Interrupted { .. }
                | Self::Damage { .. }
                | Self::Heal { .. }
                | Self::StatusApplied { .. }
                | Self::StatusChanged { .. }
                | Self::StatusExpired(_)
                | Self::StatusRemoved { .. }
                | Self::Spawned { .. }
                | Self::Died { .. }
                | Self::Revived { .. }
        )
    }
}

impl Log {
    /// Says that the dice recorded since `from` were rolled for one unit alone.
    pub fn assign_rolls(&mut self, from: usize, unit: Who) {
        for record in &mut self.records[from..] {
            if let Record::Rolled { target, .. } = record {
                *target = unit;
            }
        }
    }

    /// Says that the first use recorded since `from` was an extra attack.
    pub fn mark_extra_attack(&mut self, from: usize) {
        for record in &mut self.records[from..] {
            if let Record::Used { extra_attack, .. } = record {
                *extra_attack = true;
                return;
            }
        }
    }

    /// Cards that go the same way one after another share a record.
    pub fn note_moved_card(&mut self, deed: Deed, card: (u32, AbilityId), from: Option<PileId>, to: PileId) {
        if !self.recording || self.is_tallying {
            return;
        }
        let cards = Run { start: self.cards.len() as u32, len: 1 };
        self.cards.push(card);
        match self.records.last_mut() {
            Some(Record::CardsMoved { deed: by, from: source, to: pile, cards })
                if (*by, *source, *pile) == (deed, from, to) =>
            {
                cards.len += 1
            }
            _ => self.add(Record::CardsMoved { deed, from, to, cards }),
        }
    }

    pub fn keep_points(&mut self, points: impl IntoIterator<Item = Point>) -> Run {
        let start = self.points.len() as u32;
        self.points.extend(points);
        Run { start, len: self.points.len() as u32 - start }
    }

    /// With no `how` it was pushed. Steps over cells share a record while nothing comes between them.
    pub fn note_step(&mut self, deed: Deed, how: Option<Travel>, is_onward: bool, [from, to]: [Point; 2]) {
        if !self.recording || self.is_tallying {
            return;
        }
        match (self.records.last_mut().filter(|_| is_onward), how) {
            (Some(Record::Pushed { deed: last, to: end, .. }), None) if *last == deed => *end = to,
            (Some(Record::Moved { deed: last, path, .. }), Some(_)) if *last == deed => {
                path.len += 1;
                self.points.push(to);
            }
            (_, None) => self.add(Record::Pushed { deed, from, to }),
            (_, Some(how)) => {
                let path = self.keep_points([from, to]);
                self.add(Record::Moved { deed, how, path });
            }
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn add(&mut self, record: Record) {
        if record.is_tallied() || !self.is_tallying {
            self.records.push(record);
        }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.tallied.clear();
        self.records.clear();
        self.removed.clear();
        self.absorptions.clear();
        self.lines.clear();
        self.cards.clear();
        self.points.clear();
    }
}

impl Deed {
    #[inline]
    pub fn of(scope: &crate::state::Scope) -> Self {
        Self { actor: scope.actor, target: scope.target, effect: scope.effect }
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[cfg_attr(for_speed, inline(always))]
    pub fn record(&mut self, record: impl FnOnce(&Self) -> Record) {
        if self.world.log.recording {
            let record = record(self);
            self.world.log.add(record);
        }
    }
}
