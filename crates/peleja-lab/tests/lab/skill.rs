//! Fights that each plant one fault, and one with none.

use peleja::{Battle, Content, Control, Outcome};
use peleja_lab::{Flaw, Lab, Plan, Players, Skill, Watch};

use crate::support::{lab, load_with};

/// The ogre smashes in every second round. The knight wins by guarding then and striking between, and either alone
/// loses: the guard does nothing against the jabs.
const CLEAN: &str = r#"{
  "mode": "turns", "max_rounds": 20,
  "rules": {"base_crit_chance": 0, "extra_attack_ratio": null, "actions": {"main": 1, "utility": 1}},
  "statuses": {"guarding": {"default_duration": 1, "duration_tick_boundary": "start_activation", "shield": {"amount": 30}}},
  "abilities": {
    "strike": {"effects": [{"type": "damage", "amount": 10}]},
    "guard": {"slot": "defensive", "target": "self", "condition": "round == 2 or round == 4",
              "effects": [{"type": "apply_status", "status_id": "guarding"}]},
    "smash": {"condition": "round == 2 or round == 4", "effects": [{"type": "damage", "amount": 30}]},
    "jab": {"effects": [{"type": "damage", "amount": "1d4 + 4"}]},
    "curse": {"condition": "actor.health > 1000", "effects": [{"type": "damage", "amount": 99}]},
    "stumble": {"target": "self", "effects": [{"type": "damage", "amount": 99}]},
    "nuke": {"effects": [{"type": "damage", "amount": 15}]},
    "mend": {"slot": "defensive", "target": "self", "effects": [{"type": "heal", "amount": 99}]},
    "flurry": {"effects": [{"type": "damage", "amount": 10}, {"type": "extra_action", "target": "self"}]},
    "feint": {"effects": [{"type": "extra_action", "utility": 1, "target": "self"}]},
    "breathe": {"slot": "utility", "target": "self", "effects": [{"type": "extra_action", "main": 1}]},
    "call": {"slot": "utility", "target": "self", "charges": 1, "effects": [{"type": "summon", "unit": "wolf"}]}
  },
  "units": {
    "knight": {"resources": {"health": 31}, "stats": {"agility": 9}, "abilities": ["strike", "guard"]},
    "ogre": {"resources": {"health": 30}, "stats": {"agility": 1}, "abilities": ["smash", "jab"]},
    "wolf": {"resources": {"health": 99}, "abilities": ["nuke"]}
  },
  "teams": {"heroes": [{"unit": "knight"}], "foes": [{"unit": "ogre"}]}
}"#;

/// The ogre fells the mage in three seconds, long before her zaps can tell.
const REAL_TIME: &str = r#"{
  "mode": "realtime", "max_seconds": 10, "rules": {"base_crit_chance": 0},
  "abilities": {
    "zap": {"cooldown": 1, "effects": [{"type": "damage", "amount": 5}]},
    "ray": {"effects": [{"type": "damage", "amount": 5}]},
    "mend": {"target": "self", "cooldown": 1, "effects": [{"type": "heal", "amount": 99}]},
    "club": {"cooldown": 1, "effects": [{"type": "damage", "amount": 10}]}
  },
  "teams": {
    "heroes": [{"id": "mage", "resources": {"health": 35}, "abilities": ["zap"]}],
    "foes": [{"id": "ogre", "resources": {"health": 100}, "abilities": ["club"]}]
  }
}"#;

fn knight_with(abilities: &str) -> Content {
    load_with(CLEAN, &[("units.knight.abilities", abilities)])
}

fn study_in(lab: &Lab, content: &Content) -> Skill {
    let players = Players::default().team("heroes", Control::Search { playouts: 250 });
    lab.with_players(players).skill(content, None, Plan::new(40)).unwrap()
}

fn study(content: &Content) -> Skill {
    study_in(&lab(), content)
}

fn found(skill: &Skill, is_wanted: fn(&Flaw) -> bool) -> Vec<String> {
    skill.findings.iter().filter(|it| is_wanted(&it.flaw)).map(|it| it.abilities.join("+")).collect()
}

fn watched(content: &Content, watch: &Watch) -> Result<Outcome, peleja::Error> {
    let sources =
        watch.overrides.iter().fold(content.sources(), |sources, (path, value)| sources.set(path, value));
    let mut battle = Battle::new(&Content::from_sources(&sources).unwrap(), watch.seed).unwrap();
    watch.players.iter().for_each(|(team, &player)| battle.set_team_control(team, player).unwrap());
    battle.run()
}

#[test]
fn a_clean_fight_rewards_skill_needs_each_ability_and_has_no_finding() {
    let content = load_with(CLEAN, &[]);
    let skill = study(&content);
    assert_eq!(skill.findings, []);
    assert!(skill.tried_every_combination && skill.combinations_tried == 5);
    let wins: Vec<_> = skill.levels.iter().map(|level| level.rate.wins).collect();
    assert!(wins[0] < 25 && wins[1] == 0 && wins[4] == 40, "{wins:?}");
    assert_eq!(skill.abilities.len(), 2);
    for ability in &skill.abilities {
        assert_eq!(ability.forbidden.unwrap().after, 0.0);
        assert_eq!(watched(&content, ability.watch.as_ref().unwrap()).unwrap(), Outcome::Win(1));
    }
    assert_eq!(skill, study_in(&Lab::new(1).unwrap(), &content));
}

