from peleja import Campaign, Content
from support import FIXTURES, duel, fails


def test_a_campaign_is_played_through_a_decision_and_saves():
    content = Content.load(FIXTURES / "quest.json")
    campaign = Campaign(content, seed=7)
    campaign.set_team_control("heroes", "host")
    steps = []
    while (step := campaign.step())["type"] != "ended":
        steps.append(step["type"])
        if step["type"] == "battle":
            battle = campaign.battle()
            battle.set_team_control("heroes", "tactics")
            battle.run()
            campaign.finish_battle(battle)
        elif step["type"] == "waiting":
            campaign.decide(campaign.suggest("search:20"))
        campaign = Campaign.load(content, campaign.save())
    assert steps == ["battle", "waiting", "camped", "battle"]
    assert campaign.state()["won"]


def test_a_scenario_is_no_campaign():
    fails("invalid", Campaign, duel())
