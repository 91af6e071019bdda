//! Asking about a battle.

use godot::prelude::*;
use peleja_shared::{Battle, Result, Row, number};

use super::PelejaBattle;
use crate::arguments::PelejaOrder;
use crate::content::PelejaContent;
use crate::values::{decoded, row};

type Rows = Array<VarDictionary>;

impl PelejaBattle {
    pub(super) fn one<R: Row>(&mut self, read: impl FnOnce(&mut Battle) -> Result<R>) -> VarDictionary {
        self.ask(|battle| read(battle).map(|fields| row(battle, &fields)))
    }

    pub(super) fn list<R: Row>(&mut self, fill: impl FnOnce(&mut Battle, &mut Vec<R>) -> Result<()>) -> Rows {
        self.ask(|battle| {
            let mut rows = Vec::new();
            fill(battle, &mut rows)?;
            Ok(rows.iter().map(|fields| row(battle, fields)).collect())
        })
    }
}

#[godot_api(secondary)]
impl PelejaBattle {
    /// The error of the latest call that failed; empty if none has.
    #[func]
    fn get_last_error(&self) -> VarDictionary {
        self.last_error.clone()
    }

    /// The content that the battle is playing by.
    #[func]
    fn get_content(&mut self) -> Option<Gd<PelejaContent>> {
        self.attempt(|battle| Ok(PelejaContent::of(Ok(battle.content()))))
    }

    /// Where the battle stands.
    #[func]
    fn get_standing(&mut self) -> VarDictionary {
        self.one(|battle| Ok(battle.standing()))
    }

    /// Whether the battle has ended.
    #[func]
    fn is_over(&mut self) -> bool {
        self.ask(|battle| Ok(battle.standing().is_over()))
    }

    /// Whether an order is legal now. A refusal is in the answer's `reason`, `status` and `text`.
    #[func]
    fn check(&mut self, order: Gd<PelejaOrder>) -> VarDictionary {
        self.one(|battle| battle.check(&order.bind().checked()?))
    }

    /// What an order would do: `exact`, and `units`, each with `damage`, `healing`, `death_chance` and `statuses`.
    #[func]
    fn preview(&mut self, order: Gd<PelejaOrder>) -> VarDictionary {
        self.ask(|battle| Ok(decoded(&battle.preview_json(&order.bind().checked()?)?)))
    }

    /// The same events as JSON has them, with explanations if the detail asks for those.
    #[func]
    fn get_events_in_full(&mut self) -> VarArray {
        self.ask(|battle| Ok(decoded(&battle.events_json())))
    }

    /// The teams' names, as written.
    #[func]
    fn get_teams(&mut self) -> PackedStringArray {
        self.ask(|battle| Ok(battle.engine().teams().map(|team| GString::from(team.name())).collect()))
    }

    /// In turns: the living units in this round's order.
    #[func]
    fn get_initiative(&mut self) -> PackedInt64Array {
        self.ask(|battle| {
            let mut order = Vec::new();
            battle.initiative(&mut order);
            Ok(order.into_iter().map(u64::cast_signed).collect())
        })
    }

    /// One unit as it is now.
    #[func]
    fn get_unit(&mut self, unit: i64) -> VarDictionary {
        self.one(|battle| battle.unit(unit.cast_unsigned()))
    }

    /// The handle of the unit with this name.
    #[func]
    fn unit_named(&mut self, name: String) -> i64 {
        self.ask(|battle| battle.unit_named(&name)).cast_signed()
    }

    /// The handle of the unit with this number.
    #[func]
    fn unit_numbered(&mut self, number: u32) -> i64 {
        self.ask(|battle| battle.unit_numbered(number)).cast_signed()
    }

    /// A unit's id in the scenario, the name that it was spawned with, or one like `wolf#3`.
    #[func]
    fn get_unit_name(&mut self, unit: i64) -> String {
        self.ask(|battle| Ok(battle.unit_name(unit.cast_unsigned())?.into()))
    }

    /// What to call a unit in front of people, such as `Knight` or `Imp 2`.
    #[func]
    fn get_unit_label(&mut self, unit: i64) -> String {
        self.ask(|battle| Ok(battle.unit_label(unit.cast_unsigned())?.into()))
    }

    /// In real time: where a unit's tactics would take it.
    #[func]
    fn get_approach(&mut self, unit: i64) -> VarDictionary {
        self.one(|battle| battle.approach(unit.cast_unsigned()))
    }

    /// The current value of a unit's stat.
    #[func]
    fn get_stat(&mut self, unit: i64, stat: String) -> f64 {
        self.ask(|battle| battle.stat(unit.cast_unsigned(), &stat).map(number::to_f64))
    }

    /// The steps by which that value comes about.
    #[func]
    fn explain(&mut self, unit: i64, stat: String) -> VarArray {
        self.ask(|battle| Ok(decoded(&battle.explain_json(unit.cast_unsigned(), &stat)?)))
    }

    /// What a unit would take to another battle, for `spawn_with_loadout`.
    #[func]
    fn get_loadout(&mut self, unit: i64) -> VarDictionary {
        self.ask(|battle| Ok(decoded(&battle.loadout_json(unit.cast_unsigned())?)))
    }

    /// Whether the tag is on a unit or on one of its active statuses.
    #[func]
    fn has_tag(&mut self, unit: i64, tag: String) -> bool {
        self.ask(|battle| battle.has_tag(unit.cast_unsigned(), &tag))
    }

    /// The whole state: what `peleja run --json` prints, without `events`.
    #[func]
    fn get_state(&mut self) -> VarDictionary {
        self.ask(|battle| Ok(decoded(&battle.state_json())))
    }
}
