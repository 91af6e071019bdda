//! Whose decision comes next in real time, where the engine waits for nobody.

use peleja::{Battle, Control, Error, Progress, UnitId};

/// Every few ticks, each of the agents' units that is free decides, in unit order and with the clock stopped.
#[derive(Clone, Default)]
pub struct Pacing {
    next_step: u64,
    /// Those still to decide before the clock goes on, last first.
    waiting: Vec<UnitId>,
    /// Those that are following their tactics, each with the team that it is to go back to.
    lent: Vec<(UnitId, usize)>,
}

impl Pacing {
    /// As [`Battle::run_to_decision`], but `Running` each time that the clock stops.
    pub fn run(&mut self, battle: &mut Battle, ticks_between_decisions: u64) -> Result<Progress, Error> {
        if let Some(unit) = self.waiting.pop() {
            return Ok(Progress::Waiting(unit));
        }
        while battle.steps() < self.next_step || battle.outcome().is_some() {
            match battle.step()? {
                Progress::Running => {}
                stopped => return Ok(stopped),
            }
        }
        self.next_step = battle.steps().saturating_add(ticks_between_decisions);
        self.take_back(battle)?;
        let free = battle.units().filter(|unit| unit.is_alive() && unit.activity().is_none());
        self.waiting.extend(free.filter(|unit| unit.control() == Control::Host).map(|unit| unit.id()));
        self.waiting.reverse();
        Ok(Progress::Running)
    }

    /// Has a unit follow its tactics until its next decision.
    pub fn lend(&mut self, battle: &mut Battle, unit: UnitId) -> Result<(), Error> {
        self.lent.push((unit, battle.unit(unit)?.team().index()));
        battle.set_control(unit, Control::Tactics)
    }

    /// One that is busy, or is fighting for another team, is taken back later.
    fn take_back(&mut self, battle: &mut Battle) -> Result<(), Error> {
        for (id, team) in std::mem::take(&mut self.lent) {
            let Ok(unit) = battle.unit(id) else { continue };
            if unit.team().index() == team && unit.activity().is_none() {
                battle.set_control(id, Control::Host)?;
            } else {
                self.lent.push((id, team));
            }
        }
        Ok(())
    }
}
