//! A small battle with something of everything, and a session that makes every kind of call on it.

use peleja::{Command, Effect, Mode, Point, Spawn};

use super::*;

pub const MODES: [Mode; 2] = [Mode::Turns, Mode::Realtime];

pub fn name(mode: Mode) -> &'static str {
    if mode == Mode::Turns { "turns" } else { "realtime" }
}

pub fn battle(mode: Mode) -> Battle {
    let sources = Sources::memory("showcase.json", include_str!("../../fixtures/showcase.json"));
    let content = Content::from_sources(&sources.set("mode", name(mode))).unwrap();
    Battle::new(&content, content.seed()).unwrap()
}

/// It is recording, and has been given every kind of call that its mode has.
pub fn under_way(mode: Mode) -> Battle {
    let mut battle = battle(mode);
    battle.start_recording().unwrap();
    let [archer, mage, ogre] = ["archer", "mage", "ogre"].map(|name| id(&battle, name));
    battle.set_control(archer, Control::Host).unwrap();
    if mode == Mode::Turns {
        until_stopped(&mut battle);
        battle
            .submit(&Command::new(archer, "arrow", ogre).rolls([6]).critical(true).reaching([ogre]))
            .unwrap();
        battle.set_initiative(&[ogre, mage]).unwrap();
        battle.end_turn().unwrap();
    } else {
        battle.submit(&Command::new(archer, "lance", Point::new(12, 0))).unwrap();
        steps(&mut battle, 3);
        battle.report_hit(battle.projectiles().map(|flying| flying.id).min().unwrap(), ogre).unwrap();
        battle.queue(&Command::new(archer, "arrow", ogre)).unwrap();
    }
    battle.set_control(archer, Control::Tactics).unwrap();
    steps(&mut battle, 10);
    battle.bookmark("the pet comes in");
    use_units_and_effects(&mut battle, mage, ogre);
    battle.reload(&revised(&battle, "statuses.burn.default_duration", "3.5")).unwrap();

    battle.apply(ogre, mage, &Effect::apply_status("curse", None, None)).unwrap();
    until_failure(&mut battle);
    battle.apply(mage, mage, &Effect::remove_status("curse")).unwrap();
    steps(&mut battle, 14);
    battle.apply(mage, archer, &Effect::apply_status("ward", None, None)).unwrap();
    if mode == Mode::Realtime {
        battle.queue(&Command::new(mage, "beam", ogre)).unwrap();
    }
    battle
}

fn use_units_and_effects(battle: &mut Battle, mage: UnitId, ogre: UnitId) {
    let pet = Spawn::new("wolf", "heroes").named("pet").at(Point::new(2, 2)).stat("max_health", 80);
    let (pet, stray) = (battle.spawn(&pet).unwrap(), battle.spawn(&Spawn::new("wolf", "monsters")).unwrap());
    battle.place(pet, Point::new(3, -1)).unwrap();
    battle.set_base_stat(pet, "might", 6).unwrap();
    for effect in [
        Effect::damage(99, "magic"),
        Effect::revive(Some(10.into())),
        Effect::heal(5),
        Effect::hazard(2, "magic"),
    ] {
        battle.apply(mage, stray, &effect).unwrap();
    }
    battle.apply(mage, mage, &Effect::modify_resource("mana", -3)).unwrap();
    battle.apply(stray, mage, &Effect::ability("bite")).unwrap();
    battle.apply(stray, pet, &Effect::apply_status("burn", Some(2), Some(30.into()))).unwrap();
    battle.apply(mage, ogre, &Effect::modify_status("ward", None, Some(5.into()))).unwrap();
    battle.halt(stray).unwrap();
    battle.despawn(stray).unwrap();
}
