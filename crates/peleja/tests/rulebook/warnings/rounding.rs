use super::{ability, battle, silent, status, warns};

const CODE: &str = "rounded_periodic";

fn damage(amount: &str) -> String {
    format!(r#""effects": [{{"type": "damage", "amount": {amount}}}]"#)
}

fn ticking(amount: &str, sections: &str) -> String {
    status("realtime", &format!(r#""triggers": [{{"interval": 0.1, {}}}]"#, damage(amount)), sections)
}

#[test]
fn a_small_amount_that_repeats_is_multiplied_by_rounding() {
    warns(&ticking("§0.2", ""), CODE, "0.2 is rounded to 1");
    warns(&ticking("§1.5", ""), CODE, "1.5 is rounded to 2");
    warns(&ticking("§0.9", r#""rules": {"rounding": "floor"}"#), CODE, "0.9 is rounded to 0");
}

#[test]
fn it_is_found_in_whatever_repeats() {
    let small = damage("§0.5");
    let heal =
        r#""triggers": [{"boundary": "end_round", "effects": [{"type": "heal", "amount": "params.n"}]}]"#;
    let venom =
        r#""effects": {"v": {"type": "poison", "duration": 5, "tick_interval": 1, "damage_per_tick": §0.5}}"#;
    for text in [
        ability(
            "realtime",
            &format!(r#""effects": [{{"type": "zone", "radius": 1, "duration": 5, {small}}}]"#),
            "",
        ),
        ability(
            "realtime",
            &format!(
                r#""channel": {{"interval": 1, "pulses": 5}}, "effects": [{{"type": "group", {small}}}]"#
            ),
            "",
        ),
        status("turns", &format!(r#""params": {{"n": §0.5}}, {heal}"#), ""),
        battle("turns", r#""statuses": ["v"]"#, venom),
    ] {
        warns(&text, CODE, "0.5 is rounded to 1");
    }
}

#[test]
fn what_rounding_hardly_changes_or_comes_once_is_left_alone() {
    for amount in ["1", "0", "7.5", r#""0.01 * holder.max_health""#] {
        silent(&ticking(amount, ""));
    }
    silent(&ticking("0.2", r#""rules": {"rounding": "none"}"#));
    silent(&ability("turns", &damage("0.5"), ""));
}
