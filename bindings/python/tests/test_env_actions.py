"""The mask is what is legal, and an action does what its name says."""

import peleja
import pytest
from environments import HIT, decisions, do, example, legal, named, over_the_examples, scenario, unit
from peleja import Battle, Order


def slots_of(battle, placed):
    """The manual's rule, where there is room for all: each team's living newcomers, and then its dead."""
    slots = {row.handle: battle.name_of(row.handle) for row in battle.units() if row.number < placed}
    for team in battle.teams():
        newcomers = [row for row in battle.units() if row.number >= placed and row.team == team]
        for number, row in enumerate(sorted(newcomers, key=lambda row: not row.alive), 1):
            slots[row.handle] = f"{team}+{number}"
    return slots


def decider(env, observation):
    values = named(env, observation["observation"])
    return next(
        (name.removesuffix(".deciding") for name in values if name.endswith(".deciding") and values[name]),
        None,
    )


def names_of_choices(battle, actor, slots, is_a_question):
    def name_of(choice):
        if is_a_question:
            return f"pick {choice.ability}" if choice.ability else "decline"
        if choice.at_point:
            return (
                f"{choice.ability + ' at' if choice.ability else 'walk to'} {battle.cell_name(choice.point)}"
            )
        if choice.ability is None:
            return "wait" if battle.standing.realtime else "end turn"
        return choice.ability if choice.target == actor else f"{choice.ability} on {slots[choice.target]}"

    return [name_of(choice) for choice in battle.choices(actor)]


def play_on_to_a_decision(battle):
    while (standing := battle.run_to_decision()).waiting and len(battle.choices(standing.acting)) == 1:
        battle.end_turn()


@over_the_examples
def test_the_mask_is_the_engines_choices_and_each_action_plays_its_own(name):
    content = example(name)
    env = peleja.env.aec(content)
    placed = len(Battle(content).units())
    by_hand = None
    for observation, action in decisions(env, seed=3, most=60):
        battle = env.battle()
        assert by_hand is None or by_hand.checksum() == battle.checksum()
        offered = legal(env, observation["action_mask"])
        slot = decider(env, observation)
        if slot is None:
            assert battle.standing.is_over
            assert offered == {env.action_names[0]}
            continue
        slots = slots_of(battle, placed)
        [actor] = [handle for handle in slots if slots[handle] == slot]
        is_a_question = "question" in battle.state()
        expected = names_of_choices(battle, actor, slots, is_a_question)
        if "react" in offered:
            expected[0] = "react"
        assert offered - {"follow tactics"} == set(expected)
        assert ("follow tactics" in offered) == (battle.standing.realtime and not is_a_question)
        if not battle.standing.realtime:
            by_hand = battle
            by_hand.choose(actor, expected.index(env.action_names[action]))
            play_on_to_a_decision(by_hand)


@pytest.mark.parametrize(
    "name", ["games/sino/vau.json", "games/brook/drill.json", "cookbook/ice_and_door.json"]
)
def test_with_every_cell_the_mask_is_all_that_the_rules_allow(name):
    content = example(name)
    env = peleja.env.aec(content, every_cell=True)
    cells_offered = 0
    for observation, _ in (made for seed in (1, 2) for made in decisions(env, seed, most=8)):
        battle = env.battle()
        actor = battle.unit_named(decider(env, observation))
        walks = set() if battle.standing.realtime else {row.position for row in battle.destinations(actor)}
        for action, is_offered in zip(env.action_names, observation["action_mask"], strict=True):
            match action.split():
                case ["walk", "to", cell]:
                    assert is_offered == (battle.point_named(cell) in walks), action
                case [ability, "at", cell]:
                    refusal = battle.check(Order(actor, ability, battle.point_named(cell))).reason
                    assert is_offered == (refusal is None), action
                case _:
                    continue
            cells_offered += int(is_offered)
    assert cells_offered > 20


