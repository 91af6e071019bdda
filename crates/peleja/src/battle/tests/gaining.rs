//! A unit's abilities are state: it can gain one that its definition lacks, and lose one.

use crate::battle::{Battle, Command, in_mode};
use crate::content::Content;
use crate::number::Number;
use crate::state::Who;

/// A mage who only knows `poke`, and a dummy with 1,000 health, for two rounds or a second and a half.
fn duel(limit: &str) -> Battle {
    let content = format!(
        r#"{{{limit}, "rules": {{"base_crit_chance": 0}},
        "abilities": {{
            "poke": {{"cooldown": 1, "effects": [{{"type": "damage", "amount": 1}}]}},
            "zap": {{"charges": 1, "effects": [{{"type": "damage", "amount": 100}}]}},
            "burn": {{"charges": 1, "effects": [{{"type": "damage", "amount": 10}}]}}}},
        "teams": {{
            "a": [{{"id": "mage", "resources": {{"health": 9}}, "abilities": ["poke"]}}],
            "b": [{{"id": "dummy", "resources": {{"health": 1000}}}}]}}}}"#
    );
    Battle::new(&Content::from_json(&content).unwrap(), 0).unwrap()
}

fn in_both_modes() -> [Battle; 2] {
    [r#""mode": "turns", "max_rounds": 2"#, r#""mode": "realtime", "max_seconds": 1.5"#].map(duel)
}

fn gain(battle: &mut Battle, unit: u32, ability: &str) {
    let ability = battle.content.compiled().abilities.id(ability).unwrap();
    let result = in_mode!(battle, |engine| engine.gain_ability(Who(unit), ability).map(drop));
    battle.finish(result).unwrap();
}

fn lose(battle: &mut Battle, ability: &str) {
    let ability = battle.content.compiled().abilities.id(ability).unwrap();
    assert!(in_mode!(battle, |engine| engine.lose_ability(Who(0), ability)));
    battle.finish(Ok(())).unwrap();
}

fn abilities(battle: &Battle) -> Vec<Vec<&str>> {
    battle.units().map(|unit| unit.abilities().map(|it| it.definition().id()).collect()).collect()
}

fn damage_by_the_end(battle: &mut Battle) -> Number {
    battle.run().unwrap();
    Number::from(1000).saturating_sub(battle.units().last().unwrap().health())
}

#[test]
fn a_unit_without_tactics_uses_what_it_gains_and_not_what_it_loses() {
    for mut battle in in_both_modes() {
        gain(&mut battle, 0, "zap");
        gain(&mut battle, 0, "burn");
        lose(&mut battle, "poke");
        assert_eq!(abilities(&battle), [vec!["zap", "burn"], vec![]]);
        let [mage, dummy] = [0, 1].map(|row| battle.handle(Who(row)));
        assert!(battle.preview(&Command::new(mage, "poke", dummy)).is_err());
        assert_eq!(damage_by_the_end(&mut battle), Number::from(110));
    }
}

#[test]
fn gaining_an_ability_again_refunds_nothing() {
    for mut battle in in_both_modes() {
        gain(&mut battle, 0, "zap");
        damage_by_the_end(&mut battle);
        lose(&mut battle, "zap");
        gain(&mut battle, 0, "zap");
        assert_eq!(battle.units().next().unwrap().ability("zap").unwrap().charges(), Some(0));
    }
}

#[test]
fn gained_and_lost_abilities_are_checksummed_saved_and_compacted() {
    for (mut battle, mut other) in in_both_modes().into_iter().zip(in_both_modes()) {
        gain(&mut battle, 0, "zap");
        gain(&mut other, 0, "burn");
        assert_ne!(battle.checksum(), other.checksum());
        gain(&mut battle, 1, "burn");
        gain(&mut battle, 0, "burn");
        lose(&mut battle, "poke");
        let checksum = battle.checksum();
        other.import(&battle.saved_state()).unwrap();
        battle.world.state.compact(battle.content.compiled(), &mut Vec::new());
        for copy in [battle, other] {
            assert_eq!(copy.checksum(), checksum);
            assert_eq!(abilities(&copy), [vec!["zap", "burn"], vec!["burn"]]);
        }
    }
}
