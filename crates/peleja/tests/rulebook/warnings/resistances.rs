use super::*;

fn unit(stats: &str, sections: &str) -> String {
    battle("turns", &format!(r#""stats": {{{stats}}}"#), sections)
}

#[test]
fn a_weakness_that_the_clamp_cancels_is_warned_of() {
    warns(
        &unit(r#""magic_resistance": §"-50%""#, ""),
        "clamped_resistance",
        r#""min_damage_reduction": "-50%""#,
    );
    silent(&unit(r#""magic_resistance": "-50%""#, r#""rules": {"min_damage_reduction": -1}"#));
    silent(&unit(r#""magic_resistance": "-20%", "damage_reduction": "30%""#, ""));
}

#[test]
fn a_resistance_past_the_clamp_is_warned_of() {
    warns(&unit(r#""magic_resistance": §"100%""#, ""), "clamped_resistance", "holds it at 80%");
    warns(&unit(r#""magic_resistance": §0.6, "damage_reduction": 0.3"#, ""), "clamped_resistance", "of 90%");
    warns(&unit(r#""magic_resistance": §25"#, ""), "clamped_resistance", r#"write "25%""#);
    silent(&unit(r#""magic_resistance": "80%""#, ""));
    silent(&unit(r#""magic_resistance": "100%""#, r#""rules": {"max_damage_reduction": 1}"#));
}

#[test]
fn a_weakness_that_offsets_the_units_own_armour_is_left_alone() {
    let items = format!(r#""items": {{"mail": {{{}}}}}"#, influence("damage_reduction", "flat", "0.5"));
    silent(&battle("turns", r#""stats": {"magic_resistance": -0.5}, "items": ["mail"]"#, &items));
}

#[test]
fn an_influence_is_warned_of_only_if_nothing_pulls_against_it() {
    warns(
        &status("turns", &influence("damage_reduction", "flat", "§-0.25"), ""),
        "clamped_resistance",
        "-25%",
    );
    warns(
        &status("turns", &influence("frost_resistance", "override", "§1"), ""),
        "clamped_resistance",
        "80%",
    );
    let shred = influence("damage_reduction", "flat", "-0.25");
    silent(&status("turns", &shred, r#""stats": {"physical_resistance": 0.3}"#));
    silent(&format!(r#"{{"statuses": {{"s": {{{shred}}}}}}}"#));
    silent(&status("turns", &influence("damage_reduction", "more", "2"), ""));
}
