//! The recorder as a host uses it. What a page shows is tested in a browser, from `web/tests`.

use peleja::{Battle, Content, Detail, Error, Language, Mode, Point, Setup, Spawn};
use peleja_viewer::Recorder;

const WOLVES: &str = r#"{
    "abilities": {"bite": {"cooldown": 1, "effects": [{"type": "damage", "amount": "2d6"}]}},
    "units": {"wolf": {"display_name": "</script><b>", "resources": {"health": 30}, "abilities": ["bite"]}}
}"#;

/// A game's battle: it starts empty, and the host brings the units in.
fn hunt(seed: u64) -> Result<(Battle, Recorder), Error> {
    let mut battle = Setup::new(Mode::Realtime, ["grey", "red"]).start(&Content::from_json(WOLVES)?, seed)?;
    battle.set_detail(Detail::Explanations);
    let mut recorder = Recorder::new(&battle, "<i>hunt", Language::English);
    for team in ["grey", "red"] {
        battle.spawn(&Spawn::new("wolf", team))?;
        recorder.record(&battle);
    }
    Ok((battle, recorder))
}

fn play(battle: &mut Battle, recorder: &mut Recorder, steps: u32) -> Result<String, Error> {
    for _ in 0..steps {
        battle.step()?;
        recorder.record(battle);
    }
    Ok(recorder.to_html())
}

fn page_of(seed: u64, steps: u32) -> Result<String, Error> {
    let (mut battle, mut recorder) = hunt(seed)?;
    play(&mut battle, &mut recorder, steps)
}

#[test]
fn the_same_battle_gives_the_same_page() -> Result<(), Error> {
    assert!(page_of(1, 50)? == page_of(1, 50)?);
    assert!(page_of(1, 50)? != page_of(2, 50)?);
    Ok(())
}

#[test]
fn taking_a_page_midway_changes_nothing() -> Result<(), Error> {
    let (mut battle, mut recorder) = hunt(1)?;
    let early = play(&mut battle, &mut recorder, 20)?;
    let late = play(&mut battle, &mut recorder, 30)?;
    assert!(early != late && late == page_of(1, 50)?);
    Ok(())
}

#[test]
fn steps_after_the_end_add_nothing() -> Result<(), Error> {
    assert!(page_of(1, 400)? == page_of(1, 500)?);
    Ok(())
}

#[test]
fn a_change_with_no_event_is_recorded() -> Result<(), Error> {
    let (mut battle, mut recorder) = hunt(1)?;
    battle.place(battle.unit_numbered(0)?.id(), Point::new(3, 4))?;
    assert!(play(&mut battle, &mut recorder, 5)? != page_of(1, 5)?);
    Ok(())
}

#[test]
fn no_text_of_the_users_is_in_the_markup() -> Result<(), Error> {
    let page = page_of(1, 50)?;
    assert!(!page.contains("<b>") && !page.contains("<i>"));
    assert_eq!(page.matches("</script>").count(), 2);
    Ok(())
}

#[test]
fn ten_times_the_units_in_turns_make_about_ten_times_the_page() -> Result<(), Box<dyn std::error::Error>> {
    // Each bite kills, so the order of turns changes all the time.
    let size_of = |count: usize| -> Result<usize, Box<dyn std::error::Error>> {
        let side = |id| serde_json::json!([{"id": id, "count": count, "resources": {"health": 1}, "abilities": ["bite"]}]);
        let scenario = serde_json::json!({
            "mode": "turns", "max_rounds": 1, "teams": {"grey": side("ash"), "red": side("rust")},
            "abilities": {"bite": {"effects": [{"type": "damage", "amount": 1}]}},
        });
        let mut battle = Battle::new(&Content::from_json(&scenario.to_string())?, 1)?;
        let mut recorder = Recorder::new(&battle, "packs", Language::English);
        let empty = recorder.to_html().len();
        while battle.outcome().is_none() {
            battle.step()?;
            recorder.record(&battle);
        }
        Ok(recorder.to_html().len() - empty)
    };
    assert!(size_of(600)? < 12 * size_of(60)?);
    Ok(())
}
