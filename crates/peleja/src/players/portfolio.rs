//! Players in real time. At intervals they choose a stance for each group of units, from a portfolio of a few.
//!
//! The search is greedy: it improves one group at a time, with the others' stances fixed.

use super::dice::Dice;
use super::fractions::ONE;
use super::racing::{Trials, race};
use super::worth::{Judge, Worth};
use super::{Advice, Suggestion};
use crate::battle::{self, Battle, Input, Trial};
use crate::content::model::{Control, Targeting};
use crate::ids::StatId;
use crate::number::{Number, SCALE, Time};
use crate::rules::View;
use crate::sorting::SortStably;
use crate::state::{Decider, Focus, Life, Manner, Stance, Who};

/// A playout is judged as it stands after this long.
const HORIZON: Time = Time::from_millionths(120 * SCALE);
const SHORTEST_INTERVAL: Time = Time::from_millionths(SCALE);
/// The next review comes after this part of what is left of the battle, so a long one has few more than a short one.
const REVIEWS_AHEAD: i64 = 6;
/// Stances that win so many playouts in a row are left alone.
const PLAYOUTS_TO_BE_SURE: u32 = 32;
/// The fewest and the most playouts that a race has for each of its options.
const PLAYOUTS_FOR_AN_OPTION: [u32; 2] = [6, 24];
const MOST_FOCUSES: usize = 12;

pub(super) struct Review {
    pub input: Input,
    pub deliberations: Vec<Suggestion>,
}

/// The part of a stance that a race is about.
#[derive(Clone, Copy)]
enum Change {
    Nothing,
    Manner(Manner, Option<Time>),
    Focus(Focus),
}

impl Change {
    fn applied_to(self, stance: Stance) -> Stance {
        match self {
            Self::Nothing => stance,
            Self::Manner(manner, until) => Stance { manner, until, ..stance },
            Self::Focus(focus) => Stance { focus, ..stance },
        }
    }
}

/// A group of units, and the changes that it could make.
struct Question {
    group: Vec<Who>,
    changes: Vec<Change>,
}

/// Has those that the host or the random player controls follow their tactics. A side that searches keeps its stances.
pub(super) fn model_the_others(trial: &mut Trial) {
    for unit in trial.state().everyone() {
        if matches!(trial.state().units[unit].decider, Decider::Host | Decider::Random) {
            let has_tactics = !trial.view().kind(unit).tactics.is_empty();
            trial.set_control(unit, if has_tactics { Control::Tactics } else { Control::SEARCH });
            trial.set_stance(unit, plain_stance(&trial.view(), unit));
        }
    }
}

/// A unit with no tactics would stand idle.
fn plain_stance(view: &View, unit: Who) -> Stance {
    let manner = if view.kind(unit).tactics.is_empty() { Manner::UseEverything } else { Manner::Usual };
    Stance { manner, ..Stance::default() }
}

pub(super) fn play_out(trial: &mut Trial, judge: &mut Judge) -> Worth {
    let horizon = trial.state().globals.time.saturating_add(HORIZON);
    while trial.state().globals.ending.is_none() && trial.state().globals.time < horizon {
        if trial.step().is_err() {
            return Worth::default();
        }
    }
    judge.worth(&trial.view())
}

/// Units with one definition are a group.
fn groups_of(view: &View, units: &[Who]) -> Vec<Vec<Who>> {
    let kind = |unit: &Who| view.state.units[*unit].kind;
    let mut units = units.to_vec();
    units.sort_stably(kind);
    let mut groups: Vec<_> =
        units.chunk_by(|one, other| kind(one) == kind(other)).map(<[Who]>::to_vec).collect();
    // Dense ids differ between loads of the same battle, and unit order does not.
    groups.sort_unstable();
    groups
}

fn fighters(view: &View, is_wanted: impl Fn(Who) -> bool) -> Vec<Who> {
    let is_in_it = |unit: Who| matches!(view.state.units[unit].life, Life::Alive | Life::Awaited);
    view.state.everyone().filter(|&unit| is_in_it(unit) && is_wanted(unit)).collect()
}

