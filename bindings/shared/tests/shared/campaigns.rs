use peleja_shared::number::ONE;
use peleja_shared::{Battle, Campaign, Content, Control, ErrorKind, EventType, Sources};
use serde_json::{Value, json};

fn step(campaign: &mut Campaign) -> Value {
    serde_json::from_str(&campaign.step_json().unwrap()).unwrap()
}

fn health(battle: &mut Battle) -> i64 {
    battle.unit(battle.unit_named("hero").unwrap()).unwrap().health
}

/// Gives the hero's health at the end.
fn fight(campaign: &mut Campaign) -> i64 {
    let mut battle = campaign.battle().unwrap();
    assert_eq!(campaign.finish_battle(&battle).unwrap_err().kind, ErrorKind::NotNow);
    battle.set_team_control("heroes", Control::Tactics).unwrap();
    battle.run().unwrap();
    campaign.finish_battle(&battle).unwrap();
    health(&mut battle)
}

#[test]
fn a_host_plays_a_campaign_through_a_decision_and_a_save() {
    let content =
        Content::load(&Sources::memory("quest.json", include_str!("../../../fixtures/quest.json"))).unwrap();
    let mut campaign = Campaign::new(&content, 7).unwrap();
    campaign.set_team_control("heroes", Control::Host).unwrap();
    assert_eq!(step(&mut campaign), json!({"type": "battle", "id": "cellar", "display_name": "The Cellar"}));
    let left = fight(&mut campaign);
    assert!(left < 95 * ONE && health(&mut campaign.battle().unwrap()) == left);

    let mut campaign = Campaign::load(&content, &campaign.save()).unwrap();
    assert_eq!(step(&mut campaign)["decision"]["options"][0]["id"], "sleep");
    assert!(campaign.decide(2).is_err());
    campaign.decide(campaign.suggest(Control::Tactics).unwrap()).unwrap();
    assert_eq!(step(&mut campaign)["member"], "hero");
    let mut events = Vec::new();
    campaign.battle().unwrap().events(&mut events);
    assert!(events.iter().any(|event| event.kind == EventType::Heal));

    assert_eq!(step(&mut campaign)["id"], "attic");
    assert_eq!(health(&mut campaign.battle().unwrap()), left + 5 * ONE);
    fight(&mut campaign);
    assert_eq!(step(&mut campaign), json!({"type": "ended", "won": true}));
    let state: Value = serde_json::from_str(&campaign.state_json()).unwrap();
    assert_eq!(
        (&state["battles_won"], &state["party"]),
        (&json!(2), &json!([{"name": "hero", "alive": true}]))
    );
}
