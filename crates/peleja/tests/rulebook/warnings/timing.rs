use super::*;

fn ticking(mode: &str, fields: &str, sections: &str) -> String {
    status(mode, &format!(r#""triggers": [{{"boundary": "end_round"}}], {fields}"#), sections)
}

#[test]
fn seconds_on_a_status_with_boundary_triggers_are_warned_of() {
    warns(&ticking("turns", r#""default_duration": §3"#, ""), "seconds_with_boundary", r#""3 rounds""#);
    warns(&ticking("realtime", r#""default_duration": §3"#, ""), "seconds_with_boundary", "round of 6 s");
    let script = r#""script": [{"round": 1, "actor": "hero",
        "effects": [{"type": "apply_status", "status_id": "s", "duration": §2}]}]"#;
    warns(&ticking("turns", "", script), "seconds_with_boundary", r#""2 rounds""#);
}

#[test]
fn a_duration_that_is_counted_in_rounds_is_left_alone() {
    for duration in [r#""1 round""#, "18", "-1", r#"3, "duration_tick_boundary": "end_round""#] {
        silent(&ticking("turns", &format!(r#""default_duration": {duration}"#), ""));
    }
    silent(&ticking("turns", r#""default_duration": 3"#, r#""rules": {"round_seconds": 1}"#));
    silent(&ticking("realtime", r#""default_duration": 10"#, ""));
    silent(&status("turns", r#""default_duration": 3, "triggers": [{"interval": 1}]"#, ""));
}

#[test]
fn a_cooldown_under_a_round_is_warned_of_in_turns() {
    warns(&ability("turns", r#""cooldown": §2"#, ""), "short_cooldown", r#""2 rounds""#);
    for cooldown in ["0", "6", r#""2 rounds""#, r#""2 + actor.agility""#] {
        silent(&ability("turns", &format!(r#""cooldown": {cooldown}"#), ""));
    }
    silent(&ability("realtime", r#""cooldown": 2"#, ""));
}

#[test]
fn a_cooldown_that_no_battle_in_turns_meets_is_left_alone() {
    let library = r#""abilities": {"a": {"cooldown": 2}},
        "units": {"archer": {"resources": {"health": 1}, "abilities": ["a"], "allow_warnings": ["unused"]}}"#;
    silent(&format!("{{{library}}}"));
    silent(&battle("turns", "", library));
}

#[test]
fn an_interval_under_a_tick_is_warned_of_in_real_time() {
    warns(
        &status("realtime", r#""triggers": [{"interval": §0.01}]"#, ""),
        "short_interval",
        "tick of 0.05 s",
    );
    warns(
        &ability("realtime", r#""channel": {"interval": §0.01, "pulses": 2}"#, ""),
        "short_interval",
        "0.05",
    );
    let zone = r#""effects": [{"type": "zone", "radius": 1, "duration": 1, "interval": §0.04}]"#;
    warns(&ability("realtime", zone, ""), "short_interval", "`tick_rate`");
    let poison = r#""effects": {"poison": {"type": "POISON", "duration": 1, "damage_per_tick": 1, "tick_interval": §0.01}}"#;
    warns(&battle("realtime", "", poison), "short_interval", "0.01 s");
    silent(&status("realtime", r#""triggers": [{"interval": 0.05}]"#, ""));
    silent(&status("realtime", r#""triggers": [{"interval": 0.01}]"#, r#""rules": {"tick_rate": 100}"#));
    silent(&status("turns", r#""triggers": [{"interval": 0.01}]"#, ""));
}

#[test]
fn a_boundary_that_the_rules_skip_is_warned_of() {
    let rules = r#""rules": {"boundaries": ["start_round"]}"#;
    warns(
        &status("turns", r#""triggers": [{"boundary": §"EndRound"}]"#, rules),
        "skipped_boundary",
        "never fires",
    );
    warns(
        &status("turns", r#""duration_tick_boundary": §"end_round""#, rules),
        "skipped_boundary",
        "never runs out",
    );
    silent(&status(
        "turns",
        r#""duration_tick_boundary": "none", "triggers": [{"boundary": "start_round"}]"#,
        rules,
    ));
}