fn focuses(view: &View, team: u16) -> Vec<Change> {
    let (camp, units) = (view.state.camp(team), &view.state.units);
    let enemies = fighters(view, |unit| !camp.has(units[unit].team) && !units[unit].is_commander());
    let kinds = groups_of(view, &enemies);
    let like = |group: &Vec<Who>| Focus::Like(view.state.profiles[group[0]].serial);
    let by_kind = kinds.iter().take(MOST_FOCUSES).filter(|_| kinds.len() > 1).map(like);
    let focuses = [Focus::Usual, Focus::Weakest].into_iter().chain(by_kind);
    let is_placed = |unit: Who, id| {
        let ability = &view.content.abilities[id];
        ability.targeting == Targeting::Point && view.blast_of(unit, ability, unit).is_none()
    };
    let places_something =
        |&unit: &Who| view.state.abilities_of(unit).iter().any(|row| is_placed(unit, row.id));
    let has_a_use = view.state.map.is_some()
        && fighters(view, |unit| units[unit].team == team).iter().any(places_something);
    let spots = view.spots_of(team).filter(|_| has_a_use).map(Focus::At);
    focuses.filter(|_| enemies.len() > 1 || has_a_use).chain(spots).map(Change::Focus).collect()
}

/// A manner lasts either for good or `until` the next review.
fn manners(view: &View, unit: Who, until: Time) -> Vec<Change> {
    let kind = view.kind(unit);
    let places = || view.state.held_abilities(unit).map(|(place, _)| place);
    let both = |manner| [Change::Manner(manner, None), Change::Manner(manner, Some(until))];
    let mut changes = vec![Change::Manner(plain_stance(view, unit).manner, None)];
    if kind.tactics.is_empty() {
        // The rest of the manners would leave it to tactics that do nothing, and the next review can change its mind.
        changes.extend(places().map(|place| Change::Manner(Manner::Favour(place), None)));
        return changes;
    }
    changes.push(Change::Manner(Manner::Wait, Some(until)));
    if view.stat(unit, StatId::MOVE_SPEED).is_ok_and(|speed| speed > Number::ZERO) {
        changes.extend(both(Manner::HoldGround));
    }
    for place in places() {
        if kind.tactics[0].place != place
            || kind.tactics[0].when.is_some()
            || kind.tactics[0].weight.is_some()
        {
            changes.push(Change::Manner(Manner::Favour(place), None));
        }
        let is_tried = kind.tactics.iter().any(|row| row.place == place)
            || view.places_ahead_of_tactics(unit).contains(&place);
        if places().count() > 1 && is_tried {
            changes.extend(both(Manner::Withhold(place)));
        }
    }
    changes
}

/// The whole team comes first, since no single group gains by focusing its fire or holding its ground alone.
fn questions(view: &View, team: u16, units: &[Who], until: Time) -> Vec<Question> {
    let groups = groups_of(view, units);
    let focuses = focuses(view, team);
    let mut questions = Vec::new();
    if groups.len() > 1 {
        let holding = [None, Some(until)].map(|until| Change::Manner(Manner::HoldGround, until));
        questions.push(Question { group: units.to_vec(), changes: [&focuses[..], &holding].concat() });
    }
    for group in groups {
        let changes = [focuses.clone(), manners(view, group[0], until)].concat();
        questions.push(Question { group, changes });
    }
    questions
}

struct Planner<'a> {
    battle: &'a Battle,
    trial: Trial,
    judge: Judge,
    playouts_left: u32,
    deliberations: Vec<Suggestion>,
}

