//! Arena hard-coded on `bevy_ecs`: units and shots are entities, and a tick is three systems.

use bevy_ecs::prelude::*;

use super::archer::{Bow, DAMAGE, HEALTH, LAST_TICK, Point};
use super::nearest::{Finder, Search};
use super::{Layout, Outcome, Series};
use crate::harness::{Contender, Role};

/// All that others look up about a unit, in one component so that it takes one look-up.
#[derive(Component)]
struct Body {
    position: Point,
    health: u32,
    team: u8,
    number: u32,
}

#[derive(Component, Default)]
struct Archer {
    bow: Bow,
    target: Option<Entity>,
}

#[derive(Component)]
struct Shot {
    position: Point,
    target: Entity,
}

#[derive(Resource)]
struct Field {
    tick: u32,
    living: [usize; 2],
    by_number: Vec<Entity>,
    finders: [Finder; 2],
    /// Who walks in this tick, after whom, and where that one stood before anyone moved.
    walkers: Vec<(Entity, Entity, Point)>,
}

pub(super) fn contender(name: &'static str, series: Series, search: Search) -> Contender {
    // A game builds its world and schedule once, so that is not timed.
    super::contender(name, Role::Baseline, series, move || {
        let (mut world, mut schedule) = (World::new(), Schedule::default());
        // Commands wait for the end of the tick, so a shot first moves in the tick after its release.
        schedule.add_systems((act, fly, walk).chain_ignore_deferred());
        move |layout: &Layout| play(&mut world, &mut schedule, layout, search)
    })
}

fn play(world: &mut World, schedule: &mut Schedule, layout: &Layout, search: Search) -> Outcome {
    let side = layout.side();
    let units = layout.points().zip(0..).map(|(position, number)| {
        let team = u8::from(number as usize >= side);
        (Body { position, health: HEALTH, team, number }, Archer::default())
    });
    let by_number = world.spawn_batch(units).collect();
    let finders = [Finder::new(search), Finder::new(search)];
    world.insert_resource(Field { tick: 0, living: [side; 2], by_number, finders, walkers: Vec::new() });

    let mut living_unit_ticks = 0;
    for tick in 0..=LAST_TICK {
        let mut field = world.resource_mut::<Field>();
        if field.living.contains(&0) {
            break;
        }
        field.tick = tick;
        living_unit_ticks += field.living.iter().sum::<usize>() as u64;
        schedule.run(world);
        world.clear_trackers();
    }

    let health_left = world.query::<&Body>().iter(world).map(|body| u64::from(body.health)).sum();
    let left: Vec<Entity> =
        world.query_filtered::<Entity, Or<(With<Body>, With<Shot>)>>().iter(world).collect();
    for entity in left {
        world.despawn(entity);
    }
    Outcome { living_unit_ticks, health_left }
}

fn act(
    mut commands: Commands,
    mut field: ResMut<Field>,
    mut archers: Query<(Entity, &Body, &mut Archer)>,
    bodies: Query<&Body>,
) {
    let Field { tick, by_number, finders, walkers, .. } = &mut *field;
    finders.iter_mut().for_each(Finder::clear);
    archers.iter_mut().for_each(|(entity, body, mut archer)| {
        let archer = archer.bypass_change_detection();
        let kept = archer.target.and_then(|target| Some((target, bodies.get(target).ok()?.position)));
        let (target, aim) = kept.unwrap_or_else(|| {
            let number = finders[usize::from(body.team)].nearest(body.position, |list| {
                let enemies = bodies.iter().filter(|other| other.team != body.team);
                enemies.for_each(|enemy| list.push((enemy.position, enemy.number)));
            });
            let target = by_number[number as usize];
            archer.bow.lose_target();
            archer.target = Some(target);
            (target, bodies.get(target).expect("only the living are found").position)
        });
        let decision = archer.bow.act(*tick, body.position, aim);
        if decision.shoots {
            commands.spawn(Shot { position: body.position, target });
        }
        if decision.walks {
            walkers.push((entity, target, aim));
        }
    });
}

fn fly(
    mut commands: Commands,
    mut field: ResMut<Field>,
    mut shots: Query<(Entity, &mut Shot)>,
    mut bodies: Query<&mut Body>,
) {
    shots.iter_mut().for_each(|(entity, mut shot)| {
        if let Ok(mut body) = bodies.get_mut(shot.target)
            && body.health > 0
        {
            if !shot.bypass_change_detection().position.fly(body.position) {
                return;
            }
            body.health = body.health.saturating_sub(DAMAGE);
            if body.health == 0 {
                field.living[usize::from(body.team)] -= 1;
                commands.entity(shot.target).despawn();
            }
        }
        commands.entity(entity).despawn();
    });
}

fn walk(mut field: ResMut<Field>, mut bodies: Query<&mut Body>) {
    for (walker, target, aim) in field.walkers.drain(..) {
        if bodies.get(target).is_ok_and(|body| body.health > 0)
            && let Ok(mut body) = bodies.get_mut(walker)
        {
            body.bypass_change_detection().position.walk(aim);
        }
    }
}
