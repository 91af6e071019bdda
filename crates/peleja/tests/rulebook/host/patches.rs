//! A game ships a patch, and it reaches the players' saves.

use peleja::{Effect, LiveStatuses};

use super::*;

fn boosting(stat: &str, amount: impl Into<Value>) -> Value {
    json!({"influences": [{"channel": stat, "bucket": "flat", "value": amount.into()}]})
}

fn carrying(scene: Scene, id: &str, item: Value) -> Scene {
    scene.define("items", id, item).listing("a", "items", id)
}

#[track_caller]
fn patched(battle: &Battle, scene: &Scene, statuses: LiveStatuses) -> Battle {
    Battle::load_with(&battle.save(), &scene.content(), statuses).unwrap()
}

fn revisions_in(battle: &Battle) -> Vec<Value> {
    let file = tampering::unpacked(&battle.save());
    items(&file["origins"]["revisions"]).iter().map(|revision| revision["number"].clone()).collect()
}

fn apply(battle: &mut Battle, status: &str) {
    battle.apply(id(battle, "a"), id(battle, "t"), &Effect::apply_status(status, None, None)).unwrap();
}

#[test]
fn an_item_and_a_starting_status_take_their_new_numbers() {
    for scene in [turns(3), realtime(3)] {
        let version = |sword: i32, blessing: i32| {
            carrying(scene.clone(), "sword", boosting("might", sword)).holding(
                "a",
                "blessed",
                boosting("agility", blessing),
            )
        };
        let state = now(&patched(&version(10, 4).battle(), &version(6, 1), LiveStatuses::Keep));
        let plain = now(&scene.battle());
        let gain = |stat| state.stat("a", stat).as_i64().unwrap() - plain.stat("a", stat).as_i64().unwrap();
        assert_eq!([gain("might"), gain("agility")], [6, 1]);
    }
}

#[test]
fn the_status_of_an_aura_follows_too() {
    let version = |bonus: i32| {
        carrying(turns(3), "banner", json!({"auras": [{"status_id": "bold"}]}))
            .status("bold", boosting("radius", bonus))
    };
    same!(now(&patched(&version(2).battle(), &version(3), LiveStatuses::Keep)).stat("a", "radius"), 3);
}

#[test]
fn a_unit_gains_and_loses_what_its_lists_do_and_a_swap_costs_no_health() {
    let old = carrying(turns(3), "mail", boosting("max_health", 100)).holding("a", "cursed", json!({}));
    let new = carrying(
        carrying(turns(3), "helm", boosting("max_health", 50)),
        "greaves",
        boosting("max_health", 50),
    )
    .holding("a", "blessed", json!({}));
    let battle = patched(&old.battle(), &new, LiveStatuses::Keep);
    let unit = battle.unit_named("a").unwrap();
    same!(unit.items().collect::<Vec<_>>(), ["helm", "greaves"]);
    same!(
        [unit.statuses().map(|it| it.definition()).collect::<Vec<_>>(), unit.health()],
        [["blessed"], 1100]
    );
    same!(now(&patched(&old.battle(), &turns(3), LiveStatuses::Keep)).health("a"), 1000);
}

#[test]
fn a_starting_status_that_was_spent_does_not_come_back() {
    let version = |might: i32| turns(3).holding("t", "ward", json!({})).stat("a", "might", might);
    let (mut battle, a, t) = start(&version(1));
    battle.apply(a, t, &Effect::remove_status("ward")).unwrap();
    assert_eq!(
        patched(&battle, &version(2), LiveStatuses::Keep).unit_named("t").unwrap().statuses().count(),
        0
    );
}

#[test]
fn a_starting_status_keeps_what_it_has_used_of_its_shield_and_its_time() {
    let version = |shield: i32, seconds: i32| {
        realtime(9).holding("t", "ward", json!({"shield": {"amount": shield}, "default_duration": seconds}))
    };
    let (mut battle, a, t) = start(&version(50, 5));
    battle.apply(a, t, &Effect::damage(20, "physical")).unwrap();
    while battle.time() < 1.into() {
        battle.step().unwrap();
    }
    let battle = patched(&battle, &version(30, 8), LiveStatuses::Keep);
    let ward = battle.unit_named("t").unwrap().status("ward").unwrap();
    same!([ward.shield(), ward.duration()], [10, 7]);
}

#[test]
fn an_item_that_fails_is_mended_by_a_reload() {
    let version = |amount: &str| carrying(realtime(2), "charm", triggers([every(1, [damage(amount)])]));
    let mut battle = version("1 / holder.radius").battle();
    assert_eq!(until_failure(&mut battle).definition(), Some("charm"));
    battle.reload(&version("4").content()).unwrap();
    same!(Played::of(&mut battle).hits(), [4, 4]);
}

