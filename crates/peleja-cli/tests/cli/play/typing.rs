use super::{PlayFolder, assert_says};

fn hash_after(lines: impl AsRef<[u8]>) -> String {
    let table = PlayFolder::new();
    assert_eq!(table.run(&["play", "fight.json", "--seed", "1"], lines).err, "");
    table.state()["hash"].as_str().unwrap().to_owned()
}

#[test]
fn a_line_typed_carelessly_or_in_portuguese_does_what_the_clean_one_does() {
    let clean = hash_after("start\nhealth joao -2.5\nuse blast wolf_1 roll 3 15 reach wolf_1 wolf_2\nend\n");
    for lines in [
        "\u{feff}START\r\n\r\n  Health   JOÃO GRILO -2,5\r\n# a note\r\nExplosão Wolf 1 ROLL 3, 15 Reach wolf 1,wolf 2\r\nEnd",
        "star\nhp gri −2,50\nus explo wolf1 reach pack roll 3,15\nnex",
        "iniciar\nvida \"João Grilo\" -2,5\nusar explosa\u{303}o wolf 1 rolar 3 15 atinge wolf 1; wolf 2\nproximo",
    ] {
        assert_eq!(hash_after(lines), clean, "{lines}");
    }
}

#[test]
fn a_bad_line_names_its_cause_and_the_nearest_name_and_changes_nothing() {
    let table = PlayFolder::new();
    table.play("start");
    for (line, complaint) in [
        ("helth ana 3", "Did you mean “health”?"),
        ("voley wolf 1", "Did you mean “Volley”?"),
        ("hp jaoo 3", "No unit matches “jaoo”. Did you mean “João Grilo”?"),
        ("status ana posion", "Did you mean “Poison”?"),
        ("hp wolf 3", "“wolf” could be: Wolf 1, Wolf 2."),
        ("hp ana", "The value is missing. Type: health UNIT VALUE"),
        ("hp ana lots", "“lots” is not a number."),
        ("hp ana 1.000", "could be thousands"),
        ("hp ana 99999999999999999999", "not a number"),
        ("damage ana -3", "not above 0"),
        ("re ana", "could be: redo, revoke, remove"),
        ("end now", "“now” is more than this command takes."),
        ("swing wolf 1 crit nocrit", "both"),
        ("undo 5", "only one command"),
        (",,,", "neither a command"),
        (&"crit ".repeat(5000), "too many words"),
    ] {
        assert_says(&table.rejection(line), complaint);
    }
}

#[test]
fn the_lines_after_a_bad_one_are_still_played_and_the_exit_code_tells() {
    let table = PlayFolder::new();
    let played = table.run(&["play", "fight.json"], b"\nhp \xff\xfe 3\nhp ana 3\nquit\nhp ana 1\n");
    played.exits(1).complains("line 2: That line is not in UTF-8");
    assert_eq!(table.health(["ana"]), [3.0]);
}

#[test]
fn a_script_can_be_in_utf16() {
    let script = "\u{feff}start\r\nvida joão -2,5\r\n";
    let wide: Vec<_> = script.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(hash_after(wide), hash_after(script));
}

#[test]
fn it_speaks_portuguese() {
    let played = PlayFolder::new()
        .run(&["play", "fight.json", "--lang", "pt-BR"], "start\nvida ana -0,5\najuda\nvida x");
    assert_says(&played.out, "Great Swing → Wolf 1: 0–12 de dano (média 3,5)");
    assert_says(&played.out, "Ana: Vida 19,5/20.");
    assert_says(&played.out, "condição UNIDADE CONDIÇÃO [DURAÇÃO] [ACÚMULOS]");
    assert_says(&played.err, "linha 4: Não há unidade “x”.");
}

#[test]
fn names_cannot_drive_the_terminal() {
    let table = PlayFolder::with(&include_str!("arena.json").replace("João Grilo", "\\u001b[2JJoão\\u202e"));
    let played =
        table.run(&["play", "fight.json"], "start\nswing wolf 1 roll\n1\nshow joao\nhp \u{1b}x 1\nlog");
    assert_says(&played.out, "\\u{1b}[2JJoão\\u{202e}");
    assert!(!(played.out + &played.err).contains(['\u{1b}', '\u{202e}']));
}
