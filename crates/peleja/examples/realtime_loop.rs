//! A real-time loop that owns movement: an archer circles the field and shoots the wolves that the game sends.
//!
//! `cargo run -p peleja --example realtime_loop`

use peleja::{Battle, Command, Content, Control, Error, EventKind, Mode, Point, Setup, Spawn, Stat, UnitId};

const CONTENT: &str = r#"{
  "abilities": {
    "shoot": {"cooldown": 0.6, "range": 9, "effects": [
      {"type": "projectile", "speed": 18, "effects": [{"type": "damage", "amount": "2d6", "damage_type": "frost"}]}
    ]},
    "bite": {"windup": 0.2, "cooldown": 1, "range": 1, "effects": [{"type": "damage", "amount": 5}]}
  },
  "units": {
    "archer": {"resources": {"health": 100}, "abilities": ["shoot"]},
    "wolf": {"resources": {"health": 28}, "stats": {"move_speed": 7}, "abilities": ["bite"]}
  }
}"#;

fn main() -> Result<(), Error> {
    let content = Content::from_json(CONTENT)?;
    let mut battle =
        Setup::new(Mode::Realtime, ["player", "pack"]).host_moves().endless().start(&content, 7)?;
    let archer = battle.spawn(&Spawn::new("archer", "player").named("archer"))?;
    battle.set_control(archer, Control::Host)?;

    // A game plays these ticks from its fixed update, `tick_rate` times a second.
    let rate = content.tick_rate();
    for tick in 0..12 * rate {
        if tick % (3 * rate) == 0 {
            battle.spawn(&Spawn::new("wolf", "pack").at(Point::new(12, 0)))?;
        }
        let angle = f64::from(tick) / f64::from(rate) / 2.0;
        battle.place(archer, point(4.0 * angle.cos(), 4.0 * angle.sin()))?;
        chase(&mut battle, 1.0 / f64::from(rate))?;

        // The fire button is held down: the tick judges whether the bow is ready and the wolf in range.
        let wolf = battle.units().find(|unit| unit.team().name() == "pack").map(|unit| unit.id());
        if let Some(wolf) = wolf {
            battle.queue(&Command::new(archer, "shoot", wolf))?;
        }
        battle.step()?;

        for corpse in draw(&battle).into_iter().filter(|&corpse| corpse != archer) {
            battle.despawn(corpse)?;
        }
    }
    println!("The archer ends with {} health.", battle.unit(archer)?.health());
    Ok(())
}

/// The game's own movement, where pathfinding would go. Slows and stuns come from the battle.
fn chase(battle: &mut Battle, seconds: f64) -> Result<(), Error> {
    let mut moves = Vec::new();
    for unit in battle.units() {
        let Some((prey, _stop_within)) = unit.approach() else { continue };
        let ([x, y], [prey_x, prey_y]) = (unit.position().to_f64(), prey.position().to_f64());
        let share = unit.stat(Stat::MOVE_SPEED)?.to_f64() * seconds / (prey_x - x).hypot(prey_y - y);
        moves.push((unit.id(), point(x + (prey_x - x) * share, y + (prey_y - y) * share)));
    }
    moves.into_iter().try_for_each(|(unit, to)| battle.place(unit, to))
}

/// Shows the tick's events, and tells who died in it.
fn draw(battle: &Battle) -> Vec<UnitId> {
    let mut corpses = Vec::new();
    for event in battle.events() {
        let time = event.time.to_f64();
        match event.kind {
            EventKind::Damage { target, amount, .. } => {
                println!("{time:5.2}s  {} takes {amount}", target.name())
            }
            EventKind::Died { target, .. } => {
                println!("{time:5.2}s  {} dies", target.name());
                corpses.push(target.id());
            }
            _ => {}
        }
    }
    corpses
}

fn point(x: f64, y: f64) -> Point {
    Point::from_f64(x, y).expect("the game's positions are finite")
}
