//! Uses content and battles as a game would, and asserts what must hold for any of them.

use std::hint::black_box;

use peleja::{Battle, Command, Content, Detail, Language, Progress, Section, Sources};

use crate::harness::{events_of, state_of};

const LANGUAGES: [Language; 2] = [Language::English, Language::Portuguese];
/// Past this, a battle is slow and shows nothing new.
const MOST_THINGS: usize = 400;

/// The content, or `None` after checking that its faults can be shown.
pub fn load(sources: &Sources) -> Option<Content> {
    let error = match Content::from_sources(sources) {
        Ok(content) => return Some(content),
        Err(error) => error,
    };
    assert!(!error.diagnostics().is_empty(), "a failed load with no fault");
    let report = error.render(false);
    assert!(!report.contains(|it: char| it.is_control() && it != '\n'), "a control character in {report:?}");
    None
}

pub fn describe(content: &Content, sections: &[Section]) {
    for definition in sections.iter().flat_map(|section| content.definitions(*section)) {
        black_box(LANGUAGES.map(|language| definition.describe(language)));
    }
}

pub fn is_crowded(battle: &Battle) -> bool {
    battle.units().count() + battle.projectiles().count() + battle.zones().count() > MOST_THINGS
}

/// Reads all that a game's interface would.
pub fn look_at(battle: &Battle) {
    black_box(state_of(battle));
    black_box((battle.upcoming().count(), battle.actions_left()));
    for unit in battle.units().take(4) {
        black_box((unit.label(), unit.activity(), unit.approach(), unit.can_act(), unit.shield()));
        black_box(unit.abilities().map(|ability| (ability.cooldown(), ability.charges())).last());
        black_box(unit.explain("agility").map(|explanation| explanation.summary(LANGUAGES[0])).ok());
        black_box(battle.actions(unit.id()).ok());
    }
}

/// A preview plays an action thousands of times, so it is kept for a few inputs.
pub fn preview(battle: &Battle) -> Option<()> {
    let unit = battle.acting().or_else(|| battle.units().next())?.id();
    let actions = battle.actions(unit).ok()?;
    let action = actions.first().filter(|_| battle.checksum().is_multiple_of(64))?;
    battle.preview(&Command::new(unit, action.ability.id(), action.targets.first()?.0)).ok().map(drop)
}

pub fn tell_events(battle: &Battle) {
    for (event, language) in battle.events().take(20).zip(LANGUAGES.into_iter().cycle()) {
        black_box((event.text(language), serde_json::to_string(&event).expect("an event as JSON")));
    }
}

/// Plays up to `steps` steps, and tells whether it came to its end or to a failure, which must change nothing.
pub fn play(battle: &mut Battle, steps: u32) -> bool {
    battle.set_detail(Detail::Explanations);
    for _ in 0..steps {
        if is_crowded(battle) {
            break;
        }
        let before = battle.checksum();
        match battle.step() {
            Ok(Progress::Running) => tell_events(battle),
            Ok(Progress::Waiting(unit)) if battle.question().is_some() => drop(battle.answer(unit, 0)),
            Ok(Progress::Waiting(_)) => drop(battle.end_turn()),
            Ok(_) => return true,
            Err(error) => {
                assert_eq!(battle.checksum(), before, "a failed step changed the battle: {error}");
                assert_eq!(events_of(battle).len(), 0, "a failed step left events: {error}");
                return true;
            }
        }
    }
    false
}

/// The battle after a trip through its save.
pub fn saved_and_loaded(battle: &Battle) -> Battle {
    let loaded = Battle::load(&battle.save()).expect("a battle's own save to load");
    assert!(loaded.checksum() == battle.checksum(), "loading changed it: {:?}", loaded.difference(battle));
    loaded
}
