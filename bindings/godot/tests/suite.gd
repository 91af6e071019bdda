## Runs each method whose name starts with `test_` on a new node, and prints a line for it.
## A script error only ends its function, so whoever runs a suite must also look for those in standard error.
extends SceneTree

const LANCE = "abilities.lança.effects.0.amount"

var battle: PelejaBattle
var duel := PelejaContent.from_path("res://fixtures/duel.json")
var errors := []
var failures := 0
var hero: int
var orc: int


func _initialize() -> void:
	await physics_frame
	for method in get_method_list():
		if method.name.begins_with("test_"):
			var failures_before := failures
			battle = PelejaBattle.new()
			battle.call_failed.connect(func(error): errors.append(error))
			await call(method.name)
			expect(errors, [])
			errors.clear()
			battle.free()
			print("ok " if failures == failures_before else "FAILED ", method.name)
	quit(1 if failures else 0)


func expect(actual: Variant, expected: Variant) -> void:
	if actual != expected:
		failures += 1
		push_error("expected %s, and got %s" % [expected, actual])


## Checks that the call which gave `answer` failed, and gives its error.
func fails(kind: String, answer: Variant) -> Dictionary:
	expect([not answer, battle.get_last_error().kind, errors.size()], [true, kind, 1])
	return errors.pop_back()


## A list that gets the argument of each emission.
func heard(emitted: Signal) -> Array:
	var arguments := []
	emitted.connect(func(argument): arguments.append(argument))
	return arguments


func column(rows: Array, field: String) -> Array:
	return rows.map(func(row): return row[field])


func start_duel() -> void:
	battle.start(duel)
	hero = battle.unit_named("knight")
	orc = battle.unit_numbered(1)


func reach_knights_turn() -> void:
	start_duel()
	battle.set_control(hero, "host")
	while not battle.get_standing().waiting:
		battle.step()


## In real time: a hero at the origin, and an idle orc with 80 health at (9, 0).
func start_field(definition: String) -> void:
	var setup := PelejaSetup.new()
	setup.teams = ["heroes", "monsters"]
	setup.host_moves = true
	setup.endless = true
	battle.start_empty(duel, setup, 1)
	orc = battle.spawn_with_stats("orc", "monsters", {max_health = 80}, Vector2(9, 0), "Grão")
	battle.set_control(orc, "host")
	hero = battle.spawn(definition, "heroes")
