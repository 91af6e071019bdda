//! Items, abilities and forms that change in the middle of a battle.

use peleja::{Battle, Content, Control, Effect, Language, Number, Sources, Spawn, UnitId};

const ARMOURY: &str = r#""rules": {"base_crit_chance": 0},
    "items": {
        "mail": {"slot": "body", "influences": [{"channel": "max_health", "bucket": "flat", "value": 50}]},
        "plate": {"slot": "body", "influences": [{"channel": "max_health", "bucket": "flat", "value": 80}]},
        "wand": {"abilities": ["zap"]},
        "ring": {"params": {"power": 2}, "influences": [{"channel": "agility", "bucket": "flat", "value": "params.power"}]},
        "focus": {"influences": [{"channel": "crit_multiplier", "bucket": "flat", "value": "holder.mana / 100"}]},
        "thorn": {"triggers": [{"on": "applied", "effects": [{"type": "modify_resource", "target_resource": "mana", "amount": -1}]},
                               {"on": "removed", "effects": [{"type": "modify_resource", "target_resource": "mana", "amount": -2}]}]}},
    "statuses": {
        "inspired": {"default_duration": 1, "abilities": ["zap"]},
        "ward": {"default_duration": 9, "max_stacks": 5, "params": {"size": 10}, "shield": {"amount": "params.size"},
                 "triggers": [{"on": "applied", "effects": [{"type": "heal", "amount": 7}]}]},
        "hide": {}},
    "abilities": {
        "poke": {"cooldown": 1, "effects": [{"type": "damage", "amount": 1}]},
        "zap": {"charges": 2, "effects": [{"type": "damage", "amount": 100}]},
        "maul": {"charges": 1, "effects": [{"type": "damage", "amount": 30}]}},
    "units": {
        "druid": {"resources": {"health": 100, "mana": 20}, "items": ["mail"], "abilities": ["poke"], "vital": true},
        "scholar": {"resources": {"health": 10}, "can_gain": ["zap"], "tactics": [{"use": "zap"}]},
        "bear": {"resources": {"health": 250, "rage": {"max": 9, "start": 3}}, "statuses": ["hide"], "abilities": ["maul", "poke"]}},
    "teams": {"a": [{"unit": "druid"}], "b": [{"id": "dummy", "resources": {"health": 1000}}]}"#;

/// For two rounds, or a second and a half: the time for two pokes.
pub fn in_both_modes() -> [(Battle, UnitId); 2] {
    [r#""mode": "turns", "max_rounds": 2"#, r#""mode": "realtime", "max_seconds": 1.5"#].map(|mode| {
        let content = Content::from_json(&format!("{{{mode}, {ARMOURY}}}")).unwrap();
        let battle = Battle::new(&content, 1).unwrap();
        let druid = battle.unit_named("druid").unwrap().id();
        (battle, druid)
    })
}

pub fn items(battle: &Battle, unit: UnitId) -> Vec<&str> {
    battle.unit(unit).unwrap().items().map(|item| item.id()).collect()
}

pub fn abilities(battle: &Battle, unit: UnitId) -> Vec<&str> {
    battle.unit(unit).unwrap().abilities().map(|ability| ability.definition().id()).collect()
}

pub fn resources(battle: &Battle, unit: UnitId) -> Vec<String> {
    let resources = battle.unit(unit).unwrap().resources();
    resources.map(|it| format!("{} {}/{}", it.name, it.value, it.maximum)).collect()
}

fn told(battle: &Battle, language: Language) -> Vec<String> {
    battle.events().filter_map(|event| event.text(language)).collect()
}

fn damage_by_the_end(battle: &mut Battle) -> Number {
    battle.run().unwrap();
    Number::from(1000).checked_sub(battle.unit_named("dummy").unwrap().health()).unwrap()
}

fn patched(battle: &Battle, path: &str, value: &str) -> Content {
    let sources: Sources = battle.content().sources().set(path, value);
    battle.content().revise(&sources).unwrap()
}

