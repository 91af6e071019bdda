use super::{PlayFolder, assert_says};

#[test]
fn a_turn_lists_the_legal_actions_with_a_preview_and_the_others_with_their_reason() {
    let out = PlayFolder::new().play("start\nblast wolf 1\nactions");
    assert_says(&out, "✓ Great Swing → Wolf 1: 0–12 damage (mean 3.5)");
    assert_says(&out, "✗ Explosão: on cooldown (2r)");
    assert_says(&out, "✗ Volley: no action left");
}

#[test]
fn a_preview_follows_the_rulings() {
    let out = PlayFolder::new().play("start\npreview swing wolf 2 roll 15 crit\npreview blast reach ana");
    assert_says(&out, "Wolf 2: 3–18 damage (mean 10.5)");
    assert_says(&out, "reach ana\nAna: 4–8 damage (mean 6)\nSaved");
}

#[test]
fn typed_dice_and_a_called_critical_decide_the_hit() {
    let table = PlayFolder::new();
    table.play("start\nswing wolf 2 roll 11 3+5 crit");
    assert_eq!(table.health(["wolf_1", "wolf_2"]), [30.0, 18.0]);
}

#[test]
fn a_sure_critical_can_be_called_off() {
    let table = PlayFolder::new();
    table.play("order ana\nstart\nbite wolf 1 nocrit");
    assert_eq!(table.health(["wolf_1"]), [15.0]);
}

#[test]
fn real_dice_are_asked_for_one_roll_at_a_time() {
    let table = PlayFolder::new();
    let out = table.play("dice real\nstart\nswing wolf 1\n17\n6 1");
    assert_says(&out, "Roll 1d20 for João Grilo (1–20), to see if Great Swing works:\n> 17\n");
    assert_says(&out, "Roll 2d6 for João Grilo (2–12), as damage of Great Swing (Physical):");
    assert_eq!(table.health(["wolf_1"]), [23.0]);
}

#[test]
fn a_miss_needs_no_damage_dice() {
    assert!(!PlayFolder::new().play("start\nswing wolf 1 roll\n10").contains("2d6"));
    assert_says(&PlayFolder::new().play("start\nswing wolf 1 roll 10 7"), "Not needed: 7.");
}

#[test]
fn a_roll_that_the_dice_cannot_show_is_rejected() {
    let table = PlayFolder::new();
    table.play("start");
    assert_eq!(table.rejection("swing wolf 1 roll 15 13"), "2d6 cannot show 13: it gives 2 to 12.");
    assert_says(&table.rejection("swing wolf 1 roll 15 3 4"), "Give one total for each roll");
    assert_says(&table.rejection("swing wolf 1 roll\nend"), "Waiting for 1d20.");
}

#[test]
fn undo_takes_back_a_die_and_auto_rolls_the_rest() {
    let table = PlayFolder::new();
    table.play("start\nswing wolf 1 roll\n12\nundo\n19\nauto");
    let state = table.state();
    let rolls: Vec<_> =
        state["events"].as_array().unwrap().iter().filter(|event| event["type"] == "rolled").collect();
    assert_eq!((rolls.len(), &rolls[0]["total"]), (2, &19.into()));
}

#[test]
fn an_area_reaches_the_chosen_friends_and_foes_and_each_save_is_asked_by_name() {
    let table = PlayFolder::new();
    let out = table.play("start\nblast reach wolf 2, ana roll\n20\n1");
    assert_says(&out, "Roll 1d20 for Ana (1–20), as “saved” in Explosão:\n> 20\nRoll 1d20 for Wolf 2");
    assert_eq!(table.health(["ana", "wolf_1", "wolf_2"]), [16.0, 30.0, 22.0]);
}

#[test]
fn an_effect_on_all_enemies_can_be_narrowed_but_not_widened() {
    let table = PlayFolder::new();
    assert_says(&table.play("start\nvolley reach wolf 2 ana"), "Not affected: Ana.");
    assert_eq!(table.health(["ana", "wolf_1", "wolf_2"]), [20.0, 30.0, 27.0]);
}

#[test]
fn an_illegal_action_says_why() {
    let table = PlayFolder::new();
    assert_eq!(table.rejection("swing wolf 1"), "The battle has not begun. Type “start”.");
    table.play("start");
    assert_eq!(table.rejection("swing"), "On whom? Add one of: Wolf 1, Wolf 2.");
    assert_says(&table.rejection("swing ana"), "Not allowed: ");
    assert_says(&table.rejection("swing wolf 1 reach wolf 2"), "no area");
}

#[test]
fn units_left_to_their_tactics_play_until_a_turn_by_hand() {
    let table = PlayFolder::new();
    table.play("auto pack\nstart\nend");
    assert_eq!((table.turns().len(), table.health(["ana"])), (4, [10.0]));
}

