//! Names, events, refusals and breakdowns in words.

use crate::Language::{English, Portuguese};
use crate::{
    Battle, Command, Content, Detail, Effect, Error, EventKind, Language, Mention, Number, Progress,
};

fn battle(definitions: &str, heroes: &str) -> Battle {
    let text = format!(
        r#"{{"mode": "turns", "max_rounds": 1, "rules": {{"base_crit_chance": 0, "extra_attack_ratio": null}}, {definitions}
            "teams": {{"heroes": [{heroes}], "monsters": [{{"id": "ogre", "resources": {{"health": 100}}}}]}}}}"#
    );
    Battle::new(&Content::from_json(&text).unwrap(), 1).unwrap()
}

/// A mage with one ability, which has these effects.
fn casting(definitions: &str, effects: &str) -> Battle {
    battle(
        &format!(r#"{definitions} "abilities": {{"zap": {{"effects": [{effects}]}}}},"#),
        r#"{"id": "mage", "resources": {"health": 50}, "stats": {"agility": 1}, "abilities": ["zap"]}"#,
    )
}

fn told<T>(mut battle: Battle, tell: impl Fn(crate::Event) -> Option<T>) -> Vec<T> {
    let mut all = Vec::new();
    loop {
        let progress = battle.step().unwrap();
        all.extend(battle.events().filter_map(&tell));
        if progress != Progress::Running {
            return all;
        }
    }
}

#[test]
fn a_language_is_read_from_its_tag_in_any_case() {
    for (tag, language) in [("en", English), ("EN-gb", English), ("pt-BR", Portuguese), ("pt_br", Portuguese)]
    {
        assert_eq!(tag.parse(), Ok(language));
        assert_eq!(language.tag().parse(), Ok(language));
    }
    assert!("es".parse::<Language>().is_err() && "".parse::<Language>().is_err());
}

#[test]
fn numbers_keep_every_digit_and_portuguese_has_a_decimal_comma() {
    let number: Number = "-9000000000000.000001".parse().unwrap();
    assert_eq!(number.text(English), "-9000000000000.000001");
    assert_eq!(number.text(Portuguese), "-9000000000000,000001");
}

#[test]
fn a_label_has_a_number_or_an_id_only_where_two_units_would_read_the_same() {
    let battle = battle(
        r#""units": {"imp": {"display_name": "Diabrete", "resources": {"health": 1}},
                     "knight": {"display_name": "Knight", "resources": {"health": 1}},
                     "cleric": {"display_name": "Cleric", "resources": {"health": 1}},
                     "dire_wolf": {"resources": {"health": 1}}},"#,
        r#"{"unit": "imp", "count": 2}, {"unit": "imp", "id": "late", "count": 1}, {"unit": "knight", "id": "aldo"},
           {"unit": "knight", "id": "bia"}, {"unit": "cleric", "id": "caio"}, {"unit": "dire_wolf", "count": 2}"#,
    );
    let labels: Vec<_> = battle.units().map(|unit| unit.label()).collect();
    assert_eq!(
        labels.join(", "),
        "Diabrete (imp_1), Diabrete 2, Diabrete (late_1), Knight (aldo), Knight (bia), Cleric, Dire Wolf 1, \
         Dire Wolf 2, Ogre"
    );
}

#[test]
fn a_summoned_unit_is_labelled_with_its_number() {
    let battle = casting(
        r#""units": {"wolf": {"resources": {"health": 1}}},"#,
        r#"{"type": "summon", "unit": "wolf", "count": 2}"#,
    );
    let lines = told(battle, |event| event.text(English).filter(|text| text.contains("summons")));
    assert_eq!(lines, ["Mage summons Wolf #1.", "Mage summons Wolf #2."]);
}

#[test]
fn a_battle_is_told_in_sentences_with_plurals_and_translated_built_in_names() {
    let battle = casting(
        r#""statuses": {"mark": {"max_stacks": 5, "default_duration": 1, "duration_tick_boundary": "end_round"}},"#,
        r#"{"type": "damage", "amount": 12, "damage_type": "frost"}, {"type": "apply_status", "status_id": "stun"},
           {"type": "apply_status", "status_id": "mark", "stacks": 2}"#,
    );
    let lines = |language| told(battle.clone(), |event| event.text(language));
    assert_eq!(
        lines(English)[..7],
        [
            "Round 1",
            "Mage's turn",
            "Mage uses Zap on Ogre.",
            "Mage deals 12 frost damage to Ogre with Zap.",
            "Ogre gains Slow (2 s).",
            "Ogre gains Stun (0.5 s).",
            "Ogre gains Mark (2 stacks, 1 round).",
        ]
    );
    assert_eq!(
        lines(Portuguese)[3..7],
        [
            "Mage causa 12 de dano de gelo a Ogre com Zap.",
            "Ogre recebe Lentidão (2 s).",
            "Ogre recebe Atordoamento (0,5 s).",
            "Ogre recebe Mark (2 acúmulos, 1 rodada).",
        ]
    );
}

