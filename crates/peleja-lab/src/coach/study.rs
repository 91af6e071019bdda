//! Fitting rows to the searching player's decisions.

use fastrand::Rng;

use super::lessons::{Action, Lesson, Pupil};
use super::playbook::{MOST_ROWS, Playbook, Row, length};

/// How many times an action may be looked at in fitting a team once.
const EFFORT: usize = 60_000_000;
const MOST_CHANGES: usize = 12_000;
/// What each thing to read must save, in the chance of winning at an average decision.
const PRICE_OF_LENGTH: f64 = 0.0003;

/// What the rows would do, as the engine reads them.
fn followed<'a>(rows: &[Row], lesson: &'a Lesson) -> Option<&'a Action> {
    rows.iter().find_map(|row| {
        let passes = |action: &&Action| {
            action.ability == row.ability && row.tests.iter().all(|test| test.holds(&action.values))
        };
        let rank = |action: &Action| match row.prefer {
            Some(prefer) if prefer.is_for_highest => -action.values[prefer.term],
            Some(prefer) => action.values[prefer.term],
            None => action.target_health,
        };
        lesson.actions.iter().filter(passes).min_by(|one, other| rank(one).total_cmp(&rank(other)))
    })
}

fn cost(pupil: &Pupil, rows: &[Row]) -> f64 {
    let loss = |lesson: &Lesson| followed(rows, lesson).map_or(lesson.loss_of_passing, |action| action.loss);
    pupil.lessons.iter().map(loss).sum::<f64>() / pupil.lessons.len() as f64
        + PRICE_OF_LENGTH * length(rows) as f64
}

/// Rows that lose little against the player's choices. A pupil that it gave no verdicts on keeps those that it was `given`.
pub(super) fn fit(pupils: &[Pupil], given: &Playbook, seed: u64) -> Playbook {
    let actions = || pupils.iter().flat_map(|pupil| &pupil.lessons).flat_map(|lesson| &lesson.actions);
    let changes = (EFFORT / actions().count().max(1)).min(MOST_CHANGES);
    let mut dice = Rng::with_seed(seed);
    let fitted = |(pupil, given): (&Pupil, &Vec<Row>)| {
        let has_verdicts = |lesson: &Lesson| {
            lesson.loss_of_passing > 0.0 || lesson.actions.iter().any(|action| action.loss > 0.0)
        };
        if !pupil.lessons.iter().any(has_verdicts) {
            return given.clone();
        }
        let mut rows = pupil.plain_rows();
        rows.truncate(MOST_ROWS);
        let mut lowest = cost(pupil, &rows);
        for _ in 0..changes {
            let changed = pupil.changed(&rows, &mut dice);
            let cost = cost(pupil, &changed);
            if cost <= lowest {
                (rows, lowest) = (changed, cost);
            }
        }
        rows
    };
    pupils.iter().zip(given).map(fitted).collect()
}
