//! Reading a battle's state as rows. Each method that takes `rows` empties it first.

use std::borrow::Cow;

use peleja::{Control, Mode, Mover, Stat, Unit};

use crate::handles::{handle, id};
use crate::keywords::motion_word;
use crate::maps::flat_shape;
use crate::names::Names;
use crate::number::or_never;
use crate::{
    AbilityRow, ApproachRow, Battle, CardRow, Error, ItemRow, Millionths, Name, ParamRow, ProjectileRow,
    ResourceRow, Result, SideRow, Standing, StatusRow, UnitHandle, UnitRow, ZoneRow,
};

pub(crate) fn refill<T>(rows: &mut Vec<T>, new: impl Iterator<Item = T>) {
    rows.clear();
    rows.extend(new);
}

#[inline]
fn unit_row(unit: Unit, names: &mut Names) -> UnitRow {
    let activity = unit.activity();
    let intent = unit.intent();
    let control = unit.control();
    UnitRow {
        handle: handle(unit),
        target: handle(unit.target()),
        position: unit.position().into(),
        health: unit.health().millionths(),
        max_health: unit.stat(Stat::MAX_HEALTH).unwrap_or(unit.health()).millionths(),
        shield: unit.shield().millionths(),
        activity_due: or_never(activity.and_then(|activity| activity.due)),
        number: unit.id().number(),
        definition: names.of_kind(unit.definition()),
        team: names.of_team(unit.team()),
        activity: names.id_of(activity.map(|activity| activity.ability)),
        control: names.of_control(control),
        owner: handle(unit.owner()),
        intent_target: handle(intent.and_then(|intent| intent.target)),
        intent: names.id_of(intent.map(|intent| intent.ability)),
        downed: unit.is_downed(),
        host_moved: unit.mover() == Mover::Host,
        size: unit.size(),
        alive: unit.is_alive(),
        arrived: unit.has_arrived(),
        can_act: unit.can_act(),
        can_move: unit.can_move(),
        host_controlled: control == Control::Host,
        channelling: activity.is_some_and(|activity| activity.channelling),
    }
}

