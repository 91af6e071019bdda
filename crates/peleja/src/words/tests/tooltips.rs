//! Tooltips say what a definition does.

use crate::Language::{English, Portuguese};
use crate::{Content, Section};

const WORLD: &str = r#"
    "stats": {"intelligence": 0}, "damage_types": {"cortante": {}},
    "units": {"wolf": {"resources": {"health": 9, "mana": 9}}}"#;

fn tooltips(section: Section, definitions: &str) -> [String; 2] {
    let content = Content::from_json(&format!("{{{WORLD}, {definitions}}}")).unwrap();
    [English, Portuguese].map(|language| content.definition(section, "it").unwrap().describe(language))
}

fn status(fields: &str) -> [String; 2] {
    tooltips(Section::Status, &format!(r#""statuses": {{"it": {{{fields}}}}}"#))
}

/// Without the sentence that every such ability ends with.
fn effect(fields: &str) -> [String; 2] {
    let texts =
        tooltips(Section::Ability, &format!(r#""abilities": {{"it": {{"effects": [{{{fields}}}]}}}}"#));
    texts.map(|text| text.rsplit_once(". ").unwrap().0.to_owned())
}

fn amount(formula: &str) -> String {
    let [english, _] = effect(&format!(r#""type": "damage", "amount": "{formula}""#));
    english.strip_prefix("Deals physical damage equal to ").unwrap().to_owned()
}

#[test]
fn a_ticking_status_reads_as_one_sentence() {
    assert_eq!(
        status(
            r#""default_duration": 2.5,
               "triggers": [{"interval": 0.5, "effects": [{"type": "damage", "amount": 3, "damage_type": "poison"}]}]"#
        ),
        [
            "Deals 3 poison damage every 0.5 s for 2.5 s. Reapplying renews it.",
            "Causa 3 de dano de veneno a cada 0,5 s por 2,5 s. Reaplicar renova a duração.",
        ]
    );
}

#[test]
fn a_bonus_on_a_stat_reads_as_a_percentage_of_it() {
    assert_eq!(
        effect(r#""type": "damage", "amount": "actor.intelligence", "bonus": "30%", "damage_type": "magic""#),
        [
            "Deals magic damage equal to 130% of Intelligence",
            "Causa dano mágico igual a 130% de Intelligence"
        ]
    );
}

#[test]
fn a_formula_keeps_its_meaning() {
    for (formula, words) in [
        ("(actor.intelligence + 2) * 3", "(Intelligence + 2) × 3"),
        ("9 - (actor.intelligence - 2)", "9 − (Intelligence − 2)"),
        ("9 / (actor.intelligence * 3)", "9 ÷ (Intelligence × 3)"),
        ("0.25 * target.mana + 1d4", "25% of the target's Mana + 1d4"),
        ("clamp(round, 2, 5)", "(the lesser of (the greater of the round and 2) and 5)"),
        ("5 * (round > 2)", "5 × (1 if the round > 2, or else 0)"),
        (
            "if(not (round > 2 and is_alive(target)), 1, 2)",
            "(1 if the round ≤ 2 or the target is dead, or else 2)",
        ),
    ] {
        assert_eq!(amount(formula), words);
    }
}

#[test]
fn portuguese_joins_prepositions_to_articles_and_knows_an_adjective() {
    let [_, text] =
        effect(r#""type": "damage", "target": "self", "amount": "actor.health", "damage_type": "cortante""#);
    assert_eq!(text, "Causa ao usuário dano cortante igual à Vida");
}

#[test]
fn each_kind_of_bucket_reads_differently() {
    for (bucket, value, english, portuguese) in [
        ("flat", "-5%", "-5% Critical Chance.", "-5% de Chance de Crítico."),
        ("increased", "20%", "Increases Critical Chance by 20%.", "Aumenta Chance de Crítico em 20%."),
        ("more", "0.65", "35% less Critical Chance.", "35% a menos de Chance de Crítico."),
        ("override", "1", "Sets Critical Chance to 100%.", "Muda Chance de Crítico para 100%."),
    ] {
        let fields = format!(
            r#""influences": [{{"channel": "crit_chance", "bucket": "{bucket}", "value": "{value}"}}]"#
        );
        assert_eq!(status(&fields), [english, portuguese]);
    }
}

#[test]
fn a_param_that_no_effect_sets_reads_as_its_number() {
    let [english, _] = status(r#""params": {"points": 7}, "shield": {"amount": "params.points"}"#);
    assert_eq!(english, "Absorbs 7 damage. Reapplying replaces the shield.");
}

#[test]
fn turns_count_whole_rounds_and_have_no_ranges() {
    let in_mode = |mode| {
        let definitions = format!(
            r#""mode": "{mode}", "teams": {{"a": [{{"unit": "wolf"}}], "b": [{{"unit": "wolf", "id": "foe"}}]}},
               "abilities": {{"it": {{"range": 4, "cooldown": 15,
                                     "effects": [{{"type": "damage", "amount": 1, "damage_type": "shock"}}]}}}}"#
        );
        tooltips(Section::Ability, &definitions)[0].clone()
    };
    assert_eq!(in_mode("turns"), "Deals 1 shock damage. Offensive action, on an enemy. Cooldown: 2 rounds.");
    assert_eq!(
        in_mode("realtime"),
        "Deals 1 shock damage (on hit, applies Stun for 0.5 s). Offensive action, on an enemy. Range: 4. Cooldown: 15 s."
    );
}

/// What the examples leave out. A message that is missing, or lacks an argument, panics in a test build.
#[test]
fn the_rarer_components_all_have_words_of_their_own() {
    let content = Content::from_json(include_str!("rarities.jsonc")).unwrap();
    for language in [English, Portuguese] {
        let sections = [Section::Ability, Section::Status, Section::Unit];
        let definitions = sections.iter().flat_map(|&section| content.definitions(section));
        let texts: Vec<_> = definitions.map(|definition| definition.describe(language)).collect();
        for (place, text) in texts.iter().enumerate() {
            assert!(!texts[..place].contains(text), "{text}");
            assert!(
                !["  ", " .", " ,", "()", "\u{fdd0}", " de o alvo", " a o "]
                    .iter()
                    .any(|flaw| text.contains(flaw)),
                "{text}"
            );
        }
    }
}

#[test]
fn an_aggregate_names_its_side_and_its_filter() {
    assert_eq!(amount("sum(allies, each.health)"), "the total Health of all allies");
    assert_eq!(amount("highest(everyone, each.agility)"), "the highest Agility among units");
    assert_eq!(
        effect(r#""type": "damage", "amount": "count(enemies, stacks_of(each, poison) > 0)""#),
        [
            "Deals physical damage equal to the number of enemies (counting a unit only if that unit has Poison)",
            "Causa dano físico igual ao número de inimigos (contando só se o combatente tiver Veneno)",
        ]
    );
}

#[test]
fn dice_say_what_is_kept_and_what_explodes() {
    assert_eq!(
        effect(r#""type": "damage", "amount": "4d6!kh3""#),
        [
            "Deals 4d6 (adding another roll on each 6; keeping the highest 3) physical damage",
            "Causa 4d6 (somando outra rolagem a cada 6; ficando com os 3 maiores) de dano físico",
        ]
    );
}

#[test]
fn a_share_that_is_a_formula_and_a_card_that_cannot_be_played_read_plainly() {
    assert_eq!(
        effect(r#""type": "damage", "amount": 5, "penetration": "actor.intelligence / 100""#),
        [
            "Deals 5 physical damage (ignores a share of the reduction equal to Intelligence ÷ 100)",
            "Causa 5 de dano físico (ignora uma fração da redução igual a Intelligence ÷ 100)"
        ]
    );
    let [curse, _] = tooltips(Section::Ability, r#""abilities": {"it": {"condition": false}}"#);
    assert!(curse.ends_with("Cannot be used."), "{curse}");
}

#[test]
fn a_param_that_is_the_points_of_a_shield_reads_as_what_it_absorbs() {
    let guard = r#""statuses": {"block": {"params": {"points": 0}, "shield": {"amount": "params.points"}}},
        "abilities": {"it": {"target": "self", "effects": [{"type": "apply_status", "status_id": "block", "params": {"points": 5}}]}}"#;
    let [english, portuguese] = tooltips(Section::Ability, guard);
    assert!(english.starts_with("Applies Block (absorbs 5 damage)."), "{english}");
    assert!(portuguese.starts_with("Aplica Block (absorve 5 de dano)."), "{portuguese}");
}
