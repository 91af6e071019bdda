use peleja::{Content, Sources};
use peleja_lab::Lab;

/// Red strikes first, and each strike kills with the striker's `aim` as its chance.
pub const DUEL: &str = r#"{
  "mode": "turns", "max_rounds": 1000, "rules": {"extra_attack_ratio": null},
  "stats": {"aim": 0, "charm": 0},
  "abilities": {"strike": {"effects": [{"type": "damage", "amount": 10, "chance": "actor.aim"}]}},
  "units": {"duellist": {"resources": {"health": 10}, "abilities": ["strike"]}},
  "teams": {
    "red": [{"unit": "duellist", "id": "ana", "stats": {"agility": 10, "aim": 0.3}}],
    "blue": [{"unit": "duellist", "id": "bia", "stats": {"agility": 1, "aim": 0.4}}]
  }
}"#;

pub const RED_AIM: &str = "teams.red.ana.stats.aim";
pub const BLUE_AIM: &str = "teams.blue.bia.stats.aim";
pub const CHANCE: &str = "abilities.strike.effects.0.chance";

pub fn duel(overrides: &[(&str, &str)]) -> Content {
    load_with(DUEL, overrides)
}

pub fn load_with(json: &str, overrides: &[(&str, &str)]) -> Content {
    let sources = Sources::memory("duel.json", json);
    Content::from_sources(
        &overrides.iter().fold(sources, |sources, (path, value)| sources.set(*path, *value)),
    )
    .unwrap()
}

/// The chance that a round of the duel is its last.
pub fn ends(red: f64, blue: f64) -> f64 {
    1.0 - (1.0 - red) * (1.0 - blue)
}

pub fn red_wins(red: f64, blue: f64) -> f64 {
    red / ends(red, blue)
}

/// A duel in which a blow that lands fails one time in four.
pub fn failing_duel() -> Content {
    duel(&[("abilities.strike.effects.0.amount", "100 / (1d4 - 1)")])
}

pub fn load(json: &str) -> Content {
    Content::from_json(json).unwrap()
}

pub fn example(name: &str) -> Content {
    Content::load(format!("{}/../../examples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn lab() -> Lab {
    Lab::new(2).unwrap()
}

/// Asks the question, and stops the lab once it has played that many runs.
pub fn stopped_after<T>(runs: u64, question: impl FnOnce(&Lab) -> T) -> T {
    let lab = lab();
    let monitor = lab.monitor();
    std::thread::spawn(move || {
        while monitor.played() < runs {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        monitor.stop();
    });
    question(&lab)
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

/// Over 400 experiments, a share of 95% has a standard deviation of 1.1%.
#[track_caller]
pub fn assert_covers_95_percent(covers: impl Fn(u64) -> bool) {
    let covered = (0..400).filter(|experiment| covers(experiment * 1_000_000)).count();
    assert_near(covered as f64 / 400.0, 0.95, 0.035);
}
