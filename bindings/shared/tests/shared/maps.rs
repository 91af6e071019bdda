use peleja_shared::number::ONE;
use peleja_shared::{
    Aim, Battle, Content, Control, ErrorKind, EventRow, EventType, Order, Position, Reason, Sources,
    UnitHandle, sources,
};
use serde_json::{Value, json};

fn at(x: i64, y: i64) -> Position {
    Position { x: x * ONE, y: y * ONE }
}

fn parsed(json: peleja_shared::Result<String>) -> Value {
    serde_json::from_str(&json.unwrap()).unwrap()
}

/// At the mage's turn.
fn keep() -> (Battle, [UnitHandle; 2]) {
    let sources = Sources::memory("keep.json", include_str!("../../../fixtures/keep.json"));
    let mut battle = Battle::new(&Content::load(&sources).unwrap(), 1).unwrap();
    battle.set_team_control("heroes", Control::Host).unwrap();
    battle.run_to_decision().unwrap();
    let units = ["mage", "ogre"].map(|name| battle.unit_named(name).unwrap());
    (battle, units)
}

fn events_of(battle: &mut Battle, kind: EventType) -> Vec<EventRow> {
    let mut rows = Vec::new();
    battle.events(&mut rows);
    rows.retain(|row| row.kind == kind);
    rows
}

#[test]
fn the_map_is_read_whole_or_cell_by_cell() {
    let (mut battle, [_, ogre]) = keep();
    let map = parsed(battle.map_json());
    assert_eq!(
        (&map["width"], &map["cells"][1], &map["terrains"][2]["id"]),
        (&json!(6), &json!([0, 2, 1, 0, 0, 0]), &json!("coals"))
    );
    assert_eq!(battle.terrain_at(at(1, 1)).unwrap(), "coals");
    assert_eq!(battle.cell_name(battle.point_named("gate").unwrap()).unwrap(), "c3");
    assert_eq!([0, 2].map(|y| battle.sees(at(0, y), at(5, y)).unwrap()), [false, true]);
    assert_eq!(battle.unit(ogre).unwrap().size, 2);
    assert_eq!(battle.point_named("z9").unwrap_err().kind, ErrorKind::UnknownName);
    assert_eq!(battle.cell_name(at(9, 9)).unwrap_err().kind, ErrorKind::Invalid);
    let duel = crate::duel();
    assert_eq!((battle.has_map().unwrap(), duel.has_map().unwrap()), (true, false));
    assert_eq!(duel.map_json().unwrap_err().kind, ErrorKind::NotNow);
}

#[test]
fn a_walk_follows_its_route_with_a_row_for_each_cell() {
    let (mut battle, [mage, _]) = keep();
    let mut ends = Vec::new();
    battle.destinations(mage, &mut ends).unwrap();
    assert_eq!(ends.iter().find(|end| end.position == at(0, 2)).unwrap().cost, 2 * ONE);
    assert_eq!(
        parsed(battle.route_json(mage, at(0, 2))),
        json!({"path": [[0, 1], [0, 2]], "cost": 2, "hazards": [], "provokes": []})
    );
    assert_eq!(parsed(battle.route_json(mage, at(1, 1)))["hazards"], json!([[1, 1]]));
    battle.walk(mage, at(0, 2)).unwrap();
    let steps = events_of(&mut battle, EventType::Moved);
    let told: Vec<_> = steps
        .iter()
        .map(|row| (battle.name(row.keyword).unwrap(), row.origin, row.position, row.last))
        .collect();
    assert_eq!(told, [("walked", at(0, 0), at(0, 1), false), ("walked", at(0, 1), at(0, 2), true)]);
    assert_eq!(battle.movement_left(mage).unwrap(), 2 * ONE);
}

#[test]
fn a_choice_with_a_point_and_no_ability_is_a_walk() {
    let (mut battle, [mage, _]) = keep();
    let mut choices = Vec::new();
    battle.choices(mage, &mut choices).unwrap();
    let walk = *choices.iter().find(|choice| choice.at_point && choice.ability == 0).unwrap();
    let weighed = battle.suggest(mage, 20).unwrap();
    assert_eq!(weighed.iter().find(|row| row.number == walk.number).unwrap().point, walk.point);
    battle.choose(mage, walk.number).unwrap();
    assert_eq!(battle.unit(mage).unwrap().position, walk.point);
}

