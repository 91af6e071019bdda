//! Maps that are drawn in Tiled.

use peleja::{Content, Sources};

use super::*;

const TILESET: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="keep.png" width="64" height="16"/>
 <tile id="1"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2" type="Water"><properties><property name="depth" type="int" value="2"/></properties></tile>
 <tile id="3"><properties>
  <property name="ground" type="class" propertytype="Ground"><properties><property name="hot" type="bool" value="true"/></properties></property>
 </properties></tile>
</tileset>"#;

const SQUARE: &str = r#"orientation="orthogonal""#;
const HEX: &str = r#"orientation="hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="odd""#;
const GROUND: &str = "1,1,2,1,\n1,3,4,1,\n1,1,0,1";

fn tmx(kind: &str, tiles: &str, objects: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" {kind} width="4" height="3" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="../art/keep.tsx"/>
 <group id="3" name="Below"><layer id="1" name="Ground" width="4" height="3"><data encoding="csv">{tiles}</data></layer></group>
 <objectgroup id="2" name="Things">{objects}</objectgroup>
</map>"#
    )
}

fn sources(drawing: &str, map: Value) -> Sources {
    let ghost = field("commander", true);
    let scene =
        turns(1).unit("a", ghost.clone()).unit("t", ghost).define("terrains", "water", field("cost", 2));
    let scene = scene.set("map", map.set("file", "maps/keep.tmx"));
    scene.sources().file("maps/keep.tmx", drawing).file("art/keep.tsx", TILESET)
}

fn battle(drawing: &str, map: Value) -> Battle {
    Battle::new(&Content::from_sources(&sources(drawing, map)).unwrap_or_else(|error| panic!("{error}")), 0)
        .unwrap()
}

fn rows(battle: &Battle) -> Vec<String> {
    let map = battle.map().unwrap();
    (0..3).map(|y| (0..4).map(|x| map.terrain(Point::new(x, y)).symbol.unwrap()).collect()).collect()
}

fn walled_by(test: Value, objects: &str) -> Vec<String> {
    rows(&battle(&tmx(SQUARE, GROUND, objects), field("tiles", [test.set("terrain", "wall")])))
}

