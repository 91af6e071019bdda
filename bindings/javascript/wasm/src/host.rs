//! What a game does to a battle from outside its rules.

use peleja_shared::{self as shared, Effect, Error, Position, Spawn, UnitHandle, keyword, number};
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::errors::Result;
use crate::numbers::{exact, whole};

fn effect(
    kind: &str,
    name: Option<String>,
    amount: Option<f64>,
    stacks: Option<f64>,
    duration: Option<f64>,
) -> shared::Result<Effect> {
    let lacks = |field: &str| Error::invalid(format!("an effect of the type {kind:?} needs `{field}`"));
    let (amount, duration) = (amount.map(exact).transpose()?, duration.map(exact).transpose()?);
    let stacks = stacks.map(|stacks| whole(stacks, "stacks")).transpose()?;
    let named = |field: &str| name.as_deref().ok_or_else(|| lacks(field));
    let needed = || amount.ok_or_else(|| lacks("amount"));
    Ok(match kind {
        "ability" => Effect::ability(named("ability")?),
        "damage" => Effect::damage(needed()?, named("damageType")?),
        "hazard" => Effect::hazard(needed()?, named("damageType")?),
        "heal" => Effect::heal(needed()?),
        "modify_resource" => Effect::modify_resource(named("resource")?, needed()?),
        "apply_status" => Effect::apply_status(named("status")?, stacks, duration),
        "modify_status" => Effect::modify_status(named("status")?, stacks, duration),
        "remove_status" => Effect::remove_status(named("status")?),
        "revive" => Effect::revive(amount),
        _ => return Err(Error::invalid(format!("{kind:?} is no type of effect"))),
    })
}

#[wasm_bindgen]
pub struct Newcomer(Spawn);

#[wasm_bindgen]
impl Newcomer {
    pub fn of(
        unit: &str,
        team: &str,
        name: Option<String>,
        x: f64,
        y: f64,
        stats: Vec<String>,
        values: &[f64],
    ) -> Result<Self> {
        let mut spawn = Spawn::new(unit, team).at(Position::from_f64(x, y)?.into());
        if let Some(name) = name {
            spawn = spawn.named(name);
        }
        for (stat, &value) in stats.iter().zip(values) {
            spawn = spawn.stat(stat, exact(value)?);
        }
        Ok(Self(spawn))
    }
}

#[wasm_bindgen]
impl Battle {
    /// Runs an effect on the target of the draft.
    pub fn apply(
        &mut self,
        actor: UnitHandle,
        kind: &str,
        name: Option<String>,
        amount: Option<f64>,
        stacks: Option<f64>,
        duration: Option<f64>,
    ) -> Result<()> {
        Ok(self.shared.apply(actor, self.draft.target(), &effect(kind, name, amount, stacks, duration)?)?)
    }

    pub fn spawn(&mut self, newcomer: Newcomer) -> Result<UnitHandle> {
        Ok(self.shared.spawn(&newcomer.0)?)
    }

    pub fn despawn(&mut self, unit: UnitHandle) -> Result<()> {
        Ok(self.shared.despawn(unit)?)
    }

    pub fn place(&mut self, unit: UnitHandle, x: f64, y: f64) -> Result<()> {
        Ok(self.shared.place(unit, Position::from_f64(x, y)?)?)
    }

    pub fn report_hit(&mut self, projectile: f64, unit: UnitHandle) -> Result<()> {
        Ok(self.shared.report_hit(whole(projectile, "a projectile's id")?, unit)?)
    }

    pub fn set_control(&mut self, unit: UnitHandle, control: &str) -> Result<()> {
        Ok(self.shared.set_control(unit, keyword(control)?)?)
    }

    pub fn set_base_stat(&mut self, unit: UnitHandle, stat: &str, value: f64) -> Result<()> {
        Ok(self.shared.set_base_stat(unit, stat, number::from_f64(value)?)?)
    }

    pub fn halt(&mut self, unit: UnitHandle) -> Result<()> {
        Ok(self.shared.halt(unit)?)
    }

    pub fn set_initiative(&mut self, order: &[UnitHandle]) -> Result<()> {
        Ok(self.shared.set_initiative(order)?)
    }
}
