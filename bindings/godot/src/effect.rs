//! What a game can do to a unit directly.

use godot::prelude::*;
use peleja_shared::{Effect, Number, Result};

use crate::values::exact;

/// Something for `PelejaBattle.apply` to do. It goes through the same rules as an effect in a file.
#[derive(GodotClass)]
#[class(no_init)]
pub struct PelejaEffect {
    /// A bad number is reported by `apply`, which has a way to fail.
    pub effect: Result<Effect>,
}

fn made(effect: Result<Effect>) -> Gd<PelejaEffect> {
    Gd::from_object(PelejaEffect { effect })
}

/// Godot has no optional numbers, so `NAN` stands for none.
fn optional(value: f64) -> Result<Option<Number>> {
    (!value.is_nan()).then(|| exact(value)).transpose()
}

#[godot_api]
impl PelejaEffect {
    /// All the effects of an ability, free of its legality, cost and cooldown.
    #[func]
    fn ability(id: String) -> Gd<Self> {
        made(Ok(Effect::ability(&id)))
    }

    /// A direct hit.
    #[func]
    fn damage(amount: f64, #[opt(default = "physical")] damage_type: GString) -> Gd<Self> {
        made(exact(amount).map(|amount| Effect::damage(amount, damage_type.to_string())))
    }

    /// Damage that is no one's blow, as from a trap: it takes no bonuses and is never critical.
    #[func]
    fn hazard(amount: f64, #[opt(default = "physical")] damage_type: GString) -> Gd<Self> {
        made(exact(amount).map(|amount| Effect::hazard(amount, damage_type.to_string())))
    }

    /// Healing.
    #[func]
    fn heal(amount: f64) -> Gd<Self> {
        made(exact(amount).map(Effect::heal))
    }

    /// Adds to a resource, or takes from it, with no modifiers.
    #[func]
    fn modify_resource(resource: String, amount: f64) -> Gd<Self> {
        made(exact(amount).map(|amount| Effect::modify_resource(&resource, amount)))
    }

    /// Applies a status. Negative stacks and a duration of `NAN` leave those to the status.
    #[func]
    fn apply_status(
        id: String,
        #[opt(default = -1)] stacks: i32,
        #[opt(default = f64::NAN)] duration: f64,
    ) -> Gd<Self> {
        made(optional(duration).map(|duration| Effect::apply_status(&id, stacks.try_into().ok(), duration)))
    }

    /// Sets the stacks or the duration of a status that the target has. Negative stacks and a duration of `NAN`
    /// leave those as they are.
    #[func]
    fn modify_status(id: String, stacks: i32, #[opt(default = f64::NAN)] duration: f64) -> Gd<Self> {
        made(optional(duration).map(|duration| Effect::modify_status(&id, stacks.try_into().ok(), duration)))
    }

    /// Removes every instance of a status.
    #[func]
    fn remove_status(id: String) -> Gd<Self> {
        made(Ok(Effect::remove_status(&id)))
    }

    /// Brings back a dead unit, with this much health or else all of it.
    #[func]
    fn revive(#[opt(default = f64::NAN)] health: f64) -> Gd<Self> {
        made(optional(health).map(Effect::revive))
    }
}
