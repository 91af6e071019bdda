//! A plugin to copy into a Bevy game. The battle is a resource that steps in `FixedUpdate`, and each unit has an
//! entity that follows it.

use std::collections::HashMap;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use peleja::{Battle, Command, Control, EventKind, Number, UnitId};

/// The battle. Insert it to start one; systems make any other call through it.
#[derive(Resource)]
pub struct Combat {
    pub battle: Battle,
    entities: HashMap<UnitId, Entity>,
}

impl Combat {
    pub fn new(battle: Battle) -> Self {
        Self { battle, entities: HashMap::new() }
    }
}

/// What there is to draw of a unit, as of the last step.
#[derive(Component)]
pub struct Fighter {
    pub unit: UnitId,
    pub health: Number,
    pub position: [f64; 2],
    pub control: Control,
}

/// In real time: an order for the next tick to judge.
#[derive(Message)]
pub struct Order {
    pub actor: UnitId,
    pub ability: &'static str,
    pub target: UnitId,
}

/// A hit landed. The engine's events borrow the battle, so a game copies out what it needs of them.
#[derive(Message)]
pub struct Hit {
    /// `None` if the unit has left the battle, as a summon does when it dies.
    pub target: Option<Entity>,
    pub amount: Number,
}

/// Systems that give orders run before this, and those that show hits after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct CombatStep;

pub struct CombatPlugin;

impl Plugin for CombatPlugin {
    fn build(&self, app: &mut App) {
        let is_on = |combat: Option<Res<Combat>>| combat.is_some_and(|it| it.battle.outcome().is_none());
        let systems = (step, follow_units, tell_hits).chain().in_set(CombatStep).run_if(is_on);
        app.add_message::<Order>().add_message::<Hit>().add_systems(FixedUpdate, systems);
    }
}

fn step(mut combat: ResMut<Combat>, mut orders: MessageReader<Order>) -> Result {
    for order in orders.read() {
        match combat.battle.queue(&Command::new(order.actor, order.ability, order.target)) {
            // A player can aim at a unit in the frame in which it leaves.
            Ok(()) | Err(peleja::Error::StaleHandle) => {}
            Err(error) => return Err(error.into()),
        }
    }
    combat.battle.step()?;
    Ok(())
}

fn follow_units(mut commands: Commands, mut combat: ResMut<Combat>, fighters: Query<(Entity, &Fighter)>) {
    let Combat { battle, entities } = &mut *combat;
    for (entity, fighter) in &fighters {
        if battle.unit(fighter.unit).is_err() {
            entities.remove(&fighter.unit);
            commands.entity(entity).despawn();
        }
    }
    for unit in battle.units().filter(|unit| unit.has_arrived()) {
        let named = || commands.spawn(Name::new(unit.label().into_owned())).id();
        let entity = *entities.entry(unit.id()).or_insert_with(named);
        let position = unit.position().to_f64();
        let fighter = Fighter { unit: unit.id(), health: unit.health(), position, control: unit.control() };
        commands.entity(entity).insert(fighter);
    }
}

fn tell_hits(combat: Res<Combat>, mut hits: MessageWriter<Hit>) {
    for event in combat.battle.events() {
        if let EventKind::Damage { target, amount, .. } = event.kind {
            hits.write(Hit { target: combat.entities.get(&target.id()).copied(), amount });
        }
    }
}

/// An app with no clock and no window, in which each `update` is one step.
///
/// A game has `DefaultPlugins` for this, and `Time::<Fixed>::from_hz` at the content's tick rate.
pub fn headless(battle: Battle) -> App {
    let mut app = App::new();
    app.add_plugins(CombatPlugin).insert_resource(Combat::new(battle));
    app.add_systems(bevy_app::RunFixedMainLoop, |world: &mut World| world.run_schedule(bevy_app::FixedMain));
    app
}
