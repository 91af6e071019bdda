import copy
import dataclasses
import json
import pickle

import pandas
import peleja
from peleja import Battle, Content, Effect, Order
from support import FIXTURES, LANCE, duel, fails, field, knights_turn


def test_content_tells_its_clock_and_its_definitions():
    content = Content.load(FIXTURES / "duel.json")
    assert (content.is_scenario, content.seed, content.tick_rate, content.round_seconds) == (True, 7, 10, 6)
    assert "10 de dano" in content.describe("ability", "lança", "pt-BR")
    assert content.definition("ability", "lança")["display_name"] == "Lança ⚔"
    assert "frost" in [kind["id"] for kind in content.definitions("damage_type")]


def test_each_row_takes_its_fields_in_the_order_that_they_are_given():
    for name, given in peleja._native.row_fields():
        assert [declared.name for declared in dataclasses.fields(getattr(peleja, name))] == given


def test_a_scenario_runs_to_its_end_and_starts_over():
    battle = Battle(duel())
    end = battle.run()
    assert (end.outcome, end.winner, end.round) == ("win", "heroes", 5)
    assert list(pandas.DataFrame(battle.units()).health) == [60, 0]
    assert (battle.teams(), battle.has_tag("knight", "human")) == (["heroes", "monsters"], True)
    assert battle.state()["hash"] == battle.checksum()
    battle.reset(2**64 - 1)
    assert (battle.standing.seed, battle.standing.steps, battle.standing.winner) == (2**64 - 1, 0, None)


def test_a_battle_from_code_has_its_own_time_limit():
    for mode, limit in [("turns", {"max_rounds": 2}), ("realtime", {"max_seconds": 1.5})]:
        battle = Battle.empty(duel(), mode=mode, teams=["a", "b"], seed=1, **limit)
        for team in battle.teams():
            battle.spawn("archer", team)
        end = battle.run()
        assert end.outcome == "timeout"
        assert end.round == 2 if mode == "turns" else 1.4 <= end.time <= 1.5


def test_actions_come_with_the_reason_for_each_refusal():
    battle, knight, orc = knights_turn()
    battle.apply(knight, knight, Effect.apply_status("fear"))
    lance, _, _, smite = battle.actions(knight)
    assert (lance.ability, lance.target, lance.reason, lance.text) == (
        "lança",
        None,
        "constrained",
        "apavorado",
    )
    assert (smite.target, smite.is_legal) == (orc, True)
    order = Order(knight, "lança", "orc")
    assert battle.check(order).status == "fear"
    assert fails("refused", battle.submit, order).reason == "constrained"


def test_an_order_is_previewed_played_with_real_dice_and_explained():
    battle, knight, orc = knights_turn()
    assert battle.preview(Order(knight, "smite", orc))["units"][0]["damage"]["expected"] == 23.5
    battle.set_detail("explanations")
    battle.submit(Order(knight, "smite", orc, rolls=[4], critical=True, reaching=[orc]))
    [hit] = [event for event in battle.events() if event.kind == "damage"]
    assert (hit.amount, hit.critical, hit.target, hit.cause, hit.other) == (36, True, orc, "smite", None)
    assert battle.events_in_full()[-1]["explanation"][-1]["result"] == 36
    assert (battle.resources(knight)[1].value, battle.abilities(knight)[1].charges) == (0, 1)
    battle.set_initiative([])
    assert battle.initiative() == [knight]
    battle.end_turn()
    fails("not_now", battle.end_turn)


def test_the_game_applies_effects_and_has_a_stat_explained():
    battle, archer, orc = field("archer")
    battle.apply(archer, archer, Effect.apply_status("might", stacks=2))
    battle.apply(archer, archer, Effect.modify_status("might", duration=2.5))
    [might] = battle.statuses(archer)
    assert (might.stacks, might.duration, battle.stat(archer, "damage_multiplier")) == (2, 2.5, 2)
    assert battle.explain(archer, "damage_multiplier")[-1]["status"] == "might"
    battle.apply(archer, archer, Effect.remove_status("might"))
    battle.set_base_stat(archer, "damage_multiplier", 3)
    for effect in [Effect.ability("lança"), Effect.heal(4), Effect.modify_resource("health", -0.000001)]:
        battle.apply(archer, orc, effect)
    assert battle.unit(orc).health == 53.999999
    battle.apply(archer, orc, Effect.damage(99))
    assert not battle.unit(orc).alive
    battle.apply(archer, orc, Effect.revive())
    assert battle.unit(orc).health == 80


