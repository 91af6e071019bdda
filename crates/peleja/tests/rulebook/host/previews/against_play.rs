//! An exact preview has the figures that many playings of the action come to.

use fastrand::Rng;
use peleja::{Command, EventKind, Forecast, Spread};

use super::super::*;

const SCENES: u64 = 120;
const PLAYINGS: u64 = 600;
/// A right figure is this many standard deviations off about once in two million.
const DEVIATIONS: f64 = 5.0;
const UNITS: [&str; 5] = ["a", "t", "b", "u", "v"];

fn pick(rng: &mut Rng, choices: Value) -> Value {
    rng.choice(items(&choices)).unwrap().clone()
}

/// An effect that draws on any of the kinds of luck.
fn lucky_effect(rng: &mut Rng, may_nest: bool) -> Value {
    let amount = pick(rng, json!([8, 14, "1d3 * 5", "2d2 + 6", "if(1d2 == 1, 3, 16)"]));
    let mut effect = match rng.u32(0..8) {
        0 => heal(amount),
        1 => apply("exposed"),
        2 if may_nest => around("group", [damage("roll * 6"), lucky_effect(rng, false)])
            .set(if rng.bool() { "let" } else { "let_each" }, field("roll", "1d2")),
        _ => damage(amount)
            .set("crit_chance", pick(rng, json!([0, 0.3, "target.might / 4", "1 - target.might / 4"]))),
    };
    let options = [
        (2, "target", json!(["all_enemies", "all_enemies", "all_allies", {"count": 2, "prefer": "random"}])),
        (4, "chance", json!([0.5, "target.might / 4"])),
        (6, "condition", json!(["1d3 > 1", "target.health > 15"])),
        (10, "repeat", json!([2, "1d2"])),
    ];
    for (odds, name, choices) in options {
        if rng.u32(0..odds) == 0 {
            effect[name] = pick(rng, choices);
        }
    }
    effect
}

/// Nothing in it is drawn before `a` acts, so every seed comes to the same position.
fn lucky_scene(seed: u64) -> Scene {
    let rng = &mut Rng::with_seed(seed);
    let scene = if seed.is_multiple_of(2) { turns(1) } else { realtime(1) };
    let mut scene = scene.ally("b", 0).enemy("u", 1).enemy("v", 1);
    for unit in UNITS {
        scene = scene.stat(unit, "might", rng.u32(0..=4)).resource(unit, "health", rng.u32(10..=24));
    }
    let guard = json!([
        shield(5),
        triggers([before("damage_taken", [effect("dodge")]).set("chance", 0.25)]),
        triggers([on("damage_taken", [damage("1d2 * 6").to("other")]).set("chance", 0.5)]),
        triggers([on("death", [damage(9).to("all_allies").set("chance", 0.5)])]),
    ]);
    let effects: Vec<_> = (0..rng.u32(1..=2)).map(|_| lucky_effect(rng, true)).collect();
    scene
        .status("exposed", boost("damage_reduction", "flat", -0.5))
        .holding(UNITS[rng.usize(1..UNITS.len())], "guard", pick(rng, guard))
        .knowing("a", "it", does(effects))
}

/// Starts over, and steps to where `a` can act.
fn prepare(battle: &mut Battle, seed: u64) -> Command<'static> {
    battle.reset(seed).unwrap();
    let (a, t) = (id(battle, "a"), id(battle, "t"));
    battle.set_control(a, Control::Host).unwrap();
    while battle.step().unwrap() == Progress::Running && battle.mode() == peleja::Mode::Turns {}
    Command::new(a, "it", t)
}

/// For each unit: its damage, its healing, and 1 or 0 for whether it died and whether it got the status.
fn play(battle: &mut Battle, seed: u64) -> [[f64; 4]; UNITS.len()] {
    let command = prepare(battle, seed);
    battle.submit(&command).unwrap();
    if battle.mode() == peleja::Mode::Realtime {
        battle.step().unwrap();
    }
    let mut figures = [[0.0; 4]; UNITS.len()];
    let place = |unit: peleja::Unit| UNITS.iter().position(|name| *name == unit.name()).unwrap();
    for event in battle.events() {
        match event.kind {
            EventKind::Damage { target, amount, .. } => figures[place(target)][0] += amount.to_f64(),
            EventKind::Heal { target, amount, .. } => figures[place(target)][1] += amount.to_f64(),
            EventKind::Died { target, .. } => figures[place(target)][2] = 1.0,
            EventKind::StatusApplied { target, .. } => figures[place(target)][3] = 1.0,
            _ => {}
        }
    }
    figures
}

/// The least, the most and the mean of each figure that [`play`] gives.
fn foretold(forecast: &Forecast) -> [[f64; 3]; 4] {
    let amount = |spread: Spread| super::figures(spread).map(Number::to_f64);
    let event = |chance: f64| [chance.floor(), chance.ceil(), chance];
    let status = forecast.statuses.first().map_or(0.0, |status| status.1.to_f64());
    [amount(forecast.damage), amount(forecast.healing), event(forecast.death_chance.to_f64()), event(status)]
}

#[test]
fn every_exact_figure_agrees_with_playing_the_action_on_many_seeds() {
    let mut uncertain_figures = 0;
    for seed in 0..SCENES {
        let mut battle = lucky_scene(seed).battle();
        let command = prepare(&mut battle, 0);
        let preview = battle.preview(&command).unwrap();
        if !preview.exact {
            continue;
        }
        let forecasts = UNITS.map(|name| {
            preview.units.iter().find(|it| it.unit == id(&battle, name)).map(foretold).unwrap_or_default()
        });
        let playings: Vec<_> = (0..PLAYINGS).map(|luck| play(&mut battle, luck)).collect();
        for (unit, figure) in (0..UNITS.len()).flat_map(|unit| (0..4).map(move |figure| (unit, figure))) {
            let [least, most, mean] = forecasts[unit][figure];
            let seen = || playings.iter().map(|playing| playing[unit][figure]);
            let place =
                format!("scene {seed}, {}, figure {figure}: {least} to {most}, mean {mean}", UNITS[unit]);
            assert_eq!(seen().find(|it| !(least..=most).contains(it)), None, "{place}");
            // No figure with this range and mean has a larger variance. The last term allows for rare outcomes.
            let (variance, count) = ((most - mean) * (mean - least), PLAYINGS as f64);
            let slack = DEVIATIONS * ((variance / count).sqrt() + (most - least) / count);
            let measured = seen().sum::<f64>() / count;
            assert!((measured - mean).abs() <= slack, "{place}, and measured {measured}");
            uncertain_figures += usize::from(least < most);
        }
    }
    assert!(uncertain_figures > 300, "only {uncertain_figures} figures depended on luck");
}
