//! The host's calls, each declared once. `cargo run -p peleja-generate` gives every language a wrapper of each
//! method here, with its name, its parameters and its docs. `generate/src/sorts.rs` lists the types that they can take.

use peleja::{Control, Detail, Effect, Input, Mode, Mover, Number};

use crate::handles::{id, ids};
use crate::{Aim, Battle, Error, Millionths, Order, Position, Result, UnitHandle, strict};

/// What a call did to the battle's events, for a binding that sends them out as signals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Events {
    /// It ran rules, and the events are now its own.
    Replaced,
    /// They are still those of an earlier call.
    Kept,
}

impl Battle {
    /// Makes any call that changes the battle, given as JSON with units by number, as in
    /// `{"halt": {"unit": 3}}`. It means the same on another machine, so it suits a network.
    pub fn perform(&mut self, input: &str) -> Result<Events> {
        let input: Input = strict::read(input, "an input")?;
        self.engine.perform(&input)?;
        Ok(if input.has_events(self.engine.mode()) { Events::Replaced } else { Events::Kept })
    }

    /// Has a unit use an ability: now in turns, and in the next tick in real time. A refusal is an error.
    pub fn submit(&mut self, order: &Order) -> Result<Events> {
        self.engine.submit(&order.command()?)?;
        Ok(self.events_of_submit())
    }

    fn events_of_submit(&self) -> Events {
        if self.engine.mode() == Mode::Turns { Events::Replaced } else { Events::Kept }
    }

    /// In real time: gives an order that only the next tick judges, which suits a button that is held down.
    pub fn queue(&mut self, order: &Order) -> Result<Events> {
        self.engine.queue(&order.command()?)?;
        Ok(Events::Kept)
    }

    /// Ends the turn under way.
    pub fn end_turn(&mut self) -> Result<Events> {
        self.engine.end_turn()?;
        Ok(Events::Replaced)
    }

    /// On a map in turns: walks the unit whose turn it is to a cell, by its `route`. A refusal is an error.
    pub fn walk(&mut self, unit: UnitHandle, to: Position) -> Result<Events> {
        self.engine.walk(id(unit)?, to.into())?;
        Ok(Events::Replaced)
    }

    /// Has a unit do the one of its present choices that has this number: use an ability, walk, end its turn, wait, or answer a question.
    pub fn choose(&mut self, unit: UnitHandle, number: u32) -> Result<Events> {
        self.engine.choices(id(unit)?, &mut self.choices)?;
        let count = self.choices.len();
        let missing = || Error::invalid(format!("there is no choice {number}: the unit has {count} now"));
        let choice = self.choices.get(number as usize).ok_or_else(missing)?;
        self.engine.choose(choice)?;
        Ok(if choice.answer.is_some() { Events::Replaced } else { self.events_of_submit() })
    }

    /// Runs an effect now, as a direct action of `actor`. Only an ability's effects can be aimed at a place.
    pub fn apply(&mut self, actor: UnitHandle, target: Aim, effect: &Effect) -> Result<Events> {
        self.engine.apply(id(actor)?, target.checked()?, effect)?;
        Ok(Events::Replaced)
    }

    /// As `apply` with an effect that applies a status, with values for some of the status's params.
    pub fn apply_with_params(
        &mut self,
        actor: UnitHandle,
        target: UnitHandle,
        effect: &Effect,
        values: &[(String, Number)],
    ) -> Result<Events> {
        self.apply(actor, Aim::Unit(target), &effect.with_params(values.iter().cloned())?)
    }

    /// Takes a unit out of the battle, with no reactions. Its handle goes stale.
    pub fn despawn(&mut self, unit: UnitHandle) -> Result<Events> {
        self.engine.despawn(id(unit)?)?;
        Ok(Events::Replaced)
    }

    /// Puts a unit somewhere.
    #[inline]
    pub fn place(&mut self, unit: UnitHandle, at: Position) -> Result<Events> {
        self.engine.place(id(unit)?, at.into())?;
        Ok(Events::Kept)
    }

    /// Puts each of some units at the place that is listed for it, all or none. C takes x, y, x, y and so on.
    pub fn place_all(&mut self, units: &[UnitHandle], places: &[Position]) -> Result<Events> {
        if units.len() != places.len() {
            return Err(Error::invalid(format!(
                "there are {} units and {} places",
                units.len(),
                places.len()
            )));
        }
        let places: Vec<_> = ids(units)?.into_iter().zip(places.iter().map(|&at| at.into())).collect();
        self.engine.place_all(&places)?;
        Ok(Events::Kept)
    }

