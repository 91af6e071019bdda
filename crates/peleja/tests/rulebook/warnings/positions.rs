use super::{battle, silent, warns};

#[test]
fn a_position_in_turns_does_nothing() {
    warns(&battle("turns", r#""at": §[30, 0]"#, ""), "position_in_turns", "no space");
    warns(&battle("turns", r#""count": 2, "spacing": §[1, 0]"#, ""), "position_in_turns", "`spacing`");
}

#[test]
fn a_position_in_real_time_or_an_allowed_one_is_left_alone() {
    silent(&battle("realtime", r#""at": [30, 0]"#, ""));
    silent(&battle("turns", r#""at": [30, 0], "allow_warnings": ["position_in_turns"]"#, ""));
    silent(&battle("turns", "", r#""script": [{"at": 0, "actor": "hero", "effects": []}]"#));
}
