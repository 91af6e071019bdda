use peleja_shared::number::ONE;
use peleja_shared::{Aim, Battle, Content, Effect, Number, Sources, UnitHandle};

fn coven() -> (Battle, [UnitHandle; 2]) {
    let sources = Sources::memory("coven.json", include_str!("../../../fixtures/coven.json"));
    let battle = Battle::new(&Content::load(&sources).unwrap(), 1).unwrap();
    let units = ["witch", "ogre"].map(|name| battle.unit_named(name).unwrap());
    (battle, units)
}

#[test]
fn rows_tell_of_intents_owners_the_downed_and_allied_winners() {
    let (mut battle, [witch, ogre]) = coven();
    battle.step().unwrap();
    let row = battle.unit(ogre).unwrap();
    assert_eq!((battle.name(row.intent).unwrap(), row.intent_target), ("club", witch));
    battle.apply(witch, Aim::Unit(witch), &Effect::ability("call")).unwrap();
    assert_eq!(battle.unit(battle.unit_named("cat#1").unwrap()).unwrap().owner, witch);
    battle.apply(ogre, Aim::Unit(witch), &Effect::ability("club")).unwrap();
    assert!(battle.unit(witch).unwrap().downed);
    battle.apply(witch, Aim::Unit(ogre), &Effect::hazard(99, "physical")).unwrap();
    battle.run().unwrap();
    let mut sides = Vec::new();
    battle.sides(&mut sides);
    let sides: Vec<_> = sides.iter().map(|row| (battle.name(row.side).unwrap(), row.won)).collect();
    assert_eq!(sides, [("coven", true), ("coven", true), ("monsters", false)]);
}

#[test]
fn a_status_is_applied_with_params_and_rows_say_what_is_hidden() {
    let (mut battle, [witch, _]) = coven();
    let size = [("ward_size".to_owned(), Number::from(7))];
    battle.apply_with_params(witch, witch, &Effect::apply_status("ward", None, None), &size).unwrap();
    let (mut statuses, mut resources) = (Vec::new(), Vec::new());
    battle.statuses(witch, &mut statuses).unwrap();
    battle.resources(witch, &mut resources).unwrap();
    assert_eq!((statuses[0].shield, statuses[0].hidden), (7 * ONE, true));
    assert_eq!(resources.iter().map(|row| row.hidden).collect::<Vec<_>>(), [false, true]);
    assert!(battle.apply_with_params(witch, witch, &Effect::heal(1), &size).is_err());
}
