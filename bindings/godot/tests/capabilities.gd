extends "suite.gd"


func test_content_tells_its_clock_and_its_definitions():
	expect([duel.is_scenario(), duel.get_seed(), duel.get_tick_rate(), duel.get_round_seconds()], [true, 7, 10, 6.0])
	expect("10 de dano" in duel.describe("ability", "lança", "pt-BR"), true)
	expect(duel.get_definition("ability", "lança").display_name, "Lança ⚔")
	expect("frost" in column(duel.get_definitions("damage_type"), "id"), true)


func test_content_includes_whatever_is_under_its_root():
	var path := "res://examples/cookbook/../spreadsheet/ambush.json"
	for root in ["", "res://examples", "res://examples/", "res://"]:
		expect(PelejaContent.from_path(path, root).is_scenario(), true)
	var files := {"a.json": '{"include": ["b.json"]}', "b.json": '{"rules": {"tick_rate": 7}}'.to_utf8_buffer()}
	expect(PelejaContent.from_files("a.json", files).get_tick_rate(), 7)


func test_a_scenario_runs_to_its_end_and_starts_over():
	start_duel()
	battle.run()
	var end := battle.get_standing()
	expect([end.outcome, end.winner, end.round, battle.is_over()], ["win", "heroes", 5, true])
	expect(column(battle.get_units(), "health"), [60.0, 0.0])
	expect([battle.get_teams()[1], battle.has_tag(hero, "human")], ["monsters", true])
	expect(battle.get_state().hash, battle.get_checksum())
	battle.start_with_seed(duel, -8)
	expect([battle.get_standing().seed, battle.get_state().seed, battle.get_standing().steps], [-8, -8, 0])


func test_a_battle_from_code_has_its_own_time_limit():
	var setup := PelejaSetup.new()
	setup.mode = "turns"
	setup.teams = ["a", "b"]
	setup.max_rounds = 2
	battle.start_empty(duel, setup, 1)
	for team in setup.teams:
		battle.spawn("archer", team)
	battle.run()
	expect([battle.get_standing().outcome, battle.get_standing().round], ["timeout", 2])


func test_actions_come_with_the_reason_for_each_refusal():
	reach_knights_turn()
	battle.apply(hero, hero, PelejaEffect.apply_status("fear"))
	var actions := battle.get_actions(hero)
	expect(column(actions, "reason"), ["constrained", "constrained", "", ""])
	expect([column(actions, "target"), actions[0].text], [[0, orc, 0, orc], "apavorado"])
	var order := PelejaOrder.create(hero, "lança", orc)
	expect(battle.check(order).status, "fear")
	expect(fails("refused", battle.submit(order)).reason, "constrained")


func test_an_order_is_previewed_played_with_real_dice_and_explained():
	reach_knights_turn()
	var smite := PelejaOrder.create(hero, "smite", orc)
	expect(battle.preview(smite).units[0].damage.expected, 23.5)
	fails("invalid", battle.submit(smite.with_rolls([-1])))
	battle.set_detail("explanations")
	battle.submit(smite.with_rolls([4]).with_critical(true).with_reach([orc]))
	var hit: Dictionary = battle.get_events().back()
	expect([hit.kind, hit.amount, hit.critical, hit.target, hit.cause], ["damage", 36.0, true, orc, "smite"])
	expect(battle.get_events_in_full().back().explanation.back().result, 36)
	expect([battle.get_resources(hero)[1].value, battle.get_abilities(hero)[1].charges], [0.0, 1])
	battle.set_initiative([])
	expect(Array(battle.get_initiative()), [hero])
	battle.end_turn()
	fails("not_now", battle.end_turn())


