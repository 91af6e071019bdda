//! Cards, as files hold them.

use super::saved::{Deadline, deadline, stored};
use crate::content::model::Compiled;
use crate::ids::PileId;
use crate::number::{Number, Time};
use crate::state;

stored! {
    struct Card (id: String, pile: String) {
        order: i64,
        seen: bool,
        plays: u32,
        cost: CostChange,
        this_turn: Option<ThisTurn>,
    }
}

stored! { struct CostChange { set: Option<Number>, add: Number } }

stored! { struct ThisTurn { plays: u32, cost: CostChange, lapses: Deadline } }

impl CostChange {
    fn of(change: state::CostChange) -> Self {
        Self { set: change.set, add: change.add }
    }

    fn row(&self) -> state::CostChange {
        state::CostChange { set: self.set, add: self.add }
    }
}

impl Card {
    pub(super) fn of(card: &state::Card, content: &Compiled) -> Self {
        let turn = card.this_turn;
        Self {
            id: content.abilities.name(card.ability).into(),
            pile: content.piles.name(card.pile).into(),
            order: card.order,
            seen: card.is_seen,
            plays: card.plays,
            cost: CostChange::of(card.cost),
            this_turn: (!state::is_default(&turn)).then(|| ThisTurn {
                plays: turn.plays,
                cost: CostChange::of(turn.cost),
                lapses: deadline(turn.lapses),
            }),
        }
    }

    /// A card whose pile the rules no longer have is exhausted.
    pub(super) fn row(&self, content: &Compiled) -> Option<state::Card> {
        let this_turn = self.this_turn.as_ref().map(|turn| state::ThisTurn {
            plays: turn.plays,
            cost: turn.cost.row(),
            lapses: turn.lapses.unwrap_or(Time::NEVER),
        });
        (self.order.unsigned_abs() <= u32::MAX.into()).then_some(state::Card {
            ability: content.abilities.id(&self.id)?,
            pile: content.piles.id(&self.pile).unwrap_or(PileId::EXHAUST),
            order: self.order,
            is_seen: self.seen,
            plays: self.plays,
            cost: self.cost.row(),
            this_turn: this_turn.unwrap_or_default(),
        })
    }
}
