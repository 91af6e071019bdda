from peleja import Battle, Effect
from support import duel, fails, field, knights_turn


def last_chance():
    """Only a smite kills the orc before it kills the knight."""
    battle = Battle(duel())
    battle.apply("knight", "orc", Effect.damage(25))
    battle.apply("knight", "knight", Effect.damage(95))
    return battle


def test_a_bot_lists_choices_and_follows_a_suggestion():
    battle = last_chance()
    battle.set_team_control("heroes", "host")
    assert battle.run_to_decision().acting == battle.unit_named("knight")
    assert [choice.ability for choice in battle.choices("knight")] == ["lança", "smite", None]
    before = battle.checksum()
    best, *others = battle.suggest("knight")
    assert (best.ability, best.target, best.win_chance) == ("smite", battle.unit_named("orc"), 1)
    assert ([other.win_chance for other in others], battle.checksum()) == ([0, 0], before)
    battle.choose("knight", best.number)
    assert battle.run_to_decision().winner == "heroes"


def test_a_fork_has_the_luck_of_its_salt():
    battle, knight, orc = knights_turn()

    def health_after_a_smite(salt):
        fork = battle.fork(salt)
        fork.choose(knight, 1)
        return fork.unit(orc).health

    healths = [health_after_a_smite(salt) for salt in range(100)]
    assert set(healths) == set(range(19, 25))
    assert healths == [health_after_a_smite(salt) for salt in range(100)]
    assert battle.unit(orc).health == 45


def test_search_wins_what_tactics_lose():
    assert last_chance().run().winner == "monsters"
    battle = last_chance()
    battle.set_control("knight", "search:50")
    battle.set_team_control("monsters", "random")
    assert [unit.control for unit in battle.units()] == ["search:50", "random"]
    assert battle.run().winner == "heroes"


def test_in_real_time_a_run_to_a_decision_names_the_unit():
    battle, archer, orc = field("archer")
    battle.set_control(orc, "tactics")
    battle.set_control(archer, "host")
    standing = battle.run_to_decision()
    assert (standing.waiting, standing.acting) == (True, archer)
    battle.choose(archer, 0)
    battle.step()
    assert len(battle.projectiles()) == 1


def test_mistakes_are_errors():
    battle, knight, orc = knights_turn()
    assert "the unit has 3" in str(fails("invalid", battle.choose, knight, 3))
    fails("invalid", battle.suggest, knight, 0)
    fails("not_now", battle.suggest, orc)
    assert "search" in str(fails("invalid", battle.set_control, knight, "clever"))
