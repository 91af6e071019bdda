//! What the end of a playout is worth to a team.

use crate::ids::{ResourceId, StatId};
use crate::number::Number;
use crate::rules::View;
use crate::state::{Ending, Life};

/// Chances and values are in these parts of a whole.
pub(super) const ONE: i64 = 1 << 16;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Worth {
    /// What the player makes as high as it can. It is mostly the chance of winning.
    pub value: i64,
    pub win_chance: i64,
}

/// The shares of their health that a team and its enemies have left. Summons come and go, so they do not count.
fn health_left(view: &View, team: u16) -> [i64; 2] {
    let state = view.state;
    let mut sums = [(0_i128, 0_i128); 2];
    for unit in state.everyone().filter(|&unit| !state.profiles[unit].summoned) {
        let (left, most) = &mut sums[usize::from(state.units[unit].team != team)];
        let health = state.resource(unit, ResourceId::HEALTH).unwrap_or_default();
        *most += i128::from(view.stat(unit, StatId::MAX_HEALTH).unwrap_or_default().max(health).0);
        let stands = matches!(state.units[unit].life, Life::Alive | Life::Awaited) && !state.has_lost(unit);
        *left += i128::from(if stands { health } else { Number::ZERO }.0);
    }
    sums.map(|(left, most)| (left * i128::from(ONE) / most.max(1)) as i64)
}

impl Worth {
    pub fn of(view: &View, team: u16) -> Self {
        let [own, theirs] = health_left(view, team);
        let win_chance = match view.state.globals.ending {
            Some(ending) => ONE * i64::from(ending == Ending::Win(team)),
            None => ONE * own / (own + theirs).max(1),
        };
        let margin = (own * win_chance / ONE + ONE - theirs) / 2;
        Self { value: (win_chance + margin) / 2, win_chance }
    }
}
