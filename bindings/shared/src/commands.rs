//! Orders, and asking which are legal.

use peleja::{Command, Refusal, Section, Target};

use crate::handles::{id, ids};
use crate::names::Names;
use crate::{ActionRow, Battle, Position, Result, UnitHandle};

/// What an ability or an effect is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A unit.
    Unit(UnitHandle),
    /// A place.
    Point(Position),
}

impl Aim {
    pub(crate) fn checked(self) -> Result<Target> {
        match self {
            Self::Unit(unit) => id(unit).map(Target::Unit),
            Self::Point(position) => Ok(Target::Point(position.into())),
        }
    }
}

/// An ability for a unit to use.
#[derive(Clone, Debug)]
pub struct Order<'a> {
    /// Who uses it.
    pub actor: UnitHandle,
    /// The ability's id.
    pub ability: &'a str,
    /// What it is aimed at.
    pub target: Aim,
    /// In turns: the totals of real dice, for the action's first rolls.
    pub rolls: Vec<u32>,
    /// In turns: calls the action's hits critical or not.
    pub critical: Option<bool>,
    /// In turns: the units that the action's areas reach, in place of everyone that they affect.
    pub reaching: Option<Vec<UnitHandle>>,
}

impl<'a> Order<'a> {
    /// An order with no rulings.
    pub fn new(actor: UnitHandle, ability: &'a str, target: Aim) -> Self {
        Self { actor, ability, target, rolls: Vec::new(), critical: None, reaching: None }
    }

    pub(crate) fn command(&self) -> Result<Command<'a>> {
        let mut command = Command::new(id(self.actor)?, self.ability, self.target.checked()?)
            .rolls(self.rolls.iter().copied());
        if let Some(critical) = self.critical {
            command = command.critical(critical);
        }
        if let Some(units) = &self.reaching {
            command = command.reaching(ids(units)?);
        }
        Ok(command)
    }
}

fn judged(row: ActionRow, refusal: Option<&Refusal>, names: &mut Names) -> ActionRow {
    refusal.map_or(row, |refusal| ActionRow {
        reason: refusal.reason.into(),
        status: names.of_optional(refusal.status_id.as_deref()),
        text: names.of_optional(refusal.text.as_deref()),
        ..row
    })
}

impl Battle {
    /// What a unit may do. Each ability has one row with no target, which tells whether it is legal on
    /// anything, and then a row for each unit of the side that it is meant for.
    pub fn actions(&mut self, unit: UnitHandle, rows: &mut Vec<ActionRow>) -> Result<()> {
        rows.clear();
        for action in self.engine.actions(id(unit)?)? {
            let ability = self.names.id_of(action.ability);
            let row = ActionRow { ability, at_point: action.at_point, ..ActionRow::default() };
            rows.push(judged(row, action.refusal.as_ref(), &mut self.names));
            for (target, refusal) in &action.targets {
                rows.push(judged(
                    ActionRow { target: target.to_bits(), ..row },
                    refusal.as_ref(),
                    &mut self.names,
                ));
            }
        }
        Ok(())
    }

    /// Whether an order is legal now. A refusal is an answer, in the row's `reason`, `status` and `text`, and
    /// not an error. Its other fields are the order's, but for an ability that the content lacks.
    pub fn check(&mut self, order: &Order) -> Result<ActionRow> {
        let refusal = self.refusal(order)?;
        let ability = self.names.id_of(self.engine.content().definition(Section::Ability, order.ability));
        let row = match order.target {
            Aim::Unit(target) => ActionRow { ability, target, ..ActionRow::default() },
            Aim::Point(_) => ActionRow { ability, at_point: true, ..ActionRow::default() },
        };
        Ok(judged(row, refusal.as_ref(), &mut self.names))
    }

    pub(crate) fn refusal(&self, order: &Order) -> Result<Option<Refusal>> {
        match self.engine.check(&order.command()?) {
            Ok(()) => Ok(None),
            Err(peleja::Error::Refused(refusal)) => Ok(Some(*refusal)),
            Err(error) => Err(error.into()),
        }
    }
}
