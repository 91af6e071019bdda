extends "suite.gd"


func frames(count: int) -> void:
	for frame in count:
		await physics_frame


func test_each_event_is_signalled_once_and_again_by_its_kind():
	battle.start(PelejaContent.from_path("res://examples/arena.json"))
	var all := heard(battle.happened)
	var by_kind := []
	for declared in ClassDB.class_get_signal_list("PelejaBattle", true):
		if declared.args[0].name == "event" and declared.name != "happened":
			battle.connect(declared.name, func(event): by_kind.append([declared.name, event]))
	var read := []
	for tick in 400:
		battle.step()
		read.append_array(battle.get_events())
	expect("launched" in column(read, "kind") and "status_applied" in column(read, "kind"), true)
	expect(all == read, true)
	expect(by_kind == read.map(func(event): return [event.kind, event]), true)


func test_calls_that_run_no_rules_repeat_no_signals():
	start_field("archer")
	battle.apply(hero, orc, PelejaEffect.damage(1))
	var all := heard(battle.happened)
	battle.submit(PelejaOrder.create(hero, "arrow", orc))
	battle.place(orc, Vector2.ONE)
	battle.restore(battle.take_snapshot())
	expect(all, [])


func test_the_signals_of_a_handlers_call_come_after_those_under_way():
	start_field("archer")
	battle.damage.connect(func(event): battle.apply(hero, event.target, PelejaEffect.revive()))
	var all := heard(battle.happened)
	battle.apply(hero, orc, PelejaEffect.damage(99))
	expect(column(all, "kind").slice(0, 3), ["damage", "died", "revived"])


func test_lines_are_narrated_in_the_chosen_language():
	start_field("archer")
	var lines := heard(battle.narrated)
	battle.apply(hero, orc, PelejaEffect.hazard(1))
	battle.narration_language = "pt-BR"
	battle.apply(hero, orc, PelejaEffect.hazard(13))
	expect([lines.size(), "13 de dano" in lines[0]], [1, true])


func test_the_node_plays_its_scenario_and_waits_once_in_each_turn_of_the_games():
	battle.scenario = "res://fixtures/duel.json"
	root.add_child(battle)
	hero = battle.unit_named("knight")
	battle.set_control(hero, "host")
	var waits := heard(battle.waiting)
	var ends := heard(battle.ended)
	for turn in 5:
		await battle.waiting
		await frames(3)
		battle.step()
		battle.submit(PelejaOrder.create(hero, "lança", battle.unit_named("orc")))
		if not battle.is_over():
			battle.end_turn()
	await frames(3)
	expect([waits, column(ends, "team")], [[hero, hero, hero, hero, hero], ["heroes"]])


func test_the_node_ticks_at_the_contents_rate_until_it_is_told_not_to():
	start_field("archer")
	var steps := heard(battle.stepped)
	root.add_child(battle)
	await frames(2 * Engine.physics_ticks_per_second)
	battle.auto_step = false
	await frames(30)
	expect(column(steps, "steps"), range(1, 21))


func test_a_script_on_the_node_does_not_stop_it():
	var script := GDScript.new()
	script.source_code = """extends PelejaBattle
var units_when_ready := 0
func _ready(): units_when_ready = get_units().size()
func _physics_process(_delta): pass
"""
	script.reload()
	battle.set_script(script)
	battle.scenario = "res://fixtures/duel.json"
	battle.ended.connect(func(_event): root.remove_child(battle))
	root.add_child(battle)
	await frames(60)
	expect([battle.get("units_when_ready"), battle.is_over(), battle.is_inside_tree()], [2, true, false])


func test_steps_in_turns_keep_their_distance():
	start_duel()
	battle.turn_step_seconds = 0.25
	root.add_child(battle)
	await frames(Engine.physics_ticks_per_second)
	expect(battle.get_standing().steps, 4)


func test_a_failed_step_stops_the_node_until_a_handler_deals_with_it():
	start_field("fool")
	root.add_child(battle)
	await frames(30)
	expect(fails("failed", battle.auto_step).actor, hero)
	battle.call_failed.connect(func(error): battle.auto_step = battle.halt(error.actor))
	battle.auto_step = true
	await battle.stepped
	await frames(1)
	expect([errors.pop_back().kind, battle.get_standing().steps], ["failed", 1])
