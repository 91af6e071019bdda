use peleja_shared::{
    Aim, Content, Detail, ErrorKind, Order, Reason, Sources, Spawn, keyword, number, sources,
};
use serde_json::Value;

use crate::duel;

#[test]
fn null_stale_foreign_and_made_up_unit_handles_are_errors() {
    let mut battle = duel();
    let archer = battle.spawn(&Spawn::new("archer", "heroes")).unwrap();
    assert!(battle.clone().unit(archer).is_ok());
    battle.despawn(archer).unwrap();
    let foreign = duel().unit_named("orc").unwrap();
    let kinds = [0, archer, archer + 1_000, archer | 0xffff_ffff, foreign]
        .map(|unit| battle.unit(unit).unwrap_err().kind);
    use ErrorKind::{ForeignHandle, Invalid, StaleHandle};
    assert_eq!(kinds, [Invalid, StaleHandle, StaleHandle, StaleHandle, ForeignHandle]);
}

#[test]
fn a_refusal_is_an_answer_to_check_and_an_error_of_submit() {
    let mut battle = duel();
    let [knight, orc] = ["knight", "orc"].map(|name| battle.unit_named(name).unwrap());
    let order = Order::new(orc, "lança", Aim::Unit(knight));
    let row = battle.check(&order).unwrap();
    assert_eq!(
        (row.reason, row.target, battle.name(row.ability).unwrap()),
        (Reason::NotYourTurn, knight, "lança")
    );
    let error = battle.submit(&order).unwrap_err();
    assert_eq!((error.kind, error.reason), (ErrorKind::Refused, Reason::NotYourTurn));
}

#[test]
fn faults_in_content_come_with_their_places() {
    let error = Content::load(&Sources::memory("a.json", "{\n\"unitz\": {}}")).unwrap_err();
    let details: Value = serde_json::from_str(&error.details_json()).unwrap();
    let fault = &details["diagnostics"][0];
    assert_eq!((error.kind, &fault["file"], &fault["line"]), (ErrorKind::Load, &"a.json".into(), &2.into()));
    assert_eq!(sources("b.json", false, &[("a.json", b"{}")]).unwrap_err().kind, ErrorKind::Invalid);
}

#[test]
fn a_wrong_keyword_is_answered_with_the_right_ones() {
    assert_eq!(keyword::<Detail>("off").unwrap(), Detail::Off);
    assert!(keyword::<Detail>("loud").unwrap_err().message.contains("explanations"));
}

#[test]
fn floats_become_the_nearest_millionths_or_an_error() {
    assert_eq!(number::from_f64(0.1 + 0.2).unwrap(), 300_000);
    assert_eq!(number::parse("35%").unwrap(), 350_000);
    assert!([f64::NAN, f64::INFINITY, 1e300].iter().all(|&float| number::from_f64(float).is_err()));
}

#[test]
fn an_unknown_key_is_answered_with_the_nearest_right_one() {
    for key in ["damage_type", "DamageType", "damgeType"] {
        let error = peleja_shared::unknown_key("an effect", key, &["type", "amount", "damageType"]);
        assert!(error.message.contains("the nearest is \"damageType\""), "{error}");
    }
}
