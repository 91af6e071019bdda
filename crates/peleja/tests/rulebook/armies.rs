//! Turn battles large enough to keep their targets in trees, which must find what looking at everyone finds.

use std::collections::BTreeSet;

use crate::harness::*;

/// Two sides of 60, with everything that changes who is the weakest, the slowest, or a target at all.
fn armies(seed: u64) -> Scene {
    let mut luck = fastrand::Rng::with_seed(seed);
    let aimed = |target: &str, effect: Value| does([effect]).set("target", target).set("cooldown", 12);
    let abilities = json!({
        "strike": does([damage("1d8")]),
        "mend": aimed("ally", heal("1d6")),
        "slow": aimed("enemy", apply("slowed")),
        "lure": aimed("enemy", apply("charmed")),
        "hide": aimed("self", apply("hidden")),
        "call": aimed("self", effect("summon").set("unit", "wolf")),
        "raise": aimed("dead_ally", effect("revive")),
    });
    let mut side = |name: &str| -> Vec<Value> {
        let entry = |number| {
            let special = ["mend", "slow", "lure", "hide", "call", "raise"][luck.usize(..6)];
            let mut tactics = [field("use", special), field("use", "strike")];
            if luck.bool() {
                tactics[luck.usize(..2)]["prefer"] = "random".into();
            }
            json!({
                "id": format!("{name}{number}"), "abilities": [special, "strike"], "tactics": tactics,
                "stats": {"agility": luck.u8(..9)}, "resources": {"health": luck.u8(3..20)},
            })
        };
        (0..60).map(entry).collect()
    };
    Scene(json!({
        "mode": "turns",
        "seed": seed,
        "max_rounds": 5,
        "statuses": {
            "slowed": boost("agility", "flat", -3).set("default_duration", 6),
            "charmed": {"joins_source": true, "default_duration": 6},
            "hidden": {"untargetable": true, "default_duration": 6},
        },
        "abilities": abilities,
        "units": {"wolf": {"resources": {"health": 4}, "stats": {"agility": 2}, "abilities": ["strike"]}},
        "teams": {"red": side("r"), "blue": side("b")},
    }))
}

#[test]
fn an_army_picks_the_targets_that_it_would_by_looking_at_everyone() {
    let mut seen = BTreeSet::new();
    for seed in 0..4 {
        let mut quick = armies(seed).battle();
        let mut slow = quick.clone();
        slow.forbid_shortcuts();
        while quick.outcome().is_none() {
            quick.step().unwrap();
            slow.step().unwrap();
            let events = events_of(&quick);
            assert_eq!(events, events_of(&slow), "seed {seed}, step {}", quick.steps());
            seen.extend(events.iter().map(|event| event["type"].as_str().unwrap().to_owned()));
            seen.extend(events.iter().filter(|event| event["extra_attack"] == true).map(|_| "extra".into()));
        }
    }
    let expected = ["heal", "died", "revived", "spawned", "team_changed", "status_expired", "extra"];
    same!(expected.into_iter().filter(|kind| !seen.contains(*kind)).collect::<Value>(), []);
}
