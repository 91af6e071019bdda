//! The console on a map.

use super::PlayFolder;

const CRYPT: &str = include_str!("crypt.json");

fn started() -> PlayFolder {
    let folder = PlayFolder::with(CRYPT);
    folder.play("start");
    folder
}

/// What the last line was answered with.
fn answer(folder: &PlayFolder, lines: &str) -> String {
    let out = folder.play(lines);
    let lines = out.rsplit_once("\n> ").unwrap().1.lines().skip(1);
    lines.map(|line| line.trim_end().to_owned() + "\n").collect()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in:\n{text}"));
}

#[test]
fn the_map_shows_units_terrains_and_where_the_acting_unit_can_walk() {
    let picture = "  a  b  c  d  e  f  g  h
1 Ra +  +  ## .  .  .  .
2 +  Wi +  ~+ +  .  Og Og
3 +  +  +  ## .  .  Og Og
4 +  +  +  ## .  .  .  .
";
    let told = answer(&started(), "map");
    assert_has(&told, &[picture, "~~ Lava", "## Wall", "Spots: old well a4", "Regions: vault e1–h4"]);
    assert_has(&answer(&started(), "show"), &[picture, "move: 4", "▶ Wi b2 Witch", "Og g2 Ogre"]);
}

#[test]
fn a_route_tells_its_cost_its_hazards_and_whom_it_provokes_and_changes_nothing() {
    let folder = started();
    let told = answer(&folder, "route e2");
    assert_has(&told, &["To e2 takes 4 of 4: c2, d2, e2", "Hazards: d2 (Lava)", "Leaves the reach of: Rat"]);
    assert_has(&told, &["2 +  Wi *  ~! *  .  Og Og"]);
    assert_eq!(folder.health(["witch"]), [40.0]);
}

#[test]
fn a_move_walks_the_route_and_can_be_undone() {
    let folder = started();
    assert_has(&answer(&folder, "move E2"), &["▶ Wi e2 Witch"]);
    assert_eq!(folder.health(["witch"]), [31.0]);
    assert_has(&answer(&folder, "undo"), &["▶ Wi b2 Witch"]);
    assert_eq!(folder.health(["witch"]), [40.0]);
}

#[test]
fn a_unit_moves_before_and_after_it_acts_and_to_a_named_spot() {
    let folder = started();
    assert_has(&answer(&folder, "move a2\nstab\nandar old well"), &["▶ Wi a4 Witch", "move: 1"]);
    assert_eq!(folder.health(["rat"]), [10.0]);
}

#[test]
fn a_move_that_is_not_legal_says_why() {
    let folder = started();
    assert_eq!(folder.rejection("move f2"), "Not allowed: out of range.");
    assert_has(&folder.rejection("move d1"), &["Not allowed"]);
    assert_eq!(folder.rejection("move z9"), "“z9” is neither a cell from a1 to h4 nor a spot.");
    assert_eq!(folder.rejection("move"), "The cell is missing. Type: move CELL");
}

#[test]
fn an_area_is_previewed_on_the_map_and_aimed_at_a_cell() {
    let folder = started();
    let told = answer(&folder, "preview blast f2");
    assert_has(&told, &["Ogre: 6 damage", "1 Ra .  .  ## *  *  *  .", "2 .  Wi .  ~~ *  *  Og*Og"]);
    assert_eq!(folder.rejection("blast"), "Where? Add a cell, such as c4, or a unit.");
    assert_has(&folder.play("blast f2\nlog"), &["> use blast f2"]);
    assert_eq!(folder.health(["ogre"]), [54.0]);
}

#[test]
fn two_cells_name_the_point_between_them() {
    let told = answer(&started(), "preview blast b3:c4");
    assert_has(&told, &["2 .  Wi .  ~~", "3 .  *  *  ##", "4 .  *  *  ##"]);
}

#[test]
fn for_an_ability_on_units_a_cell_stands_for_whoever_is_on_it() {
    let folder = started();
    assert_eq!(folder.rejection("stab c2"), "Nobody stands on c2.");
    folder.play("stab a1");
    assert_eq!(folder.health(["rat"]), [10.0]);
}

#[test]
fn the_game_master_places_a_unit_on_any_free_cell() {
    let folder = PlayFolder::with(CRYPT);
    assert_has(&answer(&folder, "place witch f3"), &["Witch is on f3.", "Wi f3 Witch"]);
    assert_has(&folder.rejection("place rat h3"), &["h3"]);
    folder.play("start\nstab");
    assert_eq!(folder.health(["witch", "ogre"]), [40.0, 50.0]);
}

#[test]
fn the_command_of_a_hint_can_be_typed() {
    let folder = started();
    folder.play("place rat e4\nplace ogre g3");
    let hint = answer(&folder, "hint 50");
    let command = hint.lines().find_map(|line| line.strip_prefix("To do it: ")).unwrap();
    assert!(command.starts_with("move ") || command.starts_with("use blast "), "{hint}");
    folder.play(command);
}

#[test]
fn hexes_are_drawn_shifted_by_half_a_cell() {
    let on = |grid: &str| {
        let scenario = CRYPT.replace(r#""legend""#, &format!(r#""grid": "{grid}", "legend""#));
        answer(&PlayFolder::with(&scenario), "map")
    };
    assert_has(&on("hex"), &["1 Ra  .   .   ##  .   .   Og  Og\n2   .   Wi  .   ~~  .   Og  Og  Og\n"]);
    assert_has(&on("hex_odd_columns"), &["1 Ra    .     .     Og\n     .     ##    Og    Og\n"]);
}

#[test]
fn a_large_map_is_shown_a_part_at_a_time() {
    let mut scenario: serde_json::Value = serde_json::from_str(CRYPT).unwrap();
    scenario["map"]["rows"] = vec![".".repeat(200); 200].into();
    let folder = PlayFolder::with(&scenario.to_string());
    assert_has(&answer(&folder, "map"), &["This is a1 to y30."]);
    assert_has(&answer(&folder, "map gr200"), &["This is ft171 to gr200."]);
}

#[test]
fn with_no_map_its_commands_say_so() {
    assert_eq!(PlayFolder::new().rejection("move c4"), "This battle has no map.");
}

#[test]
fn a_preview_says_when_the_action_would_be_refused() {
    assert_has(&answer(&started(), "preview stab ogre"), &["Not allowed: out of range.", "Ogre: 10 damage"]);
}

#[test]
fn a_terrain_whose_character_is_a_mark_is_drawn_by_its_id() {
    assert_has(&answer(&PlayFolder::with(&CRYPT.replace('~', "+")), "map"), &["2 .  Wi .  ll .", "ll Lava"]);
}
