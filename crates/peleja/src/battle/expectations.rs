//! Checking a scenario's `expect` entries.

use serde::Serialize;
use serde_json::Value;

use super::{Battle, Error, Outcome};
use crate::content::Content;
use crate::content::model::{self, Bounds, Control, Measure, Mode, Moment};
use crate::formula::{Binary, Formula};
use crate::messages::{Language, Message, message};
use crate::number::{Number, SCALE};
use crate::state::{Phase, Scope, Who};

/// One `expect` entry, and how it turned out.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Expectation {
    /// Where it is written, as `file:line`.
    pub place: String,
    /// Its `description`.
    pub description: Option<String>,
    /// What is measured, and when.
    pub subject: String,
    /// What that should be.
    pub expected: String,
    /// What it was.
    pub actual: String,
    /// Whether it is as expected.
    pub passed: bool,
    /// Of the subject, the expected and the actual.
    #[serde(skip)]
    wording: [Message; 3],
}

impl Expectation {
    /// The same, with its texts in `language`. A check gives them in English.
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        let [subject, expected, actual] = self.wording.each_ref().map(|part| part.text(language));
        Self { subject, expected, actual, ..self }
    }
}

/// Whether an entry is met, and what was found.
type Verdict = (bool, Message);

impl Bounds {
    fn judge(self, value: Number) -> Verdict {
        let is_within = self.min.is_none_or(|min| value >= min) && self.max.is_none_or(|max| value <= max);
        (is_within, message!("figure", value))
    }

    fn describe(self) -> Message {
        match (self.min, self.max) {
            (Some(min), Some(max)) if min == max => message!("figure", value = min),
            (Some(min), Some(max)) => message!("between", min, max),
            (Some(min), None) => message!("at_least", min),
            (None, max) => message!("at_most", max = max.unwrap_or(Number::NEVER)),
        }
    }
}

fn as_number(value: &Value) -> Option<Number> {
    value.is_number().then(|| value.to_string().parse().ok()).flatten()
}

/// What an event adds to a count or a sum.
fn contribution(measure: &Measure, event: &Value) -> Number {
    let Measure::Events { fields, sum, .. } = measure else { return Number::ZERO };
    let agrees = |(name, wanted): (&String, &Value)| match as_number(wanted) {
        Some(number) => as_number(&event[name]) == Some(number),
        None => event.get(name) == Some(wanted),
    };
    match sum {
        _ if !fields.iter().all(agrees) => Number::ZERO,
        Some(field) => as_number(&event[&**field]).unwrap_or_default(),
        None => Number::ONE,
    }
}

/// Adds the last events of a battle to each entry's tally.
pub(crate) fn add_up(tallies: &mut [Number], wanted: &[model::Expectation], battle: &Battle) {
    let counts_events = wanted.iter().any(|entry| matches!(entry.measure, Measure::Events { .. }));
    for event in
        battle.events().filter(|_| counts_events).filter_map(|event| serde_json::to_value(event).ok())
    {
        for (tally, entry) in tallies.iter_mut().zip(wanted) {
            *tally = tally.saturating_add(contribution(&entry.measure, &event));
        }
    }
}

/// Measures a team's share of wins in so many runs, with these teams handed to players.
pub(crate) type WinRate<'a> = dyn Fn(&Battle, u32, u32, &[(u32, Control)]) -> Result<Number, Error> + 'a;

impl Content {
    /// Plays the scenario or the campaign with its own seed, and checks each of its `expect` entries.
    ///
    /// # Errors
    /// If the content is not a scenario, or a step fails.
    pub fn check_expectations(&self) -> Result<Vec<Expectation>, Error> {
        if self.is_campaign() {
            return crate::campaign::check_expectations(self);
        }
        Battle::new(self, self.seed())?.check_while_playing(&Battle::win_rate, |_| ())
    }
}

impl Battle {
    /// `listen` is called after each step.
    pub(crate) fn check_while_playing(
        &mut self,
        win_rate: &WinRate,
        mut listen: impl FnMut(&Self),
    ) -> Result<Vec<Expectation>, Error> {
        let battle = self;
        let scenario = battle.blueprint.scenario.clone();
        let wanted = &scenario.expectations;
        let mut tallies = vec![Number::ZERO; wanted.len()];
        let mut results = vec![None; wanted.len()];
        let mut over = false;
        while !over {
            battle.step()?;
            listen(battle);
            add_up(&mut tallies, wanted, battle);
            over = battle.outcome().is_some() || battle.is_out_of_time();
            for ((result, entry), &tally) in
                results.iter_mut().zip(wanted).zip(&tallies).filter(|((result, _), _)| result.is_none())
            {
                *result = match battle.has_reached(entry.moment, over) {
                    true => Some(battle.measure(&entry.measure, tally, win_rate)),
                    false => over.then(|| {
                        (false, message!("ended_early", round = battle.round(), time = battle.time()))
                    }),
                };
            }
        }
        Ok(wanted
            .iter()
            .zip(results.into_iter().flatten())
            .map(|(entry, result)| battle.expectation(entry, result))
            .collect())
    }