#[test]
fn an_item_takes_the_place_of_the_one_in_its_slot_and_no_maximum_dips_between_them() {
    for (mut battle, druid) in in_both_modes() {
        battle.equip(druid, "plate").unwrap();
        assert_eq!(told(&battle, Language::English), ["Druid no longer has Mail.", "Druid equips Plate."]);
        assert_eq!(told(&battle, Language::Portuguese), ["Druid fica sem Mail.", "Druid equipa Plate."]);
        assert_eq!(resources(&battle, druid)[0], "health 150/180");
        battle.unequip(druid, "plate").unwrap();
        assert_eq!(resources(&battle, druid)[0], "health 100/100");
        assert!(battle.unequip(druid, "plate").is_err());
    }
}

#[test]
fn copies_of_an_item_add_up_and_each_has_its_own_params() {
    for (mut battle, druid) in in_both_modes() {
        let agility = |battle: &Battle| battle.unit(druid).unwrap().stat("agility").unwrap();
        battle.equip(druid, "ring").unwrap();
        battle.equip(druid, "ring").unwrap();
        let newest = battle.unit(druid).unwrap().item_instances().last().unwrap().instance_id();
        battle.set_param(druid, newest, "power", 5).unwrap();
        assert_eq!(agility(&battle), 7.into());
        assert!(battle.set_param(druid, newest, "powr", 5).unwrap_err().to_string().contains("power"));
        assert!(battle.set_param(druid, newest + 1, "power", 5).is_err());
        battle.unequip(druid, "ring").unwrap();
        assert_eq!(agility(&battle), 5.into());
    }
}

#[test]
fn an_item_hears_of_being_put_on_and_taken_off_and_a_corpse_can_be_looted() {
    for (mut battle, druid) in in_both_modes() {
        battle.equip(druid, "thorn").unwrap();
        assert_eq!(resources(&battle, druid)[1], "mana 19/20");
        battle.unequip(druid, "thorn").unwrap();
        assert_eq!(resources(&battle, druid)[1], "mana 17/20");
        battle.apply(druid, druid, &Effect::damage(999, "physical")).unwrap();
        battle.unequip(druid, "mail").unwrap();
        assert!(items(&battle, druid).is_empty());
    }
}

#[test]
fn an_ability_lasts_while_anything_provides_it() {
    for (mut battle, druid) in in_both_modes() {
        battle.equip(druid, "wand").unwrap();
        battle.apply(druid, druid, &Effect::apply_status("inspired", None, None)).unwrap();
        battle.unequip(druid, "wand").unwrap();
        assert_eq!(abilities(&battle, druid), ["poke", "zap"]);
        battle.apply(druid, druid, &Effect::remove_status("inspired")).unwrap();
        assert_eq!(abilities(&battle, druid), ["poke"]);
    }
}

#[test]
fn revoking_beats_an_item_but_taking_back_a_grant_bars_nothing() {
    for (mut battle, druid) in in_both_modes() {
        battle.grant_ability(druid, "zap").unwrap();
        battle.revoke_ability(druid, "zap").unwrap();
        battle.equip(druid, "wand").unwrap();
        assert_eq!(abilities(&battle, druid), ["poke", "zap"]);
        battle.revoke_ability(druid, "zap").unwrap();
        battle.equip(druid, "wand").unwrap();
        assert_eq!(damage_by_the_end(&mut battle), 2.into());
    }
}

#[test]
fn written_tactics_use_what_they_can_gain_only_once_it_is_gained() {
    for (mut battle, druid) in in_both_modes() {
        battle.revoke_ability(druid, "poke").unwrap();
        let scholar = battle.spawn(&Spawn::new("scholar", "a")).unwrap();
        assert_eq!(damage_by_the_end(&mut battle.clone()), 0.into());
        battle.equip(scholar, "wand").unwrap();
        assert_eq!(damage_by_the_end(&mut battle), 200.into());
    }
}

#[test]
fn a_form_brings_its_numbers_abilities_and_passives_and_going_back_refills_nothing() {
    for (mut battle, druid) in in_both_modes() {
        battle.equip(druid, "focus").unwrap();
        battle.apply(druid, druid, &Effect::damage(75, "physical")).unwrap();
        battle.apply(druid, druid, &Effect::modify_resource("mana", -5)).unwrap();
        battle.transform(druid, "bear").unwrap();
        assert_eq!(told(&battle, Language::English), ["Druid turns into Bear, with 150 health."]);
        assert_eq!(resources(&battle, druid), ["health 150/300", "rage 3/9", "mana 15/20"]);
        assert_eq!(abilities(&battle, druid), ["maul", "poke"]);
        assert!(battle.unit(druid).unwrap().status("hide").is_some());
        assert!(battle.unit(druid).unwrap().stat("crit_multiplier").is_ok());
        battle.transform_back(druid).unwrap();
        assert_eq!(resources(&battle, druid), ["health 75/150", "mana 15/20"]);
        assert_eq!((abilities(&battle, druid), items(&battle, druid)), (vec!["poke"], vec!["mail", "focus"]));
        assert_eq!(battle.unit(druid).unwrap().statuses().count(), 0);
    }
}