def test_a_reaction_is_the_agents_to_take_or_decline():
    env = peleja.env.gym(example("cookbook/parry.json"), "heroes")
    values, info = env.reset(seed=0)
    seen = named(env, values)
    assert legal(env, info["action_mask"]) == {"react", "decline"}
    assert (seen["question.react"], seen["question.amount"]) == (1, 2)
    assert seen["question.cause.status.parry"] == seen["brute.other_party"] == 1
    values, *_ = do(env, "decline")
    assert named(env, values)["question.amount"] == 20
    values, *_ = do(env, "react")
    assert named(env, values)["duellist.resource.health"] == 30 - 2 - 20 / 2


def test_copies_of_a_card_at_two_costs_are_two_actions():
    cheapen = {"type": "modify_cards", "card": "hit", "pick": "first", "count": 1, "set_cost": 0}
    sift = {"target": "self", "effects": [cheapen, {"type": "discard_cards", "count": 1}]}
    rogue = {"id": "rogue", "resources": {"health": 9, "energy": 3}, "deck": {"cards": {"sift": 1, "hit": 2}}}
    abilities = {"sift": sift, "hit": {**HIT, "cost": {"energy": 2}}}
    env = peleja.env.gym(scenario(abilities=abilities, teams={"a": [rogue], "b": [unit("slime")]}), "a")
    for answer, cost_of_the_other in [("pick hit", 2), ("pick other copy 1", 0)]:
        env.reset(seed=0)
        *_, info = do(env, "sift")
        assert legal(env, info["action_mask"]) == {"pick hit", "pick other copy 1"}
        values, *_ = do(env, answer)
        assert named(env, values)["rogue.card.hit.cost"] == cost_of_the_other


def pack():
    howl = {"target": "self", "effects": [{"type": "summon", "unit": "wolf"}]}
    wolf = {"resources": {"health": 1}, "abilities": ["howl"]}
    hunter = unit("hunter", abilities=["hit"], stats={"agility": 1})
    return scenario(
        abilities={"howl": howl, "hit": HIT},
        units={"wolf": wolf},
        teams={"a": [hunter], "b": [{"unit": "wolf"}]},
    )


def test_a_summon_takes_a_spare_slot():
    env = peleja.env.gym(pack(), "a")
    env.reset(seed=0)
    values, *_, info = do(env, "end turn")
    assert legal(env, info["action_mask"]) == {"end turn", "hit on wolf", "hit on b+1"}
    assert named(env, values)["b+1.unit.wolf"] == 1
    do(env, "hit on b+1")
    assert [row.number for row in env.battle().units() if row.alive] == [0, 1, 3]


def test_too_few_spare_slots_are_told_of_and_the_deciding_unit_has_one():
    env = peleja.env.aec(pack(), newcomers=1)
    env.reset(seed=0)
    with pytest.warns(RuntimeWarning, match="newcomers"):
        for team in env.agent_iter(12):
            assert decider(env, env.observe(team)) in {"hunter", "wolf", "b+1"}
            do(env, "howl" if team == "b" else "end turn")


def test_in_real_time_a_unit_walks_only_while_it_follows_its_tactics():
    knight = unit("knight", abilities=["hit"], stats={"move_speed": 2})
    teams = {"a": [knight], "b": [unit("post", health=1, at=[3, 0])]}
    content = scenario(mode="realtime", abilities={"hit": {**HIT, "range": 1, "windup": 1}}, teams=teams)
    env = peleja.env.gym(content, "a", decision_seconds=0.5)
    _, info = env.reset(seed=0)
    assert legal(env, info["action_mask"]) == {"wait", "follow tactics"}
    seen = named(env, do(env, "follow tactics")[0])
    assert seen["knight.x"] == pytest.approx(1, abs=0.1)
    later = named(env, do(env, "wait")[0])
    assert (later["knight.x"], later["time"]) == (seen["knight.x"], pytest.approx(seen["time"] + 0.5))
    while not (stepped := do(env, "follow tactics"))[2]:
        pass
    assert stepped[1] == 1


def test_a_unit_that_changes_sides_is_played_by_its_new_team():
    env = peleja.env.aec(example("cookbook/tame_and_flee.json"))
    env.reset(seed=0)
    do(env, "lure on wolf")
    observation, *_ = env.last()
    assert (env.agent_selection, decider(env, observation)) == ("heroes", "wolf")
    assert legal(env, observation["action_mask"]) == {"end turn", "bite on thief"}
