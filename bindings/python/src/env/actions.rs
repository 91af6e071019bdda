//! A fixed number for each choice that a unit could ever have.

use peleja::{Battle, Choice, Command, Error, Section, Topic, UnitId};

use super::cast::Cast;
use super::slots::Slots;

/// It ends the turn or, in real time, waits.
pub const PASS: usize = 0;
const DECLINE: usize = 1;
const REACT: usize = 2;
const FIRST_PICK: usize = 3;
/// Copies of a card that differ in cost are separate options. These are enough for a usual hand.
const PICKS_OF_OTHER_COPIES: usize = 9;

/// Where each run of numbers starts.
pub struct Actions {
    first_other_copy: usize,
    /// For each ability: its user, and then each slot.
    first_use: usize,
    targets: usize,
    /// By ability: a run of all the cells, if it is aimed at a point of a map.
    first_aims: Vec<Option<usize>>,
    first_walk: Option<usize>,
    /// In real time only its tactics can make a unit walk, so handing it to them is an action.
    pub follow_tactics: Option<usize>,
    pub len: usize,
}

impl Actions {
    pub fn new(battle: &Battle, cast: &Cast, slots: &Slots) -> Self {
        let mut len = FIRST_PICK + cast.abilities.len();
        let mut run = |count: usize| {
            len += count;
            len - count
        };
        let first_other_copy = run(if cast.has_decks { PICKS_OF_OTHER_COPIES } else { 0 });
        let targets = 1 + slots.len();
        let first_use = run(cast.abilities.len() * targets);
        let aims = |id: &String| cast.cells.filter(|_| may_aim_at_points(battle, id)).map(|it| run(it.len()));
        let first_aims = cast.abilities.ids.iter().map(aims).collect();
        let first_walk = cast.cells.filter(|_| !cast.is_realtime).map(|cells| run(cells.len()));
        let follow_tactics = cast.is_realtime.then(|| run(1));
        Self { first_other_copy, first_use, targets, first_aims, first_walk, follow_tactics, len }
    }

    pub fn names(&self, battle: &Battle, cast: &Cast, slots: &Slots) -> Vec<String> {
        let abilities = &cast.abilities.ids;
        let points = cast.cells.into_iter().flat_map(|cells| cells.points());
        let cells: Vec<String> = points.filter_map(|point| battle.map()?.cell_name(point)).collect();
        let targets = slots.names(cast);

        let pass = if cast.is_realtime { "wait" } else { "end turn" };
        let mut names = Vec::from([pass, "decline", "react"].map(String::from));
        names.extend(abilities.iter().map(|id| format!("pick {id}")));
        names.extend((1..=self.first_use - self.first_other_copy).map(|it| format!("pick other copy {it}")));
        for id in abilities {
            names.push(id.clone());
            names.extend(targets.iter().map(|target| format!("{id} on {target}")));
        }
        for (id, _) in abilities.iter().zip(&self.first_aims).filter(|aims| aims.1.is_some()) {
            names.extend(cells.iter().map(|cell| format!("{id} at {cell}")));
        }
        names.extend(self.first_walk.iter().flat_map(|_| &cells).map(|cell| format!("walk to {cell}")));
        names.extend(self.follow_tactics.map(|_| "follow tactics".into()));
        names
    }

    /// `earlier` has the numbers of the choices before it. A choice has none if its target has no slot.
    #[inline]
    pub fn number(
        &self,
        choice: &Choice,
        earlier: &[Option<usize>],
        battle: &Battle,
        cast: &Cast,
        slots: &Slots,
    ) -> Option<usize> {
        let cell = choice.point.zip(cast.cells).map(|(point, cells)| cells.place(point));
        let Some(id) = &choice.ability else {
            return match cell {
                Some(cell) => Some(self.first_walk? + cell),
                None if choice.answer.is_some() => Some(DECLINE),
                None => Some(PASS),
            };
        };
        if choice.answer.is_some() && battle.question()?.topic == Topic::React {
            return Some(REACT);
        }
        let ability = cast.abilities.place_of_id(battle.content(), Section::Ability, id)?;
        if choice.answer.is_some() {
            let mut picks = [FIRST_PICK + ability].into_iter().chain(self.first_other_copy..self.first_use);
            return picks.find(|&pick| !earlier.contains(&Some(pick)));
        }
        let on_itself = self.first_use + ability * self.targets;
        match (cell, choice.target) {
            (Some(cell), _) => Some(self.first_aims[ability]? + cell),
            (None, Some(target)) if target != choice.unit => Some(on_itself + 1 + slots.of(target)?),
            (None, _) => Some(on_itself),
        }
    }

    /// The engine lists a few good cells to walk to and to aim at. This puts every legal one in their place.
    pub fn widen(
        &self,
        choices: &mut Vec<Choice>,
        unit: UnitId,
        battle: &Battle,
        cast: &Cast,
    ) -> Result<(), Error> {
        let pass = choices.last().filter(|last| last.answer.is_none()).cloned();
        let Some((pass, cells)) = pass.zip(cast.cells) else { return Ok(()) };
        choices.retain(|choice| choice.point.is_none());
        let mut add = |ability, point| {
            let mut choice = pass.clone();
            (choice.ability, choice.point) = (ability, Some(point));
            choices.push(choice);
        };
        for action in battle.actions(unit)?.iter().filter(|action| action.at_point) {
            let id = action.ability.id();
            for point in cells.points() {
                match battle.check(&Command::new(unit, id, point)) {
                    Ok(()) => add(Some(id.into()), point),
                    Err(Error::Refused(_)) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        if self.first_walk.is_some() {
            battle.destinations(unit)?.iter().for_each(|destination| add(None, destination.at));
        }
        Ok(())
    }
}

/// The engine tells this only of an ability that a unit has, so a copy of one is given it.
fn may_aim_at_points(battle: &Battle, ability: &str) -> bool {
    let asked = || {
        let unit = battle.units().find(|unit| unit.is_alive())?.id();
        let mut trial = battle.clone();
        trial.grant_ability(unit, ability).ok()?;
        Some(trial.actions(unit).ok()?.iter().find(|action| action.ability.id() == ability)?.at_point)
    };
    asked().unwrap_or(true)
}
