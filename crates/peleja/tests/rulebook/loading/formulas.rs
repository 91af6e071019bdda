use super::*;

#[test]
fn a_fault_of_syntax_is_shown_inside_the_formula() {
    refused(&amount("1 + §* 2"), "expected a number or a name, found `*`");
    refused(&amount("(1 + 2§"), "expected `)`");
    refused(&amount("1§,5"), "decimals take a point");
    refused(&amount("1 §= 1"), "formulas write `==`");
    refused(&amount("1 < 2 §< 3"), "do not chain");
    refused(&amount("§clamp(1, 2)"), "clamp(value, low, high)");
    refused(&amount("§2 rounds"), "cannot be given in rounds");
}

#[test]
fn columns_count_characters_and_escapes_as_they_are_written() {
    let fault = refused(&amount(r"has_tag(actor, 'ç\u00e7\ud83d\ude00\n') + actor.§agilty"), "`agilty`");
    assert_eq!(fault.suggestion(), Some("agility"));
}

#[test]
fn every_kind_of_name_must_exist() {
    refused(&amount("§flor(1)"), "unknown function");
    refused(&amount("§actr.agility"), "unknown unit");
    refused(&amount("stacks_of(target, §poisn)"), "unknown status");
    refused(&amount("cooldown_of(actor, §b)"), "unknown ability");
    refused(&amount("lookup(§levels, 1)"), "unknown table");
    refused(&amount("§agility"), "`actor.agility`");
    refused(&status(r#""params": {"power": 1}, "strength": "params.§powr""#), "unknown param");
}

#[test]
fn a_name_is_available_only_where_it_means_something() {
    for name in ["stacks", "duration", "holder.agility", "source.agility", "params.power"] {
        refused(&amount(&format!("1 + §{name}")), "only in a status");
    }
    refused(&amount("§jump"), "inside a `chain`");
    refused(&amount("§pulse"), "inside a `zone`");
    refused(&amount("§repetition"), "with `repeat`");
    refused(&amount("§anchor.radius"), "`where` and `prefer`");
    refused(&amount("§status.stacks"), "`modify_status`");
    refused(&amount("§living(red)"), "`expect`");
    refused(&trigger(r#""interval": 1, "condition": "§other.health""#), "in a reaction");
    refused(&trigger(r#""interval": 1, "condition": "§event.amount""#), "in a reaction");
    refused(&trigger(r#""on": "healed", "condition": "§event.duration""#), r#""before": "status""#);
    refused(&ability(r#""cost": {"health": "§target.health"}"#), "`target` can be used only");
    refused(&status(r#""action_constraints": [{"condition": "§target.health"}]"#), "`target`");
    refused(&status(r#""max_stacks": "§round""#), "fixed number");
    loads(&trigger(r#""before": "status", "condition": "event.duration + other.health + source.health""#));
}

#[test]
fn dice_are_rolled_only_in_effects_and_never_to_pick_units() {
    refused(&ability(r#""condition": "§1d6 > 3""#), "dice can be used only");
    refused(&trigger(r#""interval": 1, "chance": "§1d2""#), "dice");
    refused(&effect(r#""type": "dodge", "target": {"prefer": "§1d6"}"#), "dice");
    loads(&effect(r#""type": "dodge", "target": {"count": "1d3"}, "repeat": "d4""#));
}

#[test]
fn a_named_value_is_seen_only_within_its_group_and_after_its_place() {
    refused(&effect(r#""type": "group", "let": {"first": "§second", "second": 1}"#), "unknown name");
    let after = r#""effects": [{"type": "group", "let": {"roll": 1}}, {"type": "heal", "amount": "§roll"}]"#;
    refused(&ability(after), "unknown name `roll`");
}

#[test]
fn a_named_formula_is_blamed_for_its_own_faults_and_its_user_for_the_place() {
    let with = |formula: &str, used: &str| {
        format!(
            r#"{{"formulas": {{"f": "{formula}"}}, "abilities": {{"a": {{"range": "{used}", "windup": "f"}}}}}}"#
        )
    };
    refused(&with("actor.§might", "f"), "unknown stat");
    refused(&with("1 + §f", "f"), "in a loop");
    refused(r#"{"formulas": {"f": "stacks"}, "abilities": {"a": {"range": "1 + §f"}}}"#, "`stacks`");
    refused(r#"{"formulas": {"unused": "other.§might"}}"#, "unknown stat");
    loads(r#"{"formulas": {"unused": "other.agility * stacks * 1d6"}}"#);
}

#[test]
fn a_constant_must_be_a_fixed_number() {
    refused(r#"{"constants": {"c": "§round"}, "stats": {"a": "c"}}"#, "fixed number");
    refused(r#"{"constants": {"c": §"1 / 0"}, "stats": {"a": "c"}}"#, "divides by zero");
    loads(&amount("1 / 0"));
}

#[test]
fn an_aggregate_is_checked_where_it_is_written() {
    refused(&amount("sum(enemies, §1d6)"), "dice cannot be rolled inside");
    refused(&amount("count(§foes)"), "unknown side `foes`");
    refused(&amount("§each.health"), "only inside `count`");
    refused(&amount("§sum(enemies)"), "sum(side, value, filter)");
    refused(
        &scenario(r#"{"unit": "imp"}"#, r#""expect": [{"that": "count(§allies)"}]"#),
        "where a unit acts",
    );
    let circular =
        r#""influences": [§{"channel": "agility", "bucket": "flat", "value": "sum(allies, each.agility)"}]"#;
    refused(&status(circular), "agility");
    loads(r#"{"formulas": {"wounded": "each.health < each.max_health"}}"#);
}

#[test]
fn dice_that_cannot_be_rolled_are_refused() {
    refused(&amount("§2d6kh3"), "keep from 1 to 2");
    refused(&amount("§2d6kl0"), "keep from 1 to 2");
    refused(&amount("§1d1!"), "without end");
    refused(&amount("§(500 * 3)d6"), "1,000 dice");
}

#[test]
fn a_formula_with_parameters_is_checked_with_its_calls() {
    let game = |formulas: &str| format!(r#"{{"formulas": {{{formulas}}}}}"#);
    loads(&game(r#""f(a, b)": "a.health + b + stacks_of(a, b)""#));
    refused(&game(r#""f(a)": "a + §b""#), "unknown name `b`");
    refused(&game(r#"§"f(a, a)": "a""#), "given twice");
    refused(&game(r#""g": "§f(1, 2)", "f(a)": "a""#), "write `f(a)`");
    refused(&game(r#""g": "f(§1)", "f(a)": "a.health""#), "expected a name");
    refused(&game(r#""f(a)": "§f(a)""#), "loop");
    let doubling = format!(r#""g": "{}1{}", "f(a)": "a + a""#, "f(".repeat(25), ")".repeat(25));
    only(faults(&game(&doubling)), "4,096 characters");
}

#[test]
fn fields_that_would_do_nothing_or_mislead_are_refused() {
    refused(&ability(r#"§"reason": "no""#), "has none");
    refused(&effect(r#""type": "damage", "amount": 1, "penetration": §30"#), "is a share");
    refused(&ability(r#""effects": [§{"type": "copy_status"}]"#), "the same unit");
    refused(&trigger(r#""interval": "§1d6""#), "dice");
    refused(r#"{"units": {"u": {"resources": {"health": {"max": 1, §"hidden": true}}}}}"#, "health cannot");
}
