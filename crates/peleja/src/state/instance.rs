//! A status on a unit.

use serde::Serialize;

use super::{Linked, Who};
use crate::ids::{CustomDataId, VersionId};
use crate::number::{Number, Time};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Instance {
    pub id: u64,
    pub version: VersionId,
    pub source: Who,
    /// When it ends on its own clock, or the boundaries that it has left; `NEVER` if permanent.
    pub ends: Number,
    /// When its first interval trigger fires next.
    pub pulse: Time,
    pub applied_at: Time,
    pub applied_step: u64,
    pub stacks: u32,
    /// `NO_DATA` if there is none.
    pub custom_data: CustomDataId,
    /// Where its extra numbers start.
    #[serde(skip)]
    pub extras: u32,
    pub active: bool,
    pub given: Given,
    /// If it forces a target: how many such statuses its holder has been given since it last was.
    pub later_taunts: u16,
}

impl Instance {
    pub const NO_DATA: CustomDataId = CustomDataId(u32::MAX);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) enum Given {
    #[default]
    ByEffect,
    AtStart,
    AsItem,
    ByAura,
}

impl Given {
    /// Whether effects can merge into it, change it or remove it.
    #[inline]
    pub fn is_open_to_effects(self) -> bool {
        matches!(self, Self::ByEffect | Self::AtStart)
    }
}

impl Linked for Instance {
    fn set_link(&mut self, next: u32) {
        self.extras = next;
    }

    fn link(&self) -> u32 {
        self.extras
    }
}
