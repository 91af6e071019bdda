use super::*;

const MAGIC: &str = r#""abilities": {"bolt": {"tags": ["spell"], "catalyst": "staff"}},
    "items": {"oak": {"catalyst": "staff"}, "yew": {"catalyst": "bow"}}, "allow_warnings": ["unused"]"#;

#[test]
fn a_spell_whose_user_has_no_catalyst_is_warned_of() {
    let text = battle("turns", r#""items": ["yew"], "abilities": [§"bolt"]"#, MAGIC);
    warns(&text, "missing_catalyst", "add `oak` to its `items`");
    silent(&battle("turns", r#""items": ["oak"], "abilities": ["bolt"]"#, MAGIC));
}

#[test]
fn a_unit_is_judged_as_its_entries_and_heirs_complete_it() {
    let mage = |mark| format!(r#""mage": {{"resources": {{"health": 1}}, "abilities": [{mark}"bolt"]}}"#);
    silent(&battle(
        "turns",
        r#""unit": "mage", "items": ["oak"]"#,
        &format!(r#""units": {{{}}}, {MAGIC}"#, mage("")),
    ));
    silent(&format!(
        r#"{{"units": {{{}, "druid": {{"extends": "mage", "items": ["oak"]}}}}, {MAGIC}}}"#,
        mage("")
    ));
    warns(&format!(r#"{{"units": {{{}}}, {MAGIC}}}"#, mage("§")), "missing_catalyst", "no `staff`");
}
