//! Effects that a host applies directly.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::gear::find_param;
use super::host::change;
use super::{Battle, Error, Input, Target, UnitId, error};
use crate::content::Kind;
use crate::content::model::{self, Aim, Compiled, EffectList};
use crate::content::model::{Origin, TagSet};
use crate::effects::{ApplyStatus, Damage, EffectKind, GivenBy};
use crate::effects::{Heal, ModifyResource, Revive};
use crate::effects::{InstanceFilter, ModifyStatus, Removal, RemovalOrder};
use crate::formula::Formula;
use crate::ids::ResourceId;
use crate::messages::message;
use crate::number::Number;

/// Something for [`Battle::apply`] to do. It goes through the same rules as an effect in a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Effect(pub(super) Arc<Wanted>);

/// It is stored, so its names never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Wanted {
    Ability {
        id: String,
    },
    Damage {
        amount: Number,
        damage_type: String,
    },
    Hazard {
        amount: Number,
        damage_type: String,
    },
    Heal {
        amount: Number,
    },
    ModifyResource {
        resource: String,
        amount: Number,
    },
    ApplyStatus {
        id: String,
        stacks: Option<u32>,
        duration: Option<Number>,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        params: BTreeMap<String, Number>,
    },
    ModifyStatus {
        id: String,
        stacks: Option<u32>,
        duration: Option<Number>,
    },
    RemoveStatus {
        id: String,
    },
    Revive {
        health: Option<Number>,
    },
}

impl Effect {
    /// All the effects of an ability, free of its legality, cost and cooldown. This is how a game reports a
    /// hit of its own, such as a sword's hitbox.
    pub fn ability(id: impl Into<String>) -> Self {
        Self(Arc::new(Wanted::Ability { id: id.into() }))
    }

    /// A direct hit.
    pub fn damage(amount: impl Into<Number>, damage_type: impl Into<String>) -> Self {
        Self(Arc::new(Wanted::Damage { amount: amount.into(), damage_type: damage_type.into() }))
    }

    /// Damage that is no one's blow, as from a trap or a fall: resistances and shields count, but it
    /// `ignores_bonuses` and is never critical.
    pub fn hazard(amount: impl Into<Number>, damage_type: impl Into<String>) -> Self {
        Self(Arc::new(Wanted::Hazard { amount: amount.into(), damage_type: damage_type.into() }))
    }

    /// Healing.
    pub fn heal(amount: impl Into<Number>) -> Self {
        Self(Arc::new(Wanted::Heal { amount: amount.into() }))
    }

    /// Adds to a resource, or takes from it, with no modifiers.
    pub fn modify_resource(resource: impl Into<String>, amount: impl Into<Number>) -> Self {
        Self(Arc::new(Wanted::ModifyResource { resource: resource.into(), amount: amount.into() }))
    }

    /// Applies a status, with its defaults where `stacks` or `duration` is `None`. A duration is in the
    /// status's own unit, and -1 is permanent.
    pub fn apply_status(id: impl Into<String>, stacks: Option<u32>, duration: Option<Number>) -> Self {
        Self::apply_status_with(id, stacks, duration, [("", 0); 0])
    }

    /// [`Self::apply_status`], with values for some of the status's params.
    pub fn apply_status_with(
        id: impl Into<String>,
        stacks: Option<u32>,
        duration: Option<Number>,
        params: impl IntoIterator<Item = (impl Into<String>, impl Into<Number>)>,
    ) -> Self {
        let params = params.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
        Self(Arc::new(Wanted::ApplyStatus { id: id.into(), stacks, duration, params }))
    }

    /// The same application of a status, with these values for some of its params.
    ///
    /// # Errors
    /// If the effect applies no status.
    pub fn with_params(
        &self,
        params: impl IntoIterator<Item = (impl Into<String>, impl Into<Number>)>,
    ) -> Result<Self, Error> {
        match &*self.0 {
            Wanted::ApplyStatus { id, stacks, duration, .. } => {
                Ok(Self::apply_status_with(id, *stacks, *duration, params))
            }
            _ => Err(Error::invalid(message!("params_without_status"))),
        }
    }

    /// Sets the stacks or the duration of a status that the target has.
    pub fn modify_status(id: impl Into<String>, stacks: Option<u32>, duration: Option<Number>) -> Self {
        Self(Arc::new(Wanted::ModifyStatus { id: id.into(), stacks, duration }))
    }

    /// Removes every instance of a status.
    pub fn remove_status(id: impl Into<String>) -> Self {
        Self(Arc::new(Wanted::RemoveStatus { id: id.into() }))
    }

    /// Brings back a dead unit, with this much health or else all of it.
    pub fn revive(health: Option<Number>) -> Self {
        Self(Arc::new(Wanted::Revive { health }))
    }
}

enum Compilation {
    Written(EffectList),
    Made(Box<model::Effect>),
}

impl Wanted {
    /// The definition that it names, if it names one.
    pub(super) fn mention(&self) -> Option<(Kind, &str)> {
        match self {
            Self::Ability { id } => Some((Kind::Ability, id)),
            Self::Damage { damage_type, .. } | Self::Hazard { damage_type, .. } => {
                Some((Kind::DamageType, damage_type))
            }
            Self::ApplyStatus { id, .. } | Self::ModifyStatus { id, .. } | Self::RemoveStatus { id } => {
                Some((Kind::Status, id))
            }
            Self::Heal { .. } | Self::ModifyResource { .. } | Self::Revive { .. } => None,
        }
    }

