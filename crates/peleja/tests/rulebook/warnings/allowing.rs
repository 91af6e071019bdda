use super::*;

fn ring(mark: &str) -> String {
    influence("damage_dealt", "more", &format!(r#"{mark}"20%""#))
}

const ALLOW: &str = r#""allow_warnings": ["percent_multiplier"]"#;

#[test]
fn a_definition_allows_a_warning_for_itself_and_its_heirs() {
    let allowed = format!(r#""a": {{{ALLOW}, {}}}, "heir": {{"extends": "a"}}"#, ring(""));
    warns(&format!(r#"{{"items": {{{allowed}, "b": {{{}}}}}}}"#, ring("§")), "percent_multiplier", "1.2");
    warns(
        &format!(r#"{{"items": {{"a": {{"allow_warnings": ["unused"], {}}}}}}}"#, ring("§")),
        "percent_multiplier",
        "1.2",
    );
}

#[test]
fn a_file_allows_a_warning_for_itself_and_not_for_what_it_includes() {
    let entry = format!(r#"{{{ALLOW}, "include": ["b.json"], "items": {{"a": {{{}}}}}}}"#, ring(""));
    let sources =
        Sources::memory("a.json", entry).file("b.json", format!(r#"{{"items": {{"b": {{{}}}}}}}"#, ring("")));
    let found = sources.warnings().unwrap();
    assert_eq!(found.iter().map(|warning| warning.diagnostic().file()).collect::<Vec<_>>(), ["b.json"]);
}

#[test]
fn an_inherited_mistake_is_told_once() {
    let items = format!(r#""a": {{{}}}, "b": {{"extends": "a"}}, "c": {{"extends": "a"}}"#, ring("§"));
    warns(&format!(r#"{{"items": {{{items}}}}}"#), "percent_multiplier", "1.2");
}

#[test]
fn a_misspelt_code_is_an_error() {
    let error = Sources::memory("a.json", r#"{"allow_warnings": ["unusd"]}"#).warnings().unwrap_err();
    assert_eq!(error.diagnostics()[0].suggestion(), Some("unused"));
}
