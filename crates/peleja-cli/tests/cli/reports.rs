//! What the reports call things, and how they round.

use crate::support::{Folder, Ran};

/// Each round the knight slashes for 30 and nine rats bite for 1 each. The knight outlives them all.
const RATS: &str = r#"{
  "mode": "turns", "rules": {"base_crit_chance": 0, "extra_attack_ratio": null},
  "statuses": {"calm": {"display_name": "Serenity"}},
  "abilities": {
    "slash": {"display_name": "Wide Cut", "effects": [{"type": "damage", "amount": 30}]},
    "bite": {"effects": [{"type": "damage", "amount": 1}]},
    "roar": {"display_name": "War Cry", "effects": []}
  },
  "units": {
    "knight": {"display_name": "Sir Ana", "resources": {"health": 80}, "stats": {"agility": 1},
               "statuses": ["calm"], "abilities": ["slash", "roar"], "tactics": [{"use": "slash"}]},
    "rat": {"display_name": "Sewer Rat", "resources": {"health": 30}, "abilities": ["bite"]}
  },
  "teams": {"heroes": [{"unit": "knight"}], "vermin": [{"unit": "rat", "count": 9}]}
}"#;

fn ask(command: &str, flags: &[&str]) -> Ran {
    let folder = Folder::with(&[("s.json", RATS)]);
    let mut ran = folder.peleja(&[&[command, "s.json", "--runs", "4"], flags].concat()).exits(0);
    ran.out = ran.out.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    ran
}

#[test]
fn people_get_display_names_and_programs_get_ids() {
    let told = ask("sim", &[]).prints("heroes Sir Ana").prints("Sir Ana: War Cry").prints("Serenity 100.0%");
    assert!(["knight", "slash", "roar", "calm"].iter().all(|id| !told.out.contains(id)), "{}", told.out);
    let json = ask("sim", &["--json", "--html", "page.html"]).json();
    assert_eq!([&json["units"][0]["name"], &json["unused_abilities"][0]], ["knight", "roar"]);
    ask("skill", &["--player", "heroes=search:20"]).prints("Wide Cut");
}

#[test]
fn two_definitions_of_one_name_are_told_apart() {
    ask("sim", &["--set", "abilities.bite.display_name=Wide Cut"])
        .prints("Wide Cut (slash)")
        .prints("Wide Cut (bite)");
}

#[test]
fn a_group_has_its_size() {
    ask("sim", &[]).prints("Sewer Rat ×9");
    ask("compare", &["--patch", "abilities.bite.effects.0.amount=2"]).prints("Sewer Rat ×9 damage");
    ask("weights", &["--unit", "rat", "--stat", "health"]).prints("For Sewer Rat ×9,");
    ask("matrix", &["--count", "2"]).prints("Sir Ana ×2 wins the most");
}

#[test]
fn abilities_are_ranked_across_units() {
    // As 8 rats they have a row each, and bite 7 + 6 + … + 1 times.
    ask("sim", &["--set", "teams.vermin.rat.count=8"])
        .prints("Wide Cut heroes 8.0 240 30.0 100.0%\n Bite vermin 28.0 28.0 1.0 100.0%\n");
}

#[test]
fn a_point_of_a_multiplier_is_said_to_be_one_percent() {
    ask("weights", &["--unit", "rat", "--stat", "damage_multiplier=100%"])
        .prints("A point is 1% for damage_multiplier.");
}

#[test]
fn each_value_of_a_grid_has_its_path() {
    ask("sweep", &["--vary", "units.knight.resources.health=20,80", "--vary", "teams.vermin.rat.count=9,20"])
        .prints("It wins the most at units.knight.resources.health=80 and teams.vermin.rat.count=9.");
}