#[test]
fn a_status_applied_in_play_keeps_its_revision_unless_the_host_asks() {
    let version = |amount: i32| {
        realtime(9).status("burn", triggers([every(1, [damage(amount)])]).set("default_duration", 3))
    };
    let mut battle = version(5).battle();
    apply(&mut battle, "burn");
    while battle.time() < 1.into() {
        battle.step().unwrap();
    }
    same!(Played::of(&mut patched(&battle, &version(50), LiveStatuses::Keep)).hits(), [5, 5]);
    let upgraded = Played::of(&mut patched(&battle, &version(50), LiveStatuses::Upgrade));
    same!([upgraded.hits(), upgraded.hit_times()], [[50, 50], [2, 3]]);
}

#[test]
fn the_same_content_changes_nothing_however_it_is_spaced() {
    let scene = carrying(turns(3), "sword", boosting("might", 3));
    let mut battle = scene.battle();
    battle.start_recording().unwrap();
    let before = battle.save();
    for _ in 0..3 {
        battle.reload(&battle.content().revise(&scene.sources()).unwrap()).unwrap();
        battle.reload_with(&scene.content(), LiveStatuses::Upgrade).unwrap();
    }
    assert!(battle.save() == before && battle.replay().unwrap().calls() == 0);
}

#[test]
fn a_save_holds_only_the_revisions_that_something_uses() {
    let version = |might: i32| {
        carrying(realtime(9), "sword", boosting("might", might))
            .status("mark", json!({"default_duration": 1}))
    };
    let mut battle = version(1).battle();
    for might in 2..=5 {
        battle.reload(&version(might).content()).unwrap();
        if might == 3 {
            apply(&mut battle, "mark");
        }
    }
    same!(revisions_in(&battle), [3, 5]);
    steps(&mut battle, 40);
    same!(revisions_in(&battle), [5]);
    assert_eq!(Battle::load(&battle.save()).unwrap().checksum(), battle.checksum());
}

#[test]
fn an_old_status_still_finds_one_that_was_changed_and_then_dropped() {
    let fuse = json!({"default_duration": 1, "triggers": [{"on": "expired", "effects": [{"type": "apply_status", "status_id": "ash"}]}]});
    let version = |amount: i32| {
        realtime(3)
            .status("fuse", fuse.clone())
            .status("ash", triggers([every(1, [damage(amount)])]).set("default_duration", 1))
    };
    let mut battle = version(1).battle();
    apply(&mut battle, "fuse");
    battle.reload(&version(7).content()).unwrap();
    battle.reload(&realtime(3).content()).unwrap();
    same!(Played::of(&mut Battle::load(&battle.save()).unwrap()).hits(), [7]);
}

#[test]
fn a_renamed_resource_that_a_kept_status_needs_is_refused_with_the_cause() {
    let version = |resource: &str| {
        let drain = json!({"type": "modify_resource", "target_resource": resource, "amount": -1});
        realtime(3).resource("t", resource, 10).status("leech", triggers([every(1, [drain])]))
    };
    let mut battle = version("mana").battle();
    battle.reload(&version("mana").stat("a", "might", 9).content()).unwrap();
    apply(&mut battle, "leech");
    let (before, renamed) = (battle.checksum(), version("energy").content());
    refuses!(
        battle.reload(&renamed),
        Error::Invalid(_),
        r#"resource "mana" away, and the status "leech" on "t""#
    );
    assert_eq!(battle.checksum(), before);
    battle.reload_with(&renamed, LiveStatuses::Upgrade).unwrap();
    same!(Played::of(&mut battle).unit("t")["resources"], {"health": 1000, "energy": 7});
}

#[test]
fn so_is_one_that_a_projectile_needs_but_not_one_that_only_paid_for_it() {
    let version = |resource: &str, amount: &str| {
        let shot = does([homing([damage(amount.replace("X", resource))])]).set("cost", json!({resource: 1}));
        realtime(3).place("t", 10, 0).resource("a", resource, 1).using("a", "shot", shot)
    };
    let reloaded = |amount| {
        let mut battle = version("mana", amount).battle();
        steps(&mut battle, 3);
        battle.reload(&version("energy", amount).content())
    };
    refuses!(reloaded("actor.max_X"), Error::Invalid(_), r#"a `projectile` of "shot" still needs it"#);
    reloaded("5").unwrap();
}

#[test]
fn a_stat_looked_up_in_the_games_content_works_on_the_loaded_battle() {
    let present = turns(1).define("stats", "luck", 2).define("stats", "wits", 3);
    let battle = patched(&turns(1).define("stats", "wits", 1).battle(), &present, LiveStatuses::Keep);
    let luck = present.content().stat("luck").unwrap();
    same!(battle.unit_named("a").unwrap().stat(luck).unwrap(), 2);
}

#[test]
fn restoring_a_snapshot_undoes_the_reloads_since() {
    let version = |radius: i32| carrying(turns(3), "shield", boosting("radius", radius));
    let mut battle = version(1).battle();
    battle.start_recording().unwrap();
    let snapshot = battle.snapshot();
    battle.reload(&version(2).content()).unwrap();
    battle.restore(&snapshot).unwrap();
    same!([now(&battle).stat("a", "radius"), battle.replay().unwrap().calls()], [1, 0]);
    assert_eq!(battle.content().fingerprint(), version(1).content().fingerprint());
}