    /// Sets who moves a unit in real time: the `engine`, or the `host`, which places it. Solid units give way to one of the host's.
    pub fn set_mover(&mut self, unit: UnitHandle, mover: &str) -> Result<Events> {
        let mover = match mover {
            "engine" => Mover::Engine,
            "host" => Mover::Host,
            _ => {
                return Err(Error::invalid(format!(
                    "a unit is moved by `engine` or `host`, and not {mover:?}"
                )));
            }
        };
        self.engine.set_mover(id(unit)?, mover)?;
        Ok(Events::Kept)
    }

    /// Says that a projectile has hit a unit, by the game's own collisions. Its effects run now.
    pub fn report_hit(&mut self, projectile: u64, unit: UnitHandle) -> Result<Events> {
        self.engine.report_hit(projectile, id(unit)?)?;
        Ok(Events::Replaced)
    }

    /// Sets who decides what a unit does: its `tactics`, only the `host`, `random`, `search`, or `search:500` for a
    /// budget of that many playouts. In turns, the battle waits at the turn of a unit of the host's.
    pub fn set_control(&mut self, unit: UnitHandle, control: Control) -> Result<Events> {
        self.engine.set_control(id(unit)?, control)?;
        Ok(Events::Kept)
    }

    /// Sets who decides for all of a team's units, and for those that join it later. A reset undoes it.
    pub fn set_team_control(&mut self, team: &str, control: Control) -> Result<Events> {
        self.engine.set_team_control(team, control)?;
        Ok(Events::Kept)
    }

    /// Gives a unit its own base value of a stat.
    pub fn set_base_stat(&mut self, unit: UnitHandle, stat: &str, value: Millionths) -> Result<Events> {
        self.engine.set_base_stat(id(unit)?, stat, Number::from_millionths(value))?;
        Ok(Events::Replaced)
    }

    /// Puts an item on a unit, living or dead, in place of what is in its `slot`.
    pub fn equip(&mut self, unit: UnitHandle, item: &str) -> Result<Events> {
        self.engine.equip(id(unit)?, item)?;
        Ok(Events::Replaced)
    }

    /// Takes one copy of an item off a unit, living or dead. It is an error if the unit has none.
    pub fn unequip(&mut self, unit: UnitHandle, item: &str) -> Result<Events> {
        self.engine.unequip(id(unit)?, item)?;
        Ok(Events::Replaced)
    }

    /// Gives a unit an ability, until it is revoked.
    pub fn grant_ability(&mut self, unit: UnitHandle, ability: &str) -> Result<Events> {
        self.engine.grant_ability(id(unit)?, ability)?;
        Ok(Events::Replaced)
    }

    /// Takes an ability from a unit, whatever gave it.
    pub fn revoke_ability(&mut self, unit: UnitHandle, ability: &str) -> Result<Events> {
        self.engine.revoke_ability(id(unit)?, ability)?;
        Ok(Events::Replaced)
    }

    /// Turns a unit into one of another definition. It keeps its handle, its name, its items and its share of health.
    pub fn transform(&mut self, unit: UnitHandle, form: &str) -> Result<Events> {
        self.engine.transform(id(unit)?, form)?;
        Ok(Events::Replaced)
    }

    /// Turns a unit back into what it was made from.
    pub fn transform_back(&mut self, unit: UnitHandle) -> Result<Events> {
        self.engine.transform_back(id(unit)?)?;
        Ok(Events::Replaced)
    }

    /// Sets a param of the unit's status or item with this instance number.
    pub fn set_param(
        &mut self,
        unit: UnitHandle,
        instance: u64,
        param: &str,
        value: Millionths,
    ) -> Result<Events> {
        self.engine.set_param(id(unit)?, instance, param, Number::from_millionths(value))?;
        Ok(Events::Replaced)
    }

    /// Stops everything that a unit has set going, which is the way past a step that it makes fail.
    pub fn halt(&mut self, unit: UnitHandle) -> Result<Events> {
        self.engine.halt(id(unit)?)?;
        Ok(Events::Replaced)
    }

    /// In turns: sets who is still to act in this round, and in what order.
    pub fn set_initiative(&mut self, order: &[UnitHandle]) -> Result<Events> {
        self.engine.set_initiative(&ids(order)?)?;
        Ok(Events::Kept)
    }

    /// Sets how much the battle tells: `off`, `events` (the default) or `explanations`. It never changes a result.
    pub fn set_detail(&mut self, detail: Detail) -> Result<Events> {
        self.engine.set_detail(detail);
        Ok(Events::Kept)
    }

    /// Records every call that changes the battle from now on, in place of any earlier recording.
    pub fn start_recording(&mut self) -> Result<Events> {
        self.engine.start_recording()?;
        Ok(Events::Kept)
    }
}
