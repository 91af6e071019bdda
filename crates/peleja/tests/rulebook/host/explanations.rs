//! How a hit, a heal or a stat came about.

use peleja::{Detail, EventKind, Explanation, Stage};

use super::*;

/// The lines of the first event of a type, as JSON.
fn explained(scene: Scene, kind: &str) -> Vec<Value> {
    let mut battle = scene.battle();
    battle.set_detail(Detail::Explanations);
    items(&Played::of(&mut battle).all(kind, "explanation")[0]).to_vec()
}

fn pick(lines: &[Value], stat: Option<&str>, fields: &[&str]) -> Value {
    let chosen = lines.iter().filter(|line| line["stat"].as_str() == stat);
    chosen.map(|line| fields.iter().map(|&field| line[field].clone()).collect::<Value>()).collect()
}

const SUM: [&str; 3] = ["stage", "value", "result"];

#[test]
fn a_hit_shows_every_stage_in_order() {
    let dealt = [("flat", 10.0), ("increased", 0.5), ("more", 2.0)]
        .map(|(bucket, value)| influence("damage_dealt", bucket, value));
    for scene in both() {
        let scene = scene
            .unit("a", field("stats", json!({"might": 91, "damage_multiplier": 1.1, "crit_chance": 1})))
            .unit("t", json!({"stats": {"damage_reduction": 0.5, "physical_resistance": 0.4}, "resources": {"health": 100}}))
            .holding("a", "fury", influences(dealt.to_vec()))
            .holding("t", "parry", triggers([before("damage_taken", [effect("change").set("amount", "event.amount - 1")])]))
            .holding("t", "ward", shield(15))
            .first([damage("actor.might").set("bonus", "30%")]);
        same!(
            pick(&explained(scene, "damage"), None, &SUM),
            [
                ["base", 91, 91],
                ["add", 10, 101],
                ["add_percent", 0.5, 151.5],
                ["multiply", 2, 303],
                ["bonus", 0.3, 393.9],
                ["multiplier", 1.1, 433.29],
                ["critical", 1.5, 649.935],
                ["clamped", 0.9, 649.935],
                ["reduction", 0.8, 129.987],
                ["intercepted", 128.987, 128.987],
                ["rounding", 0.013, 129],
                ["shield", 15, 114],
                ["excess", 14, 100]
            ]
        );
    }
}

#[test]
fn each_influence_names_its_status_its_giver_its_id_and_its_bucket() {
    let exposed = influences([influence("damage_taken", "more", 2).set("influence_id", "open")]);
    let scene = turns(1)
        .status("exposed", exposed)
        .carrying("a", "sword", boost("might", "flat", 4))
        .first([apply("exposed"), damage("actor.might")]);
    let (lines, source) = (explained(scene, "damage"), ["status", "source", "influence_id", "bucket"]);
    same!(pick(&lines, None, &source)[1], ["exposed", "a", "open", "more"]);
    same!(pick(&lines, Some("might"), &["unit", "status", "result"]), [["a", null, 0], ["a", "sword", 4]]);
}

#[test]
fn a_heal_shows_what_there_was_no_room_for() {
    let scene = turns(1)
        .holding("t", "blessed", boost("healing_taken", "increased", 0.25))
        .first([damage(10), heal(10)]);
    same!(
        pick(&explained(scene, "heal"), None, &SUM),
        [["base", 10, 10], ["add_percent", 0.25, 12.5], ["rounding", 0.5, 13], ["excess", 3, 10]]
    );
}

#[test]
fn a_stat_shows_its_base_and_each_influence_that_counts() {
    let scene = turns(1)
        .stat("a", "might", 10)
        .holding("a", "idle", influences([influence("might", "flat", 99).set("condition", "round > 1")]))
        .holding("a", "giant", boost("might", "override", 50))
        .holding("a", "brew", boost("might", "flat", 5));
    let (battle, a, _) = start(&scene);
    let lines = json!(battle.unit(a).unwrap().explain("might").unwrap());
    same!(pick(items(&lines), Some("might"), &SUM), [["base", 10, 10], ["add", 5, 15], ["override", 50, 50]]);
}

#[test]
fn hits_are_explained_only_on_request() {
    same!(turns(1).first([damage(1)]).play().all("damage", "explanation"), [null]);
}

/// The result of the rounding, and the last result.
fn results(explanation: Option<Explanation>) -> [Number; 2] {
    let lines: Vec<_> =
        explanation.expect("an explanation").lines().filter(|line| line.stat.is_none()).collect();
    [lines.iter().find(|line| line.stage == Stage::Rounding).unwrap().result, lines.last().unwrap().result]
}

#[test]
fn every_explanation_ends_in_the_number_that_it_explains() {
    let mut hits = 0;
    for (seed, mut battle) in meddler::battles() {
        battle.set_detail(Detail::Explanations);
        for call in 0..meddler::CALLS {
            meddler::meddle(&mut battle, seed, call);
            for event in battle.events() {
                if let EventKind::Damage { amount, lost: change, explanation, .. }
                | EventKind::Heal { amount, gained: change, explanation, .. } = event.kind
                {
                    assert_eq!(results(explanation), [amount, change], "seed {seed}, call {call}");
                    hits += 1;
                }
            }
            for unit in battle.units().filter(|_| call % 10 == 0) {
                for (stat, value) in unit.stats() {
                    let last =
                        unit.explain(stat).ok().map(|explanation| explanation.lines().last().unwrap().result);
                    assert_eq!(last, value, "seed {seed}, call {call}: {stat} of {unit:?}");
                }
            }
        }
    }
    assert!(hits > 1000, "only {hits} hits and heals");
}
