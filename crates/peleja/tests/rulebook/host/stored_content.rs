//! A stored file holds the definitions as they were written, and opens under any later checks.

use super::*;

const GAME: &str = r#"// The duke is the traitor.
{
  "description": "Draft four",
  "include": ["orcs.csv"],
  "mode": "turns",
  "constants": {"BASE": 30},
  "units": {"monster": {"resources": {"health": "BASE * 2"}}},
  "teams": {"red": [{"unit": "orc"}], "blue": [{"unit": "monster"}]},
  "script": [{"round": 1, "actor": "orc", "effects": [], "description": "Buy milk"}]
}"#;
const TABLE: &str = "id,extends,description,# notes\norc,monster,\"Big\nand green\",secretly a prince\n";

fn game(text: &str, table: &str) -> Content {
    Content::from_sources(&Sources::memory("secret-project.json", text).file("orcs.csv", table)).unwrap()
}

fn save() -> Vec<u8> {
    Battle::new(&game(GAME, TABLE), 1).unwrap().save()
}

#[test]
fn it_holds_no_comment_note_or_name_of_a_file() {
    let text = tampering::unpacked(&save()).to_string();
    assert!(text.contains("BASE * 2") && text.contains("and green"));
    for secret in ["traitor", "Draft", "milk", "prince", "notes", "secret-project", "orcs.csv"] {
        assert!(!text.contains(secret), "{secret}");
    }
}

#[test]
fn its_constants_and_what_extends_them_can_still_be_changed() {
    let sources = Battle::load(&save()).unwrap().content().sources();
    let changed = Content::from_sources(&sources.clone().set("constants.BASE", "4")).unwrap();
    same!(now(&Battle::new(&changed, 1).unwrap()).health("orc"), 8);
    let error = Content::from_sources(&sources.set("constants.BASE", "-4")).unwrap_err();
    assert!(error.to_string().contains("must be above 0"), "{error}");
}

#[test]
fn line_ends_spacing_and_comments_do_not_change_what_content_is() {
    let fingerprint = game(GAME, TABLE).fingerprint();
    let respaced = GAME.replace(": ", "\t:").replace("traitor", "victim").replace('\n', "\r\n");
    assert_eq!(game(&respaced, &TABLE.replace('\n', "\r\n")).fingerprint(), fingerprint);
    assert_eq!(Battle::load(&save()).unwrap().content().fingerprint(), fingerprint);
    assert_ne!(game(&GAME.replace("30", "31"), TABLE).fingerprint(), fingerprint);
}

/// As a release that had no check of a spell's catalyst would have written it.
fn saved_before_a_check() -> Vec<u8> {
    let scene = turns(1).using("a", "zap", does([damage(5)]).set("tags", json!(["magic"])));
    tampering::with_content_edited(&scene.battle().save(), r#"["magic"]"#, r#"["spell"]"#)
}

#[test]
fn a_check_that_is_newer_than_a_file_does_not_refuse_it() {
    assert!(Content::from_json(r#"{"abilities": {"zap": {"tags": ["spell"]}}}"#).is_err());
    let mut battle = Battle::load(&saved_before_a_check()).unwrap();
    battle.reload(&revised(&battle, "abilities.zap.effects.0.amount", "6")).unwrap();
    same!(Played::of(&mut Battle::load(&battle.save()).unwrap()).hits(), [6]);
}

#[test]
fn a_field_of_content_that_this_release_does_not_know_is_not_passed_over() {
    let bytes = tampering::with_content_edited(&save(), r#""constants""#, r#""weather":1,"constants""#);
    refuses!(Battle::load(&bytes), Error::Load(_), "weather");
}

#[test]
fn a_rule_or_a_stat_that_is_newer_than_a_file_has_its_default() {
    let bytes = tampering::edited(&save(), |file| {
        let built_in = &mut file["origins"]["revisions"][0]["content"]["built_in"];
        let mut older: Value = serde_json::from_str(built_in.as_str().unwrap()).unwrap();
        older["rules"].as_object_mut().unwrap().remove("tick_rate").unwrap();
        older["stats"].as_object_mut().unwrap().remove("attack_speed").unwrap();
        older["stats"]["crit_multiplier"] = 3.into();
        *built_in = older.to_string().into();
    });
    let battle = Battle::load(&bytes).unwrap();
    let stats = ["attack_speed", "crit_multiplier"].map(|stat| now(&battle).stat("orc", stat));
    same!([battle.content().tick_rate(), stats], [20, [1, 3]]);
}

#[test]
fn a_field_of_state_that_a_later_release_adds_is_passed_over() {
    let later =
        tampering::edited(&save(), |file| file["state"]["units"][0]["mood"] = json!({"is": ["grim"]}));
    assert_eq!(Battle::load(&later).unwrap().checksum(), Battle::load(&save()).unwrap().checksum());
}
