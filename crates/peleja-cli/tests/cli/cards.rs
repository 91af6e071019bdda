use crate::support::Folder;

/// The hero has one draw, and beats `weak` with a `hit` or a `blast`, and `strong` only with a `blast`.
const ONE_DRAW: &str = r#"{
    "mode": "turns", "max_rounds": 1, "rules": {"base_crit_chance": 0},
    "abilities": {"hit": {"effects": [{"type": "damage", "amount": 1}]}, "dud": {},
                  "blast": {"effects": [{"type": "damage", "amount": 9}]}},
    "units": {"hero": {"resources": {"health": 1}, "deck": {"cards": {"hit": 1, "dud": 1}, "draw": 1}}},
    "teams": {
        "weak": [{"id": "rat", "resources": {"health": 1}}],
        "heroes": [{"unit": "hero"}],
        "strong": [{"id": "ogre", "resources": {"health": 9}}]
    }
}"#;

fn cards(flags: &[&str]) -> crate::support::Ran {
    Folder::with(&[("decks.json", ONE_DRAW)]).peleja(&[&["cards", "decks.json"], flags].concat())
}

#[test]
fn cards_are_ranked_by_what_a_copy_does_against_the_whole_field() {
    let study =
        cards(&["--add", "blast", "--runs", "600", "--player", "heroes=search:4", "--json"]).exits(0).json();
    let is_near = |figure: &serde_json::Value, exact: f64| (figure.as_f64().unwrap() - exact).abs() < 0.05;
    assert_eq!([&study["field"][0]["team"], &study["field"][1]["team"]], ["strong", "weak"]);
    assert!(
        is_near(&study["field"][0]["win_rate"], 0.0) && is_near(&study["field"][1]["win_rate"], 0.5),
        "{study}"
    );
    // As written it wins a quarter of all.
    let exact = [("blast", 1.0 / 2.0, None), ("hit", 1.0 / 3.0, Some(0.0)), ("dud", 1.0 / 6.0, Some(0.5))];
    for (place, (id, added, removed)) in exact.into_iter().enumerate() {
        let card = &study["cards"][place];
        assert_eq!(card["id"], id);
        assert!(is_near(&card["added"]["after"], added), "{card}");
        assert!(
            removed.map_or(card["removed"].is_null(), |rate| is_near(&card["removed"]["after"], rate)),
            "{card}"
        );
    }
}

#[test]
fn the_text_and_the_page_name_the_best_change() {
    let folder = Folder::with(&[("decks.json", ONE_DRAW)]);
    let best = "the best is one fewer Dud";
    folder.peleja(&["cards", "decks.json", "--runs", "60", "--html", "page.html"]).exits(0).prints(best);
    assert!(std::fs::read_to_string(folder.path().join("page.html")).unwrap().contains(best));
}

#[test]
fn a_wrong_team_unit_or_card_is_refused() {
    cards(&["--team", "weak"]).exits(2).complains("has a deck");
    cards(&["--unit", "heron"]).exits(2).complains("did you mean \"hero\"");
    cards(&["--add", "blats"]).exits(2).complains("did you mean \"blast\"");
}
