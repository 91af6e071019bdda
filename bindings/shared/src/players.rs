//! A battle as a player sees it: forks, decisions, choices and suggestions.

use peleja::{Advice, Choice, Progress, UnitId};

use crate::handles::id;
use crate::{Battle, ChoiceRow, Result, Standing, SuggestionRow, UnitHandle};

impl Battle {
    /// A copy with fresh luck, whose dice follow from `salt`. The handles and names given until now work in both.
    pub fn fork(&self, salt: u64) -> Self {
        Self { names: self.names.clone(), ..self.engine.fork(salt).into() }
    }

    /// Plays, with no events, until a unit of the host's has a decision to make or the battle ends. In either mode, the
    /// answer is then `waiting`, with that unit as `acting`.
    pub fn run_to_decision(&mut self) -> Result<Standing> {
        Ok(match self.engine.run_to_decision()? {
            Progress::Waiting(unit) => Standing { acting: unit.to_bits(), waiting: true, ..self.standing() },
            _ => self.standing(),
        })
    }

    /// All that a unit may do now, numbered from 0. The last is to end the turn or, in real time, to wait. A unit
    /// that is out of the fight or out of its turn has none.
    pub fn choices(&mut self, unit: UnitHandle, rows: &mut Vec<ChoiceRow>) -> Result<()> {
        rows.clear();
        self.engine.choices(id(unit)?, &mut self.choices)?;
        rows.extend((0..).zip(&self.choices).map(|(number, choice)| ChoiceRow {
            target: choice.target.map_or(0, UnitId::to_bits),
            ability: self.names.of_optional(choice.ability.as_deref()),
            number,
            at_point: choice.point.is_some(),
            point: choice.point.unwrap_or_default().into(),
        }));
        Ok(())
    }

    /// What the searching player would have a unit do now, and then its other choices from better to worse. It plays
    /// out at most `playouts` forks, and changes nothing.
    pub fn suggest(&mut self, unit: UnitHandle, playouts: u32) -> Result<Vec<SuggestionRow>> {
        let suggestion = self.engine.suggest(id(unit)?, playouts)?;
        self.engine.choices(id(unit)?, &mut self.choices)?;
        let numbers: rustc_hash::FxHashMap<&Choice, u32> = self.choices.iter().zip(0..).collect();
        let rows = suggestion.considered.iter().filter_map(|considered| {
            let Advice::Choice(choice) = &considered.advice else { return None };
            Some(SuggestionRow {
                win_chance: considered.win_chance.millionths(),
                target: choice.target.map_or(0, UnitId::to_bits),
                ability: self.names.of_optional(choice.ability.as_deref()),
                number: *numbers.get(choice)?,
                playouts: considered.playouts,
                at_point: choice.point.is_some(),
                point: choice.point.unwrap_or_default().into(),
            })
        });
        Ok(rows.collect())
    }
}
