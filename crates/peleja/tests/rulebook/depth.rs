//! No content overflows the stack. With `PELEJA_DEEP` set to a folder, the deepest scenarios are also written
//! there, to be played on other platforms.

use peleja::{Battle, Content, Detail};

use crate::harness::*;

const STACK: usize = 512 << 10;

/// The error that stops a scenario which is loaded and played on a small stack, if one does.
fn error_of(name: &str, scene: Scene) -> Option<String> {
    let (name, text) = (format!("{name}-{}.json", scene.0["mode"].as_str().unwrap()), scene.0.to_string());
    if let Ok(folder) = std::env::var("PELEJA_DEEP") {
        std::fs::write(std::path::Path::new(&folder).join(&name), &text).unwrap();
    }
    let play = move || {
        let mut battle = Battle::new(&Content::from_json(&text).unwrap(), 0).unwrap();
        battle.set_detail(Detail::Explanations);
        Played::of(&mut battle).0["error"].as_str().map(str::to_owned)
    };
    std::thread::Builder::new().name(name).stack_size(STACK).spawn(play).unwrap().join().unwrap()
}

/// Five operators inside each other for each bracket.
fn buried(inner: &str, brackets: usize) -> String {
    format!("{}{inner}{}", "(0 or 1 and 0 < 1 + 1 * ".repeat(brackets), ")".repeat(brackets))
}

/// `a` has stats up to `s{count}`, each of which reads the one before through so many brackets.
fn ladder(scene: Scene, count: usize, brackets: usize) -> Scene {
    let rung = |n| influence(&format!("s{n}"), "flat", buried(&format!("holder.s{}", n - 1), brackets));
    let scene = (0..=count).fold(scene, |scene, n| scene.define("stats", &format!("s{n}"), 0));
    scene.carrying("a", "ladder", influences((1..=count).map(rung).collect::<Value>()))
}

#[test]
fn stats_and_their_formulas_count_toward_one_depth() {
    for scene in both() {
        for (count, brackets, fits) in [(64, 2, true), (3, 64, true), (64, 3, false), (64, 64, false)] {
            let scene =
                ladder(scene.clone(), count, brackets).first([heal(buried(&format!("actor.s{count}"), 64))]);
            let error = error_of(&format!("stats-{count}-by-{brackets}"), scene);
            assert!(
                error.as_ref().map_or(fits, |error| !fits && error.contains("depth")),
                "{count}, {brackets}: {error:?}"
            );
        }
    }
}

#[test]
fn effects_around_a_formula_leave_it_less_depth() {
    let scene = ladder(turns(1), 3, 64);
    let inside = |levels| (0..levels).fold(heal("actor.s3"), |inner, _| around("group", [inner]));
    scene.clone().first([inside(0)]).play();
    scene.first([inside(9)]).fails(&["depth"]);
}

/// Puts an effect inside another.
type Nest = fn(Value) -> Value;

fn nestings() -> [(&'static str, Nest); 6] {
    [
        ("groups", |inner| around("group", [inner]).set("repeat", 1).set("let_each", field("x", 1))),
        ("elses", |inner| heal(0).set("repeat", 1).set("condition", "actor.might").set("else", [inner])),
        ("areas", |inner| {
            area(9, [inner]).set("repeat", 1).set("affects", "allies").set("where", "target.armour")
        }),
        ("chains", |inner| chain(0, 9, [inner]).set("repeat", 1)),
        ("summons", |inner| around("summon", [inner]).set("repeat", 1).set("unit", "ant")),
        ("projectiles", |inner| homing([inner]).set("repeat", 1)),
    ]
}

#[test]
fn effects_and_triggers_without_end_stop_at_a_limit() {
    // The deepest formula that there is, at the bottom of each trigger and of the deepest influence.
    let deepest = || heal(buried("source.s1", 64));
    let again = || json!([deepest(), apply("s"), damage(1)]);
    for scene in both() {
        let scene = ladder(scene, 1, 64).stat("a", "armour", 1).define(
            "units",
            "ant",
            field("resources", field("health", 999)),
        );
        for (name, nest) in
            nestings().into_iter().filter(|(name, _)| scene.in_turns() || *name != "projectiles")
        {
            for (occasion, levels) in [("applied", 26), ("damage_taken", 4)] {
                let nested = (0..levels).fold(around("group", again()), |inner, _| nest(inner)).to("self");
                let trigger =
                    if occasion == "applied" { on(occasion, [nested]) } else { before(occasion, [nested]) };
                let status =
                    triggers([trigger]).with(json!({"stacking": "independent", "max_instances": 999}));
                let scene = scene.clone().status("s", status).first([apply("s"), damage(1)]).on("a");
                let error = error_of(&format!("{name}-{occasion}"), scene).unwrap_or_default();
                assert!(
                    error.contains("depth") || error.contains("reactions"),
                    "{name}, {occasion}: {error}"
                );
            }
        }
    }
}

#[test]
fn summons_that_summon_as_they_enter_stop_at_a_limit() {
    for scene in both() {
        let call = || [effect("summon").set("unit", "ant")];
        let scene = scene.status("s", triggers([on("battle_start", call())]));
        let scene = scene.define("units", "ant", json!({"resources": {"health": 1}, "statuses": ["s"]}));
        assert!(error_of("entries", scene.first(call())).is_some_and(|error| error.contains("reactions")));
    }
}
