//! The effects and the units that a game brings to a battle.

use peleja_shared::{self as shared, Effect, Error, Position, Spawn, UnitHandle};
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::errors::Result;
use crate::numbers::{exact, whole};

pub fn read_effect(
    kind: &str,
    name: Option<String>,
    amount: Option<f64>,
    stacks: Option<f64>,
    duration: Option<f64>,
) -> shared::Result<Effect> {
    let lacks = |field: &str| Error::invalid(format!("an effect of the type {kind:?} needs `{field}`"));
    let amount = amount.map(exact).transpose()?;
    let duration = duration.map(exact).transpose()?;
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

pub fn read_params(names: Vec<String>, values: &[f64]) -> shared::Result<Vec<(String, shared::Number)>> {
    names.into_iter().zip(values).map(|(name, &value)| Ok((name, exact(value)?))).collect()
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

    pub fn with_loadout(self, loadout: &str) -> Result<Self> {
        Ok(Self(shared::with_loadout(self.0, loadout)?))
    }
}

#[wasm_bindgen]
impl Battle {
    pub fn spawn(&mut self, newcomer: Newcomer) -> Result<UnitHandle> {
        Ok(self.shared.spawn(&newcomer.0)?)
    }
}
