use super::load;
use crate::content::model::{Effect, TagSet};
use crate::effects::EffectKind;
use crate::formula::{Binary, Formula, Role};
use crate::ids::{AbilityId, StatId};
use crate::number::Number;

fn compiled(formula: &str) -> Formula {
    let content = load(&format!(r#"{{"abilities": {{"a": {{"condition": "{formula}"}}}}}}"#));
    content.compiled().abilities[AbilityId(0)].condition.clone().unwrap()
}

/// The effects of `text` that have an `effect_id`, sorted by it.
fn marked(text: &str) -> (crate::Content, Vec<Effect>) {
    let content = load(text);
    let effects = content.compiled().effects.iter().map(|(_, effect)| effect.clone());
    let mut effects: Vec<_> = effects.filter(|effect| effect.id.is_some()).collect();
    effects.sort_by_key(|effect| effect.id.clone());
    (content, effects)
}

#[test]
fn constants_are_folded_with_the_usual_precedence() {
    for (formula, value) in [
        ("1 + 2 * 3 - 4 / 8", "6.5"),
        ("10 - 3 - 2", "5"),
        ("100 * 110%", "110"),
        ("-1 / 3", "-0.333333"),
        ("not 1 == 2 AND 3 >= 3", "1"),
        ("1 or 0 and 0", "1"),
        ("clamp(7, 1, 5) + min(3, 2, 4) + MAX(1, 2) + abs(-1)", "10"),
        ("floor(-1.5) + ceil(1.2) + round(2.5)", "3"),
        ("if(0, 1 / 0, 2)", "2"),
        ("0 and actor.agility", "0"),
    ] {
        assert_eq!(compiled(formula).constant(), Some(value.parse().unwrap()), "{formula}");
    }
}

#[test]
fn what_fails_or_follows_a_variable_is_left_unfolded() {
    let number = |value: i32| Formula::Constant(value.into());
    let chain = |first, rest: &[(Binary, Formula)]| Formula::Chain(Box::new(first), rest.into());
    assert_eq!(compiled("2 * 3 / 0"), chain(number(6), &[(Binary::Divide, number(0))]));
    let rest = [(Binary::Divide, number(3)), (Binary::Multiply, number(3))];
    assert_eq!(compiled("self.agility / 3 * 3"), chain(Formula::Stat(Role::Actor, StatId::AGILITY), &rest));
}

#[test]
fn named_values_are_placed_after_params_and_each_roll_has_its_own_site() {
    let (_, effects) = marked(
        r#"{"statuses": {"s": {"params": {"p": 0}, "triggers": [{"interval": 1, "effects": [
            {"type": "group", "effect_id": "a", "let": {"x": "1d6", "y": "x"}, "condition": "1d6", "effects": [
                {"type": "group", "effect_id": "b", "let_each": {"x": "y"}, "condition": "x"}]}]}]}}}"#,
    );
    let [EffectKind::Group(outer), EffectKind::Group(inner)] = [&effects[0].kind, &effects[1].kind] else {
        panic!()
    };
    let roll = |site| Formula::Dice { dice: crate::Dice::plain(1, 6), count: None, site };
    assert_eq!((&outer.once[0].1, &effects[0].condition), (&roll(0), &Some(roll(1))));
    assert_eq!((&outer.once[1].1, &inner.each[0].1), (&Formula::Value(1), &Formula::Value(2)));
    assert_eq!(effects[1].condition, Some(Formula::Value(3)));
}

#[test]
fn rounds_are_seconds_unless_the_status_counts_a_boundary() {
    let (_, effects) = marked(
        r#"{"rules": {"round_seconds": 4}, "constants": {"long": "3 rounds"},
            "statuses": {"s": {"duration_tick_boundary": "end_round"}}, "abilities": {"a": {"effects": [
                {"type": "apply_status", "effect_id": "a", "status_id": "s", "duration": "long"},
                {"type": "apply_status", "effect_id": "b", "status_id": "slow", "duration": "long"}]}}}"#,
    );
    let duration = |effect: &Effect| match &effect.kind {
        EffectKind::ApplyStatus(apply) => apply.duration.as_ref()?.constant(),
        _ => None,
    };
    assert_eq!([duration(&effects[0]), duration(&effects[1])], [3, 12].map(|it| Some(Number::from(it))));
}

#[test]
fn an_effect_has_its_abilitys_tags_and_immunity_sees_those_around_it_too() {
    let (content, effects) = marked(
        r#"{"abilities": {"a": {"tags": ["bow"], "effects": [{"type": "area", "radius": 1, "tags": ["blast"],
            "effects": [{"type": "damage", "effect_id": "a", "amount": 1, "damage_type": "frost"}]}]}}}"#,
    );
    let names = |tags: &TagSet| {
        let mut names: Vec<_> = tags.iter().map(|tag| content.compiled().tags.name(tag)).collect();
        names.sort_unstable();
        names.join(" ")
    };
    assert_eq!(names(&effects[0].tags), "action bow damage frost offensive");
    assert_eq!(names(&effects[0].immunity_tags), "action blast bow damage frost offensive");
}
