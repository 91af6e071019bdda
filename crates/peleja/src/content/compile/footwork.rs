//! A unit's `footwork` and `retarget`.

use super::Compiler;
use super::values::Bound;
use crate::content::model::{Footwork, Movement, Retarget};
use crate::content::read::Node;
use crate::content::schema::keywords::{MOVEMENT, WHEN_HIT};
use crate::formula::Visibility;
use crate::messages::message;

impl Compiler<'_> {
    pub(super) fn footwork(&mut self, unit: &Node) -> Box<[Footwork]> {
        unit.items_of("footwork").iter().filter_map(|row| self.footwork_row(row)).collect()
    }

    fn footwork_row(&mut self, row: &Node) -> Option<Footwork> {
        let when = self.formula(row, "when", Visibility::BOTH_UNITS);
        let movement = MOVEMENT.of(row, "move")?;
        let (needed, unused): (_, &[_]) = match movement {
            Movement::Approach | Movement::Hold => (None, &["distance", "to", "acts"]),
            Movement::KeepDistance => (Some("distance"), &["to", "acts"]),
            Movement::Flee => (None, &["to"]),
            Movement::GoTo => (Some("to"), &[]),
            Movement::Advance => (Some("to"), &["acts"]),
        };
        let word = MOVEMENT.word(movement);
        self.forbid(row, unused, |field| message!("not_for_this_move", field, word));
        if let Some(field) = needed.filter(|field| !row.has(field)) {
            self.report.add(row.span, message!("move_needs", field, word));
        }
        Some(Footwork {
            when,
            movement,
            distance: self.bounded(row, "distance", Visibility::BOTH_UNITS, Bound::NotNegative),
            to: row.get("to").and_then(|to| self.computed_place(to, Visibility::BOTH_UNITS)),
            acts: row.is_set("acts"),
        })
    }

    pub(super) fn retarget(&mut self, unit: &Node) -> Retarget {
        let Some(node) = unit.get("retarget") else { return Retarget::default() };
        Retarget {
            every: self.time(node, "every", Bound::Interval),
            when_hit: WHEN_HIT.of(node, "when_hit").unwrap_or_default(),
        }
    }
}
