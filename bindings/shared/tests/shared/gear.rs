use peleja_shared::number::ONE;
use peleja_shared::{Battle, Content, EventType, Sources, Spawn, with_loadout};

fn armoury() -> Battle {
    let sources = Sources::memory("armoury.json", include_str!("../../../fixtures/armoury.json"));
    Battle::new(&Content::load(&sources).unwrap(), 1).unwrap()
}

#[test]
fn an_item_is_equipped_listed_and_given_a_param() {
    let mut battle = armoury();
    let hero = battle.unit_named("hero").unwrap();
    let (mut events, mut items, mut params) = (Vec::new(), Vec::new(), Vec::new());
    battle.equip(hero, "sword").unwrap();
    battle.events(&mut events);
    let told: Vec<_> = events.iter().map(|row| (row.kind, battle.name(row.definition).unwrap())).collect();
    assert_eq!(told, [(EventType::Unequipped, "club"), (EventType::Equipped, "sword")]);
    battle.items(hero, &mut items).unwrap();
    assert_eq!((items.len(), battle.name(items[0].slot).unwrap()), (1, "hand"));
    battle.set_param(hero, items[0].instance, "edge", 7 * ONE).unwrap();
    battle.params(hero, &mut params).unwrap();
    assert_eq!((params.len(), battle.name(params[0].name).unwrap(), params[0].value), (1, "edge", 7 * ONE));
}

#[test]
fn a_loadout_goes_from_one_battle_to_the_next_as_json_with_no_key_ignored() {
    let mut first = armoury();
    let hero = first.unit_named("hero").unwrap();
    first.perform(r#"{"equip": {"unit": 0, "item": "sword"}}"#).unwrap();
    first.run().unwrap();
    let loadout = first.loadout_json(hero).unwrap();
    assert_eq!(loadout, r#"{"items":["sword"],"charges":{"cleave":1},"resources":{"health":100}}"#);

    let mut next = armoury();
    let spawn = |loadout| with_loadout(Spawn::new("hero", "heroes"), loadout);
    let veteran = next.spawn(&spawn(&loadout).unwrap()).unwrap();
    assert_eq!(next.loadout_json(veteran).unwrap(), loadout);
    assert!(spawn(r#"{"itmes": []}"#).unwrap_err().message.contains(r#"the nearest is "items""#));
}

#[test]
fn a_loadout_brings_a_deck() {
    let mut battle = armoury();
    let loadout = r#"{"deck": [{"id": "cleave"}, {"id": "cleave", "add_cost": -1}]}"#;
    let veteran = battle.spawn(&with_loadout(Spawn::new("hero", "heroes"), loadout).unwrap()).unwrap();
    assert!(
        battle
            .loadout_json(veteran)
            .unwrap()
            .contains(r#""deck":[{"id":"cleave"},{"id":"cleave","add_cost":-1}]"#)
    );
}
