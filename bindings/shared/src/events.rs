//! Turning the engine's events into rows.

use peleja::{AreaShape, Cause, Dealt, EventKind, Held, Mark, Number, Point, Travel, Unit};

use crate::handles::handle;
use crate::keywords::{loss_word, motion_word, travel_word};
use crate::maps::flat_shape;
use crate::names::Names;
use crate::number::{ONE, or_never};
use crate::{Battle, EventRow, EventType, Outcome};

impl Battle {
    /// What happened in the last step, or in the last other call that ran rules.
    pub fn events(&mut self, rows: &mut Vec<EventRow>) {
        rows.clear();
        for event in self.engine.events() {
            let row = EventRow { round: event.round, time: event.time.millionths(), ..EventRow::default() };
            let mut writer = Writer { names: &mut self.names, row };
            writer.write(&event.kind);
            match &event.kind {
                EventKind::StatusRemoved { removed, .. } => {
                    rows.extend(removed.iter().map(|held| *writer.instance(held)));
                }
                EventKind::CardsMoved { cards, .. } => {
                    rows.extend(cards.iter().map(|card| *writer.card(card)))
                }
                EventKind::Moved { how: Travel::Walked, path, .. } => {
                    for (place, &to) in path.iter().enumerate() {
                        rows.push(EventRow {
                            position: to.into(),
                            last: place + 1 == path.len(),
                            ..writer.row
                        });
                        writer.row.origin = to.into();
                    }
                }
                EventKind::TerrainChanged { cells, terrain, .. } => {
                    // The event does not say what is beneath a change that has ended.
                    let terrain_of =
                        |cell| terrain.or_else(|| Some(self.engine.map()?.terrain(cell))).map(|it| it.id);
                    rows.extend(cells.iter().map(|&cell| *writer.cell(cell, terrain_of(cell))));
                }
                _ => rows.push(writer.row),
            }
        }
    }
}

struct Writer<'a> {
    names: &'a mut Names,
    row: EventRow,
}

