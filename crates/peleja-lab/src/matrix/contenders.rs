//! Who takes part in a matrix.

use peleja::{Mode, Number};

/// Who takes part in a matrix. By default it is the teams if there are more than two, and else every unit,
/// or every commander if both teams have one.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Contenders {
    pub(super) of_squads: Option<bool>,
    pub(super) names: Vec<String>,
    pub(super) count: Option<u32>,
    pub(super) distance: Option<Number>,
    pub(super) mode: Option<Mode>,
}

impl Contenders {
    /// The unit definitions with these ids, or all of them if there are none.
    pub fn units(ids: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { of_squads: Some(false), names: ids.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// The scenario's teams with these names, or all of them if there are none.
    pub fn squads(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { of_squads: Some(true), ..Self::units(names) }
    }

    /// For units: how many of it each side has, standing abreast.
    pub fn count(mut self, count: u32) -> Self {
        self.count = Some(count);
        self
    }

    /// In real time with no map: how far apart the middles of the sides start. It is 10 for units, and as written for squads.
    pub fn distance(mut self, distance: Number) -> Self {
        self.distance = Some(distance);
        self
    }

    /// The mode, in place of the file's. A file with none is played in turns.
    pub fn mode(mut self, mode: Mode) -> Self {
        self.mode = Some(mode);
        self
    }
}