impl Planner<'_> {
    /// Plays the stances as they are. Tells whether they are sure to win, and when the next review should be.
    fn survey(&mut self) -> (bool, Time) {
        let now = self.trial.state().globals.time;
        let most = PLAYOUTS_TO_BE_SURE.min(self.playouts_left.div_ceil(4));
        let mut trials = Trials::default();
        let mut seconds = 0;
        while trials.count() < most && (trials.count() == 0 || trials.win_chance() == ONE) {
            let salt = self.spend();
            self.trial.restart(salt);
            trials.add(play_out(&mut self.trial, &mut self.judge));
            seconds += self.trial.state().globals.time.0 - now.0;
        }
        let interval = Number(seconds / i64::from(trials.count().max(1)) / REVIEWS_AHEAD);
        (trials.win_chance() == ONE, now.saturating_add(interval.max(SHORTEST_INTERVAL)))
    }

    /// Gives the playout a salt that no other of this review has.
    fn spend(&mut self) -> u64 {
        self.playouts_left -= 1;
        u64::from(self.playouts_left) << u32::BITS
    }

    /// Makes the best change to a group's stances, in about `playouts`. Tells whether that is sure to win.
    fn answer(&mut self, Question { group, changes }: &Question, playouts: u32) -> bool {
        let Self { trial, judge, .. } = self;
        trial.restart(0);
        let now: Vec<_> = group.iter().map(|&unit| trial.state().profiles[unit].stance).collect();
        let is_a_change = |change: &&Change| now.iter().any(|&stance| change.applied_to(stance) != stance);
        let changes: Vec<_> =
            [&Change::Nothing].into_iter().chain(changes.iter().filter(is_a_change)).collect();
        if changes.len() == 1 {
            return false;
        }
        let take = |trial: &mut Trial, change: &Change| {
            group
                .iter()
                .zip(&now)
                .for_each(|(&unit, &stance)| trial.set_stance(unit, change.applied_to(stance)));
        };
        let [fewest, most] = PLAYOUTS_FOR_AN_OPTION.map(|each| each * changes.len() as u32);
        let first_salt = u64::from(self.playouts_left) << u32::BITS;
        let ranked =
            race(0..changes.len(), playouts.clamp(fewest, most).min(self.playouts_left), |option, salt| {
                trial.restart(first_salt + salt);
                take(trial, changes[option]);
                play_out(trial, judge)
            });
        self.playouts_left -= ranked.iter().map(|trials| trials.count()).sum::<u32>();
        trial.restart(0);
        take(trial, changes[ranked[0].option]);
        trial.keep();
        let view = self.battle.view();
        let advice = |option: usize| {
            Advice::Stance(battle::Stance::of_row(
                changes[option].applied_to(now[0]),
                view.state.abilities_of(group[0]),
                view.content,
            ))
        };
        let units = group.iter().map(|&unit| self.battle.handle(unit)).collect();
        self.deliberations.push(Suggestion::new(units, &ranked, advice));
        ranked[0].count() >= PLAYOUTS_TO_BE_SURE && ranked[0].win_chance() == ONE
    }

    /// Tells when the next review should be.
    fn plan(&mut self, units: &[Who]) -> Time {
        let (is_sure, until) = self.survey();
        let mut questions = questions(&self.battle.view(), self.judge.team, units, until);
        // A budget that does not reach every group starts from another one each time.
        let first = Dice::new(self.battle.steps()).below(questions.len() - 1);
        questions[1..].rotate_left(first);
        for (place, question) in questions.iter().enumerate().filter(|_| !is_sure) {
            let share = self.playouts_left / (questions.len() - place) as u32;
            if self.playouts_left == 0 || self.answer(question, share) {
                break;
            }
        }
        self.trial.restart(0);
        until
    }
}

pub(super) fn review(battle: &Battle, team: u16) -> Review {
    let view = &battle.view();
    let state = view.state;
    let now = state.globals.time;
    let of_the_team = |decider| {
        fighters(view, |unit| {
            let row = &state.units[unit];
            row.team == team && row.decider == decider && !view.state.abilities_of(unit).is_empty()
        })
    };
    let mut next_review = now.saturating_add(SHORTEST_INTERVAL);
    let mut stances = Vec::new();
    let mut deliberations = Vec::new();

    let mut dice = Dice::of_the_battle(state, team.into());
    for group in groups_of(view, &of_the_team(Decider::Random)) {
        let mut stance = Stance::default();
        for changes in [manners(view, group[0], next_review), focuses(view, team)] {
            stance =
                changes.get(dice.below(changes.len())).map_or(stance, |change| change.applied_to(stance));
        }
        stances.extend(group.iter().map(|&unit| (unit, stance)));
    }

    let searching = of_the_team(Decider::Search);
    if let Some(playouts_left) = searching.iter().map(|&unit| state.profiles[unit].playouts).max() {
        let mut trial = Trial::of(battle, team);
        model_the_others(&mut trial);
        for &unit in &searching {
            let stance = state.profiles[unit].stance.at(now);
            let manner =
                if stance.manner == Manner::Usual { plain_stance(view, unit).manner } else { stance.manner };
            trial.set_stance(unit, Stance { manner, ..stance });
        }
        trial.keep();
        let mut planner =
            Planner { battle, trial, judge: Judge::new(battle, team), playouts_left, deliberations };
        next_review = planner.plan(&searching);
        stances.extend(searching.iter().map(|&unit| (unit, planner.trial.state().profiles[unit].stance)));
        deliberations = planner.deliberations;
    }

    let is_played = Decider::of(state.teams[usize::from(team)].control).0.is_player()
        || state
            .units
            .iter()
            .any(|unit| unit.team == team && unit.decider.is_player() && unit.life != Life::Gone);
    stances.retain(|&(unit, stance)| stance != state.profiles[unit].stance);
    let named = |(unit, stance): (Who, Stance)| {
        (state.profiles[unit].serial, battle::Stance::of_row(stance, state.abilities_of(unit), view.content))
    };
    let input = Input::SetStances {
        team: battle.teams().nth(team.into()).map_or("", |team| team.name()).into(),
        stances: stances.into_iter().map(named).collect(),
        next_review: is_played.then_some(next_review),
    };
    Review { input, deliberations }
}
