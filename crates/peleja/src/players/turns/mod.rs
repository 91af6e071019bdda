//! The searching player in turns.
//!
//! Most of a decision's playouts explore, and teach a [`Model`] of the fight that starts out knowing nothing. The rest race
//! its few best moves against each other, with the model playing on from each.

#[cfg(test)]
mod exact;
mod model;
mod position;
mod situation;

use std::cmp::Reverse;

use super::dice::Dice;
use super::racing::{Trials, race};
use super::worth::{Judge, Worth};
use crate::battle::{Battle, Trial};
use crate::content::model::{Compiled, Control};
use crate::interruption::is_interrupted;
use crate::rules::{Fallible, Move};
use crate::sorting::SortStably;
use crate::state::{Decider, Unit, Who};
use model::{Model, Picking};

/// A playout is judged as it stands after so many steps, or once it has had both so many decisions and so many rounds.
/// The luck of a longer one would drown what its first move did.
const MOST_STEPS: u64 = 2_000;
const ENOUGH_DECISIONS: u32 = 60;
const ENOUGH_ROUNDS: u32 = 4;
/// With a smaller budget for each move, the move of a unit's tactics is the one to beat, and not the one that the model likes.
/// Written tactics take more to improve on than the default ones.
const PLAYOUTS_TO_OUTDO_DEFAULT_TACTICS: usize = 16;
const PLAYOUTS_TO_OUTDO_WRITTEN_TACTICS: usize = 100;
const FINALISTS: usize = 4;

/// It explores and then races, each until so many percent of the budget are spent.
struct Stage {
    exploring: u64,
    racing: u64,
}

/// Most decisions are plain, and end with the first.
const STAGES: [Stage; 2] = [Stage { exploring: 30, racing: 45 }, Stage { exploring: 70, racing: 100 }];

struct Search<'a> {
    content: &'a Compiled,
    trial: Trial,
    actor: Who,
    team: u16,
    /// None if the decision is a question, whose options then stand for the first move.
    moves: &'a [Move],
    /// On a map, what the actor's tactics would do. Nobody finds the enemy by chance, so even default tactics are advice.
    by_tactics: Option<Move>,
    horizon: u64,
    model: Model,
    /// One for each team, in their order.
    judges: Vec<Judge>,
    playouts: u32,
    /// Scratch space.
    later_moves: Vec<Move>,
    outcomes: Vec<i64>,
}

impl<'a> Search<'a> {
    fn new(battle: &'a Battle, actor: Who, moves: &'a [Move], playouts: u32) -> Self {
        let view = battle.view();
        let team = view.state.units[actor].team;
        let mut trial = Trial::of(battle, team);
        trial.set_control(actor, Control::SEARCH);
        trial.keep();
        let is_on_a_map = view.state.space.counts_cells && !moves.is_empty();
        Self {
            by_tactics: is_on_a_map.then(|| trial.move_by_tactics(actor)).flatten(),
            content: view.content,
            trial,
            actor,
            team,
            moves,
            horizon: battle.steps() + MOST_STEPS,
            model: Model::new(&view, playouts),
            judges: (0..view.state.teams.len()).map(|team| Judge::new(battle, team as u16)).collect(),
            playouts: 0,
            later_moves: Vec::new(),
            outcomes: Vec::new(),
        }
    }

    fn play(&mut self, salt: u64, picking: Picking, mut first_move: Option<usize>) -> Fallible {
        let team = self.team;
        let Self { content, trial, model, later_moves, .. } = self;
        let is_searched = |unit: &Unit| match unit.decider {
            Decider::Search => true,
            // A person is taken to play as well as the hint that they ask for, and cannot be taken to follow no tactics.
            Decider::Host => unit.team == team || content.kinds[unit.kind].tactics.is_empty(),
            Decider::Tactics | Decider::Random => false,
        };
        let mut dice = Dice::new(salt);
        let mut next = Some((self.actor, self.by_tactics));
        let with_walks = &mut true;
        if self.moves.is_empty() {
            trial.restart_with_answer(salt, first_move.take().unwrap_or(0) as u32)?;
            next = trial.advance(self.horizon, is_searched, with_walks, later_moves)?;
        } else {
            trial.restart(salt);
            later_moves.clear();
            later_moves.extend_from_slice(self.moves);
        }
        let last_round = trial.state().globals.round.saturating_add(ENOUGH_ROUNDS);
        for decisions in 0.. {
            let has_seen_enough = decisions >= ENOUGH_DECISIONS && trial.state().globals.round >= last_round;
            let Some((actor, on_the_map)) = next.filter(|_| !has_seen_enough) else { break };
            let has_advice = trial.view().kind(actor).has_written_tactics;
            // Tactics that fail are no advice, and are no fault of the move.
            let by_tactics =
                on_the_map.or_else(|| has_advice.then(|| trial.move_by_tactics(actor)).flatten());
            model.consider(&trial.view(), actor, later_moves, by_tactics);
            let picked = model.pick(picking, first_move.take(), &mut dice);
            trial.make_move(actor, later_moves[picked])?;
            next = trial.advance(self.horizon, is_searched, with_walks, later_moves)?;
        }
        Ok(())
    }