impl Writer<'_> {
    fn begin<'a>(
        &mut self,
        kind: EventType,
        actor: impl Into<Option<Unit<'a>>>,
        target: impl Into<Option<Unit<'a>>>,
    ) {
        self.row.kind = kind;
        self.row.actor = handle(actor);
        self.row.target = handle(target);
    }

    fn deed<'a>(
        &mut self,
        kind: EventType,
        actor: Unit<'a>,
        target: impl Into<Option<Unit<'a>>>,
        cause: Cause,
    ) {
        self.begin(kind, actor, target);
        self.row.cause = self.names.id_of(cause.definition);
        self.row.effect_id = self.names.of_optional(cause.effect_id);
    }

    fn aimed(&mut self, kind: EventType, actor: Unit, ability: peleja::Definition, mark: Option<Mark>) {
        self.begin(kind, actor, None);
        self.row.definition = self.names.id_of(ability);
        match mark {
            Some(Mark::Unit(target)) => self.row.target = handle(target),
            Some(Mark::Point(point)) => self.row.position = point.into(),
            _ => {}
        }
    }

    fn instance(&mut self, held: &Held) -> &EventRow {
        self.row.id = held.instance_id;
        self.row.definition = self.names.id_of(held.definition);
        &self.row
    }

    fn card(&mut self, card: &Dealt) -> &EventRow {
        self.row.id = card.number.into();
        self.row.definition = self.names.id_of(card.ability);
        &self.row
    }

    fn cell(&mut self, cell: Point, terrain: Option<&str>) -> &EventRow {
        self.row.position = cell.into();
        self.row.definition = self.names.of_optional(terrain);
        &self.row
    }

    fn area(&mut self, at: Point, radius: Number, shape: AreaShape) {
        let (word, toward, breadth) = flat_shape(shape);
        self.row.position = at.into();
        self.row.radius = radius.millionths();
        self.row.keyword = self.names.of(word);
        self.row.origin = toward;
        self.row.amount = breadth;
    }

    fn standing(&mut self, held: &Held, stacks: u32, duration: Number, shield: Option<Number>) {
        self.instance(held);
        self.row.count = stacks;
        self.row.duration = duration.millionths();
        self.row.amount = shield.unwrap_or_default().millionths();
    }

    fn change(&mut self, resource: &str, amount: Number, actual: Number) {
        self.row.resource = self.names.of(resource);
        self.row.amount = amount.millionths();
        self.row.actual = actual.millionths();
    }

    fn write(&mut self, event: &EventKind) {
        use {EventKind as Kind, EventType as Type};
        match *event {
            Kind::RoundStarted { .. } => self.row.kind = Type::RoundStarted,
            Kind::TurnStarted { actor, .. } => self.begin(Type::TurnStarted, actor, None),
            Kind::TurnEnded { actor, .. } => self.begin(Type::TurnEnded, actor, None),
            Kind::WindupStarted { actor, ability, target, ends, .. } => {
                self.aimed(Type::WindupStarted, actor, ability, Some(target));
                self.row.ends = or_never(ends);
            }
            Kind::Used { actor, ability, target, extra_attack, .. } => {
                self.aimed(Type::Used, actor, ability, Some(target));
                self.row.keyword = self.names.of_optional(extra_attack.then_some("extra_attack"));
            }
            Kind::Refused { actor, ability, target, reason, status_id, text, .. } => {
                self.aimed(Type::Refused, actor, ability, target);
                self.row.reason = reason.into();
                self.row.status = self.names.id_of(status_id);
                self.row.text = self.names.of_optional(text);
            }
            Kind::Interrupted { actor, ability, reason, status_id, text, .. } => {
                self.aimed(Type::Interrupted, actor, ability, None);
                self.row.reason = reason.into();
                self.row.status = self.names.id_of(status_id);
                self.row.text = self.names.of_optional(text);
            }
            Kind::Rolled { actor, target, count, sides, dice, total, .. } => {
                self.begin(Type::Rolled, actor, target);
                self.row.count = count;
                self.row.sides = sides;
                let written = dice.to_string();
                let is_plain = written == format!("{count}d{sides}");
                self.row.text = self.names.of_optional((!is_plain).then_some(&*written));
                self.row.amount = i64::from(total) * ONE;
            }
            Kind::Damage {
                actor,
                target,
                amount,
                absorbed,
                lost,
                crit,
                direct,
                damage_type,
                resource,
                cause,
                ..
            } => {
                self.deed(Type::Damage, actor, target, cause);
                self.change(resource, amount, lost);
                self.row.position = target.position().into();
                self.row.absorbed = absorbed.millionths();
                self.row.critical = crit;
                self.row.direct = direct;
                self.row.definition = self.names.id_of(damage_type);
            }
            Kind::Heal { actor, target, amount, gained, resource, cause, .. } => {
                self.deed(Type::Heal, actor, target, cause);
                self.change(resource, amount, gained);
                self.row.position = target.position().into();
            }
            Kind::ResourceChanged { actor, target, resource, amount, cause, .. } => {
                self.deed(Type::ResourceChanged, actor, target, cause);
                self.change(resource, amount, amount);
            }
            Kind::StatusApplied {
                actor,
                target,
                status,
                stacks,
                duration,
                shield,
                shield_given,
                merged,
                cause,
                ..
            } => {
                self.deed(Type::StatusApplied, actor, target, cause);
                self.standing(&status, stacks, duration, shield);
                self.row.actual = shield_given.unwrap_or_default().millionths();
                self.row.merged = merged;
            }
            Kind::StatusChanged {
                actor,
                target,
                status,
                stacks,
                duration,
                shield,
                shield_given,
                cause,
                ..
            } => {
                self.deed(Type::StatusChanged, actor, target, cause);
                self.standing(&status, stacks, duration, shield);
                self.row.actual = shield_given.unwrap_or_default().millionths();
            }
            Kind::StatusExpired { target, status, .. } => {
                self.begin(Type::StatusExpired, None, target);
                self.instance(&status);
            }
            Kind::StatusRemoved { actor, target, how, cause, .. } => {
                self.deed(Type::StatusRemoved, actor, target, cause);
                self.row.keyword = self.names.of(loss_word(how));
            }
            Kind::Immune { actor, target, cause, .. } => self.deed(Type::Immune, actor, target, cause),
            Kind::Cancelled { actor, target, by, cause, .. } => {
                self.deed(Type::Cancelled, actor, target, cause);
                self.row.status = self.names.id_of(by);
            }
            Kind::Redirected { actor, target, to, by, cause, .. } => {
                self.deed(Type::Redirected, actor, target, cause);
                self.row.other = handle(to);
                self.row.status = self.names.id_of(by);
            }
            Kind::Dodged { actor, target, cause, .. } => self.deed(Type::Dodged, actor, target, cause),
            Kind::Launched { actor, target, projectile, motion, from, to, speed, radius, cause, .. } => {
                self.deed(Type::Launched, actor, target, cause);
                self.row.id = projectile;
                self.row.origin = from.into();
                self.row.position = to.into();
                self.row.speed = speed.millionths();
                self.row.radius = radius.millionths();
                self.row.keyword = self.names.of(motion_word(motion));
            }
            Kind::Impact { actor, target, projectile, at, last, cause, .. } => {
                self.deed(Type::Impact, actor, target, cause);
                self.row.id = projectile;
                self.row.position = at.into();
                self.row.last = last;
            }
            Kind::Fizzled { actor, target, projectile, at, cause, .. } => {
                self.deed(Type::Fizzled, actor, target, cause);
                self.row.id = projectile;
                self.row.position = at.into();
            }
            Kind::Area { actor, target, at, radius, shape, cause, .. } => {
                self.deed(Type::Area, actor, target, cause);
                self.area(at, radius, shape);
            }
            Kind::Jumped { actor, target, from, cause, .. } => {
                self.deed(Type::Jumped, actor, target, cause);
                self.row.origin = from.into();
            }
            Kind::ZoneStarted { actor, zone, at, radius, shape, duration, cause, .. } => {
                self.deed(Type::ZoneStarted, actor, None, cause);
                self.row.id = zone;
                self.area(at, radius, shape);
                self.row.duration = duration.millionths();
            }
            Kind::ZoneEnded { zone, .. } => {
                self.row.kind = Type::ZoneEnded;
                self.row.id = zone;
            }
            Kind::Pushed { actor, target, from, to, cause, .. } => {
                self.deed(Type::Pushed, actor, target, cause);
                self.row.origin = from.into();
                self.row.position = to.into();
            }
            Kind::Moved { actor, target, how, from, to, cause, .. } => {
                self.deed(Type::Moved, actor, target, cause);
                self.row.keyword = self.names.of(travel_word(how));
                self.row.origin = from.into();
                self.row.position = to.into();
                self.row.last = true;
            }
            Kind::TerrainChanged { actor, terrain, cause, .. } => {
                self.deed(Type::TerrainChanged, actor, None, cause);
                self.row.keyword = self.names.of_optional(terrain.is_none().then_some("reverted"));
            }
            Kind::Spawned { actor, target, unit, team, .. } => {
                self.begin(Type::Spawned, actor, target);
                self.row.definition = self.names.id_of(unit);
                self.row.team = self.names.of(team.name());
            }
            Kind::Despawned { target, .. } => self.begin(Type::Despawned, None, target),
            Kind::TurnChanged { actor, target, how, cause, .. } => {
                self.deed(Type::TurnChanged, actor, target, cause);
                self.row.keyword = self.names.of(crate::keywords::turn_change_word(how));
            }
            Kind::TeamChanged { target, team, .. } => {
                self.begin(Type::TeamChanged, None, target);
                self.row.team = self.names.of(team.name());
            }
            Kind::Died { actor, target, .. } => {
                self.begin(Type::Died, actor, target);
                self.row.position = target.position().into();
            }
            Kind::Revived { actor, target, health, cause, .. } => {
                self.deed(Type::Revived, actor, target, cause);
                self.row.amount = health.millionths();
            }
            Kind::CardsMoved { actor, target, from, to, cause, .. } => {
                self.deed(Type::CardsMoved, actor, target, cause);
                self.row.text = self.names.of_optional(from);
                self.row.keyword = self.names.of(to);
            }
            Kind::CardChanged { actor, target, card, cost, cause, .. } => {
                self.deed(Type::CardChanged, actor, target, cause);
                self.card(&card);
                self.row.amount = cost.unwrap_or_default().millionths();
            }
            Kind::Intended { actor, ability, target, .. } => {
                self.aimed(Type::Intended, actor, ability, Some(Mark::Unit(target)));
            }
            Kind::Equipped { actor, target, item, cause, .. } => {
                self.deed(Type::Equipped, actor, target, cause);
                self.row.definition = self.names.id_of(item);
            }
            Kind::Unequipped { actor, target, item, cause, .. } => {
                self.deed(Type::Unequipped, actor, target, cause);
                self.row.definition = self.names.id_of(item);
            }
            Kind::AbilityGranted { actor, target, ability, cause, .. } => {
                self.deed(Type::AbilityGranted, actor, target, cause);
                self.row.definition = self.names.id_of(ability);
            }
            Kind::AbilityRevoked { actor, target, ability, cause, .. } => {
                self.deed(Type::AbilityRevoked, actor, target, cause);
                self.row.definition = self.names.id_of(ability);
            }
            Kind::Transformed { actor, target, unit, reverted, health, cause, .. } => {
                self.deed(Type::Transformed, actor, target, cause);
                self.row.definition = self.names.id_of(unit);
                self.row.amount = health.millionths();
                self.row.keyword = self.names.of_optional(reverted.then_some("reverted"));
            }
            Kind::Ended { outcome, winner, .. } => {
                self.row.kind = Type::Ended;
                self.row.keyword = self.names.of(Outcome::from(Some(outcome)).into());
                self.row.team = self.names.of_optional(winner.map(|team| team.name()));
            }
            _ => {}
        }
    }
}
