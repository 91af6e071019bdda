from peleja import Battle, Content, DestinationRow, Order, PointRow
from support import FIXTURES, fails


def mages_turn():
    battle = Battle(Content.load(FIXTURES / "keep.json"))
    battle.set_control("mage", "host")
    battle.run_to_decision()
    return battle


def test_the_map_is_read():
    battle = mages_turn()
    assert battle.has_map()
    assert battle.map()["cells"][1] == [0, 2, 1, 0, 0, 0]
    assert battle.terrain_at((1, 1)) == "coals"
    assert (battle.point_named("gate"), battle.cell_name((2, 2))) == ((2, 2), "c3")
    assert not battle.sees((0, 0), (5, 0))
    assert battle.unit("ogre").size == 2


def test_a_unit_walks_its_route():
    battle = mages_turn()
    assert DestinationRow((0, 2), 2) in battle.destinations("mage")
    assert battle.route("mage", (0, 2))["path"] == [[0, 1], [0, 2]]
    assert fails("refused", battle.walk, "mage", (2, 0)).reason == "no_way"
    battle.walk("mage", battle.point_named("a3"))
    assert [(row.kind, row.position) for row in battle.events()] == [("moved", (0, 1)), ("moved", (0, 2))]
    assert battle.movement_left("mage") == 2


def test_a_zone_has_a_shape_and_cells():
    battle = mages_turn()
    frost = Order("mage", "frost", (0, 2))
    assert [0, 1] in battle.preview(frost)["cells"]
    battle.submit(frost)
    (zone,) = battle.zones()
    cells = battle.cells_covered(zone.position, zone.radius, zone.shape, zone.toward, zone.breadth)
    assert (zone.shape, cells) == ("line", [PointRow((0, 1)), PointRow((0, 2))])


def test_a_tiled_map_loads_and_units_are_placed_in_bulk():
    battle = Battle(Content.load(FIXTURES / "yard.json"))
    assert battle.terrain_at((1, 0)) == "wall"
    assert battle.waypoints("scout", (2, 0))[-1] == PointRow((2, 0))
    battle.place_all(["scout", "ogre"], [(0, 2), (2, 2)])
    assert [unit.position for unit in battle.units()] == [(0, 2), (2, 2)]
