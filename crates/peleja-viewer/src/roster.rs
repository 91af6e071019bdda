//! Each unit's changes, read from the views: regeneration, auras and suppression have no events.

use peleja::{Battle, Grid, Mode, Number, Status, Unit};

use crate::glossary::Glossary;
use crate::packing::{NONE, PackedRows, coarse};
use crate::sheet::Sheet;

#[derive(Clone, Copy)]
enum Life {
    Absent,
    Alive,
    Dead,
}

struct Tracks {
    /// Frame, x, y.
    place: PackedRows<3>,
    /// Frame, life, radius.
    presence: PackedRows<3>,
    /// Frame, the team that it fights for, whether it is downed.
    standing: PackedRows<3>,
    /// Frame, health, its maximum, shield.
    health: PackedRows<4>,
    /// Frame, ability, whether it is a channel, the time left when it was set, target.
    activity: PackedRows<5>,
    /// Frame, the list of instances.
    statuses: PackedRows<2>,
    sheet: Sheet,
    /// The last activity as the engine gave it, which stays the same while the time left runs down.
    busy_with: [i64; 3],
    /// The number of the last hearing that found it in the battle.
    seen: u64,
    /// As the roster last counted it.
    size: usize,
}

#[derive(Default)]
pub struct Roster {
    units: Vec<Tracks>,
    hearings: u64,
    /// How many units the last hearing of them all found.
    present: usize,
    /// Of all the tracks.
    size: usize,
}

impl Roster {
    /// Reads every unit.
    pub fn hear(&mut self, frame: i64, battle: &Battle, glossary: &mut Glossary) {
        self.hear_of(battle.units(), frame, battle, glossary);
        self.present = battle.units().filter(Unit::has_arrived).count();
        for tracks in self.units.iter_mut().filter(|tracks| tracks.seen != self.hearings) {
            self.size += tracks.growth(|tracks| tracks.leave(frame));
        }
    }

    /// Reads these units, each once. The rest are taken to be as they were.
    pub fn hear_of<'a>(
        &mut self,
        units: impl Iterator<Item = Unit<'a>>,
        frame: i64,
        battle: &Battle,
        glossary: &mut Glossary,
    ) {
        self.hearings += 1;
        let mut scratch = Vec::new();
        for unit in units.filter(Unit::has_arrived) {
            let Ok(number) = usize::try_from(glossary.unit(unit)) else { continue };
            self.make_room(glossary);
            let tracks = &mut self.units[number];
            if std::mem::replace(&mut tracks.seen, self.hearings) == self.hearings {
                continue;
            }
            self.size += tracks.growth(|tracks| match battle.unit(unit.id()) {
                Ok(unit) => tracks.hear(frame, unit, battle, glossary, &mut scratch),
                Err(_) => tracks.leave(frame),
            });
        }
        self.make_room(glossary);
    }

    pub fn present(&self) -> usize {
        self.present
    }

    fn make_room(&mut self, glossary: &Glossary) {
        self.units.resize_with(glossary.members.len(), || Tracks {
            place: PackedRows::new(3),
            presence: PackedRows::new(1),
            standing: PackedRows::new(1),
            health: PackedRows::new(1),
            activity: PackedRows::new(1),
            statuses: PackedRows::new(2),
            sheet: Sheet::new(),
            busy_with: [NONE; 3],
            seen: 0,
            size: 0,
        });
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        for unit in &self.units {
            unit.place.write(out);
            unit.presence.write(out);
            unit.standing.write(out);
            unit.health.write(out);
            unit.activity.write(out);
            unit.statuses.write(out);
            unit.sheet.write(out);
        }
    }
}

impl Tracks {
    /// Makes a change, and gives the bytes that it added.
    fn growth(&mut self, change: impl FnOnce(&mut Self)) -> usize {
        change(self);
        let own = self.place.size() + self.presence.size() + self.standing.size() + self.health.size();
        let size = own + self.activity.size() + self.statuses.size() + self.sheet.size();
        size - std::mem::replace(&mut self.size, size)
    }

    fn leave(&mut self, frame: i64) {
        self.presence.track([frame, Life::Absent as i64, 0]);
    }

    fn hear(
        &mut self,
        frame: i64,
        unit: Unit,
        battle: &Battle,
        glossary: &mut Glossary,
        scratch: &mut Vec<i64>,
    ) {
        let life = if unit.is_alive() { Life::Alive } else { Life::Dead };
        let maximum = unit.resources().next().map_or(Number::ZERO, |health| health.maximum);
        self.place.track([frame, coarse(unit.position().x), coarse(unit.position().y)]);
        self.presence.track([frame, life as i64, radius(unit, battle)]);
        self.standing.track([frame, unit.team().index() as i64, unit.is_downed().into()]);
        self.health.track([
            frame,
            unit.health().millionths(),
            maximum.millionths(),
            unit.shield().millionths(),
        ]);

        let busy_with = unit.activity().map_or([NONE; 3], |activity| {
            let due = activity.due.map_or(NONE, Number::millionths);
            [glossary.term(activity.ability), activity.channelling.into(), due]
        });
        if busy_with != self.busy_with {
            let [ability, channelling, due] = busy_with;
            let left = if due == NONE { NONE } else { (due - battle.time().millionths()).max(0) };
            self.activity.push([frame, ability, channelling, left, glossary.unit(unit.target())]);
            self.busy_with = busy_with;
        }

        scratch.clear();
        for status in unit.statuses().filter(|held| !held.definition().is_hidden()) {
            scratch.extend(instance(status, battle, glossary));
        }
        self.statuses.track([frame, glossary.lists.list(scratch)]);
        self.sheet.hear(frame, unit, battle.content(), glossary, scratch);
    }
}

/// In the thousandths of [`coarse`], and on a map in cells. In turns it leaves a margin inside the unit's cells.
fn radius(unit: Unit, battle: &Battle) -> i64 {
    const MARGIN: i64 = 100;
    let own = unit.stat(peleja::Stat::RADIUS).unwrap_or_default();
    let Some(map) = battle.map() else { return coarse(own) };
    let size = i64::from(unit.size());
    match (battle.mode(), map.grid()) {
        (Mode::Turns, Grid::Square) => 500 * size - MARGIN,
        // Each ring of hexes adds a row, and rows are closer than cells.
        (Mode::Turns, _) => 500 + 800 * (size / 2) - MARGIN,
        _ => own.millionths().saturating_mul(1000) / map.scale().millionths(),
    }
}

/// How an instance's duration is told.
enum Span {
    Permanent,
    /// The time at which it ends. In real time, what remains would change on every tick.
    Until,
    Seconds,
    Rounds,
}

fn instance(status: Status, battle: &Battle, glossary: &mut Glossary) -> [i64; 8] {
    let (span, duration) = match status.duration().map(Number::millionths) {
        None => (Span::Permanent, 0),
        Some(left) if status.counts_rounds() => (Span::Rounds, left),
        Some(left) if battle.mode() == Mode::Turns => (Span::Seconds, left),
        Some(left) => (Span::Until, left.saturating_add(battle.time().millionths())),
    };
    [
        status.instance_id() as i64,
        glossary.term(status.definition()),
        glossary.unit(status.source()),
        status.stacks().into(),
        status.is_active().into(),
        status.shield().map_or(NONE, Number::millionths),
        span as i64,
        duration,
    ]
}