#[test]
fn a_forms_spent_charges_stay_spent_and_a_vital_unit_stays_vital() {
    for (mut battle, druid) in in_both_modes() {
        battle.transform(druid, "bear").unwrap();
        while battle.unit_named("dummy").unwrap().health() == 1000.into() {
            battle.step().unwrap();
        }
        battle.transform_back(druid).unwrap();
        battle.transform(druid, "bear").unwrap();
        assert_eq!(battle.unit(druid).unwrap().ability("maul").unwrap().charges(), Some(0));
        battle.spawn(&Spawn::new("scholar", "a")).unwrap();
        battle.apply(druid, druid, &Effect::damage(999, "physical")).unwrap();
        assert_eq!(battle.winner().unwrap().name(), "b");
    }
}

#[test]
fn gear_and_forms_are_saved_and_outlast_a_reload() {
    for (mut battle, druid) in in_both_modes() {
        battle.equip(druid, "plate").unwrap();
        battle.equip(druid, "wand").unwrap();
        battle.transform(druid, "bear").unwrap();
        battle.revoke_ability(druid, "poke").unwrap();
        assert_eq!(Battle::load(&battle.save()).unwrap().checksum(), battle.checksum());
        battle.reload(&patched(&battle, "items.wand.abilities", "[]")).unwrap();
        assert_eq!((items(&battle, druid), abilities(&battle, druid)), (vec!["plate", "wand"], vec!["maul"]));
        assert_eq!(resources(&battle, druid)[2], "mana 20/20");
    }
}

#[test]
fn the_searching_player_draws_the_weapon_that_tactics_ignore() {
    let fight = r#"{"mode": "turns", "max_rounds": 5, "rules": {"base_crit_chance": 0},
        "items": {"axe": {"abilities": ["chop"]}},
        "abilities": {"poke": {"effects": [{"type": "damage", "amount": 1}]},
                      "chop": {"effects": [{"type": "damage", "amount": 50}]},
                      "draw": {"target": "self", "effects": [{"type": "equip", "item": "axe"}]}},
        "teams": {"a": [{"id": "hero", "resources": {"health": 9}, "abilities": ["poke", "draw"]}],
                  "b": [{"id": "ogre", "resources": {"health": 100}}]}}"#;
    let wins = |control| {
        let mut battle = Battle::new(&Content::from_json(fight).unwrap(), 1).unwrap();
        battle.set_team_control("a", control).unwrap();
        battle.run().unwrap();
        battle.winner().is_some()
    };
    assert_eq!([wins(Control::Tactics), wins("search:200".parse().unwrap())], [false, true]);
}

#[test]
fn the_state_lists_items_with_their_slots_and_params() {
    use crate::harness::*;
    for (mut battle, druid) in in_both_modes() {
        battle.equip(druid, "ring").unwrap();
        let listed = json!([{"instance_id": 1, "item": "mail", "slot": "body"},
                            {"instance_id": 2, "item": "ring", "params": {"power": 2}}]);
        assert_eq!(state_of(&battle)["units"]["druid"]["items"], listed);
    }
}

#[test]
fn a_formula_asks_whether_a_unit_has_an_item() {
    use crate::harness::*;
    for scene in both() {
        let keen = json!({"influences": [{"channel": "might", "bucket": "flat", "value": "4 * has_item(holder, ring)"}]});
        let scene = scene.stat("a", "might", 1).holding("a", "keen", keen).define("items", "ring", json!({}));
        let [on, off] = ["equip", "unequip"].map(|kind| effect(kind).set("item", "ring").to("self"));
        let hit = || damage("actor.might + 10 * has_item(target, ring)");
        same!(scene.clone().first([hit(), on, hit(), off, hit()]).play_through_saves().hits(), [1, 5, 1]);
        scene.first([damage("has_item(actor, rign)")]).is_refused("did you mean `ring`");
    }
}
