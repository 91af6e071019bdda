//! A fork that the searching player plays out again and again. Each playout is one transaction, which is rolled back.

use super::questions::step;
use super::{Battle, Detail, in_mode};
use crate::clock::Turns;
use crate::content::model::{Control, Mode, Scenario};
use crate::number::Time;
use crate::rules::{Asking, Engine, Fallible, Move, View};
use crate::space::Cells;
use crate::state::{Journaled, Order, Stance, State, Unit, Who};

/// With the team that it is played for, which cannot see the hidden cards of the others.
pub(crate) struct Trial(Battle, u16);

impl Trial {
    pub fn of(battle: &Battle, team: u16) -> Self {
        let mut fork = battle.fork_for_team(team, 0);
        fork.set_detail(Detail::Off);
        Self(fork, team)
    }

    #[inline]
    pub fn view(&self) -> View<'_> {
        self.0.view()
    }

    #[inline]
    pub fn state(&self) -> &State {
        &self.0.world.state
    }

    /// Makes the present state the one that each playout starts from.
    pub fn keep(&mut self) {
        self.0.world.state.commit();
    }

    /// Goes back to the start, with the luck and the hidden cards of `salt`.
    #[inline]
    pub fn restart(&mut self, salt: u64) {
        self.0.undo();
        self.0.world.state.salt_luck(salt);
        self.0.world.state.redeal(salt, |team| team == self.1, &mut self.0.world.work.redealt);
    }

    /// In place of [`Self::restart`], for a battle that has a question: plays its step with that answer, and from the question
    /// on with the luck of `salt`. Tactics answer any later ones.
    pub fn restart_with_answer(&mut self, salt: u64, option: u32) -> Fallible {
        self.0.undo();
        let Some(pause) = self.0.pause.clone() else { return Ok(()) };
        let mut answers = pause.answered(option);
        answers.forkings.last_mut().into_iter().for_each(|own| own.salt = salt);
        self.0.world.work.asking = Asking { answers, ..Asking::default() };
        let result = self.0.play_again(&pause);
        self.0.world.work.asking = Asking::default();
        result
    }

    /// Plays a step in which nobody is waited for.
    pub fn step(&mut self) -> Fallible {
        in_mode!(self.0, |engine| step(engine, &self.0.blueprint.scenario))
    }

    pub fn set_control(&mut self, unit: Who, control: Control) {
        in_mode!(self.0, |engine| engine.set_control(unit, control));
    }

    pub fn set_stance(&mut self, unit: Who, stance: Stance) {
        in_mode!(self.0, |engine| engine.set_stance(unit, stance));
    }

    /// In real time: has the next tick begin a move.
    pub fn order(&mut self, actor: Who, chosen: Move) {
        let ability = self.view().ability_at(actor, chosen.place).0;
        let mark = chosen.mark(self.state());
        self.0.world.state.orders.push(Order { actor, ability, mark });
    }

    #[cfg_attr(for_speed, inline(always))]
    fn in_turns(&mut self) -> (Engine<'_, Turns, Cells>, &Scenario) {
        let Battle { content, world, blueprint, turns, cells, .. } = &mut self.0;
        (Engine { content: content.compiled(), world, clock: turns, space: cells }, &blueprint.scenario)
    }

    /// In turns: plays until a unit that `is_searched` has more than one move, and lists them. The others follow their
    /// tactics. It gives no unit if the battle ends, or comes to step `horizon`.
    ///
    /// On a map it also tells the move of the unit's tactics, and lists that. Finding other walks takes so long that they
    /// are listed only until the turn under way has ended, and only if it is `with_walks`.
    pub fn advance(
        &mut self,
        horizon: u64,
        is_searched: impl Fn(&Unit) -> bool,
        with_walks: &mut bool,
        moves: &mut Vec<Move>,
    ) -> Fallible<Option<(Who, Option<Move>)>> {
        let (engine, scenario) = &mut self.in_turns();
        while engine.world.state.globals.ending.is_none() && engine.world.state.globals.steps < horizon {
            engine.begin_change();
            let Some(actor) = engine.view().chooser(scenario, &is_searched) else {
                *with_walks = false;
                engine.step(scenario)?;
                continue;
            };
            moves.clear();
            let mut by_tactics = None;
            if engine.world.state.globals.turn.actions_taken < crate::limits::ACTIONS_OF_A_PLAYER {
                engine
                    .view()
                    .for_each_move::<Turns, Cells>(actor, *with_walks, |legal| moves.push(legal))
                    .map_err(|it| it.0)?;
                if engine.world.state.space.counts_cells {
                    by_tactics = Some(engine.move_by_tactics(actor)?);
                    by_tactics.inspect(|chosen| chosen.join(moves));
                }
            }
            if moves.len() > 1 {
                return Ok(Some((actor, by_tactics)));
            }
            engine.step_by_choice(scenario, Engine::end_turn)?;
        }
        Ok(None)
    }

    /// In turns: makes one of the moves that were last listed.
    pub fn make_move(&mut self, actor: Who, chosen: Move) -> Fallible {
        let (engine, scenario) = &mut self.in_turns();
        engine.world.work.begin_step(&engine.world.state);
        engine.step_by_choice(scenario, |engine| engine.make_move(actor, chosen))
    }

    /// In turns: the move that a unit's tactics would make, unless they fail.
    pub fn move_by_tactics(&mut self, actor: Who) -> Option<Move> {
        let chosen = self.in_turns().0.move_by_tactics(actor);
        chosen.inspect_err(|_| self.0.world.work.unwind()).ok()
    }
}

impl Battle {
    pub(crate) fn scenario(&self) -> std::sync::Arc<crate::content::model::Scenario> {
        self.blueprint.scenario.clone()
    }

    /// Until its time limit, or the next of its `endings` that has a time. One that never ends always has the whole of that ahead.
    pub(crate) fn time_left(&self) -> Time {
        let settings = &self.blueprint.scenario.settings;
        let limit = match settings.mode {
            Mode::Turns => Time::from_millionths(
                self.content.round_seconds().0.saturating_mul(settings.max_rounds.into()),
            ),
            Mode::Realtime => settings.max_seconds,
        };
        let endings = settings.endings.iter().filter_map(|rule| rule.from).filter(|&from| from > self.time());
        if settings.endless { limit } else { endings.fold(limit, Time::min).saturating_sub(self.time()) }
    }
}

#[cfg(test)]
impl Battle {
    /// In turns: the battles that the next step can lead to, each with its probability. Its caller recurses,
    /// and must not hold these large locals.
    #[inline(never)]
    pub(crate) fn each_way_a_step_can_go(&self, chosen: Option<(Who, Move)>) -> Vec<(u128, Self)> {
        use crate::rules::{Exploration, LuckOverride, Paths, RuledLuck};
        let mut paths = Paths::default();
        let mut ways = Vec::new();
        loop {
            let mut trial = Trial(self.clone(), 0);
            let explored = LuckOverride::Explored(Exploration::Every(paths), RuledLuck::default());
            trial.0.world.work.luck_override = Some(Box::new(explored));
            match chosen {
                Some((actor, chosen)) => trial.make_move(actor, chosen).unwrap(),
                None => trial.step().unwrap(),
            }
            trial.keep();
            let explored = *trial.0.world.work.luck_override.take().unwrap();
            let LuckOverride::Explored(Exploration::Every(walked), _) = explored else { unreachable!() };
            paths = walked;
            assert!(!paths.too_wide);
            ways.push((paths.probability(), trial.0));
            if !paths.advance() {
                return ways;
            }
        }
    }
}
