"""What a team sees, and what it does not."""

import numpy
import peleja
import pytest
from environments import HIT, decisions, do, example, named, over_the_examples, scenario, unit


@over_the_examples
def test_each_column_and_action_has_a_name_of_its_own(name):
    env = peleja.env.aec(example(name))
    team = env.possible_agents[0]
    assert env.observation_space(team)["observation"].shape == (len(set(env.columns)),)
    assert env.action_space(team).n == len(set(env.action_names))


@pytest.mark.parametrize(
    "name", ["raid.json", "arena.json", "games/sino/capela.json", "games/brook/match.json"]
)
def test_the_columns_say_what_the_battle_does(name):
    env = peleja.env.aec(example(name))
    units_seen = 0
    for observation, _ in decisions(env, seed=2, most=40):
        battle, seen = env.battle(), named(env, observation["observation"])
        assert (seen["round"], seen[f"team.{env.agent_selection}"]) == (battle.standing.round, 1)
        for row in battle.units():
            slot = battle.name_of(row.handle)
            if not (row.alive and f"{slot}.alive" in seen):
                continue
            expected = {"alive": 1, f"unit.{row.definition}": 1, "mine": int(row.team == env.agent_selection)}
            expected |= {"shield": row.shield, "stat.agility": battle.stat(row.handle, "agility")}
            expected |= {"resource.health": row.health, "resource.health.share": row.health / row.max_health}
            if f"{slot}.x" in seen:
                expected["x"], expected["y"] = row.position
            for status in battle.statuses(row.handle):
                if status.active and not status.hidden:
                    key = f"status.{status.definition}.stacks"
                    expected[key] = expected.get(key, 0) + status.stacks
            if expected["mine"]:
                expected |= {
                    f"ability.{it.definition}.cooldown": it.cooldown for it in battle.abilities(row.handle)
                }
            assert {key: seen[f"{slot}.{key}"] for key in expected} == pytest.approx(expected, rel=1e-6)
            units_seen += 1
    assert units_seen > 100


def test_a_map_and_a_shown_intent_are_seen():
    ogre = unit("ogre", abilities=["hit"], shows_intent=True, at=[0, 1])
    hero = unit("hero", abilities=["hit"], stats={"agility": 1, "move_speed": 2})
    ground = {"rows": [".#m", "..."], "legend": {"m": {"id": "mud", "cost": 2}}}
    env = peleja.env.gym(scenario(map=ground, abilities={"hit": HIT}, teams={"a": [hero], "b": [ogre]}), "a")
    seen = named(env, env.reset(seed=0)[0])
    assert [seen[f"cell.{cell}.cost"] for cell in ("a1", "b1", "c1", "b2")] == [1, 0, 2, 1]
    assert (seen["cell.b1.blocks_sight"], seen["movement_left"]) == (1, 2)
    assert seen["ogre.ability.hit.next"] == seen["hero.targeted"] == seen["ogre.turn_to_come"] == 1


def test_definitions_that_the_scenario_cannot_reach_have_no_place():
    teams = {"a": [unit("ana", abilities=["hit"])], "b": [unit("bia")]}
    plain = peleja.env.aec(scenario(teams=teams, abilities={"hit": HIT}))
    more = peleja.env.aec(
        scenario(teams=teams, abilities={"unused": HIT, "hit": HIT}, statuses={"unused": {}})
    )
    assert (more.columns, more.action_names) == (plain.columns, plain.action_names)


@pytest.mark.parametrize("alliances", [[], [["west", "east"]]], ids=["enemy", "ally"])
def test_another_teams_hand_is_hidden(alliances):
    cards = {f"card_{number}": {**HIT, "cost": {"energy": number}} for number in range(8)}
    holder = {"resources": {"health": 9, "energy": 9}, "deck": {"cards": dict.fromkeys(cards, 1)}}
    teams = {
        "west": [unit("watcher", abilities=["hit"])],
        "east": [{"id": "holder", **holder}],
        "north": [unit("post")],
    }
    env = peleja.env.aec(
        scenario(mode="realtime", abilities={**cards, "hit": HIT}, teams=teams, alliances=alliances)
    )
    sights = {"west": set(), "east": set()}
    for seed in range(20):
        env.reset(seed=seed)
        for team, seen in sights.items():
            seen.add(env.observe(team)["observation"].tobytes())
    assert len(sights["east"]) > 10
    assert len(sights["west"]) == 1
    seen = named(env, env.observe("west")["observation"])
    assert (
        seen["holder.cards_in_hand"],
        seen["holder.cards_to_draw"],
        seen["holder.card.card_3.unseen"],
    ) == (4, 4, 1)


def test_a_question_is_hidden_from_the_other_teams():
    env = peleja.env.aec(example("cookbook/card_choices.json"))
    env.reset(seed=0)
    before = env.observe("monsters")
    do(env, "seek")
    assert named(env, env.observe("heroes")["observation"])["question.move"] == 1
    assert numpy.array_equal(env.observe("monsters")["observation"], before["observation"])
    assert not env.observe("monsters")["action_mask"].any()


def test_an_order_in_real_time_is_hidden_until_it_is_played():
    teams = {"a": [unit("ana", abilities=["hit"])], "b": [unit("bia", abilities=["hit"])]}
    env = peleja.env.aec(scenario(mode="realtime", abilities={"hit": HIT}, teams=teams))
    sights = set()
    for action in "wait", "hit on bia", "follow tactics":
        env.reset(seed=0)
        do(env, action)
        assert env.agent_selection == "b"
        sights.add(env.observe("b")["observation"].tobytes())
    assert len(sights) == 1


@pytest.mark.parametrize("is_hidden", [True, False])
def test_bookkeeping_is_hidden(is_hidden):
    def sight(amount, statuses, items):
        fury = {"max": amount, "hidden": is_hidden}
        ogre = {"id": "ogre", "resources": {"health": 9, "fury": fury}, "statuses": statuses, "items": items}
        marks = {"statuses": {"mark": {"hidden": is_hidden}}, "items": {"charm": {"hidden": is_hidden}}}
        teams = {"a": [unit("hero", abilities=["hit"])], "b": [ogre]}
        env = peleja.env.gym(scenario(abilities={"hit": HIT}, teams=teams, **marks), "a")
        return {name: value for name, value in named(env, env.reset(seed=0)[0]).items() if value}

    for other in sight(7, [], []), sight(3, ["mark"], []), sight(3, [], ["charm"]):
        assert (other == sight(3, [], [])) == is_hidden