#[test]
fn the_refusals_of_maps_have_reasons_of_their_own() {
    let (mut battle, [mage, ogre]) = keep();
    assert_eq!(battle.walk(mage, at(2, 0)).unwrap_err().reason, Reason::NoWay);
    assert_eq!(battle.check(&Order::new(mage, "bolt", Aim::Unit(ogre))).unwrap().reason, Reason::OutOfSight);
    assert_eq!(
        battle.check(&Order::new(mage, "frost", Aim::Point(at(3, 2)))).unwrap().reason,
        Reason::OutsideRegion
    );
}

#[test]
fn rows_give_the_shape_of_a_zone_and_each_cell_that_changes() {
    let (mut battle, [mage, _]) = keep();
    let frost = Order::new(mage, "frost", Aim::Point(at(0, 2)));
    let previewed = parsed(battle.preview_json(&frost))["cells"].as_array().unwrap().clone();
    assert!(
        previewed.len() == 3
            && [json!([1, 0]), json!([0, 1]), json!([0, 2])].iter().all(|cell| previewed.contains(cell))
    );
    battle.submit(&frost).unwrap();
    let (started, mut zones, mut cells) =
        (events_of(&mut battle, EventType::ZoneStarted)[0], Vec::new(), Vec::new());
    battle.zones(&mut zones);
    let zone = zones[0];
    assert_eq!((started.keyword, started.origin, started.amount), (zone.shape, zone.toward, zone.breadth));
    battle
        .cells_covered(
            zone.position,
            zone.radius,
            battle.name(zone.shape).unwrap(),
            zone.toward,
            zone.breadth,
            &mut cells,
        )
        .unwrap();
    assert_eq!(cells.iter().map(|cell| cell.position).collect::<Vec<_>>(), [at(0, 1), at(0, 2)]);
    assert!(battle.cells_covered(zone.position, ONE, "star", zone.toward, 0, &mut cells).is_err());

    let mut changes = events_of(&mut battle, EventType::TerrainChanged);
    battle.set_control(mage, Control::Random).unwrap();
    battle.revoke_ability(mage, "frost").unwrap();
    while changes.len() < 2 {
        assert!(!battle.step().unwrap().is_over());
        changes.extend(events_of(&mut battle, EventType::TerrainChanged));
    }
    let name = |name| battle.name(name).unwrap();
    let told: Vec<_> =
        changes.iter().map(|row| (row.position, name(row.definition), name(row.keyword))).collect();
    assert_eq!(told, [(at(1, 0), "wall", ""), (at(1, 0), "floor", "reverted")]);
}

#[test]
fn a_tiled_map_loads_from_memory_and_a_host_moves_units_over_it() {
    let files: [(&str, &[u8]); 2] = [
        ("yard.json", include_bytes!("../../../fixtures/yard.json")),
        ("yard.tmx", include_bytes!("../../../fixtures/yard.tmx")),
    ];
    let mut battle =
        Battle::new(&Content::load(&sources("yard.json", false, &files).unwrap()).unwrap(), 1).unwrap();
    let [scout, ogre] = ["scout", "ogre"].map(|name| battle.unit_named(name).unwrap());
    let mut points = Vec::new();
    battle.waypoints(scout, at(2, 0), &mut points).unwrap();
    assert!(points[0].position.y > ONE && points.last().unwrap().position == at(2, 0), "{points:?}");
    battle.set_mover(scout, "host").unwrap();
    battle.place_all(&[scout, ogre], &[at(0, 2), at(2, 2)]).unwrap();
    let mut units = Vec::new();
    battle.units(&mut units);
    assert_eq!(
        units.iter().map(|unit| (unit.position, unit.host_moved)).collect::<Vec<_>>(),
        [(at(0, 2), true), (at(2, 2), false)]
    );
}
