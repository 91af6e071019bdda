//! How a map is written, and what is wrong with one.

use peleja::{Content, Language, Section};

use super::*;

#[test]
fn a_cell_is_centred_on_its_column_and_row_and_outside_is_wall() {
    let battle = board(&["a.#", ".~t"]).legend("~", field("cost", 2)).battle();
    let map = battle.map().unwrap();
    let id = |x, y| map.terrain(Point::new(x, y)).id;
    same!(
        [map.width(), map.height(), id(2, 0), id(1, 1), id(0, 1), id(-1, 0), id(0, 2)],
        [3, 2, "wall", "~", "floor", "wall", "wall"]
    );
    same!(
        [map.cell_name(Point::new(2, 1)), map.point_named("B1"), map.point_named("d1")],
        ["c2", [1, 0], null]
    );
    same!(json!(map)["cells"], [[0, 0, 1], [0, 2, 0]]);
}

#[test]
fn columns_past_z_have_two_letters() {
    let row = format!("at{}", ".".repeat(700));
    let battle = board(&[&row]).battle();
    let map = battle.map().unwrap();
    same!([25, 26, 701].map(|x| map.cell_name(Point::new(x, 0))), ["z1", "aa1", "zz1"]);
    assert!(
        (0..702)
            .all(|x| map.point_named(&map.cell_name(Point::new(x, 0)).unwrap()) == Some(Point::new(x, 0)))
    );
}

#[test]
fn a_fault_in_a_row_names_its_line_and_its_cause() {
    let error = |rows: &str, at: &str| {
        let text = format!(
            "{{\"mode\": \"turns\", \"map\": {{\"rows\": [\n{rows}]}},\n\"teams\": {{\"blue\": [{{\"id\": \"ana\", \"resources\": {{\"health\": 1}},\n\"at\": {at}}}]}}}}"
        );
        let error = Content::from_json(&text).map(drop).unwrap_err();
        json!(
            error
                .diagnostics()
                .iter()
                .map(|it| format!("{}: {}", it.line(), it.message()))
                .collect::<Vec<_>>()
        )
    };
    same!(error("\"..\",\n\"...\",\n\"...\"", "[0, 0]"), ["2: row 1 has 2 cells, and the others have 3"]);
    same!(error("\"..\",\n\".?\"", "[0, 0]"), ["3: the character \"?\" at b2 is not in the map's `legend`"]);
    same!(error("\".#\"", "\"b1\""), ["4: `ana` stands inside `wall` at b1, the point [1, 0]"]);
    same!(error("\".#\"", "[0, 1]"), ["4: `ana` stands outside the map, which is 2 by 1 cells from [0, 0]"]);
}

#[test]
fn what_makes_no_sense_on_a_map_is_refused() {
    let scene = || board(&["a..", "..t"]);
    scene().map(field("rows", json!([]))).is_refused("at least one cell");
    scene().map(field("rows", [".".repeat(5_000)])).is_refused("the most is 4,096");
    scene().legend("~~", plain()).is_refused("one character");
    scene().legend("~", "watr".into()).define("terrains", "water", plain()).is_refused("water");
    scene().legend("~", field("cost", 0)).is_refused("from 0.001 to 1,000");
    scene().map(json!({"spots": {"gate": [9, 9]}})).is_refused("outside the map");
    scene().map(json!({"spots": {"gate": "a1"}})).unit("a", field("at", "gat")).is_refused("gate");
    scene().unit("t", field("size", 2)).is_refused("outside the map");
    scene().unit("a", json!({"count": 3, "spacing": [2, 0]})).is_refused("`a_3` stands outside");
    drawn(realtime(1), &["at"]).map(field("grid", "hex")).is_refused("square grid");
    scene().first([around("area", [damage(1)])]).is_refused("`radius`");
    scene().first([area(1, [damage(1)]).set("shape", "cone")]).is_refused("does not go with the shape");
    turns(1).moving("a1").is_refused("with a `map`");
}

#[test]
fn a_place_that_the_map_lacks_is_warned_of() {
    let scene = board(&["a.t"]).map(json!({"regions": {"altar": {"from": "a1"}}}));
    let warnings = |name: &str| {
        let scene = scene.clone().using("a", "pray", does([damage(1)]).set("region", name));
        let found = scene.sources().warnings().unwrap();
        found.iter().filter(|warning| warning.code() == "unknown_place").count()
    };
    same!([warnings("altar"), warnings("altr")], [0, 1]);
    let astray = scene.unit("a", field("footwork", [json!({"move": "go_to", "to": "altr"})]));
    assert!(astray.sources().warnings().unwrap().iter().any(|warning| warning.code() == "unknown_place"));
}

#[test]
fn units_that_are_given_one_cell_take_the_nearest_free_ones() {
    let played = board(&["...#.", ".a.#t", "...#."]).unit("a", field("count", 9)).play();
    let mut cells: Vec<_> = (1..=9).map(|place| played.position(&format!("a_{place}")).to_string()).collect();
    same!(cells[0], "[1,1]");
    cells.sort();
    cells.dedup();
    assert!(cells.len() == 9 && cells.iter().all(|cell| cell.as_str() < "[3"), "{cells:?}");
}

#[test]
fn a_scale_turns_every_length_into_cells() {
    for scene in both() {
        let scene = drawn(scene, &["a..t.u"]).map(field("scale", 5));
        let burst = does([area(10, [damage("distance(actor, target)")])]);
        let scene = scene.knowing("a", "short", burst.clone().set("range", 14)).knowing(
            "a",
            "long",
            burst.set("range", 15),
        );
        let played = scene.first("short").first("long").play();
        same!([played.refusals(), played.hits()], [["out_of_range"], [15, 25]]);
    }
}

#[test]
fn terrains_and_effects_on_the_map_are_described_in_both_languages() {
    let ice = json!({"type": "set_terrain", "terrain": "wall", "shape": "line", "length": 3, "duration": "2 rounds"});
    let blink = json!({"type": "teleport", "to": {"from": "self", "scatter": 2}});
    let scene = board(&["a~t"]).legend("~", lava().with(json!({"cost": 2, "blocks": ["sight"]})));
    let content = scene.knowing("a", "trick", does([ice, blink])).content();
    let told = |section, id, language| content.definition(section, id).unwrap().describe(language);
    same!(
        told(Section::Status, "lava", Language::English),
        "Blocks sight. Each cell counts as 2 for a unit on foot. A unit holds it while standing there and not flying. When the holder enters a cell: deals 5 physical damage."
    );
    let [english, portuguese] =
        [Language::English, Language::Portuguese].map(|it| told(Section::Ability, "trick", it));
    assert!(english.starts_with("Turns the cells in a line 3 long and 1 wide from the user toward the target into wall for 2 rounds. Teleports the user to a random point within 2 of the user."), "{english}");
    assert!(portuguese.contains("a partir do usuário, na direção do alvo em parede por 2 rodadas. Teleporta o usuário para um ponto sorteado a até 2 do usuário."), "{portuguese}");
}
