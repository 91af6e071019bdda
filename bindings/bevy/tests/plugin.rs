use bevy_app::App;
use peleja::{Battle, Command, Content, Control, Mode, Point, Setup, Spawn, UnitId};
use peleja_bevy::{Combat, Fighter, Order, headless};

fn field() -> (Battle, UnitId, UnitId) {
    let content = Content::from_json(include_str!("../../fixtures/content.json")).unwrap();
    let mut battle = Setup::new(Mode::Realtime, ["heroes", "monsters"]).endless().start(&content, 1).unwrap();
    let archer = battle.spawn(&Spawn::new("archer", "heroes")).unwrap();
    let orc = battle.spawn(&Spawn::new("orc", "monsters").at(Point::new(3, 0))).unwrap();
    (battle, archer, orc)
}

fn fighters(app: &mut App) -> Vec<(UnitId, f64, [f64; 2])> {
    let mut query = app.world_mut().query::<&Fighter>();
    query.iter(app.world()).map(|it| (it.unit, it.health.to_f64(), it.position)).collect()
}

#[test]
fn orders_sent_as_messages_give_the_engines_own_result() {
    let (mut battle, archer, orc) = field();
    let mut app = headless(battle.clone());
    for tick in 0..60 {
        if tick == 2 {
            app.world_mut().write_message(Order { actor: archer, ability: "arrow", target: orc });
            battle.queue(&Command::new(archer, "arrow", orc)).unwrap();
        }
        app.update();
        battle.step().unwrap();
    }
    assert_eq!(app.world().resource::<Combat>().battle.checksum(), battle.checksum());
    assert!(fighters(&mut app).contains(&(orc, 38.0, battle.unit(orc).unwrap().position().to_f64())));
}

#[test]
fn a_unit_that_leaves_loses_its_entity_and_the_orders_aimed_at_it() {
    let (battle, archer, orc) = field();
    let mut app = headless(battle);
    app.update();
    assert_eq!(fighters(&mut app).len(), 2);
    app.world_mut().resource_mut::<Combat>().battle.despawn(orc).unwrap();
    app.world_mut().write_message(Order { actor: archer, ability: "arrow", target: orc });
    app.update();
    assert_eq!(fighters(&mut app), [(archer, 30.0, [0.0, 0.0])]);
}

#[test]
fn a_system_can_ask_a_fork_for_advice_and_hand_a_team_to_search() {
    let (mut battle, archer, orc) = field();
    battle.set_control(archer, Control::Host).unwrap();
    let mut app = headless(battle);
    let battle = &mut app.world_mut().resource_mut::<Combat>().into_inner().battle;
    let mut fork = battle.fork(1);
    fork.run_to_decision().unwrap();
    let mut choices = Vec::new();
    fork.choices(archer, &mut choices).unwrap();
    assert!(choices.contains(fork.suggest(archer, 10).unwrap().choice().unwrap()));

    // The archer has no tactics, so only search can have it shoot.
    let search = Control::Search { playouts: 10 };
    battle.set_team_control("heroes", search).unwrap();
    (0..60).for_each(|_| app.update());
    let mut query = app.world_mut().query::<&Fighter>();
    let of =
        |unit| query.iter(app.world()).find(|it| it.unit == unit).map(|it| (it.control, it.health.to_f64()));
    let [archer, orc] = [archer, orc].map(of).map(Option::unwrap);
    assert!(archer.0 == search && orc.1 < 45.0);
}
