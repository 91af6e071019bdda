use super::{PlayFolder, assert_says};

#[test]
fn health_is_set_by_a_plain_number_and_changed_by_a_signed_one() {
    let table = PlayFolder::new();
    table.play("health joao 12\nhp joao +3\nhp wolf 1 -2\nhp wolf 2 2\nheal wolf 2 4\nhp ana 500");
    assert_eq!(table.health(["joao", "wolf_1", "wolf_2", "ana"]), [15.0, 28.0, 6.0, 20.0]);
}

#[test]
fn no_health_kills_and_some_health_revives() {
    let table = PlayFolder::new();
    table.play("start\nhp joao 0");
    assert_eq!((&table.state()["units"]["joao"]["alive"], table.turns().len()), (&false.into(), 2));
    assert_says(&table.rejection("status joao bleed"), "João Grilo is dead.");
    table.play("hp joao 7");
    assert_eq!(table.health(["joao"]), [7.0]);
}

#[test]
fn the_game_masters_damage_meets_resistances_but_has_no_attacker() {
    let table = PlayFolder::new();
    table.play("damage joao 10 frost\ndamage ana 4");
    assert_eq!(table.health(["joao", "ana"]), [35.0, 16.0]);
}

#[test]
fn a_status_is_given_changed_and_cleared() {
    let table = PlayFolder::new();
    let held = || {
        let statuses = table.state()["units"]["ana"]["statuses"].take();
        (statuses[0]["duration"].as_f64(), statuses[0]["stacks"].as_u64())
    };
    table.play("status ana bleed");
    assert_eq!(held(), (Some(2.0), Some(1)));
    assert_says(&table.play("status ana bleed 1 4\nshow"), "Bleed ×4 (1r)");
    table.play("clear ana bleed");
    assert_eq!(held(), (None, None));
}

#[test]
fn set_changes_a_resource_or_the_base_of_a_stat() {
    let table = PlayFolder::new();
    table.play("set joao mana 3\nstatus joao slow\nset joao agility +1\nclear joao slow");
    let joao = &table.state()["units"]["joao"];
    assert_eq!((&joao["resources"]["mana"], &joao["stats"]["agility"]), (&3.into(), &10.into()));
}

#[test]
fn an_order_holds_in_later_rounds_and_after_a_resume_until_it_is_lifted() {
    let table = PlayFolder::new();
    table.play("order ana, wolf 2\nstart\nend\nend");
    table.play("end\nend\norder auto\nend\nend\nend\nend");
    assert_eq!(table.turns(), ["ana", "wolf_2", "joao", "wolf_1", "ana", "wolf_2", "joao", "wolf_1", "joao"]);
}

#[test]
fn an_order_in_mid_round_gives_nobody_a_second_turn() {
    let table = PlayFolder::new();
    table.play("start\norder joao, ana, wolf 2\nend\nend\nend");
    assert_eq!(table.turns(), ["joao", "ana", "wolf_2", "wolf_1"]);
}

#[test]
fn a_newcomer_joins_its_kinds_team_and_can_be_given_a_turn_at_once() {
    let table = PlayFolder::new();
    assert_says(&table.play("start\nadd wolf\norder wolf 3\nend\nbite ana"), "Wolf 3 deals 5");
    assert_eq!(table.health(["wolf_3", "ana"]), [30.0, 15.0]);
}

#[test]
fn a_unit_written_out_in_its_team_can_be_added_under_a_name_of_its_own() {
    let table = PlayFolder::new();
    table.play("add joao pack Sósia Má");
    assert_eq!(table.health(["Sósia Má"]), [40.0]);
    assert_says(&table.rejection("add wolf pack ana"), "taken");
}

#[test]
fn removing_the_acting_unit_passes_the_turn_and_removing_the_last_foe_wins() {
    let table = PlayFolder::new();
    table.play("order joao ana\nstart\nremove joao\nremove wolf 1\nremove wolf");
    assert_eq!(
        (table.turns(), &table.state()["winner"]),
        (vec!["joao".into(), "ana".into()], &"heroes".into())
    );
}

#[test]
fn a_step_that_fails_is_told_and_play_goes_on_once_its_cause_is_cleared() {
    let table = PlayFolder::new();
    assert_says(
        &table.play("order joao ana\nstatus ana curse\nstart\nend"),
        "The next step fails: division by zero",
    );
    assert_says(&table.play("show"), "The next step fails: division by zero");
    assert_says(&table.play("clear ana curse"), "Round 1 · Ana");
}

#[test]
fn the_game_master_gives_items_abilities_and_forms_and_takes_them_back() {
    let sword = r#""items": {"sword": {"abilities": ["volley"]}}, "statuses": {"#;
    let table = PlayFolder::with(&include_str!("arena.json").replacen(r#""statuses": {"#, sword, 1));
    let abilities = || {
        let abilities = table.state()["units"]["ana"]["abilities"].take();
        let mut ids: Vec<_> = abilities.as_object().unwrap().keys().cloned().collect();
        ids.sort();
        ids
    };
    let told = table.play("equip ana sword\nconceder ana swing\nrevoke ana bite\nshow ana");
    assert_says(&told, "Ana equips Sword.");
    assert_says(&told, "Items: Sword");
    assert_eq!(abilities(), ["swing", "volley"]);
    assert_says(&table.play("unequip ana sword\ntransform ana wolf\nshow ana"), "Form: Wolf");
    assert_eq!((abilities(), table.health(["ana"])), (vec!["swing".into()], [30.0]));
    table.rejection("unequip ana sword");
    assert_says(&table.play("transform ana"), "Ana changes back");
    assert_says(&table.play("transform ana"), "Nothing changes for Ana.");
}

const HASTE: &str = r#"{"mode": "turns",
  "abilities": {"hurry": {"target": "ally", "effects": [{"type": "modify_turn", "how": "grant"}]}},
  "teams": {"heroes": [{"id": "king", "commander": true, "resources": {"health": 1}, "stats": {"agility": 3}, "abilities": ["hurry"]},
                       {"id": "page", "resources": {"health": 9}, "stats": {"agility": 2}}],
            "monsters": [{"id": "rat", "resources": {"health": 9}, "stats": {"agility": 1}}]}}"#;

#[test]
fn a_new_order_keeps_a_turn_that_was_granted() {
    let told = PlayFolder::with(HASTE).play("start\nhurry page\norder rat\nend\nend\nend");
    let turns: Vec<_> = told.lines().filter_map(|line| line.strip_suffix("'s turn")).collect();
    assert_eq!(turns, ["King", "Rat", "Page", "Page"]);
}

#[test]
fn a_commander_is_shown_with_no_health() {
    assert_says(&PlayFolder::with(HASTE).play("start"), "▶ King\n  Page ████████ 9/9");
}
