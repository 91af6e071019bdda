use std::io::{BufRead, BufReader, Write};

use super::{PlayFolder, SESSION, assert_says};

const SCENARIO: &str = include_str!("../../../../../examples/mesa/chefe.json");

const FIRST_HALF: &str = "dados reais
ordem maga, ladino, cuca, guerreira, clérigo, jacaré 1, jacaré 2
iniciar
bola de fogo atinge cuca, jacaré 1, jacaré 2
30
5
3
18
fim
adaga jacaré 1 rolar 15 6
fim
cantiga guerreira rolar 4
garras maga rolar 12 7
garras clérigo rolar 2
fim
fim
bênção
prece maga rolar 5
fim
mordida ladino rolar 20 5
fim
bola de fogo atinge cuca, jacaré 2 rolar 24 2 2
fim
";

const SECOND_HALF: &str = "adaga cuca rolar 19 9
poção rolar 6
fim
caldeirão atinge guerreira, clérigo rolar 14 3 17
fim
espada cuca rolar 14 11 crítico
fim
martelo cuca rolar 16 8
fim
centelha cuca rolar 18 14
";

#[test]
fn a_boss_fight_by_hand_survives_a_kill_and_an_undo_and_replays() {
    let table = PlayFolder::with(SCENARIO);
    let mut console = table.start(&["play", "fight.json", "--seed", "1", "--lang", "pt-BR"]);
    // A slip comes last, and input stays open so that only the kill ends the console.
    write!(console.stdin.as_ref().unwrap(), "{FIRST_HALF}adaga cuca rolar 1\nvida cuca 1\n").unwrap();
    let mut out = BufReader::new(console.stdout.take().unwrap()).lines();
    assert!(out.any(|line| line.unwrap() == "> vida cuca 1"));
    console.kill().unwrap();
    let killed = console.wait_with_output().unwrap();
    assert_eq!((killed.status.success(), &*String::from_utf8_lossy(&killed.stderr)), (false, ""));
    assert_eq!(table.health(["cuca", "jacare_1", "jacare_2"]), [1.0, 0.0, 0.0]);

    assert_says(&table.play(&format!("desfazer 2\n{SECOND_HALF}")), "won by Aventureiros");
    let units = ["guerreira", "ladino", "maga", "clerigo", "cuca"];
    assert_eq!(table.health(units), [28.0, 26.0, 24.0, 29.0, 0.0]);
    assert_says(&table.run(&["replay", SESSION], "").out, "Verified");
    assert_eq!(table.run(&["replay", SESSION, "--html", "fight.html"], "").code, 0);

    let unbroken = PlayFolder::with(SCENARIO);
    unbroken.play(&format!("{FIRST_HALF}{SECOND_HALF}"));
    assert_eq!(table.state(), unbroken.state());
}