#[test]
fn content_says_which_layers_classes_properties_and_tiles_mean_what() {
    same!(walled_by(field("collides", true), ""), ["..#.", "....", "...."]);
    same!(walled_by(field("class", "Water"), ""), ["....", ".#..", "...."]);
    same!(walled_by(json!({"property": "depth", "equals": 2}), ""), ["....", ".#..", "...."]);
    same!(walled_by(field("property", "ground.hot"), ""), ["....", "..#.", "...."]);
    same!(walled_by(field("ids", [1, 3]), ""), ["..#.", "..#.", "...."]);
    same!(walled_by(field("layer", "Below"), ""), ["####", "####", "##.#"]);
    same!(
        walled_by(field("empty", true), r#"<object id="1" x="32" y="32" width="16" height="16"/>"#),
        ["....", "....", "..#."]
    );
}

#[test]
fn a_later_row_overrides_an_earlier_one_and_may_name_any_terrain() {
    let tiles = json!([{"layer": "Ground", "terrain": "water"}, {"ids": [0], "terrain": "floor"}, {"ids": [3], "terrain": "lava"}]);
    same!(
        rows(&battle(&tmx(SQUARE, GROUND, ""), json!({"tiles": tiles, "legend": {"~": lava()}}))),
        ["..w.", ".w~.", "...."]
    );
}

#[test]
fn an_object_covers_the_cells_whose_middles_are_in_it() {
    let walls = |object| walled_by(field("layer", "Things"), object);
    same!(walls(r#"<object id="1" x="20" y="0" width="30" height="30"/>"#), [".##.", ".##.", "...."]);
    same!(
        walls(r#"<object id="1" x="16" y="0" width="48" height="16" rotation="90"/>"#),
        ["#...", "#...", "#..."]
    );
    same!(
        walls(r#"<object id="1" x="4" y="4" width="40" height="40"><ellipse/></object>"#),
        [".#..", "###.", ".#.."]
    );
    same!(
        walls(r#"<object id="1" x="0" y="0"><polygon points="0,0 52,0 0,52"/></object>"#),
        ["###.", "##..", "#..."]
    );
    same!(
        walls(r#"<object id="1" x="8" y="40"><polyline points="0,0 48,0"/></object>"#),
        ["....", "....", "####"]
    );
    same!(
        walls(r#"<object id="1" gid="1" x="48" y="16" width="16" height="16"/>"#),
        ["...#", "....", "...."]
    );
}

#[test]
fn named_objects_become_spots_and_regions() {
    let objects = r#"<object id="1" name="gate" x="50" y="20"><point/></object>
        <object id="2" name="camp" x="0" y="0" width="16" height="48"><properties><property name="team" value="red"/></properties></object>"#;
    let map = |kind| {
        json!(battle(&tmx(kind, GROUND, objects), json!({"tiles": [], "objects": ["Things"]})).map().unwrap())
    };
    same!(map(SQUARE)["spots"], [{"name": "gate", "team": null, "from": [3, 1], "to": [3, 1]}, {"name": "camp", "team": "red", "from": [0, 1], "to": [0, 1]}]);
    same!(map(SQUARE)["regions"][1], {"name": "camp", "team": "red", "from": [0, 0], "to": [0, 2]});
    same!([map(HEX)["grid"], map(HEX)["spots"][0]["from"]], ["hex", [2, 1]]);
}

#[test]
fn a_stored_battle_needs_no_file() {
    let battle =
        battle(&tmx(SQUARE, GROUND, ""), field("tiles", json!([{"class": "Water", "terrain": "water"}])));
    same!(rows(&Battle::load(&battle.save()).unwrap()), ["....", ".w..", "...."]);
}

#[test]
fn what_cannot_be_read_is_an_error_with_its_cause() {
    let says = |drawing: &str, rule: Value, words: &str| {
        let map = field("tiles", [field("terrain", "wall").with(rule)]);
        let error = Content::from_sources(&sources(drawing, map)).map(drop).unwrap_err();
        assert!(
            error.diagnostics().len() == 1 && error.to_string().contains(words),
            "`{error}` should say `{words}`"
        );
    };
    let (good, any) = (tmx(SQUARE, GROUND, ""), field("layer", "Ground"));
    says(&good, field("layer", "Grund"), "`Ground`");
    says(&good, field("class", "Lava"), "no tile or object");
    says(&good, plain(), "would match everything");
    says(&good, any.clone().set("terrain", "watr"), "`water`");
    says(&good.replace("keep.tsx", "lost.tsx"), any.clone(), "lost.tsx");
    says(&good[..200], any.clone(), "keep.tmx");
    says(&tmx(SQUARE, "1,1", ""), any.clone(), "fewer tiles");
    says(&tmx(r#"orientation="staggered""#, GROUND, ""), any, "staggered");
}

#[test]
fn a_point_by_the_corner_of_a_hex_is_in_that_hex() {
    for (x, y, cell) in [(16.5, 28.1, "b3"), (16.5, 27.0, "a2"), (15.5, 28.1, "a3")] {
        let object = format!(r#"<object id="1" name="well" x="{x}" y="{y}"><point/></object>"#);
        let battle = battle(&tmx(HEX, GROUND, &object), json!({"tiles": [], "objects": ["Things"]}));
        let map = battle.map().unwrap();
        assert_eq!(map.cell_name(map.point_named("well").unwrap()).unwrap(), cell);
    }
}

#[test]
fn what_the_library_would_panic_on_is_found_beforehand() {
    let error_of = |sources: Sources| Content::from_sources(&sources).map(drop).unwrap_err().to_string();
    let map = || field("tiles", [json!({"terrain": "wall", "layer": "Ground"})]);
    let encoded = |attributes: &str, data| tmx(SQUARE, data, "").replace(r#"encoding="csv""#, attributes);
    // Each is two tiles.
    let short = [
        encoded(r#"encoding="csv""#, "<![CDATA[1,1]]>"),
        encoded(r#"encoding="base64""#, "AQAAAAEAAAA="),
        encoded(r#"encoding="base64" compression="zlib""#, "eJxjZGBgYARiAAAUAAM="),
        encoded(r#"encoding="base64" compression="gzip""#, "H4sIAAAAAAACA2NkYGBgBGIAkrg0EQgAAAA="),
    ];
    for drawing in short {
        assert!(error_of(sources(&drawing, map())).contains("fewer tiles"), "{drawing}");
    }
    let endless =
        tmx(&format!(r#"{SQUARE} infinite="1""#), r#"<chunk x="0" y="0" width="4" height="4">1</chunk>"#, "");
    assert!(error_of(sources(&endless, map())).contains("infinite"));
    for (old, new) in
        [(r#"tilecount="4""#, r#"tilecount="4000000000""#), ("<image ", r#"<image trans="aéaaa" "#)]
    {
        let sources =
            sources(&tmx(SQUARE, GROUND, ""), map()).file("art/keep.tsx", TILESET.replace(old, new));
        assert!(error_of(sources).contains("keep.tsx"), "{new}");
    }
}