#[test]
fn the_pieces_make_up_the_text_and_damage_has_the_colour_of_its_type() {
    let battle = casting("", r#"{"type": "damage", "amount": 4, "damage_type": "magic", "crit_chance": 1}"#);
    let styled = told(battle, |event| {
        let pieces = event.pieces(English)?;
        assert_eq!(Some(pieces.iter().map(|piece| &*piece.text).collect()), event.text(English));
        let styled =
            pieces.iter().filter(|piece| matches!(piece.mention, Mention::Damage(_) | Mention::Critical));
        let styled: Vec<_> = styled.map(|piece| format!("{} {:?}", piece.text, piece.color())).collect();
        (!styled.is_empty()).then_some(styled)
    });
    assert_eq!(styled, [[r#"6 magic damage Some("purple")"#, "critical hit None"]]);
}

#[test]
fn a_name_is_never_read_as_part_of_a_message() {
    let name = "{ $target } \u{e000}\u{e001}";
    let battle =
        battle("", &format!(r#"{{"id": "odd", "display_name": "{name}", "resources": {{"health": 1}}}}"#));
    assert!(told(battle, |event| event.text(Portuguese)).contains(&format!("Vez de {name}")));
}

#[test]
fn a_refusal_gives_the_constraints_reason_or_else_the_name_of_its_status() {
    let statuses = r#""statuses": {"gag": {"display_name": "Mordaça", "action_constraints": [{}]},
                                   "nap": {"action_constraints": [{"reason": "está dormindo"}]}},"#;
    for (status, reason) in
        [("stun", "sob atordoamento"), ("gag", "sob efeito de Mordaça"), ("nap", "está dormindo")]
    {
        let mut battle = casting(statuses, "");
        while battle.acting().is_none() {
            battle.step().unwrap();
        }
        let [mage, ogre] = ["mage", "ogre"].map(|name| battle.unit_named(name).unwrap().id());
        battle.apply(ogre, mage, &Effect::apply_status(status, None, None)).unwrap();
        let Err(Error::Refused(refusal)) = battle.check(&Command::new(mage, "zap", ogre)) else {
            panic!("{status}")
        };
        assert_eq!(refusal.text(Portuguese), reason);
    }
}

#[test]
fn a_breakdown_shows_influenced_stats_and_leaves_out_steps_that_change_nothing() {
    let mut battle = casting(
        r#""statuses": {"bark": {"shield": {"amount": 5},
                                 "influences": [{"channel": "damage_reduction", "bucket": "flat", "value": "90%"}]}},"#,
        r#"{"type": "apply_status", "status_id": "bark"}, {"type": "damage", "amount": 41, "bonus": "10%"}"#,
    );
    battle.set_detail(Detail::Explanations);
    let summaries = told(battle, |event| match event.kind {
        EventKind::Damage { explanation, .. } => Some(explanation?.summary(Portuguese)),
        _ => None,
    });
    assert_eq!(
        summaries,
        [[
            "Redução de Dano de Ogre: base 0%; Bark +90% → 90%",
            "base 41; bônus da habilidade +10% → 45,1; redução de 90% ajustada ao limite das regras; \
             redução de 80% → 9,02; arredondado → 10; Bark absorve 5 → 5",
        ]]
    );
}

#[test]
fn the_extra_attack_is_marked_and_the_ordinary_one_is_not() {
    let content = r#"{"mode": "turns", "max_rounds": 1, "abilities": {"nip": {"effects": []}}, "teams": {
        "a": [{"id": "rat", "resources": {"health": 1}, "stats": {"agility": 10}, "abilities": ["nip"]}],
        "b": [{"id": "ogre", "resources": {"health": 1}, "stats": {"agility": 5}}]}}"#;
    let battle = Battle::new(&Content::from_json(content).unwrap(), 1).unwrap();
    let uses = told(battle, |event| {
        let mark = serde_json::to_value(&event).unwrap().get("extra_attack").cloned();
        let texts = [English, Portuguese].map(|language| event.text(language).unwrap_or_default());
        matches!(event.kind, EventKind::Used { .. }).then_some((mark, texts))
    });
    assert_eq!([&uses[0].0, &uses[1].0], [&Some(true.into()), &None]);
    assert_eq!(
        uses[0].1,
        [
            "Rat uses Nip on Ogre (extra attack, for agility).",
            "Rat usa Nip em Ogre (ataque extra, pela agilidade)."
        ]
    );
    assert_eq!(uses[1].1, ["Rat uses Nip on Ogre.", "Rat usa Nip em Ogre."]);
}
