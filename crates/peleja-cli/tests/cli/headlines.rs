//! A headline says no more than was measured, and says the same in the terminal and on the page.

use crate::support::Folder;

/// Two equal duellists. Whoever strikes first wins, and that is drawn.
const MIRROR: &str = r#"{
  "mode": "turns", "max_rounds": 2, "rules": {"base_crit_chance": 0}, "stats": {"might": 0}, "constants": {"heat": 1},
  "abilities": {
    "stab": {"effects": [{"type": "damage", "amount": "10 + floor(actor.might / 2)"}]},
    "fireball": {"effects": [{"type": "damage", "amount": "heat"}]}
  },
  "units": {"ana": {"resources": {"health": 10}, "abilities": ["stab", "fireball"]}, "bia": {"extends": "ana"}},
  "teams": {"red": [{"unit": "ana"}], "blue": [{"unit": "bia"}]}
}"#;
const STALEMATE: &str = "--set abilities.stab.effects.0.chance=5%";

/// The lines before the first table, each of which must be on the page too.
#[track_caller]
fn headline(command: &str, flags: &str) -> String {
    let folder = Folder::with(&[("mirror.json", MIRROR)]);
    let arguments = [command, "mirror.json", "--runs", "200", "--html", "page.html"];
    let ran = folder.peleja(&arguments.into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>());
    let lines = ran.out.lines().take_while(|line| !line.is_empty() && !line.starts_with(' '));
    let headline = lines.collect::<Vec<_>>().join("\n");
    let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap_or_else(|_| panic!("{ran:?}"));
    let page = page.replace("<em>", "").replace("</em>", "");
    let (first, notes) = headline.split_once('\n').unwrap_or((&headline, ""));
    assert!(page.contains(&format!("<h1>{first}</h1>")), "{first}");
    notes.lines().for_each(|note| assert!(page.contains(&format!("<p>{note}</p>")), "{note}"));
    headline
}

#[track_caller]
fn says(command: &str, flags: &str, words: &str) {
    let headline = headline(command, flags);
    assert!(headline.contains(words), "no {words:?} in:\n{headline}");
}

#[test]
fn a_lead_that_luck_explains_is_a_tie() {
    says("sim", "", " tied");
    says("matrix", "", "All are tied");
    says("sim", "--set teams.red.ana.stats.agility=1", "Team red wins 100.0% of 200 battles.");
}

#[test]
fn where_most_battles_are_undecided_that_comes_first() {
    for command in ["sim", "matrix"] {
        let headline = headline(command, STALEMATE);
        assert!(
            headline.lines().next().unwrap().ends_with("of the battles are undecided (timeouts)."),
            "{headline}"
        );
    }
    let bomb = r#"--set abilities.stab.effects=[{"type":"damage","amount":10},{"type":"damage","amount":10,"target":"self"}]"#;
    says("sim", bomb, "100.0% of the battles are undecided (draws).\nNo team wins");
}

#[test]
fn every_command_tells_of_undecided_battles() {
    says("sim", "--set abilities.stab.effects.0.chance=40%", "undecided (timeouts)");
    says("sweep", &format!("{STALEMATE} --vary max_rounds=1,2"), "undecided (timeouts)");
    says("weights", &format!("{STALEMATE} --stat might"), "undecided (timeouts)");
    says("compare", &STALEMATE.replace("set", "patch"), "of the battles after are undecided");
    says("tune", "--vary abilities.stab.effects.0.chance=1%..20% --win-rate 10%", "undecided (timeouts)");
}

#[test]
fn weights_tells_of_a_step_that_was_lost() {
    let flags = "--set teams.blue.bia.resources.health=11 --stat might";
    says("weights", flags, "averaged over a step of 2, where a step of 1 changes nothing.");
    says("weights", &format!("{flags}=1"), "no stat raises the win rate beyond noise at the steps tried");
}

#[test]
fn tune_tells_of_each_crossing() {
    let chance = "abilities.stab.effects.0.chance=1-abs(actor.might-5)/2";
    let flags = format!(
        "--set {chance} --set teams.red.ana.stats.agility=1 --set max_rounds=1 --set rules.extra_attack_ratio=null"
    );
    let flags = format!("{flags} --vary teams.red.ana.stats.might=0..8:1 --win-rate 50% --tolerance 5%");
    says("tune", &flags, "though the target is also crossed elsewhere.");
    says("tune", &flags, "The win rate also crosses the target from ");
}

#[test]
fn compare_tells_when_the_patch_is_to_what_nobody_used() {
    says("compare", "--patch abilities.fireball.cooldown=6", "The changed ability Fireball was never used");
    says("compare", "--patch constants.heat=9", "never used in either version: Fireball.");
    assert!(!headline("compare", "--patch abilities.stab.effects.0.amount=5").contains("never"));
    says("compare", "--brief --patch constants.heat=9", "Nothing changed in outcomes or length");
}
