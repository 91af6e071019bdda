//! Content that is written out as one file plays as it did.

use peleja::{Battle, Content, Sources};

fn events(content: &Content) -> Vec<String> {
    if content.is_campaign() {
        return content.battles().flat_map(|battle| events(battle.scenario)).collect();
    }
    let Ok(mut battle) = Battle::new(content, 1) else { return Vec::new() };
    let mut events = Vec::new();
    while battle.outcome().is_none() && battle.steps() < 300 && battle.step().is_ok() {
        events.extend(battle.events().map(|event| serde_json::to_string(&event).unwrap()));
    }
    events
}

#[test]
fn every_example_plays_the_same_as_one_file() {
    let examples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let at = |name: &str| Sources::path(examples.join(name));
    let changed = at("raid.json")
        .set("units.knight.stats.agility", "30")
        .set("statuses.poison.damage_per_tick", "40")
        .set("rules.extra_attack_ratio", "null")
        .set("teams.heroes.mage.resources.health", "77");
    let recipes =
        examples.join("cookbook").read_dir().unwrap().map(|recipe| Sources::path(recipe.unwrap().path()));
    let others = ["arena.json", "mesa/chefe.json", "spreadsheet/ambush.json"].map(at);
    for sources in recipes.chain(others).chain([changed]) {
        let content = Content::from_sources(&sources).unwrap();
        for only_reachable in [false, true] {
            let file = content.as_one_file(only_reachable).unwrap().to_string();
            let again = Content::from_json(&file).unwrap_or_else(|error| panic!("{content:?}: {error}"));
            assert!(events(&again) == events(&content), "{content:?}, {only_reachable}");
        }
    }
}
