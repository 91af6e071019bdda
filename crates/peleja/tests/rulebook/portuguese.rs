//! Errors, warnings and expectations in Portuguese.

use peleja::{Content, Diagnostic, Language::Portuguese};

fn first_fault(json: &str) -> Diagnostic {
    Content::from_json(json).unwrap_err().in_language(Portuguese).diagnostics()[0].clone()
}

#[test]
fn a_fault_keeps_its_code_place_and_suggestion() {
    let json = r#"{"units": {"ogro": {"resources": {"health": 5}, "abilitis": []}}}"#;
    let english = Content::from_json(json).unwrap_err().diagnostics()[0].clone();
    let fault = first_fault(json);
    assert_eq!(fault.message(), "não existe campo `abilitis`");
    let fixed_parts =
        |it: &Diagnostic| (it.code(), it.line(), it.column(), it.suggestion().map(str::to_owned));
    assert_eq!(fixed_parts(&fault), fixed_parts(&english));
}

#[test]
fn the_help_on_a_field_is_translated_too() {
    let fault = first_fault(r#"{"abilities": {"golpe": {"cooldown": []}}}"#);
    assert_eq!(fault.help(), Some("`cooldown`: O tempo até ela poder ser usada de novo. O padrão é 0."));
}

#[test]
fn a_slip_in_the_json_is_told_in_portuguese() {
    let fault = first_fault(r#"{"units": {} "items": {}}"#);
    assert_eq!(fault.message(), "isto não é JSON válido: falta uma vírgula");
}

#[test]
fn a_number_has_a_decimal_comma_unless_it_is_to_be_typed() {
    let content = Content::from_json(
        r#"{"statuses": {"fúria": {"influences": [{"channel": "damage_dealt", "bucket": "more", "value": "20%"}]}}}"#,
    );
    let warning = content.unwrap().sources().warnings().unwrap()[0].clone().in_language(Portuguese);
    assert_eq!(warning.diagnostic().message(), "esta etapa multiplica, então 20% é × 0,2");
    assert_eq!(
        warning.diagnostic().help(),
        Some("para 20% a mais, escreva 1.2; se a intenção é × 0,2, escreva 0.2")
    );
}

#[test]
fn an_expectation_is_worded_again_with_the_same_verdict() {
    let content = Content::from_json(
        r#"{"mode": "turns", "max_rounds": 1, "units": {"u": {"resources": {"health": 10.5}}},
            "teams": {"a": [{"unit": "u", "id": "ana"}], "b": [{"unit": "u", "id": "bia"}]},
            "expect": [{"value": "ana.health", "round": 1, "min": 0.5, "max": 2}]}"#,
    );
    let found = content.unwrap().check_expectations().unwrap().remove(0).in_language(Portuguese);
    assert_eq!(
        (&*found.subject, &*found.expected, &*found.actual, found.passed),
        ("ana.health, depois da rodada 1", "de 0,5 a 2", "10,5", false)
    );
}

#[test]
fn a_failed_call_is_told_in_either_language() {
    let error = Content::from_json("{}").unwrap().stat("agilty").unwrap_err();
    assert_eq!(error.text(Portuguese), r#"não existe atributo "agilty"; você quis dizer "agility"?"#);
    assert_eq!(error.text(peleja::Language::English), error.to_string());
}