    /// Plays one playout and learns from it. Tells what it was worth to the actor's team.
    fn play_out(&mut self, salt: u64, picking: Picking, first_move: Option<usize>) -> Worth {
        self.playouts += 1;
        self.model.begin_playout(!self.moves.is_empty());
        let has_failed = self.play(salt, picking, first_move).is_err();
        let view = self.trial.view();
        let mut judge = |team: u16| {
            if has_failed { Worth::default() } else { self.judges[usize::from(team)].worth(&view) }
        };
        let mut own = None;
        self.outcomes.clear();
        for team in self.model.teams() {
            let worth = judge(team);
            own = own.or((team == self.team).then_some(worth));
            self.outcomes.push(worth.lesson());
        }
        self.model.learn(&mut self.outcomes);
        own.unwrap_or_else(|| judge(self.team))
    }
}

/// The actor's moves, the best first. Each has all its playouts counted, and the chance of winning of its last race.
///
/// As far as the budget goes, the best gets `to_estimate` percent of it, to make that chance more exact.
pub(super) fn rank(
    battle: &Battle,
    actor: Who,
    moves: &[Move],
    playouts: u32,
    to_estimate: u64,
) -> Vec<Trials> {
    let mut search = Search::new(battle, actor, moves, playouts);
    let needed = match battle.view().kind(actor).has_written_tactics {
        true => PLAYOUTS_TO_OUTDO_WRITTEN_TACTICS,
        false => PLAYOUTS_TO_OUTDO_DEFAULT_TACTICS,
    };
    let is_hurried = (playouts as usize) < needed * moves.len();
    let habitual = is_hurried
        .then(|| search.trial.move_by_tactics(actor))
        .flatten()
        .filter(|_| !battle.view().kind(actor).tactics.is_empty());
    let part = |percent: u64| (u64::from(playouts) * percent / 100) as u32;
    let mut earlier: Vec<_> = (0..moves.len()).map(Trials::of).collect();
    let mut ranked: Vec<Trials> = Vec::new();
    for stage in STAGES {
        ranked.iter().take(FINALISTS).for_each(|raced| earlier[raced.option].absorb(raced));
        while search.playouts < part(stage.exploring) && !is_interrupted() {
            let worth = search.play_out(!u64::from(search.playouts), Picking::Curious, None);
            earlier[search.model.first_move()].add(worth);
        }
        let advantages: Vec<_> = search.model.first_advantages().collect();
        let mut order: Vec<_> = (0..moves.len()).collect();
        order.sort_stably(|&option| {
            Reverse((habitual.is_some_and(|it| it.is_like(moves[option])), advantages.get(option)))
        });
        let (finalists, rest) = order.split_at(moves.len().min(FINALISTS));
        let budget = part(stage.racing) - search.playouts;
        ranked = race(finalists.iter().copied(), budget, |option, salt| {
            search.play_out(salt, Picking::Earnest, Some(option))
        });
        let is_plain = ranked[0].option == order[0]
            && ranked[1..].iter().all(|other| other.is_clearly_behind(&ranked[0]));
        ranked.extend(rest.iter().map(|&option| earlier[option].clone()));
        if is_plain {
            break;
        }
    }
    let best = &mut ranked[0];
    while best.count() < part(to_estimate) && search.playouts < playouts && !is_interrupted() {
        best.add(search.play_out(best.count().into(), Picking::Earnest, Some(best.option)));
    }
    ranked.iter_mut().take(FINALISTS).for_each(|raced| raced.follow(&earlier[raced.option]));
    ranked
}

/// The `options` of the open question, the best first. Half the budget learns how to play on after them.
pub(super) fn rank_answers(battle: &Battle, asked: Who, options: &[usize], playouts: u32) -> Vec<Trials> {
    let mut search = Search::new(battle, asked, &[], playouts);
    for &option in options.iter().cycle().take(playouts as usize / 2).take_while(|_| !is_interrupted()) {
        search.play_out(!u64::from(search.playouts), Picking::Curious, Some(option));
    }
    race(options.iter().copied(), playouts - search.playouts, |option, salt| {
        search.play_out(salt, Picking::Earnest, Some(option))
    })
}
