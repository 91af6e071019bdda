//! Stale and foreign handles are errors.

use peleja::{Command, Effect, Point, Snapshot, Spawn};

use super::*;

fn scene() -> Scene {
    realtime(9).enemy("u", 2).knowing("a", "hit", does([damage(1)])).define("units", "imp", dummy(5))
}

/// Every call that takes a unit, given `bad` for it.
fn errors(battle: &mut Battle, bad: UnitId) -> Vec<Error> {
    let (a, checksum) = (id(battle, "a"), battle.checksum());
    let mut results = vec![
        battle.unit(bad).map(drop),
        battle.actions(bad).map(drop),
        battle.despawn(bad),
        battle.place(bad, Point::new(0, 0)),
        battle.set_control(bad, Control::Host),
        battle.set_base_stat(bad, "might", 1),
        battle.set_initiative(&[bad]),
        battle.report_hit(1, bad),
    ];
    for (actor, target) in [(bad, a), (a, bad)] {
        let command = Command::new(actor, "hit", target);
        results.extend([battle.check(&command), battle.preview(&command).map(drop), battle.submit(&command)]);
        results.extend([battle.queue(&command), battle.apply(actor, target, &Effect::heal(1))]);
    }
    assert_eq!(battle.checksum(), checksum);
    results.into_iter().map(Result::unwrap_err).collect()
}

#[test]
fn the_handle_of_a_unit_that_has_left_is_stale_for_good() {
    let (mut battle, _, t) = start(&scene());
    battle.despawn(t).unwrap();
    for _ in 0..100 {
        assert!(errors(&mut battle, t).iter().all(|error| matches!(error, Error::StaleHandle)));
        let imp = battle.spawn(&Spawn::new("imp", "red").named("t")).unwrap();
        battle.despawn(imp).unwrap();
    }
    refuses!(battle.halt(t), Error::StaleHandle);
}

#[test]
fn a_handle_stays_good_while_others_come_and_go() {
    let (mut battle, _, t) = start(&scene());
    let u = id(&battle, "u");
    battle.despawn(t).unwrap();
    for _ in 0..100 {
        let imp = battle.spawn(&Spawn::new("imp", "red")).unwrap();
        battle.despawn(imp).unwrap();
    }
    same!([battle.unit(u).unwrap(), battle.unit_numbered(u.number()).unwrap()], ["u", "u"]);
    assert_eq!(UnitId::from_bits(u.to_bits()), u);
}

#[test]
fn a_handle_is_foreign_to_a_twin_a_loaded_battle_and_a_reset_one() {
    let (mut battle, _, t) = start(&scene());
    let (twin, loaded) = (scene().battle(), Battle::load(&battle.save()).unwrap());
    battle.reset(1).unwrap();
    for mut other in [twin, loaded, battle] {
        assert!(errors(&mut other, t).iter().all(|error| matches!(error, Error::ForeignHandle)));
        refuses!(other.halt(t), Error::ForeignHandle);
    }
}

#[test]
fn a_number_that_was_never_a_handle_is_an_error() {
    let (battle, a, _) = start(&scene());
    for bits in [0, u64::MAX, a.to_bits() - 1, a.to_bits() + 3] {
        refuses!(battle.unit(UnitId::from_bits(bits)), Error::StaleHandle | Error::ForeignHandle);
    }
}

#[test]
fn a_stat_of_other_content_is_foreign() {
    let (battle, a, _) = start(&scene());
    let other = Content::from_json(r#"{"stats": {"luck": 1}}"#).unwrap();
    refuses!(battle.unit(a).unwrap().stat(other.stat("luck").unwrap()), Error::ForeignHandle);
}

#[test]
fn a_snapshot_of_another_battle_or_of_none_is_foreign() {
    let (mut battle, ..) = start(&scene());
    refuses!(battle.restore(&scene().battle().snapshot()), Error::ForeignHandle);
    refuses!(battle.restore(&Snapshot::default()), Error::ForeignHandle);
}