    fn compile(&self, content: &Compiled) -> Result<Compilation, Error> {
        let constant = Formula::Constant;
        let health = ResourceId::HEALTH;
        let status = |id| error::find(&content.statuses, "status", id);
        let only = |id| {
            Ok::<_, Error>(InstanceFilter {
                statuses: Some([status(id)?].into()),
                tags: Default::default(),
                given_by: GivenBy::Anyone,
            })
        };
        let counted = |stacks: &Option<u32>| stacks.map(|stacks| constant(stacks.into()));
        let (kind, tags): (EffectKind, &[&str]) = match self {
            Self::Ability { id } => {
                return Ok(Compilation::Written(
                    content.abilities[error::find(&content.abilities, "ability", id)?].effects,
                ));
            }
            Self::Damage { amount, damage_type } | Self::Hazard { amount, damage_type } => {
                let hazard = matches!(self, Self::Hazard { .. });
                let damage = Damage {
                    amount: constant(*amount),
                    bonus: Formula::ZERO,
                    damage_type: error::find(&content.damage_types, "damage_type", damage_type)?,
                    resource: health,
                    can_crit: hazard.then_some(false),
                    crit_chance: None,
                    ignores_reduction: false,
                    ignores_shields: false,
                    ignores_bonuses: hazard,
                    penetration: None,
                    fixed: None,
                    on_hit: None,
                };
                (EffectKind::Damage(damage), &["damage", damage_type])
            }
            Self::Heal { amount } => (
                EffectKind::Heal(Heal {
                    amount: constant(*amount),
                    bonus: Formula::ZERO,
                    resource: health,
                    fixed: None,
                }),
                &["heal"],
            ),
            Self::ModifyResource { resource: name, amount } => {
                let resource = error::find(&content.resources, "resource", name)?;
                (EffectKind::ModifyResource(ModifyResource { amount: constant(*amount), resource }), &[])
            }
            Self::ApplyStatus { id, stacks, duration, params } => {
                let version = content.statuses[status(id)?];
                let param = |(name, &value): (&String, _)| {
                    Ok((find_param(content, version, name)?.1, constant(value)))
                };
                let stacks = counted(stacks);
                let duration = duration.map(constant);
                (
                    EffectKind::ApplyStatus(ApplyStatus {
                        status: status(id)?,
                        stacks,
                        duration,
                        params: params.iter().map(param).collect::<Result<_, Error>>()?,
                        custom_data: None,
                    }),
                    &[],
                )
            }
            Self::ModifyStatus { id, stacks, duration } => {
                let stacks = counted(stacks);
                let duration = duration.map(constant);
                (
                    EffectKind::ModifyStatus(Box::new(ModifyStatus {
                        filter: Some(only(id)?),
                        stacks,
                        duration,
                        shield: None,
                    })),
                    &[],
                )
            }
            Self::RemoveStatus { id } => {
                let filter = Box::new(only(id)?);
                (EffectKind::Remove(Removal { filter, maximum: None, order: RemovalOrder::Oldest }), &[])
            }
            Self::Revive { health } => (EffectKind::Revive(Revive { health: health.map(constant) }), &[]),
        };
        // A tag that the content never names cannot matter to it.
        let tags: TagSet = tags.iter().filter_map(|tag| content.tags.id(tag)).collect();
        Ok(Compilation::Made(Box::new(model::Effect {
            id: None,
            origin: Origin::Host,
            aim: Aim::Reached,
            immunity_tags: tags.clone(),
            tags,
            condition: None,
            chance: None,
            repeat: None,
            otherwise: EffectList::default(),
            is_simple: true,
            kind,
        })))
    }
}

impl Battle {
    /// Runs an effect now, as a direct action of `actor`. [`Self::events`] tells what came of it.
    ///
    /// # Errors
    /// If a handle or name is bad, only an ability's effects could use a point, the battle is over, or the
    /// effect fails.
    pub fn apply(&mut self, actor: UnitId, target: impl Into<Target>, effect: &Effect) -> Result<(), Error> {
        let actor = self.number_of(actor)?;
        let target = self.aim_at(target.into())?;
        self.perform(&Input::Apply { actor, target, effect: effect.clone() }).map(drop)
    }

    pub(super) fn perform_apply(
        &mut self,
        actor: u32,
        target: super::Aim,
        effect: &Effect,
    ) -> Result<(), Error> {
        self.numbered(actor)?;
        let is_at_a_point = self.checked_mark(target)?.point.is_some();
        let compilation = effect.0.compile(self.content.compiled())?;
        if is_at_a_point && matches!(compilation, Compilation::Made(_)) {
            return Err(Error::invalid(message!("effect_at_a_point")));
        }
        change!(self, |engine| {
            let actor = engine.world.state.present(actor);
            let mark = engine.world.state.mark(target);
            match &compilation {
                Compilation::Written(effects) => engine.act(*effects, actor, mark, true, 0),
                Compilation::Made(effect) => engine.run_host_effect(effect, actor, mark.unit),
            }
        })
    }
}