#[test]
fn an_ability_that_is_never_worth_it_or_never_legal_is_found() {
    let skill = study(&knight_with(r#"["strike", "guard", "stumble", "curse"]"#));
    assert_eq!(found(&skill, |_| true), ["stumble", "curse"]);
    assert_eq!(found(&skill, |flaw| matches!(flaw, Flaw::Unused { used_at_random: false, .. })), ["curse"]);
    assert!(skill.findings.iter().all(|finding| finding.watch.seed >= 40));
}

#[test]
fn an_ability_that_does_as_well_when_spammed_is_found() {
    let content = knight_with(r#"["strike", "guard", "nuke"]"#);
    let mut skill = study(&content);
    skill.findings.retain(|finding| !matches!(finding.flaw, Flaw::Unused { .. }));
    assert_eq!(found(&skill, |_| true), ["nuke"]);
    assert!(matches!(skill.findings[0].flaw, Flaw::Spam { .. }));
    assert_eq!(watched(&content, &skill.findings[0].watch).unwrap(), Outcome::Win(0));
}

#[test]
fn a_stall_is_found_but_not_a_fight_that_is_only_slow() {
    let is_stall = |flaw: &Flaw| matches!(flaw, Flaw::Stall { .. });
    let content = knight_with(r#"["strike", "guard", "mend"]"#);
    let skill = study(&content);
    assert_eq!(found(&skill, is_stall), ["mend"]);
    assert_eq!(watched(&content, &skill.findings[0].watch).unwrap(), Outcome::Timeout);
    let slow = load_with(CLEAN, &[("max_rounds", "5"), ("units.knight.resources.health", "150")]);
    assert_eq!(found(&study(&slow), is_stall), [""; 0]);
}

#[test]
fn a_loop_is_found_even_if_it_takes_two_abilities_or_kills_at_once() {
    for (abilities, repeated) in
        [(r#"["strike", "flurry"]"#, "flurry"), (r#"["strike", "feint", "breathe"]"#, "feint+breathe")]
    {
        let content = knight_with(abilities);
        let lab = lab().with_players(Players::default().team("heroes", Control::Search { playouts: 10 }));
        let skill = lab.skill(&content, None, Plan::new(4)).unwrap();
        assert_eq!(found(&skill, |flaw| matches!(flaw, Flaw::Loop { .. })), [repeated]);
        assert!(watched(&content, &skill.findings[0].watch).unwrap_err().to_string().contains("actions"));
    }
}

#[test]
fn forbidding_takes_an_ability_from_written_tactics_and_summons_and_from_no_other_team() {
    let tactics = ("units.knight.tactics", r#"[{"use": "call"}, {"use": "guard"}]"#);
    let knight = ("units.knight.abilities", r#"["call", "guard"]"#);
    let rates = |more: &[(&str, &str)], id: &str| {
        let skill = study(&load_with(CLEAN, &[&[knight, tactics], more].concat()));
        skill.abilities.iter().find(|it| it.id == id).unwrap().forbidden.map(|it| [it.before, it.after])
    };
    assert_eq!([rates(&[], "call"), rates(&[], "nuke")], [Some([1.0, 0.0]); 2]);
    assert_eq!(rates(&[("units.ogre.abilities", r#"["call", "jab"]"#)], "nuke"), None);
}

#[test]
fn in_real_time_it_finds_an_ability_with_no_cooldown_and_a_stall() {
    let with = |abilities| {
        let lab = lab().with_players(Players::default().team("heroes", Control::Search { playouts: 25 }));
        lab.skill(&load_with(REAL_TIME, &[("teams.heroes.0.abilities", abilities)]), None, Plan::new(10))
            .unwrap()
    };
    assert_eq!(with(r#"["zap"]"#).findings, []);
    assert_eq!(found(&with(r#"["zap", "mend"]"#), |flaw| matches!(flaw, Flaw::Stall { .. })), ["mend"]);
    let sturdy = load_with(
        REAL_TIME,
        &[("teams.heroes.0.abilities", r#"["ray"]"#), ("teams.heroes.0.resources.health", "99")],
    );
    let skill = lab().skill(&sturdy, None, Plan::new(2)).unwrap();
    assert_eq!(found(&skill, |flaw| matches!(flaw, Flaw::Loop { .. })), ["ray"]);
}

#[test]
fn cards_are_forbidden_and_found_unused_as_abilities_are() {
    let content = crate::support::load(
        r#"{
      "mode": "turns", "max_rounds": 3,
      "abilities": {"stab": {"effects": [{"type": "damage", "amount": 10}]}, "curse": {"condition": false}},
      "teams": {"heroes": [{"id": "rogue", "resources": {"health": 9}, "deck": {"cards": {"stab": 2, "curse": 1}},
                            "tactics": [{"use": "stab"}]}],
                "monsters": [{"id": "rat", "resources": {"health": 30}}]}
    }"#,
    );
    let skill = study(&content);
    let rates = |it: &peleja_lab::AbilityWorth| it.forbidden.map(|change| [change.before, change.after]);
    let worths: Vec<_> = skill.abilities.iter().map(|it| (&*it.id, rates(it))).collect();
    assert_eq!(worths, [("stab", Some([1.0, 0.0])), ("curse", Some([1.0, 1.0]))]);
    assert_eq!(found(&skill, |flaw| matches!(flaw, Flaw::Unused { .. })), ["curse"]);
}