func test_the_game_applies_effects_and_has_a_stat_explained():
	start_field("archer")
	battle.apply(hero, hero, PelejaEffect.apply_status("might", 2))
	battle.apply(hero, hero, PelejaEffect.modify_status("might", -1, 2.5))
	var might: Dictionary = battle.get_statuses(hero)[0]
	expect([might.stacks, might.duration, battle.get_stat(hero, "damage_multiplier")], [2, 2.5, 2.0])
	expect(battle.explain(hero, "damage_multiplier").back().status, "might")
	battle.apply(hero, hero, PelejaEffect.remove_status("might"))
	battle.set_base_stat(hero, "damage_multiplier", 3)
	battle.apply(hero, orc, PelejaEffect.ability("lança"))
	battle.apply(hero, orc, PelejaEffect.heal(4))
	battle.apply(hero, orc, PelejaEffect.modify_resource("health", -0.25))
	battle.apply(hero, orc, PelejaEffect.hazard(3))
	expect(battle.get_unit(orc).health, 50.75)
	battle.apply(hero, orc, PelejaEffect.damage(99))
	expect(battle.get_unit(orc).alive, false)
	battle.apply(hero, orc, PelejaEffect.revive())
	expect(battle.get_unit(orc).health, 80)


func test_a_game_places_units_and_reports_its_own_collisions():
	start_field("archer")
	battle.set_mover(orc, "host")
	battle.place_all(PackedInt64Array([orc]), PackedVector2Array([Vector2(3, 4)]))
	battle.place(orc, Vector2(9.1, -1))
	expect([battle.get_unit_name(orc), battle.get_unit(orc).position], ["Grão", Vector2(9.1, -1)])
	for order in [PelejaOrder.create(hero, "arrow", orc), PelejaOrder.create(hero, "cloud", Vector2(0, 0.5))]:
		battle.submit(order)
		battle.step()
	battle.apply(hero, Vector2i(3, 3), PelejaEffect.ability("cloud"))
	expect(column(battle.get_zones(), "position"), [Vector2(0, 0.5), Vector2(3, 3)])
	battle.report_hit(battle.get_projectiles()[0].id, orc)
	expect(battle.get_unit(orc).health, 73)


func test_a_game_learns_where_to_walk_and_queues_orders():
	start_field("knight")
	battle.step()
	expect(battle.get_approach(hero), {"target": orc, "distance": 2.0})
	battle.queue(PelejaOrder.create(hero, "smite", orc))
	battle.step()
	expect([battle.get_events()[0].definition, battle.get_unit_label(hero).left(6)], ["smite", "Knight"])


func test_snapshots_saves_and_replays_end_as_the_battle_does():
	start_duel()
	battle.start_recording()
	for step in 5:
		battle.step()
	var midway := battle.get_checksum()
	var ways_back := [
		battle.restore.bind(battle.take_snapshot()),
		battle.load_save.bind(battle.save()),
		battle.load_replay.bind(battle.get_replay()),
	]
	battle.run()
	var end := battle.get_checksum()
	for go_back in ways_back:
		go_back.call()
		expect([battle.get_checksum(), battle.is_over()], [midway, false])
		battle.run()
		expect(battle.get_checksum(), end)


func test_a_running_battle_takes_other_content():
	reach_knights_turn()
	battle.reload(battle.get_content().with_overrides({LANCE: 15, "units.orc.tags": ["green"]}))
	battle.submit(PelejaOrder.create(hero, "lança", orc))
	expect([battle.get_unit(orc).health, battle.has_tag(orc, "green")], [30.0, true])


func test_errors_are_in_the_language_that_was_set():
	expect([PelejaContent.set_message_language("fr"), PelejaContent.set_message_language("pt-BR")], [false, true])
	var fault: Dictionary = PelejaContent.from_json('{"unitz": {}}').get_error().details.diagnostics[0]
	PelejaContent.set_message_language("en")
	expect(fault.message, "não existe campo `unitz`")


func test_faults_in_content_come_with_their_places():
	var content := PelejaContent.from_json('{\n"unitz": {}}')
	var fault: Dictionary = content.get_error().details.diagnostics[0]
	expect([fault.line, fault.suggestion, duel.get_error()], [2, "units", {}])
	fails("load", battle.start(content))
	expect(PelejaContent.from_path("res://absent.json").get_error().message, "there is no file res://absent.json")
	expect(PelejaContent.from_path("res://fixtures/duel.json", "res://fix").get_error().kind, "invalid")
	expect(PelejaContent.from_files("a.json", {"a.json": 1}).get_error().kind, "invalid")


