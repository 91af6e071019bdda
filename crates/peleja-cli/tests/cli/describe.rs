//! `peleja describe`.

use crate::support::{DUEL, Folder, Ran, example};

fn describe(arguments: &[&str]) -> Ran {
    Folder::with(&[("duel.json", DUEL)]).peleja(&[&["describe", "duel.json"], arguments].concat())
}

#[test]
fn with_no_id_it_lists_everything_by_section() {
    describe(&[])
        .exits(0)
        .prints("Abilities\n  Slash (slash)\n    Deals 30 physical damage. Offensive action, on an enemy.\n")
        .prints("Statuses\n");
}

#[test]
fn a_tooltip_follows_a_change_to_the_rules() {
    describe(&["slash", "--set", "abilities.slash.charges=2", "--lang", "pt-BR"])
        .prints("Causa 30 de dano físico. Ação ofensiva, contra um inimigo. 2 usos por combate.");
}

#[test]
fn an_id_gives_each_definition_that_has_it() {
    let described = describe(&["poison", "--json", "--lang", "pt-br"]).exits(0).json();
    assert_eq!(described["language"], "pt-BR");
    let tooltips = described["tooltips"].as_array().unwrap();
    assert_eq!(
        tooltips.iter().map(|tooltip| &tooltip["section"]).collect::<Vec<_>>(),
        ["status", "damage_type"]
    );
    assert_eq!(tooltips[0]["name"], "Veneno");
    assert_eq!(
        tooltips[0]["text"],
        "Causa 20 de dano de veneno a cada segundo por 5 s. Reaplicar renova a duração."
    );
}

#[test]
fn a_wrong_id_names_the_nearest() {
    assert_eq!(describe(&["slahs"]).exits(2).complains(r#"did you mean "slash"?"#).out, "");
}

#[test]
fn control_characters_in_names_are_escaped() {
    let folder = Folder::with(&[("odd.json", r#"{"statuses": {"odd": {"display_name": "a\u001b[2J\rb"}}}"#)]);
    folder.peleja(&["describe", "odd.json", "odd"]).exits(0).prints(r"a\u{1b}[2J\rb");
}

/// A message that is missing, or lacks an argument, panics in a test build.
#[test]
fn every_recipe_is_described_and_told_in_both_languages() {
    let folder = Folder::with(&[]);
    let recipes = std::fs::read_dir(example("cookbook")).unwrap().map(|entry| entry.unwrap().path());
    for recipe in
        recipes.map(|path| path.display().to_string()).chain(["raid.json", "mesa/chefe.json"].map(example))
    {
        for command in [&["describe"][..], &["run", "--explain"]] {
            let [english, portuguese] = ["en", "pt-BR"]
                .map(|tag| folder.peleja(&[command, &[&recipe, "--lang", tag]].concat()).exits(0).out);
            assert_eq!(english.lines().count(), portuguese.lines().count(), "{recipe}");
            assert_ne!(english, portuguese, "{recipe}");
        }
    }
}

#[test]
fn a_named_formula_keeps_its_name_and_is_spelt_out_once() {
    let folder = Folder::with(&[]);
    let told =
        folder.peleja(&["describe", &example("mesa/chefe.json")]).exits(0).prints("if “acerta” holds, deals");
    assert_eq!(told.prints("\nFormulas\n  acerta = dado == 20 or").out.matches("dado > 1").count(), 1);
    let bolt =
        folder.peleja(&["describe", &example("cookbook/growth_formula.json"), "bolt", "--json"]).json();
    assert!(bolt["tooltips"][0]["text"].as_str().unwrap().contains("“grown” (200, the user) ÷"), "{bolt}");
    assert_eq!(bolt["formulas"][0]["name"], "grown(base, unit)");
}
