//! How a campaign is written.

use peleja::{Mode, Point, Sources};

use super::*;

fn in_files() -> Sources {
    let scenario = |monster: Value, knight: Value| json!({"mode": "turns", "include": ["units.json"], "teams": {"heroes": knight, "monsters": [monster]}, "expect": [{"that": false}]});
    let gate = scenario(json!({"unit": "rat"}), json!([{"unit": "knight"}]));
    let knights = json!([{"unit": "knight", "at": [3, 4], "resources": {"health": 1}}, {"unit": "knight", "id": "guest"}]);
    let hall = scenario(json!({"unit": "shade", "resources": {"health": 5, "gloom": 3}}), knights);
    let units = json!({
        "abilities": {"hit": {"range": 99, "effects": [damage(10)]}, "drain": {"effects": [{"type": "damage", "amount": "actor.gloom"}]}},
        "units": {"knight": {"resources": {"health": 100}, "abilities": ["hit"]}, "rat": {"resources": {"health": 5}}, "shade": {"abilities": ["drain"]}},
    });
    Sources::memory("act.json", r#"{"battles": ["gate.json", {"file": "rooms/../hall.json", "mode": "realtime"}, {"id": "again", "file": "gate.json"}]}"#)
        .file("gate.json", gate.to_string())
        .file("hall.json", hall.to_string())
        .file("units.json", units.to_string())
}

#[test]
fn battles_can_be_files_which_share_their_definitions_and_keep_their_own_fields() {
    let content = Content::from_sources(&in_files()).unwrap();
    let battles: Vec<_> =
        content.battles().map(|battle| (battle.id, battle.scenario.mode().unwrap())).collect();
    assert_eq!(battles, [("gate", Mode::Turns), ("hall", Mode::Realtime), ("again", Mode::Turns)]);
    assert_eq!(content.party(), Some("heroes"));
    assert!(content.check_expectations().unwrap().is_empty());
    let warnings = in_files().warnings().unwrap();
    assert!(warnings.is_empty(), "{warnings:?}");
}

#[test]
fn a_battle_places_the_members_and_may_add_guests() {
    let mut campaign = Campaign::new(&Content::from_sources(&in_files()).unwrap(), 0).unwrap();
    fight(&mut campaign);
    let hall = next_battle(&mut campaign);
    let knight = hall.unit_named("knight").unwrap();
    assert_eq!((knight.position(), knight.health()), (Point::new(3, 4), 100.into()));
    assert!(hall.unit_named("guest").is_ok());
    fight(&mut campaign);
    assert!(next_battle(&mut campaign).unit_named("guest").is_err());
}

#[test]
fn an_override_reaches_one_battle_and_what_its_entries_inherit() {
    let sources = in_files().set("battles.again.teams.monsters.rat.resources.health.max", "9");
    let content = Content::from_sources(&sources).unwrap();
    let rat = |place| health(&Battle::new(content.battles().nth(place).unwrap().scenario, 0).unwrap(), "rat");
    assert_eq!([rat(0), rat(2)], [5, 9].map(Number::from));
    assert_ne!(content.fingerprint(), Content::from_sources(&in_files()).unwrap().fingerprint());
}

#[test]
fn picking_a_battle_makes_a_scenario_that_later_overrides_change() {
    let whole = Content::from_sources(&in_files()).unwrap();
    assert!(Battle::new(&whole, 0).unwrap_err().to_string().contains("campaign"));
    for pick in ["hall", "2"] {
        let content =
            Content::from_sources(&in_files().set("battle", pick).set("teams.monsters.shade.count", "2"))
                .unwrap();
        assert!(!content.is_campaign() && Battle::new(&content, 0).unwrap().unit_named("shade_2").is_ok());
    }
}

#[test]
fn a_fault_is_told_once_and_where_it_is() {
    let many = |row: Value| json!(vec![row; 101]);
    for (changes, code) in [
        (json!({"battles": []}), "bad_battle_count"),
        (json!({"battles": many(json!({"teams": {}}))}), "bad_battle_count"),
        (json!({"battles": null, "carry": {}}), "campaign_needs_battles"),
        (json!({"battles": ["lost.json"]}), "file_not_found"),
        (json!({"battles": ["content.json"]}), "battle_file_not_a_scenario"),
        (json!({"battles": [{}]}), "needs_any_of"),
        (json!({"battles": [7]}), "wrong_shape"),
        (json!({"battles": [{"id": "a", "teams": {}}, {"id": "a", "teams": {}}]}), "battle_named_twice"),
        (json!({"battles": [{"teams": {}, "seed": 1}]}), "does_not_go_with"),
        (json!({"battles": [{"teams": {}}, {"teams": {"monsters": [{"unit": "orge"}]}}]}), "unknown_name"),
        (json!({"endings": [{"round": 1, "winner": "nobody"}]}), "unknown_name"),
        (json!({"battle": "third"}), "unknown_name"),
        (json!({"mode": null}), "campaign_needs_mode"),
        (json!({"ends": "never"}), "campaign_never_ends"),
        (json!({"party": "heros"}), "unknown_name"),
        (json!({"teams": {"heroes": []}}), "party_is_empty"),
        (json!({"teams": {"heroes": [{"unit": "ana", "count": 101}]}}), "party_too_large"),
        (json!({"teams": {"heroes": [{"unit": "ana", "arrives_round": 2}]}}), "party_arrives_late"),
        (json!({"teams": {"monsters": [{"unit": "ogre", "count": 600_000}]}}), "campaign_too_crowded"),
        (json!({"after": ["nap"]}), "unknown_name"),
        (json!({"after": [{"one_of": []}]}), "nothing_to_choose"),
        (json!({"rests": {"nap": {}}, "after": many(json!("nap"))}), "too_many_stops"),
        (json!({"rests": {"nap": {}}, "rewards": {"nap": {}}}), "defined_twice"),
        (json!({"carry": {"statuses": ["hexx"]}}), "unknown_name"),
        (json!({"expect": [{"round": 1, "that": true}]}), "campaign_has_no_rounds"),
    ] {
        let error = Content::from_json(&format!("{:#}", quiet(changes.clone()))).expect_err(code);
        let faults: Vec<_> =
            error.diagnostics().iter().map(|fault| (fault.code(), fault.line() > 1)).collect();
        assert_eq!(faults, [(code, true)], "{changes}: {error}");
    }
}

#[test]
fn a_definition_is_unused_only_if_no_battle_or_rest_uses_it() {
    let file = quiet(json!({
        "items": {"gem": {}, "junk": {}}, "units": {"imp": {"resources": {"health": 1}}},
        "rewards": {"gem": {"effects": [{"type": "equip", "item": "gem"}]}}, "after": ["gem"],
        "battles": [{"teams": {}}, {"teams": {"monsters": [{"unit": "imp"}]}}],
    }));
    let warnings = Sources::memory("act.json", file.to_string()).warnings().unwrap();
    assert!(warnings.len() == 1 && warnings[0].diagnostic().message().contains("junk"), "{warnings:?}");
}

#[test]
fn each_battle_has_its_own_map_whose_terrains_any_definition_can_name() {
    let map =
        |start: &str, legend| json!({"rows": ["...", "..."], "spots": {"start": start}, "legend": legend});
    let content = load(&quiet(json!({
        "abilities": {"wade": {"condition": "stacks_of(actor, mud) == 0"}},
        "teams": {"heroes": [{"unit": "ana", "at": "start"}]},
        "battles": [{"teams": {}, "map": map("b1", json!({}))}, {"teams": {}, "map": map("c2", json!({"~": {"id": "mud", "cost": 2}}))}],
    })));
    let mut campaign = Campaign::new(&content, 0).unwrap();
    let places = [(); 2].map(|()| fight(&mut campaign).unit_named("ana").unwrap().position());
    assert_eq!(places, [Point::new(1, 0), Point::new(2, 1)]);
}
