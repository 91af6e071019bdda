//! Points that are worked out in a battle.

use super::Compiler;
use super::values::Bound;
use crate::content::editing::SymbolKind;
use crate::content::model::{Landmark, Place};
use crate::content::read::Node;
use crate::formula::{Formula, Role, Visibility};
use crate::map::Cell;
use crate::messages::message;

impl Compiler<'_> {
    /// A field of the shape [`PLACE`](crate::content::schema::maps::PLACE). Its formulas roll no dice.
    pub fn computed_place(&mut self, node: &Node, visible: Visibility) -> Option<Place> {
        let visible = visible.without(Visibility::DICE);
        if !node.is_map() {
            return self.landmark(node, visible).map(Place::of);
        }
        if node.has("toward") != node.has("distance") {
            self.need_any(node, "place", &[if node.has("toward") { "distance" } else { "toward" }]);
        }
        if node.has("anywhere_in") {
            let others = ["from", "toward", "distance", "offset", "scatter"];
            self.forbid(node, &others, |field| message!("does_not_go_with", field, other = "anywhere_in"));
        }
        let usual = if visible.has(Visibility::TARGET) { Role::Target } else { visible.oneself() };
        let toward = node.get("toward").and_then(|toward| self.landmark(toward, visible));
        self.report.note_use_in(SymbolKind::Tag, node.get("anywhere_in"));
        Some(Place {
            toward: toward.zip(self.formula(node, "distance", visible)),
            offset: node.get("offset").and_then(|offset| self.pair(offset, visible)),
            scatter: self.bounded(node, "scatter", visible, Bound::NotNegative),
            anywhere_in: node.text_of("anywhere_in").map(|name| self.out.tags.intern(name)),
            from: node
                .get("from")
                .map_or(Some(Landmark::Unit(usual)), |from| self.landmark(from, visible))?,
        })
    }

    fn landmark(&mut self, node: &Node, visible: Visibility) -> Option<Landmark> {
        let Some(word) = node.text() else { return self.pair(node, visible).map(Landmark::Coordinates) };
        let (landmark, needed) = match word.to_ascii_lowercase().as_str() {
            "target" => (Landmark::Unit(Role::Target), Visibility::TARGET),
            "self" => (Landmark::Unit(visible.oneself()), Visibility::ACTOR),
            "source" => (Landmark::Unit(Role::Source), Visibility::STATUS),
            "other" => (Landmark::Unit(Role::Other), Visibility::REACTION),
            "owner" => (Landmark::Unit(visible.owner()), Visibility::ACTOR),
            "center" => (Landmark::Center, Visibility::EFFECT),
            _ => {
                self.report.note_use(SymbolKind::Tag, word, node.span);
                return Some(Landmark::Named(self.out.tags.intern(word), Cell::named(word)));
            }
        };
        if visible.has(needed) {
            return Some(landmark);
        }
        let what = message!("use_of_word", word);
        self.report.refuse(node.span, message!("misplaced", what, place = needed.place()))
    }

    fn pair(&mut self, node: &Node, visible: Visibility) -> Option<Box<[Formula; 2]>> {
        let [x, y] = node.items() else {
            let found = message!("found_list", length = node.items().len());
            let message = message!("wrong_shape", expected = message!("shape_point"), found);
            return if node.is_faulty() { None } else { self.report.refuse(node.span, message) };
        };
        let [x, y] = [x, y].map(|part| self.formula_in(part, visible, None));
        Some(Box::new([x?, y?]))
    }
}
