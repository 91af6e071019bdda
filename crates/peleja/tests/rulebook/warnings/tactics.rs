use super::{battle, silent, warns};

fn tactic(target: &str, when: &str, sections: &str) -> String {
    let hero = format!(r#""abilities": ["a"], "tactics": [{{"use": "a", "when": {when}}}]"#);
    battle("turns", &hero, &format!(r#""abilities": {{"a": {{"target": "{target}"}}}}, {sections}"#))
}

#[test]
fn the_target_of_an_ability_aimed_at_oneself_is_no_enemy() {
    warns(&tactic("self", r#"§"distance(self, target) < 3""#, ""), "when_on_self", "write `self`");
    let named = r#""formulas": {"is_weak": "left < 3", "left": "target.health"}"#;
    warns(&tactic("self", r#"§"is_weak""#, named), "when_on_self", "`a` is aimed at its user");
}

#[test]
fn reading_oneself_or_a_real_target_is_left_alone() {
    silent(&tactic("self", r#""self.health < 3""#, ""));
    silent(&tactic("self", r#""health""#, r#""formulas": {"health": "self.health"}"#));
    silent(&tactic("ally", r#""target.health < 3""#, ""));
}