    /// An endless battle is checked up to the time limit that it would otherwise have.
    fn is_out_of_time(&self) -> bool {
        let settings = &self.blueprint.scenario.settings;
        let limit = if settings.mode == Mode::Turns {
            Moment::AfterRound(settings.max_rounds)
        } else {
            Moment::AfterSeconds(settings.max_seconds)
        };
        self.has_reached(limit, false)
    }

    /// A round or an instant counts as played if the battle ended in it.
    fn has_reached(&self, moment: Moment, over: bool) -> bool {
        let rules = &self.content.compiled().rules;
        let globals = &self.world.state.globals;
        let last_instant = match moment {
            Moment::End => return over,
            Moment::AfterSeconds(time) => time.0,
            Moment::AfterRound(round) => rules.round_seconds.0.saturating_mul(round.into()) - 1,
        };
        if self.mode() == Mode::Turns {
            return globals.time.saturating_add(rules.round_seconds).0 > last_instant
                && (over || globals.turn.phase == Phase::StartRound);
        }
        let next_tick = i128::from(globals.steps) * i128::from(SCALE) / i128::from(rules.tick_rate);
        next_tick > last_instant.into() || (over && moment == Moment::AfterRound(globals.round))
    }

    pub(crate) fn measure(&self, measure: &Measure, tally: Number, win_rate: &WinRate) -> Verdict {
        let value = |formula| self.read(self.view().value(formula, &Scope::default()), None, Who::NOBODY);
        let result = match measure {
            Measure::Events { bounds, .. } => Ok(bounds.judge(tally)),
            Measure::Value { formula, bounds, .. } => value(formula).map(|value| bounds.judge(value)),
            Measure::That { formula, .. } => {
                value(formula).map(|holds| (holds.is_true(), self.sides_of(formula, holds)))
            }
            Measure::WinRate { team, runs, players, bounds } => {
                win_rate(self, *team, *runs, players).map(|rate| bounds.judge(rate))
            }
            Measure::Winner(team) => Ok(match (self.winner(), self.outcome()) {
                (Some(winner), _) => {
                    (self.team_at(*team as usize).has_won(), message!("as_written", text = winner.name()))
                }
                (None, Some(Outcome::Draw)) => (false, message!("a_draw")),
                (None, _) => (false, message!("a_timeout")),
            }),
        };
        result.unwrap_or_else(|error| (false, error.wording()))
    }

    /// `true` or `false`, with the values that were compared if it is one comparison.
    fn sides_of(&self, formula: &Formula, holds: Number) -> Message {
        use Binary::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
        let value = |formula: &Formula| self.view().value(formula, &Scope::default());
        if let Formula::Chain(first, rest) = formula
            && let [before @ .., (Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual, right)] =
                &**rest
            && let (Ok(left), Ok(right)) =
                (value(&Formula::Chain(first.clone(), before.into())), value(right))
        {
            return message!("truth_of_comparison", holds = holds.is_true(), left, right);
        }
        message!("truth", holds = holds.is_true())
    }

    fn win_rate(&self, team: u32, runs: u32, players: &[(u32, Control)]) -> Result<Number, Error> {
        let mut battle = Battle::new(&self.content, self.seed())?;
        let mut wins = 0_u32;
        for run in 0..runs {
            battle.reset(self.seed().wrapping_add(run.into()))?;
            for &(played, player) in players {
                battle.set_team_control(self.team_at(played as usize).name(), player)?;
            }
            battle.run()?;
            wins += u32::from(battle.team_at(team as usize).has_won());
        }
        Ok(Number::from(wins).checked_div(runs.into()).unwrap_or_default())
    }

    pub(crate) fn expectation(&self, entry: &model::Expectation, (passed, actual): Verdict) -> Expectation {
        let team = |team: &u32| self.team_at(*team as usize).name();
        let (subject, expected) = match &entry.measure {
            Measure::That { text, .. } => (message!("as_written", text), message!("truth", holds = true)),
            Measure::Value { text, bounds, .. } => (message!("as_written", text), bounds.describe()),
            Measure::Winner(winner) => (message!("the_winner"), message!("as_written", text = team(winner))),
            Measure::WinRate { team: index, runs, players, bounds } => {
                let played_by = |subject: Message, (played, player): &(u32, Control)| {
                    message!("with_player", subject, team = team(played), player = player.to_string())
                };
                let rate = message!("the_win_rate", team = team(index), runs);
                (players.iter().fold(rate, played_by), bounds.describe())
            }
            Measure::Events { fields, sum, bounds } => {
                let fields = Value::Object(fields.clone()).to_string();
                let subject = match sum {
                    Some(field) => message!("the_total_of_events", field, fields),
                    None => message!("the_number_of_events", fields),
                };
                (subject, bounds.describe())
            }
        };
        let subject = match entry.moment {
            Moment::End => subject,
            Moment::AfterSeconds(time) => message!("at_a_time", subject, time),
            Moment::AfterRound(round) => message!("after_a_round", subject, round),
        };
        Expectation {
            place: entry.place.to_string(),
            description: entry.description.as_deref().map(str::to_owned),
            subject: subject.to_string(),
            expected: expected.to_string(),
            actual: actual.to_string(),
            passed,
            wording: [subject, expected, actual],
        }
    }
}
