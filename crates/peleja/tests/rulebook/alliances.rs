//! Teams that fight as one side.

use crate::harness::*;

fn allied(scene: Scene) -> Scene {
    scene.join("green", "g", 0, 1).set("alliances", json!([["green", "blue"]]))
}

#[test]
fn allies_are_no_enemies_to_effects_tactics_or_formulas() {
    for scene in both() {
        let scene = allied(scene);
        let counts = "100 * allies_alive + 10 * enemies_alive + count(allies, each.health > 0)";
        let played = scene.clone().first([damage(counts).to("all_enemies"), area(9, [damage(1)])]).play();
        same!([played.victims(), played.hits()], [["t", "t"], [212, 1]]);
        same!(
            scene.clone().knowing("a", "cut", does([damage(1)])).first("cut").on("g").play().refusals(),
            ["bad_target"]
        );
        let mend = does([heal(1)])
            .set("target", "ally")
            .set("charges", 1)
            .set("condition", "not same(actor, target)");
        same!(scene.using("a", "mend", mend).play_through_saves().all("heal", "target"), ["g"]);
    }
}

#[test]
fn an_alliance_wins_together_under_its_first_name() {
    for scene in both() {
        let scene = allied(scene);
        same!(scene.clone().first([slay()]).play_through_saves().ending(), ["win", "green"]);
        let mut battle = scene.first([slay()]).on("g").first([slay()]).battle();
        battle.run().unwrap();
        same!(battle.teams().map(|team| team.has_won()).collect::<Value>(), [true, false, true]);
    }
}

#[test]
fn a_bad_alliance_is_refused() {
    let with = |alliances: Value| allied(turns(1)).set("alliances", alliances);
    with(json!([["blue", "gren"]])).is_refused("gren");
    with(json!([["blue", "green"], ["red", "blue"]])).is_refused("in an alliance already");
    with(json!([["blue", "green", "red"]])).is_refused("nobody to fight");
}

#[test]
fn a_setup_has_alliances_which_a_save_keeps() {
    use peleja::{Battle, Content, Mode, Setup, Spawn};
    let content = Content::from_json(r#"{"units": {"elf": {"resources": {"health": 1}}}}"#).unwrap();
    let setup = || Setup::new(Mode::Turns, ["elves", "dwarves", "orcs"]);
    let mut battle = setup().alliance(["dwarves", "elves"]).start(&content, 1).unwrap();
    for team in ["elves", "dwarves"] {
        battle.spawn(&Spawn::new("elf", team)).unwrap();
    }
    let mut loaded = Battle::load(&battle.save()).unwrap();
    loaded.run().unwrap();
    same!(loaded.teams().map(|team| team.has_won()).collect::<Value>(), [true, true, false]);
    for (teams, words) in [
        (&["elves", "dwarfs"][..], "dwarves"),
        (&["elves", "elves"], "in an alliance already"),
        (&["elves", "dwarves", "orcs"], "nobody to fight"),
    ] {
        let error = setup().alliance(teams).start(&content, 1).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
