//! A campaign at the table.

use super::{PlayFolder, SESSION, assert_says};
use crate::campaigns::ACT;

const FIRST_BATTLE: &str = "auto orcs\nstart\nhit\n";

#[test]
fn the_table_goes_through_the_battles_and_the_choices_between_them() {
    let table = PlayFolder::with(ACT);
    assert_says(&table.play(FIRST_BATTLE), "The party has won.");
    assert_says(&table.play("next"), "2. Sleep");
    assert_eq!(table.rejection("next"), "There is a question to answer first.");
    assert_eq!(table.rejection("choose 3"), "Choose from 1 to 2.");
    assert_says(&table.play("hint"), "Sleep (“choose 2”)");
    assert_says(&table.play("choose 1\nundo\nchoose 2"), "Health 23/28");
    assert_says(&table.play("next"), "Battle 2 of 2");
    // The orcs are still on their tactics.
    assert_says(&table.play("start\nhit\nend\nhit\nnext"), "The party has won all 2 battles.");
    assert_eq!(table.health(["knight"]), [3.0]);
    table.0.peleja(&["replay", "fight.session.1.replay"]).exits(0);
    table.run(&["play", "fight.json"], "").exits(2).complains("is over");
}

#[test]
fn a_session_holds_the_whole_campaign_and_what_the_game_master_did() {
    let table = PlayFolder::with(ACT);
    table.play(&format!("health knight 15\n{FIRST_BATTLE}"));
    std::fs::rename(table.path("fight.json"), table.path("moved")).unwrap();
    table.run(&["play", SESSION], "next\ntactics\nnext").exits(0);
    assert_eq!(table.health(["knight"]), [10.0]);
    std::fs::rename(table.path("moved"), table.path("fight.json")).unwrap();
    assert_says(&table.play("start"), "The campaign ends in battle 2 of 2");
    table.run(&["play", SESSION], "next").exits(1).complains("The battle is over.");
}

#[test]
fn a_campaign_with_a_battle_in_real_time_is_refused() {
    let table = PlayFolder::with(&ACT.replace(r#""id": "hall","#, r#""id": "hall", "mode": "realtime","#));
    table.run(&["play", "fight.json"], "").exits(2).complains("real time");
}