def test_a_game_places_units_and_reports_its_own_collisions():
    battle, archer, orc = field("archer")
    battle.set_mover(orc, "host")
    battle.place_all([orc], [(3, 4)])
    assert battle.unit(orc).position == (3, 4)
    battle.place(orc, (9.1, -1))
    assert (battle.name_of(orc), battle.unit("Grão").position) == ("Grão", (9.1, -1))
    for order in [Order(archer, "arrow", orc), Order(archer, "cloud", (0, 0.5))]:
        battle.submit(order)
        battle.step()
    battle.apply(archer, [3, 3], Effect.ability("cloud"))
    assert [zone.position for zone in battle.zones()] == [(0, 0.5), (3, 3)]
    [arrow] = battle.projectiles()
    battle.report_hit(arrow.id, orc)
    assert battle.unit(orc).health == 73


def test_a_game_learns_where_to_walk_queues_orders_and_gets_a_log():
    battle, knight, orc = field("knight")
    battle.step()
    assert battle.approach(knight) == peleja.ApproachRow(target=orc, distance=2)
    battle.queue(Order(knight, "smite", orc))
    battle.step()
    assert battle.events()[0].definition == "smite"
    battle.apply(knight, orc, Effect.hazard(13))
    [line] = battle.narrate("pt-BR")
    assert "13 de dano" in line
    assert battle.label_of(knight).startswith("Knight")


def test_snapshots_copies_saves_and_replays_end_as_the_battle_does():
    battle = Battle(duel())
    battle.start_recording()
    while battle.step().steps < 5:
        pass
    midway, snapshot = battle.checksum(), battle.snapshot()
    copies = [battle.copy(), copy.copy(battle), copy.deepcopy(battle), pickle.loads(pickle.dumps(battle))]
    copies += [Battle.load(battle.save()), Battle.from_replay(battle.replay())]
    battle.run()
    for other in copies:
        assert other.checksum() == midway
        assert (other.run().winner, other.checksum()) == ("heroes", battle.checksum())
    assert Battle.from_replay(battle.replay()).checksum() == battle.checksum()
    battle.restore(snapshot)
    assert (battle.checksum(), battle.standing.is_over) == (midway, False)


def test_a_running_battle_takes_other_content_again_and_again():
    battle, knight, orc = knights_turn()
    battle.reload(duel({LANCE: 1}))
    battle.reload(battle.content.with_overrides({LANCE: 15}))
    battle.submit(Order(knight, "lança", orc))
    assert battle.unit(orc).health == 30


def test_pickled_content_keeps_its_files_and_overrides():
    battle = Battle(pickle.loads(pickle.dumps(duel({LANCE: 45}))))
    assert (battle.standing.seed, battle.run().round) == (7, 1)


def test_effects_and_snapshots_can_be_copied_and_pickled():
    for duplicate in (copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))):
        battle, knight, orc = knights_turn()
        snapshot, before, health = duplicate(battle.snapshot()), battle.checksum(), battle.unit(orc).health
        battle.apply(knight, orc, duplicate(Effect.hazard(1.5)))
        assert battle.unit(orc).health == health - 2
        for other in (duplicate(battle), battle):
            other.restore(snapshot)
            assert other.checksum() == before
        assert battle.unit(orc).health == health
        fails("foreign_handle", Battle(duel(), seed=99).restore, snapshot)


def test_content_with_no_scenario_is_refused_as_that_by_every_call():
    definitions = Content.from_json("{}")
    fails("no_scenario", Battle, definitions)
    fails("no_scenario", peleja.simulate, definitions)
    fails("no_scenario", peleja.sweep, definitions, {"rules.tick_rate": [10, 20]})


def test_content_tells_its_warnings():
    warning = Content.load(FIXTURES / "ambush.json").warnings()[0]
    assert (warning["code"], warning["line"]) == ("percent_multiplier", 5)
    assert all(warning[field] for field in ("message", "file", "column", "help"))


def test_a_patch_reaches_a_save_and_upgrades_its_statuses_if_asked():
    def health_after_a_blow(battle):
        battle.apply("knight", "orc", Effect.damage(10))
        return battle.unit("orc").health

    battle = Battle(duel())
    battle.apply("knight", "knight", Effect.apply_status("might"))
    patched = duel({"statuses.might.influences.0.value": "100%"})
    kept = Battle.load_with(battle.save(), patched)
    assert health_after_a_blow(kept) == 30
    assert health_after_a_blow(Battle.load_with(battle.save(), patched, upgrade_statuses=True)) == 25
    kept.start_recording()
    kept.reload(patched, upgrade_statuses=True)
    assert health_after_a_blow(Battle.from_replay(kept.replay())) == 10


def test_an_input_is_performed_from_json():
    battle = Battle(duel())
    effect = {"damage": {"amount": 5, "damage_type": "physical"}}
    battle.perform(json.dumps({"apply": {"actor": 0, "target": {"unit": 1}, "effect": effect}}))
    assert battle.unit("orc").health == 40
    fails("invalid", battle.perform, '{"halt": {"unti": 1}}')
