use peleja_shared::{Aim, Control, Effect, ErrorKind, Events, Order, Position, Spawn};

use crate::duel;

#[test]
fn an_input_does_what_the_method_of_its_name_does() {
    let mut called = duel();
    let mut performed = called.clone();
    let [knight, orc] = ["knight", "orc"].map(|name| called.unit_named(name).unwrap());
    let mut same =
        |input: &str, call: &dyn Fn(&mut peleja_shared::Battle) -> peleja_shared::Result<Events>| {
            assert_eq!(performed.perform(input).unwrap(), call(&mut called).unwrap(), "{input}");
            assert_eq!(performed.checksum(), called.checksum(), "{input}");
        };
    same(r#"{"set_control": {"unit": 0, "control": "host"}}"#, &|it| it.set_control(knight, Control::Host));
    for _ in 0..3 {
        same(r#""step""#, &|it| it.step().map(|_| Events::Replaced));
    }
    let smite = Order { rolls: vec![6], ..Order::new(knight, "smite", Aim::Unit(orc)) };
    let input =
        r#"{"submit": {"actor": 0, "ability": "smite", "target": {"unit": 1}, "rulings": {"rolls": [6]}}}"#;
    same(input, &|it| it.submit(&smite));
    let input = r#"{"apply": {"actor": 0, "target": {"unit": 1}, "effect": {"heal": {"amount": 2}}}}"#;
    same(input, &|it| it.apply(knight, Aim::Unit(orc), &Effect::heal(2)));
    same(r#"{"place": {"unit": 1, "at": [0.000001, 2.5]}}"#, &|it| {
        it.place(orc, Position { x: 1, y: 2_500_000 })
    });
    let input = r#"{"spawn": {"unit": "orc", "team": "heroes", "name": "ally", "stats": [["agility", 9]]}}"#;
    let ally = Spawn::new("orc", "heroes").named("ally").stat("agility", 9);
    same(input, &|it| it.spawn(&ally).map(|_| Events::Replaced));
    same(r#"{"set_base_stat": {"unit": 1, "stat": "luck", "value": "50%"}}"#, &|it| {
        it.set_base_stat(orc, "luck", 500_000)
    });
    same(r#"{"set_initiative": {"order": [1]}}"#, &|it| it.set_initiative(&[orc]));
    same(r#"{"end_turn": {"unit": 0}}"#, &|it| it.end_turn());
    same(r#"{"halt": {"unit": 1}}"#, &|it| it.halt(orc));
    same(r#"{"despawn": {"unit": 1}}"#, &|it| it.despawn(orc));
}

#[test]
fn an_unknown_key_at_any_depth_of_an_input_is_refused_with_the_nearest_right_one() {
    let mistakes = [
        ("set_control", r#"{"setControl": {"unit": 0, "control": "host"}}"#),
        ("unit", r#"{"halt": {"unti": 0}}"#),
        ("name", r#"{"spawn": {"unit": "orc", "team": "heroes", "nmae": "x"}}"#),
        ("point", r#"{"queue": {"actor": 0, "ability": "smite", "target": {"pont": [1, 1]}}}"#),
        (
            "critical",
            r#"{"submit": {"actor": 0, "ability": "smite", "target": {"unit": 1}, "rulings": {"crit": true}}}"#,
        ),
        (
            "stacks",
            r#"{"apply": {"actor": 0, "target": {"unit": 0}, "effect": {"apply_status": {"id": "might", "stack": 2}}}}"#,
        ),
    ];
    let mut battle = duel();
    let before = battle.checksum();
    for (right, input) in mistakes {
        let error = battle.perform(input).unwrap_err();
        assert!(error.message.contains(&format!("the nearest is {right:?}")), "{error}");
    }
    for input in [
        "",
        "{}",
        "7",
        r#""stpe""#,
        r#"{"halt": {"unit": 0}, "despawn": {"unit": 0}}"#,
        r#"{"place": {"unit": 0, "at": [1, 2, 3]}}"#,
    ] {
        assert_eq!(battle.perform(input).unwrap_err().kind, ErrorKind::Invalid, "{input}");
    }
    assert_eq!(battle.checksum(), before);
}