#[test]
fn with_nobody_by_hand_the_battle_stops_at_each_round() {
    let table = PlayFolder::new();
    assert_says(&table.play("auto all\nstart"), "Round 2 · paused");
    assert_eq!(table.turns().len(), 4);
}

#[test]
fn tactics_play_one_turn_of_a_unit_that_stays_by_hand() {
    let table = PlayFolder::new();
    table.play("order wolf 1\nstart\ntactics\nend\nend\nend");
    assert_eq!((&*table.turns()[4], table.health(["ana"])), ("wolf_1", [15.0]));
}

#[test]
fn describe_gives_the_tooltip() {
    assert_says(&PlayFolder::new().play("describe poison"), "Deals 20 poison damage every second");
}

#[test]
fn why_breaks_down_the_last_hit() {
    assert_says(&PlayFolder::new().play("order ana\nstart\nbite wolf 1\nend\nwhy"), "×1.5 → 22.5");
}

const BRAWL: &str = r#"{"mode": "turns", "rules": {"base_crit_chance": 0},
    "statuses": {"tally": {"hidden": true}},
    "abilities": {
        "smash": {"effects": [{"type": "damage", "amount": "4d6kh3 + 1d6! + (actor.agility)d4"},
                              {"type": "apply_status", "status_id": "tally"}]},
        "finish": {"condition": "target.health < 9", "reason": "too healthy"}},
    "teams": {"a": [{"id": "ana", "resources": {"health": 9, "combo": {"max": 5, "hidden": true}},
                     "stats": {"agility": 2}, "statuses": ["tally"], "abilities": ["smash", "finish"]}],
              "b": [{"id": "ogre", "resources": {"health": 99}, "stats": {"agility": 1.5}}]}}"#;

#[test]
fn faces_are_dropped_and_exploded_as_the_dice_say() {
    let table = PlayFolder::with(BRAWL);
    let out = table.play("start\nsmash roll\n1 6 5 4\n6 2\n7");
    for prompt in ["4d6kh3 for Ana (3–18)", "1d6! for Ana (1–126)", "2d4 for Ana (2–8)"] {
        assert_says(&out, prompt);
    }
    assert_eq!(table.health(["ogre"]), [69.0]);
}

#[test]
fn the_console_gives_an_abilitys_reason_and_leaves_out_bookkeeping() {
    let out = PlayFolder::with(BRAWL).play("start\nactions\nsmash\nshow ana\nshow").to_lowercase();
    assert_says(&out, "too healthy");
    assert!(!out.contains("tally") && !out.contains("combo"), "{out}");
}

#[test]
fn a_triggered_ability_is_listed_as_a_reaction_on_its_owners_turn() {
    let folder = PlayFolder::with(
        r#"{"mode": "turns", "abilities": {"riposte": {"triggered": true, "effects": [{"type": "damage", "amount": 1}]}},
            "teams": {"a": [{"id": "duellist", "resources": {"health": 9}, "stats": {"agility": 1}, "abilities": ["riposte"]}],
                      "b": [{"id": "post", "resources": {"health": 9}}]}}"#,
    );
    assert!(folder.play("start").contains("✗ Riposte: only as a reaction"));
}

#[test]
fn advantage_and_disadvantage_add_a_die_to_the_first_roll_or_to_the_one_asked_for() {
    let table = PlayFolder::new();
    let out = table.play("dice real\nstart\nswing wolf 1 advantage\n3 17\ndesvantagem\n6 1 5");
    assert_says(&out, "Roll 2d20kh1 for João Grilo (1–20)");
    assert_says(&out, "Roll 3d6kl2 for João Grilo (2–12)");
    assert_eq!(table.health(["wolf_1"]), [24.0]);
    assert_says(&table.play("log"), "use swing wolf_1 roll 17 6 advantage disadvantage 2");

    let table = PlayFolder::new();
    table.play("start\nswing wolf 1 roll\n17 3 dis");
    assert_eq!(table.health(["wolf_1"]), [30.0]);
    assert_says(&PlayFolder::new().play("start\nswing wolf 1 roll adv dis"), "Roll 1d20 for");
}

#[test]
fn a_preview_weighs_an_advantage_and_an_ability_with_no_dice_refuses_one() {
    let table = PlayFolder::new();
    // It hits one time in two, or three in four, for a mean of 7.
    assert_says(&table.play("start\npreview swing wolf 1"), "mean 3.5");
    assert_says(&table.play("preview swing wolf 1 advantage"), "mean 5.");
    assert_says(&table.rejection("volley wolf 1 advantage"), "rolls no dice");
}

#[test]
fn an_ability_whose_name_starts_like_a_command_can_be_typed() {
    for name in ["Action Surge", "Help Up", "Heal Wounds", "Re Arm", "End Times"] {
        let table = PlayFolder::with(&include_str!("arena.json").replace("Great Swing", name));
        table.play(&format!("start\n{} wolf 1 roll 20 12", name.to_lowercase()));
        assert_eq!(table.health(["wolf_1"]), [18.0], "{name}");
    }
}
