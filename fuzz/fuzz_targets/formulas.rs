//! The first byte chooses where the formula stands, and the rest is its text.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use peleja::{Battle, Number, Section};
use peleja_fuzz::generator::generated;
use peleja_fuzz::harness::*;
use peleja_fuzz::{corpus, probing};

/// Each has other names in scope.
const PLACES: [&str; 8] = [
    "/abilities/a0/effects/0/amount",
    "/abilities/a0/condition",
    "/statuses/s0/influences/0/value",
    "/statuses/s0/influences/1/value",
    "/statuses/s0/triggers/0/effects/0/amount",
    "/statuses/s0/triggers/1/effects/0/amount",
    "/formulas/power",
    "/teams/blue/0/tactics/0/prefer",
];

static SCENE: LazyLock<Scene> = LazyLock::new(|| {
    let heal = json!([{"type": "heal", "amount": 1, "target": "self"}]);
    let status = json!({
        "max_stacks": 3, "params": {"power": 2},
        "influences": [
            {"channel": "armour", "bucket": "flat", "value": 1},
            {"channel": "damage_dealt", "bucket": "increased", "value": 1},
        ],
        "triggers": [{"boundary": "start_round", "effects": heal}, {"on": "damage_dealt", "effects": heal}],
    });
    let effects = json!([damage(1), damage("power + target.armour + actor.armour")]);
    turns(1)
        .set("formulas", json!({"power": "actor.might + base"}))
        .set("constants", json!({"base": 7}))
        .set("tables", generated(0).0["tables"].clone())
        .define("stats", "zero", 0)
        .resource("a", "mana", 30)
        .holding("a", "s0", status)
        .using("a", "a0", json!({"condition": 1, "effects": effects}))
        .tactics("a", json!([{"use": "a0", "prefer": 1}]))
});

/// The events of a round in which `x`, `y` and `z` are constants, or else stats of the same values.
fn play(place: &str, formula: &str, constant: bool) -> Option<Vec<Value>> {
    let mut scene = SCENE.clone();
    *scene.0.pointer_mut(place).expect("a place in the scene") = formula.into();
    for (name, value) in [("x", 7.0), ("y", -0.5), ("z", 3_000_000.0)] {
        let stat = format!("stat_{name}");
        scene = scene.define("stats", &stat, value);
        scene = match constant {
            true => scene.define("constants", name, value),
            false => scene.define("formulas", name, format!("actor.{stat}")),
        };
    }
    let content = probing::load(&scene.sources())?;
    if constant {
        probing::describe(&content, &[Section::Ability, Section::Status]);
    }
    Some(Played::of(&mut Battle::new(&content, 1).ok()?).events().to_vec())
}

fn formulas_in(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) if text.contains(['.', '(', '*', '%']) => vec![text.clone()],
        Value::Array(items) => items.iter().flat_map(formulas_in).collect(),
        Value::Object(fields) => fields.values().flat_map(formulas_in).collect(),
        _ => Vec::new(),
    }
}

fn seed() {
    assert!(PLACES.iter().all(|place| play(place, "1", true).is_some()), "the scene must play");
    let texts = corpus::files("json").flat_map(String::from_utf8);
    let quoted =
        texts.flat_map(|text| text.split('"').skip(1).step_by(2).map(Value::from).collect::<Vec<_>>());
    let folded =
        ["clamp(x * y, -z, round(z / x))", "if(x > y and not z, 1 / 0, abs(floor(y)))"].map(Value::from);
    let all =
        quoted.chain(folded).chain((0..3).map(|seed| generated(seed).0)).flat_map(|it| formulas_in(&it));
    corpus::seed("formulas", all.flat_map(|text| [0, 5].map(|place| [&[place], text.as_bytes()].concat())));
}

fuzz_target!(init: seed(), |input: &[u8]| {
    let Some((place, text)) = input.split_first() else { return };
    let (place, formula) = (usize::from(*place) % PLACES.len(), String::from_utf8_lossy(text));
    if let Ok(number) = formula.parse::<Number>() {
        assert_eq!(number.to_string().parse(), Ok(number));
    }
    let Some(folded) = play(PLACES[place], &formula, true) else { return };
    // An influence that reads `actor` counts only inside an effect, so it is not the same formula.
    let reads_them = formula.split(|it: char| !it.is_alphabetic()).any(|word| matches!(word, "x" | "y" | "z"));
    if reads_them && place == 0 && let Some(evaluated) = play(PLACES[place], &formula, false) {
        assert_eq!(folded, evaluated, "folding constants changed the result");
    }
});
