//! The radii and speeds that only real time needs.

use peleja::{Content, Mode, Setup, Sources};

use super::{effect, loads, refused, scenario};

const UNMEASURED: [(&str, &str); 3] = [
    (r#""type": "area""#, "`area` needs `radius`"),
    (r#""type": "zone", "duration": 1"#, "`zone` needs `radius`"),
    (r#""type": "projectile""#, "`projectile` needs `speed`"),
];

#[test]
fn only_a_scenario_in_real_time_is_refused_without_them() {
    for (fields, message) in UNMEASURED {
        loads(&effect(fields));
        let abilities = format!(r#""abilities": {{"a": {{"effects": [§{{{fields}}}]}}}}"#);
        let in_turns = scenario(r#"{"unit": "imp"}"#, &abilities);
        loads(&in_turns.replace('§', ""));
        refused(&in_turns.replace("turns", "realtime"), message);
    }
}

#[test]
fn a_game_cannot_start_or_reload_a_battle_in_real_time_without_them() {
    let start = |mode, content: &Content| Setup::new(mode, ["red"]).start(content, 1);
    for (fields, message) in UNMEASURED {
        let sound = Content::from_json("{}").unwrap();
        let content = sound.revise(&Sources::memory("spells.json", effect(fields))).unwrap();
        start(Mode::Turns, &content).unwrap();
        let expected = format!("spells.json:1: in real time, {message}");
        assert_eq!(start(Mode::Realtime, &content).err().unwrap().to_string(), expected);
        let mut battle = start(Mode::Realtime, &sound).unwrap();
        assert_eq!(battle.reload(&content).unwrap_err().to_string(), expected);
        battle
            .reload(&content.revise(&Sources::memory("spells.json", effect(r#""type": "dodge""#))).unwrap())
            .unwrap();
    }
}
