//! Small changes to a pupil's rows, drawn at random.

use fastrand::Rng;

use super::lessons::{Action, Pupil};
use super::playbook::{MOST_ROWS, MOST_TESTS, Preference, Row, Test};

/// From 0 up to `bound`, the same on every platform.
pub(super) fn below(dice: &mut Rng, bound: usize) -> usize {
    dice.u32(..bound.max(1) as u32) as usize
}

impl Pupil {
    /// An action that the searching player took, or else one that it could have.
    fn example(&self, dice: &mut Rng) -> &Action {
        let actions = &self.lessons[below(dice, self.lessons.len())].actions;
        let any = &actions[below(dice, actions.len())];
        actions
            .iter()
            .find(|action| action.loss < any.loss && action.loss == 0.0 && dice.bool())
            .unwrap_or(any)
    }

    /// A test on a value that was seen, which `example` passes.
    fn test(&self, ability: usize, example: &Action, dice: &mut Rng) -> Option<Test> {
        let term = below(dice, self.terms.len());
        let bound = *self.example(dice).values.get(term)?;
        let is_readable = self.is_aimed[ability] || !self.terms[term].reads_target();
        is_readable.then_some(Test { term, is_above: example.values[term] > bound, bound })
    }

    fn preference(&self, ability: usize, dice: &mut Rng) -> Option<Preference> {
        let terms: Vec<_> = (0..self.terms.len()).filter(|&term| self.terms[term].reads_target()).collect();
        let term = *terms.get(below(dice, terms.len())).filter(|_| self.is_aimed[ability])?;
        Some(Preference { term, is_for_highest: dice.bool() })
    }

    /// The nearest of a few values that were seen, on one side of a test's bound.
    fn nudged(&self, test: Test, dice: &mut Rng) -> Option<f64> {
        let sign = if dice.bool() { 1.0 } else { -1.0 };
        let seen = (0..=below(dice, 12)).map(|_| self.example(dice).values[test.term]);
        seen.filter(|value| (value - test.bound) * sign > 0.0)
            .min_by(|one, other| (one * sign).total_cmp(&(other * sign)))
    }

    /// `None` if the change that was drawn does not apply.
    fn change(&self, rows: &mut Vec<Row>, dice: &mut Rng) -> Option<()> {
        let example = self.example(dice);
        let place = below(dice, rows.len());
        match below(dice, 10) {
            0..3 => {
                let ability = example.ability;
                let tests =
                    (0..below(dice, MOST_TESTS)).filter_map(|_| self.test(ability, example, dice)).collect();
                let prefer = self.preference(ability, dice).filter(|_| below(dice, 4) == 0);
                rows.insert(below(dice, rows.len() + 1), Row { ability, tests, prefer, ..Row::default() });
            }
            3 => drop(rows.get(place).cloned().map(|_| rows.remove(place))?),
            4 => {
                let row = rows.get(place).cloned().map(|_| rows.remove(place))?;
                rows.insert(below(dice, rows.len() + 1), row);
            }
            5 => {
                let row = rows.get_mut(place)?;
                row.prefer = self.preference(row.ability, dice).filter(|_| below(dice, 4) != 0);
            }
            6 => {
                let row = rows.get_mut(place)?;
                row.tests.push(self.test(row.ability, example, dice)?);
            }
            7 => {
                let row = rows.get_mut(place).filter(|row| !row.tests.is_empty())?;
                row.tests.remove(below(dice, row.tests.len()));
                row.tests.extend(self.test(row.ability, example, dice).filter(|_| dice.bool()));
            }
            _ => {
                let tests = &mut rows.get_mut(place)?.tests;
                let at = below(dice, tests.len());
                tests.get_mut(at)?.bound = self.nudged(*tests.get(at)?, dice)?;
            }
        }
        Some(())
    }

    /// `rows` with one change, or now and then two, since some help only together.
    pub fn changed(&self, rows: &[Row], dice: &mut Rng) -> Vec<Row> {
        const TRIES: usize = 20;
        let most_rows = MOST_ROWS.max(rows.len());
        let attempt = |_| {
            let mut changed = rows.to_vec();
            (0..1 + below(dice, 4) / 3).try_for_each(|_| self.change(&mut changed, dice))?;
            let is_short =
                changed.len() <= most_rows && changed.iter().all(|row| row.tests.len() <= MOST_TESTS);
            (is_short && changed != rows).then_some(changed)
        };
        (0..TRIES).find_map(attempt).unwrap_or_else(|| rows.to_vec())
    }
}

/// Each way to make `rows` one thing shorter.
pub(super) fn shortenings(rows: &[Row]) -> Vec<Vec<Row>> {
    let mut shorter = Vec::new();
    let mut with = |change: &dyn Fn(&mut Vec<Row>)| {
        shorter.push(rows.to_vec());
        shorter.last_mut().into_iter().for_each(change);
    };
    for (place, row) in rows.iter().enumerate() {
        with(&|rows| drop(rows.remove(place)));
        if row.prefer.is_some() {
            with(&|rows| rows[place].prefer = None);
        }
        (0..row.tests.len()).for_each(|test| with(&|rows| _ = rows[place].tests.remove(test)));
    }
    shorter
}
