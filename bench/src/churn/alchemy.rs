//! Churn on `bevy_alchemy`: a status is an entity, and observers keep each unit's stats cached.

use std::time::Duration;

use bevy_alchemy::{AlchemyPlugin, Delay, EffectTimer, Effecting, Lifetime};
use bevy_app::{App, PreUpdate, Update};
use bevy_ecs::prelude::*;
use bevy_time::Time;

use super::{BASE_SPEED, Crowd, HEALTH, Held, LIFETIME_TICKS, POISON_DAMAGE, Status, TICK_RATE, Totals};

/// Every duration is a multiple of this, so that timers end on the same ticks as in the other versions.
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICK_RATE as u64);

#[derive(Component)]
struct Health(u32);

#[derive(Component)]
struct Stats {
    held: Held,
    speed: u32,
    may_act: bool,
}

impl Stats {
    fn change(&mut self, status: Status, by: i8) {
        self.held.change(status, by);
        self.speed = self.held.speed();
        self.may_act = !self.held.has(Status::Stun);
    }
}

#[derive(Component)]
struct Kind(Status);

/// The statuses to apply in this tick: to whom, which, and for how many ticks.
#[derive(Resource, Default)]
struct Pending(Vec<(Entity, Status, u32)>);

#[derive(Resource, Default)]
struct Readings(Totals);

pub(super) fn play(crowd: Crowd) -> Totals {
    let mut app = App::new();
    app.add_plugins(AlchemyPlugin)
        .init_resource::<Time>()
        .init_resource::<Pending>()
        .init_resource::<Readings>()
        .add_observer(on_applied)
        .add_observer(on_ended)
        .add_systems(Update, (deal_poison, apply_pending, read_stats).chain());
    let world = app.world_mut();
    for stagger in crowd.staggers() {
        let stats = Stats { held: Held::default(), speed: BASE_SPEED, may_act: true };
        let unit = world.spawn((Health(HEALTH), stats)).id();
        for status in Status::ALL {
            apply(world, unit, status, status.first_lifetime(stagger));
        }
    }
    world.run_schedule(Update);
    for _ in 0..crowd.last_tick() {
        world.resource_mut::<Time>().advance_by(TICK);
        world.run_schedule(PreUpdate);
        world.run_schedule(Update);
        world.clear_trackers();
    }
    let health_lost = world.query::<&Health>().iter(world).map(|health| u64::from(HEALTH - health.0)).sum();
    Totals { health_lost, ..world.resource::<Readings>().0 }
}

/// Spawns the entity directly: `with_effect` would first search for a status to merge with.
fn apply(world: &mut World, unit: Entity, status: Status, ticks: u32) {
    let bundle = (Effecting(unit), Kind(status), Lifetime::new(TICK * ticks));
    if status == Status::Poison {
        world.spawn((bundle, Delay::new(TICK * TICK_RATE)));
    } else {
        world.spawn(bundle);
    }
}

fn on_applied(event: On<Add, Kind>, statuses: Query<(&Effecting, &Kind)>, mut units: Query<&mut Stats>) {
    let (holder, kind) = statuses.get(event.entity).expect("a status has a holder");
    units.get_mut(holder.0).expect("units stay").change(kind.0, 1);
}

fn on_ended(
    event: On<Remove, Kind>,
    statuses: Query<(&Effecting, &Kind, Option<&Delay>)>,
    mut units: Query<(&mut Stats, &mut Health)>,
    mut pending: ResMut<Pending>,
) {
    let (holder, kind, delay) = statuses.get(event.entity).expect("a status has a holder");
    let (mut stats, mut health) = units.get_mut(holder.0).expect("units stay");
    stats.change(kind.0, -1);
    // The library ends a status before it advances its delay, which would lose the last second's damage.
    if delay.is_some_and(|delay| delay.timer.remaining() <= TICK) {
        health.0 -= POISON_DAMAGE;
    }
    pending.0.push((holder.0, kind.0, LIFETIME_TICKS));
}

fn deal_poison(poisons: Query<(&Effecting, &Delay)>, mut units: Query<&mut Health>) {
    poisons.iter().for_each(|(holder, delay)| {
        if delay.timer.is_finished() {
            units.get_mut(holder.0).expect("units stay").0 -= POISON_DAMAGE;
        }
    });
}

fn apply_pending(world: &mut World) {
    let mut pending = std::mem::take(&mut world.resource_mut::<Pending>().0);
    for (unit, status, ticks) in pending.drain(..) {
        apply(world, unit, status, ticks);
    }
    world.resource_mut::<Pending>().0 = pending;
}

fn read_stats(units: Query<&Stats>, mut readings: ResMut<Readings>) {
    let (speed, free) = units.iter().fold((0, 0), |(speed, free), stats| {
        (speed + u64::from(stats.speed), free + u64::from(stats.may_act))
    });
    readings.0.speed_millionths += speed;
    readings.0.free_to_act += free;
}