func test_mistakes_fail_and_leave_the_battle_as_it_was():
	fails("not_now", battle.get_units())
	start_duel()
	var foreign := hero
	start_field("archer")
	battle.despawn(orc)
	var before := battle.get_checksum()
	fails("stale_handle", battle.get_statuses(orc))
	fails("foreign_handle", battle.get_unit(foreign))
	fails("unknown_name", battle.spawn("dragon", "heroes"))
	fails("invalid", battle.spawn_with_stats("orc", "heroes", {agility = "high"}))
	fails("invalid", battle.place(hero, Vector2(NAN, 0)))
	fails("invalid", battle.apply(hero, "orc", PelejaEffect.heal(1)))
	fails("invalid", battle.apply(hero, hero, PelejaEffect.heal(INF)))
	fails("invalid", battle.set_control(hero, "player"))
	fails("unreadable", battle.load_save([]))
	expect(battle.get_checksum(), before)


func test_content_tells_its_warnings():
	var warning: Dictionary = PelejaContent.from_path("res://fixtures/ambush.json").get_warnings()[0]
	expect([warning.code, warning.file, warning.line], ["percent_multiplier", "ambush.json", 5])


func health_after_a_blow() -> float:
	battle.apply(battle.unit_named("knight"), battle.unit_named("orc"), PelejaEffect.damage(10))
	return battle.get_unit(battle.unit_named("orc")).health


func test_a_patch_reaches_a_save_and_upgrades_its_statuses_if_asked():
	start_duel()
	battle.apply(hero, hero, PelejaEffect.apply_status("might"))
	var save := battle.save()
	var patched := duel.with_overrides({"statuses.might.influences.0.value": "100%"})
	battle.load_save_with(save, patched, true)
	expect(health_after_a_blow(), 25.0)
	battle.load_save_with(save, patched)
	expect(health_after_a_blow(), 30.0)
	battle.start_recording()
	battle.reload(patched, true)
	battle.load_replay(battle.get_replay())
	expect(health_after_a_blow(), 10.0)


func test_an_unknown_key_in_a_dictionary_is_refused_with_the_nearest_right_one():
	start_duel()
	var error := fails("unknown_name", battle.spawn_with_stats("orc", "heroes", {maxHealth = 1}))
	expect("max_health" in error.message, true)
	expect("units.orc.resources.health" in duel.with_overrides({"units.orc.resorces.health": 1}).get_error().message, true)


func test_an_input_is_performed_from_json_and_its_events_are_signalled_once():
	start_duel()
	var hits := heard(battle.damage)
	battle.perform('{"apply": {"actor": 0, "target": {"unit": 1}, "effect": {"damage": {"amount": 5, "damage_type": "physical"}}}}')
	battle.perform('{"place": {"unit": 1, "at": [4, 0]}}')
	expect([battle.get_unit(orc).health, battle.get_unit(orc).position, hits.size()], [40.0, Vector2(4, 0), 1])
	fails("invalid", battle.perform('{"halt": {"unti": 1}}'))


func test_a_bot_lists_choices_on_a_fork_and_follows_a_suggestion():
	start_duel()
	battle.set_team_control("heroes", "host")
	# Only a smite kills the orc before it kills the knight.
	battle.apply(hero, orc, PelejaEffect.damage(25))
	battle.apply(hero, hero, PelejaEffect.damage(95))
	expect(battle.run_to_decision().acting, hero)
	expect(column(battle.get_choices(hero), "ability"), ["lança", "smite", ""])
	var best := battle.suggest(hero)[0]
	expect([best.ability, best.target, best.win_chance], ["smite", orc, 1.0])
	var fork := battle.fork(1)
	var deaths := heard(fork.died)
	fork.choose(hero, best.number)
	expect([battle.get_unit(orc).alive, column(deaths, "target")], [true, [orc]])
	fork.free()
	fails("not_now", battle.suggest(orc))

	battle.set_control(hero, "search:50")
	battle.set_team_control("monsters", "random")
	expect(column(battle.get_units(), "control"), ["search:50", "random"])
	battle.run()
	expect(battle.get_standing().winner, "heroes")
