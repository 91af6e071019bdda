//! Going back to a snapshot.

use peleja::{Effect, Snapshot, Spawn};

use super::meddler::{assert_crowded_twins_agree, assert_twins_agree, churn, meddle};
use super::*;

#[test]
fn restoring_after_another_future_changes_no_later_checksum_or_event() {
    let mut snapshot = Snapshot::default();
    assert_twins_agree(|twin, seed, call| {
        twin.snapshot_into(&mut snapshot);
        (0..call % 3).for_each(|detour| drop(meddle(twin, seed + 1000 + detour, call)));
        twin.restore(&snapshot).unwrap();
    });
}

#[test]
fn so_it_is_in_a_crowd_whose_units_come_and_go() {
    assert_crowded_twins_agree(|twin, seed, call| {
        let snapshot = twin.snapshot();
        churn(twin, seed + 1000, call);
        meddle(twin, seed + 1000, call);
        twin.restore(&snapshot).unwrap();
    });
}

#[test]
fn snapshots_restores_and_checksums_allocate_nothing_when_warm() {
    for mode in showcase::MODES {
        let mut battle = Battle::load(&showcase::under_way(mode).save()).unwrap();
        let (first, mut snapshot) = (battle.snapshot(), Snapshot::default());
        let mut roll_back_every_step = || {
            battle.restore(&first).unwrap();
            while battle.outcome().is_none() {
                battle.snapshot_into(&mut snapshot);
                let checksum = battle.checksum();
                battle.step().unwrap();
                battle.restore(&snapshot).unwrap();
                assert_eq!(battle.checksum(), checksum);
                battle.step().unwrap();
            }
        };
        let [cold, warm] =
            [(); 2].map(|()| allocation_counter::measure(&mut roll_back_every_step).count_total);
        assert!(cold > 0 && warm == 0, "{mode:?}: {cold} cold, {warm} warm");
    }
}

#[test]
fn units_that_came_since_are_gone_and_those_that_left_are_back() {
    let (mut battle, _, t) = start(&realtime(1).define("units", "imp", dummy(5)));
    let snapshot = battle.snapshot();
    let imp = battle.spawn(&Spawn::new("imp", "red").named("pet")).unwrap();
    battle.despawn(t).unwrap();
    battle.restore(&snapshot).unwrap();
    refuses!(battle.unit(imp), Error::StaleHandle);
    same!([battle.unit(t).unwrap(), battle.events().len()], ["t", 0]);
    battle.spawn(&Spawn::new("imp", "red")).unwrap();
    same!(now(&battle).roster(), ["a", "t", "imp#1"]);
}

#[test]
fn a_battle_that_is_not_recording_can_go_forward_too() {
    let (mut battle, a, t) = start(&realtime(1));
    let early = battle.snapshot();
    battle.apply(a, t, &Effect::damage(5, "magic")).unwrap();
    let late = battle.snapshot();
    battle.restore(&early).unwrap();
    battle.restore(&late).unwrap();
    same!(now(&battle).health("t"), 995);
}

#[test]
fn going_back_past_a_reload_brings_back_the_content() {
    let (mut battle, a, _) = start(&realtime(1).unit("a", field("display_name", "Old")));
    let snapshot = battle.snapshot();
    battle.reload(&revised(&battle, "teams.blue.0.display_name", "New")).unwrap();
    same!(battle.unit(a).unwrap().label(), "New");
    battle.restore(&snapshot).unwrap();
    same!(battle.unit(a).unwrap().label(), "Old");
}

#[test]
fn a_snapshot_can_be_saved_and_restored_in_the_battle_or_a_load_of_it() {
    let scene = turns(9).using("a", "hit", does([damage("1d6")]));
    let mut battle = scene.battle();
    let a = battle.unit_named("a").unwrap().id();
    (0..5).for_each(|_| drop(battle.step()));
    let (snapshot, checksum) = (battle.snapshot(), battle.checksum());
    battle.run().unwrap();
    let save = snapshot.save().unwrap();
    for battle in [&mut Battle::load(&battle.save()).unwrap(), &mut battle] {
        battle.restore_save(&save).unwrap();
        assert_eq!(battle.checksum(), checksum);
    }
    battle.unit(a).unwrap();
    let mut other = Battle::new(&scene.content(), 99).unwrap();
    assert!(matches!(other.restore_save(&save), Err(peleja::Error::ForeignHandle)));
}
