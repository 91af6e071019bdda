//! `x` and `y`, `stands_in`, `sees`, `cover`, `flanks` and `walked`.

use super::Role;
use crate::ids::TagId;

/// Something about where units stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    X(Role),
    Y(Role),
    StandsIn(Role, TagId),
    Sees(Role, Role),
    Cover(Role, Role),
    Flanks(Role, Role),
    Walked(Role),
}

impl Reading {
    pub fn roles(self) -> [Role; 2] {
        match self {
            Self::X(only) | Self::Y(only) | Self::StandsIn(only, _) | Self::Walked(only) => [only; 2],
            Self::Sees(first, second) | Self::Cover(first, second) | Self::Flanks(first, second) => {
                [first, second]
            }
        }
    }
}
