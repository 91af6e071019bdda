//! A variant loads only what its scenario can reach, and plays as the whole content would.

use peleja::{Battle, Content, Section};

use crate::harness::*;
use crate::properties::CONTENTS;

fn beast(number: u32) -> impl Fn(Scene) -> Scene {
    move |scene| {
        let id = format!("b{number}");
        let unit = json!({"resources": {"health": 5, "souls": 2}, "abilities": [id]});
        scene.status(&id, plain()).define("abilities", &id, does([apply(&id)])).define("units", &id, unit)
    }
}

fn ids(content: &Content, section: Section) -> Vec<&str> {
    let ids = content.definitions(section).map(|definition| definition.id());
    ids.filter(|id| id.starts_with('b')).collect()
}

fn variant(content: &Content, path: &str, value: &str) -> Content {
    content.variant(&[(path.into(), value.into())]).unwrap()
}

#[test]
fn it_has_what_the_scenario_and_the_overrides_lead_to() {
    let scene = (0..50).fold(turns(1), |scene, number| beast(number)(scene)).listing("a", "abilities", "b1");
    let sources = scene.sources().set("units.b7.abilities", r#"["b8"]"#).set("units.b9.abilities", "[]");
    let content = Content::from_sources(&sources).unwrap();
    same!(ids(&variant(&content, "seed", "2"), Section::Status), ["b1"]);
    let fielded = variant(&content, "teams.red", r#"[{"unit": "b7", "id": "t"}]"#);
    same!(ids(&fielded, Section::Unit), ["b7"]);
    same!(ids(&fielded, Section::Status), ["b1", "b7", "b8"]);
    same!(ids(&variant(&content, "abilities.b30.cooldown", "2"), Section::Ability), ["b1", "b30"]);
    same!(ids(&variant(&content, "teams.blue.a.deck.cards.b4", "2"), Section::Ability), ["b1", "b4"]);
    // Only units that are left out declare this resource.
    variant(&content, "teams.blue.a.stats.max_souls", "1");
}

#[test]
fn every_example_and_generated_scenario_plays_the_same() {
    let examples = crate::total_work::examples().into_iter().map(|example| example.1);
    for content in examples.chain(CONTENTS.iter().take(30).map(|generated| generated.1.clone())) {
        let cut_down = content.variant(&[]).unwrap();
        assert!(cut_down.definition(Section::Unit, "(resources)").is_some(), "{content:?} was loaded whole");
        let ending = |content: &Content| {
            let scenario = content.battles().next().map_or(content, |battle| battle.scenario);
            let mut battle = Battle::new(scenario, 1).ok()?;
            (0..200).try_for_each(|_| battle.step().map(drop)).ok();
            Some(battle.checksum())
        };
        assert_eq!(ending(&cut_down), ending(&content), "{content:?}");
    }
}
