use super::*;

fn numbered(count: usize, row: impl Fn(usize) -> String) -> String {
    (0..count).map(row).collect::<Vec<_>>().join(",")
}

#[test]
fn json_and_formulas_nest_64_deep() {
    let json =
        |depth: usize| format!(r#"{{"metadata": {}{}}}"#, "[".repeat(depth - 1), "]".repeat(depth - 1));
    let formula = |depth: usize| amount(&format!("{}1{}", "(".repeat(depth), ")".repeat(depth)));
    loads(&json(64));
    loads(&formula(64));
    for text in [json(65), json(100_000), formula(65), formula(2_000), amount(&"-".repeat(4_000))] {
        only(faults(&text), "nesting limit of 64");
    }
}

#[test]
fn a_formula_has_4096_characters_with_its_named_formulas_written_out() {
    loads(&amount(&format!("{}round ", "round+".repeat(681))));
    only(faults(&amount(&format!("{}1", "1+".repeat(2_048)))), "4,096 characters");
    let doubling = numbered(40, |n| format!(r#""f{}": "f{n} + f{n}""#, n + 1));
    let found = faults(&format!(r#"{{"formulas": {{"f0": "round", {doubling}}}}}"#));
    assert!(found[0].message().contains("4,096 characters"), "{found:?}");
}

#[test]
fn constant_counts_and_times_keep_to_their_limits() {
    refused(&amount("§1001d6"), "1,000 dice");
    refused(&amount("§1d0"), "1 side");
    refused(&effect(r#""type": "chain", "jumps": §1001"#), "limit of 1,000");
    refused(&effect(r#""type": "dodge", "repeat": §"2 * 501""#), "limit of 1,000");
    refused(&effect(r#""type": "projectile", "speed": §0"#), "above 0");
    refused(&trigger(r#""interval": §0.0009"#), "at least 1 ms");
    refused(&status(r#""default_duration": §-2"#), "negative");
    refused(&ability(r#""channel": {"interval": 1, "pulses": §1001}"#), "limit of 1,000");
    refused(r#"{"rules": {"tick_rate": §1001}}"#, "limit of 1,000");
    refused(r#"{"rules": {"round_seconds": §0}}"#, "at least 1 ms");
    refused(r#"{"rules": {"actions": {"main": §1001}}}"#, "limit of 1,000");
}

#[test]
fn teams_keep_to_their_limits() {
    refused(&scenario(r#"{"unit": "imp", "count": §4000000000}"#, ""), "limit of 1,000,000");
    let two = r#"{"unit": "imp", "count": 600000}, {"unit": "imp", "id": "b", "count": §600000}"#;
    refused(&scenario(two, ""), "1,000,000 units");
    let stats = format!(r#""stats": {{{}}}"#, numbered(100, |n| format!(r#""s{n}": 0"#)));
    refused(&scenario(r#"{"unit": "imp", "count": §600000}"#, &stats), "50,000,000");
    refused(&scenario(r#"{"unit": "imp", "at": §[0, -1000001]}"#, ""), "±1,000,000");
    refused(&scenario(r#"{"unit": "imp", "count": 3, "spacing": §[600000, 0]}"#, ""), "±1,000,000");
}

#[test]
fn extends_and_stats_that_read_stats_go_64_deep() {
    let line = |depth| {
        let heirs = numbered(depth, |n| format!(r#""i{n}": {{"extends": "i{}"}}"#, n + 1));
        format!(r#"{{"items": {{{heirs}, "i{depth}": {{}}}}}}"#)
    };
    loads(&line(64));
    only(faults(&line(20_000)), "64 definitions deep");
    let reading = |depth| {
        let stats = numbered(depth + 1, |n| format!(r#""s{n}": 0"#));
        let rows = numbered(depth, |n| {
            format!(r#"{{"channel": "s{n}", "bucket": "flat", "value": "holder.s{}"}}"#, n + 1)
        });
        format!(r#"{{"stats": {{{stats}}}, "items": {{"i": {{"influences": [{rows}]}}}}}}"#)
    };
    loads(&reading(64));
    only(faults(&reading(5_000)), "64 deep");
}

#[test]
fn a_small_file_cannot_be_copied_into_a_huge_one() {
    let heirs = numbered(2_000, |n| format!(r#""i{n}": {{"extends": "base"}}"#));
    let base = format!(r#""base": {{"description": "{}"}}"#, "x".repeat(100_000));
    only(faults(&format!(r#"{{"items": {{{base}, {heirs}}}}}"#)), "limit on copying");
}

#[test]
fn a_file_holds_two_and_a_half_million_values_and_its_texts_count_once() {
    let with = |metadata: String| format!(r#"{{"items": {{"i": {{"metadata": {metadata}}}}}}}"#);
    let many = "0,".repeat(2_500_000);
    only(faults(&with(format!("[{many}]"))), "2,500,000 values");
    loads(&with(format!("{many:?}")));
}
