//! Advice in words.

use crate::{
    Advice, Battle, Considered, Content, Control, Focus, Language, Manner, Number, Stance, Suggestion,
};

const LANGUAGES: [Language; 2] = [Language::English, Language::Portuguese];

fn hunt(mode: &str) -> Battle {
    let scenario = r#"{
        "mode": "MODE",
        "abilities": {
            "bite": {"effects": [{"type": "damage", "amount": 5}]},
            "rest": {"target": "self", "effects": [{"type": "heal", "amount": 1}]}
        },
        "units": {"wolf": {"resources": {"health": 9}, "stats": {"agility": 2}, "abilities": ["bite", "rest"]}},
        "teams": {"pack": [{"unit": "wolf", "count": 3}], "herd": [{"id": "deer", "resources": {"health": 5}}]}
    }"#;
    Battle::new(&Content::from_json(&scenario.replace("MODE", mode)).unwrap(), 1).unwrap()
}

fn considered(advice: Advice, playouts: u32, millionths: i64) -> Considered {
    Considered { advice, playouts, win_chance: Number::from_millionths(millionths) }
}

#[test]
fn a_choice_names_its_ability_and_any_target_but_the_unit_itself() {
    let mut battle = hunt("turns");
    battle.set_team_control("pack", Control::Host).unwrap();
    battle.run_to_decision().unwrap();
    let mut choices = Vec::new();
    battle.choices(battle.acting().unwrap().id(), &mut choices).unwrap();
    let texts = |language| -> Vec<_> {
        choices.iter().map(|choice| Advice::Choice(choice.clone()).text(&battle, language)).collect()
    };
    assert_eq!(texts(Language::English), ["Bite on Deer", "Rest", "end the turn"]);
    assert_eq!(texts(Language::Portuguese), ["Bite em Deer", "Rest", "encerrar o turno"]);
}

#[test]
fn a_stance_tells_its_group_its_manner_its_end_and_its_focus() {
    let battle = hunt("realtime");
    let until = Some(Number::from_millionths(2_333_333));
    let stance = Stance { manner: Manner::Withhold("bite".into()), until, focus: Focus::Like(3) };
    let suggestion = Suggestion {
        units: battle.units().take(3).map(|unit| unit.id()).collect(),
        considered: vec![considered(Advice::Stance(stance), 1, 0)],
    };
    let sentence =
        |language| String::from_iter(suggestion.pieces(&battle, language).into_iter().map(|it| it.text));
    assert_eq!(
        LANGUAGES.map(sentence),
        [
            "Choice for Wolf 1 and 2 others: hold back Bite until 2.33 s, going for Deer.",
            "Escolha para Wolf 1 e mais 2: poupar Bite até 2,33 s, com foco em Deer."
        ]
    );
}

#[test]
fn a_chance_is_never_rounded_to_a_certainty() {
    let text =
        |playouts, chance| considered(Advice::Stance(Stance::default()), playouts, chance).chance_text();
    let texts = [0, 1, 834_000, 999_000, 1_000_000].map(|chance| text(9, chance).unwrap());
    assert_eq!(texts, ["0%", "<1%", "83%", ">99%", "100%"]);
    assert_eq!(text(0, 0), None);
}
