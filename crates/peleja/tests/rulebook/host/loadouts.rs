//! Taking a unit from one battle to the next.

use peleja::{Effect, Error, Loadout, Setup, Spawn};

use super::refuses;
use crate::gear::{abilities, in_both_modes, items, resources};

#[test]
fn a_loadouts_items_replace_the_definitions_and_count_before_resources_fill() {
    for (mut battle, _) in in_both_modes() {
        let loadout = Loadout::default().with_items(["plate"]).with_abilities(["zap"]);
        let unit = battle.spawn(&Spawn::new("druid", "a").loadout(loadout)).unwrap();
        assert_eq!((items(&battle, unit), abilities(&battle, unit)), (vec!["plate"], vec!["poke", "zap"]));
        assert_eq!(resources(&battle, unit)[0], "health 180/180");
    }
}

#[test]
fn a_unit_enters_the_next_battle_as_it_left_the_last() {
    for (mut first, druid) in in_both_modes() {
        first.equip(druid, "wand").unwrap();
        first.transform(druid, "bear").unwrap();
        first.grant_ability(druid, "maul").unwrap();
        first.revoke_ability(druid, "poke").unwrap();
        first.set_base_stat(druid, "agility", 4).unwrap();
        first.apply(druid, druid, &Effect::damage(100, "physical")).unwrap();
        let ward = Effect::apply_status_with("ward", Some(2), Some(60.into()), [("size", 30)]);
        first.apply(druid, druid, &ward).unwrap();
        first.apply(druid, druid, &Effect::damage(12, "physical")).unwrap();
        first.run().unwrap();
        let loadout = first.unit(druid).unwrap().loadout();
        assert_eq!((loadout.resources["health"], loadout.statuses[0].shield), (207.into(), Some(18.into())));
        assert!(loadout.charges["zap"] < 2);

        let stored = serde_json::to_string(&loadout).unwrap();
        let mut next = Setup::new(first.mode(), ["a", "b"]).start(first.content(), 2).unwrap();
        next.start_recording().unwrap();
        let veteran =
            next.spawn(&Spawn::new("druid", "a").loadout(serde_json::from_str(&stored).unwrap())).unwrap();
        // The ward's `applied` trigger does not heal again.
        assert_eq!(next.events().len(), 1);
        assert_eq!(next.unit(veteran).unwrap().loadout(), loadout);
        assert_eq!(abilities(&next, veteran), ["maul", "zap"]);
        next.transform_back(veteran).unwrap();
        assert_eq!(next.unit(veteran).unwrap().name(), "druid#1");
    }
}

#[test]
fn a_loadout_that_does_not_fit_is_refused_and_changes_nothing() {
    let [(mut battle, _), _] = in_both_modes();
    let before = battle.checksum();
    for (loadout, cause) in [
        (r#"{"items": ["plat"]}"#, "plate"),
        (r#"{"resources": {"health": 0}}"#, "above 0"),
        (r#"{"resources": {"rage": 1}}"#, "does not have"),
        (r#"{"charges": {"poke": 1}}"#, "none to count"),
        (r#"{"granted": ["zap"], "revoked": ["zap"]}"#, "both"),
        (r#"{"statuses": [{"id": "ward", "stacks": 0}]}"#, "one stack"),
        (r#"{"statuses": [{"id": "hide", "shield": 3}]}"#, "shield"),
        (r#"{"statuses": [{"id": "ward", "params": {"sise": 1}}]}"#, "size"),
    ] {
        let spawn = Spawn::new("druid", "a").loadout(serde_json::from_str(loadout).unwrap());
        refuses!(battle.spawn(&spawn), Error::Invalid(_) | Error::UnknownName(_), cause);
    }
    assert_eq!(battle.checksum(), before);
}