impl Battle {
    pub(crate) fn view(&self, unit: UnitHandle) -> Result<Unit<'_>> {
        Ok(self.engine.unit(id(unit)?)?)
    }

    /// The text of a name in this battle's rows; the empty text for 0.
    pub fn name(&self, name: Name) -> Result<&str> {
        self.names.text(name).ok_or_else(|| Error::invalid(format!("this battle has given no name {name}")))
    }

    /// The name that a text has in this battle's rows, to compare them with.
    pub fn intern(&mut self, text: &str) -> Name {
        self.names.of(text)
    }

    /// Where the battle stands.
    pub fn standing(&mut self) -> Standing {
        let battle = &self.engine;
        let peleja::ActionsLeft { main: main_actions, utility: utility_actions, .. } =
            battle.actions_left().unwrap_or_default();
        let asked = battle.question().and_then(|question| battle.unit_numbered(question.unit).ok());
        let acting = asked.or(battle.acting()).filter(|_| battle.outcome().is_none());
        Standing {
            seed: battle.seed(),
            steps: battle.steps(),
            time: battle.time().millionths(),
            acting: handle(acting),
            round: battle.round(),
            outcome: battle.outcome().into(),
            winner: self.names.of_optional(battle.winner().map(|team| team.name())),
            main_actions,
            utility_actions,
            waiting: acting.is_some_and(|unit| unit.is_alive() && unit.control() == Control::Host),
            realtime: battle.mode() == Mode::Realtime,
        }
    }

    /// The teams' names, as written.
    pub fn teams(&mut self, rows: &mut Vec<Name>) {
        refill(rows, self.engine.teams().map(|team| self.names.of(team.name())));
    }

    /// The teams, as written, each with its side and whether it has won.
    pub fn sides(&mut self, rows: &mut Vec<SideRow>) {
        let teams = self.engine.teams().map(|team| {
            let first = team.allies().next().filter(|ally| ally.index() < team.index()).unwrap_or(team);
            SideRow {
                team: self.names.of(team.name()),
                side: self.names.of(first.name()),
                living: team.living(),
                won: team.has_won(),
            }
        });
        refill(rows, teams);
    }

    /// In turns: the living units in this round's order.
    pub fn initiative(&self, rows: &mut Vec<UnitHandle>) {
        refill(rows, self.engine.initiative().map(handle));
    }

    /// The units, in unit order: the living, the dead, and reinforcements on their way.
    pub fn units(&mut self, rows: &mut Vec<UnitRow>) {
        refill(rows, self.engine.units().map(|unit| unit_row(unit, &mut self.names)));
    }

    /// One unit.
    pub fn unit(&mut self, unit: UnitHandle) -> Result<UnitRow> {
        Ok(unit_row(self.engine.unit(id(unit)?)?, &mut self.names))
    }

    /// The unit with this name.
    pub fn unit_named(&self, name: &str) -> Result<UnitHandle> {
        Ok(handle(self.engine.unit_named(name)?))
    }

    /// The unit with this [number](UnitRow::number).
    pub fn unit_numbered(&self, number: u32) -> Result<UnitHandle> {
        Ok(handle(self.engine.unit_numbered(number)?))
    }

    /// A unit's id in the scenario, the name that the host gave it, or one like `wolf#3`.
    pub fn unit_name(&self, unit: UnitHandle) -> Result<Cow<'_, str>> {
        Ok(self.view(unit)?.name())
    }

    /// The current value of a unit's stat.
    pub fn stat(&self, unit: UnitHandle, stat: &str) -> Result<Millionths> {
        Ok(self.view(unit)?.stat(stat)?.millionths())
    }

    /// Whether the tag is on a unit or on one of its active statuses.
    pub fn has_tag(&self, unit: UnitHandle, tag: &str) -> Result<bool> {
        Ok(self.view(unit)?.has_tag(tag))
    }

    /// In real time: where a unit's tactics would take it.
    pub fn approach(&self, unit: UnitHandle) -> Result<ApproachRow> {
        let row = |(target, distance): (Unit, peleja::Number)| ApproachRow {
            target: handle(target),
            distance: distance.millionths(),
        };
        Ok(self.view(unit)?.approach().map(row).unwrap_or_default())
    }

    /// A unit's resources, health first.
    pub fn resources(&mut self, unit: UnitHandle, rows: &mut Vec<ResourceRow>) -> Result<()> {
        let resources = self.engine.unit(id(unit)?)?.resources().map(|resource| ResourceRow {
            value: resource.value.millionths(),
            maximum: resource.maximum.millionths(),
            name: self.names.of(resource.name),
            hidden: resource.hidden,
        });
        refill(rows, resources);
        Ok(())
    }

    /// A unit's status instances, oldest first, suppressed ones included.
    pub fn statuses(&mut self, unit: UnitHandle, rows: &mut Vec<StatusRow>) -> Result<()> {
        let statuses = self.engine.unit(id(unit)?)?.statuses().map(|status| StatusRow {
            instance: status.instance_id(),
            source: handle(status.source()),
            duration: or_never(status.duration()),
            shield: status.shield().unwrap_or_default().millionths(),
            definition: self.names.id_of(status.definition()),
            stacks: status.stacks(),
            active: status.is_active(),
            counts_rounds: status.counts_rounds(),
            hidden: status.definition().is_hidden(),
        });
        refill(rows, statuses);
        Ok(())
    }

    /// A unit's items, oldest first.
    pub fn items(&mut self, unit: UnitHandle, rows: &mut Vec<ItemRow>) -> Result<()> {
        let items = self.engine.unit(id(unit)?)?.item_instances().map(|item| ItemRow {
            instance: item.instance_id(),
            shield: item.shield().unwrap_or_default().millionths(),
            definition: self.names.id_of(item.definition()),
            slot: self.names.of_optional(item.slot()),
            hidden: item.definition().is_hidden(),
        });
        refill(rows, items);
        Ok(())
    }

    /// The params of a unit's items, and then those of its statuses.
    pub fn params(&mut self, unit: UnitHandle, rows: &mut Vec<ParamRow>) -> Result<()> {
        let unit = self.engine.unit(id(unit)?)?;
        rows.clear();
        for held in unit.item_instances().chain(unit.statuses()) {
            rows.extend(held.params().map(|(name, value)| ParamRow {
                instance: held.instance_id(),
                value: value.millionths(),
                definition: self.names.id_of(held.definition()),
                name: self.names.of(name),
            }));
        }
        Ok(())
    }

    /// A unit's abilities, with their cooldowns and charges.
    pub fn abilities(&mut self, unit: UnitHandle, rows: &mut Vec<AbilityRow>) -> Result<()> {
        let abilities = self.engine.unit(id(unit)?)?.abilities().map(|ability| AbilityRow {
            cooldown: ability.cooldown().millionths(),
            charges: ability.charges().map_or(-1, i64::from),
            definition: self.names.id_of(ability.definition()),
        });
        refill(rows, abilities);
        Ok(())
    }

    /// A unit's cards, pile by pile.
    pub fn cards(&mut self, unit: UnitHandle, rows: &mut Vec<CardRow>) -> Result<()> {
        let cards = self.engine.unit(id(unit)?)?.cards().into_iter().map(|card| CardRow {
            cost: card.cost.unwrap_or_default().millionths(),
            number: card.number,
            definition: self.names.id_of(card.ability),
            pile: self.names.of(card.pile),
        });
        refill(rows, cards);
        Ok(())
    }

    /// The projectiles in flight, oldest first.
    pub fn projectiles(&mut self, rows: &mut Vec<ProjectileRow>) {
        let projectiles = self.engine.projectiles().map(|projectile| ProjectileRow {
            id: projectile.id,
            actor: handle(projectile.actor),
            target: handle(projectile.target),
            position: projectile.position.into(),
            destination: projectile.to.into(),
            radius: projectile.radius.millionths(),
            motion: self.names.of(motion_word(projectile.motion)),
            cause: self.names.id_of(projectile.cause.definition),
        });
        refill(rows, projectiles);
    }

    /// The zones, oldest first.
    pub fn zones(&mut self, rows: &mut Vec<ZoneRow>) {
        let zones = self.engine.zones().map(|zone| {
            let (shape, toward, breadth) = flat_shape(zone.shape);
            ZoneRow {
                id: zone.id,
                actor: handle(zone.actor),
                position: zone.position.into(),
                radius: zone.radius.millionths(),
                ends: or_never(zone.ends),
                cause: self.names.id_of(zone.cause.definition),
                shape: self.names.of(shape),
                toward,
                breadth,
            }
        });
        refill(rows, zones);
    }
}
