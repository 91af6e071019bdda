use peleja::{Battle, Content, EventKind};

use super::*;

const STUN: &str = r#""effects": [{"type": "apply_status", "status_id": "stun"}]"#;

#[test]
fn a_stun_that_is_ready_again_before_it_ends_is_warned_of() {
    warns(&ability("realtime", &format!(r#""cooldown": §0.5, {STUN}"#), ""), "endless_stun", "above 0.5");
    warns(
        &ability("turns", &format!(r#""cooldown": §"1 round", {STUN}"#), ""),
        "endless_stun",
        r#""2 rounds""#,
    );
    let nested = format!(r#""cooldown": §0.1, "effects": [{{"type": "area", "radius": 1, {STUN}}}]"#);
    warns(&ability("realtime", &nested, ""), "endless_stun", "`stun`");
}

#[test]
fn the_stun_of_a_damage_type_counts_where_it_is_given() {
    let zap = |mark| {
        format!(
            r#""cooldown": {mark}0, "effects": [{{"type": "damage", "amount": 1, "damage_type": "shock"}}]"#
        )
    };
    warns(&ability("realtime", &zap("§"), ""), "endless_stun", "`stun`");
    silent(&ability("turns", &zap(""), ""));
}

#[test]
fn a_stun_with_any_limit_is_left_alone() {
    for limit in [
        r#""cooldown": 0.6"#,
        r#""windup": 0.6"#,
        r#""charges": 3"#,
        r#""cost": {"mana": 1}"#,
        r#""target": "self""#,
    ] {
        silent(&ability("realtime", &format!("{limit}, {STUN}"), ""));
    }
    silent(&ability("turns", &STUN.replace("}]", r#", "chance": "30%"}]"#), ""));
    silent(&ability("turns", &STUN.replace("stun", "slow"), ""));
    let wary = r#""statuses": {"stun": {"extends": "stun", "triggers": [{"on": "expired"}]}}"#;
    silent(&ability("turns", STUN, wary));
}

#[test]
fn in_turns_it_is_given_just_when_the_victim_never_acts() {
    let boundaries = ["start_round", "start_activation", "end_activation", "end_round"];
    let counted = boundaries.iter().flat_map(|boundary| [1, 2, 3].map(|length| (*boundary, length)));
    for (boundary, duration) in counted.chain([1, 6, 7, 12, 13].map(|seconds| ("none", seconds))) {
        for rounds in 1..=4 {
            let text = format!(
                r#"{{"mode": "turns", "max_rounds": 12,
                "statuses": {{"stun": {{"default_duration": {duration}, "duration_tick_boundary": "{boundary}",
                    "action_constraints": [{{}}]}}}},
                "abilities": {{"bash": {{"cooldown": "{rounds} rounds", {STUN}}}, "wave": {{}}}},
                "teams": {{"a": [{{"id": "bully", "resources": {{"health": 1}}, "stats": {{"agility": 1}}, "abilities": ["bash"]}}],
                    "b": [{{"id": "victim", "resources": {{"health": 1}}, "abilities": ["wave"]}}]}}}}"#
            );
            let mut battle = Battle::new(&Content::from_json(&text).unwrap(), 0).unwrap();
            let mut acts = false;
            while battle.outcome().is_none() {
                battle.step().unwrap();
                acts |= battle
                    .events()
                    .any(|it| matches!(it.kind, EventKind::Used { actor, .. } if actor.name() == "victim"));
            }
            assert_eq!(warnings(&text).is_empty(), acts, "{duration} of {boundary}, every {rounds} rounds");
        }
    }
}
