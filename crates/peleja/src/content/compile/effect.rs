//! What all effects share: their lists, targets, tags and conditions.

use super::Compiler;
use super::values::{Bound, text};
use crate::content::model::*;
use crate::content::read::Node;
use crate::content::schema::keywords::{SIDE, STATE, WHOM, Whom};
use crate::effects::EffectKind;
use crate::formula::{Role, Visibility};
use crate::messages::message;

/// What any effect's formulas see.
pub(crate) const EFFECT: Visibility = Visibility::BOTH_UNITS.with(Visibility::DICE).with(Visibility::EFFECT);
/// Tags that cost as much to copy as one node.
const TAGS_IN_A_NODE: usize = 8;

/// What surrounds an effect.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub origin: Origin,
    pub visible: Visibility,
    pub ability_tags: &'a TagSet,
    /// Those of the effects that it is inside.
    pub outer_tags: &'a TagSet,
    /// The `before` trigger that is still waiting for it.
    pub intercepts: Option<Occasion>,
    pub must_name_targets: bool,
    /// Whether the status that it is in counts a boundary.
    pub counts_a_boundary: bool,
    /// Whether it is inside an area, a zone or a projectile.
    pub has_center: bool,
}

impl Context<'_> {
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            visible: EFFECT,
            ability_tags: &NO_TAGS,
            outer_tags: &NO_TAGS,
            intercepts: None,
            must_name_targets: false,
            counts_a_boundary: false,
            has_center: false,
        }
    }

    pub fn seeing(self, more: Visibility) -> Self {
        Self { visible: self.visible.with(more), ..self }
    }

    /// For effects that run after their cause is over.
    pub fn later(self) -> Self {
        Self { intercepts: None, ..self }
    }

    /// What `where` and `prefer` see.
    pub fn picking(self) -> Visibility {
        self.visible.with(Visibility::ANCHOR).without(Visibility::DICE)
    }
}

impl Compiler<'_> {
    /// The list in the field `key` of `node`.
    pub fn effects(&mut self, node: &Node, key: &str, context: Context<'_>) -> EffectList {
        let outer_site = self.next_site;
        let effects: Vec<_> = node.items_of(key).iter().filter_map(|row| self.effect(row, context)).collect();
        self.next_site = outer_site;
        let start = self.out.effects.len() as u32;
        for effect in effects {
            self.out.effects.push(effect);
        }
        EffectList { start, end: self.out.effects.len() as u32 }
    }

    fn effect(&mut self, node: &Node, context: Context<'_>) -> Option<Effect> {
        let name = node.text_of("type")?;
        self.next_site = 0;
        if self.report.takes_notes() {
            self.note_effect(node);
        }
        let tags = self.effect_tags(node, name, context)?;
        let immunity_tags = union(&tags, context.outer_tags);
        let repeat = self.bounded(node, "repeat", context.visible, Bound::Count);
        let visible = context.visible.with_if(node.has("repeat"), Visibility::REPETITION);
        let aim = self.aim(node, name, Context { visible, ..context });

        let beside = Context { visible, must_name_targets: false, ..context };
        let outer_values = self.names.values.len();
        let kind = EffectKind::read(name, self, node, Context { outer_tags: &immunity_tags, ..beside });
        // A group's named values are still open here.
        let [condition, chance] =
            ["condition", "chance"].map(|key| self.formula(node, key, visible.with(Visibility::ANCHOR)));
        let otherwise = self.effects(node, "else", beside);
        self.names.values.close_from(outer_values);

        let id = text(node, "effect_id");
        let origin = context.origin;
        let aim = aim?;
        let kind = kind?;
        let is_simple = matches!(aim, Aim::Reached)
            && repeat.is_none()
            && otherwise.is_empty()
            && !matches!(kind, EffectKind::Group(_));
        Some(Effect {
            id,
            origin,
            aim,
            is_simple,
            tags,
            immunity_tags,
            condition,
            chance,
            repeat,
            otherwise,
            kind,
        })
    }

    fn effect_tags(&mut self, node: &Node, name: &str, context: Context<'_>) -> Option<TagSet> {
        self.copies_left?;
        self.copy(
            context.ability_tags.iter().chain(context.outer_tags.iter()).count() / TAGS_IN_A_NODE,
            node.span,
        )?;
        let mut tags = union(&self.tags(node, "tags"), context.ability_tags);
        if matches!(name, "damage" | "heal") {
            tags.insert(self.out.tags.intern(name));
        }
        if name == "damage" {
            tags.insert(self.out.tags.intern(node.text_of("damage_type").unwrap_or("physical")));
        }
        Some(tags)
    }

    fn aim(&mut self, effect: &Node, name: &str, context: Context<'_>) -> Option<Aim> {
        if let Some(at) = effect.get("at").filter(|_| EffectKind::is_aimed_at_places(name)) {
            self.forbid(effect, &["target"], |field| message!("does_not_go_with", field, other = "at"));
            return self.computed_place(at, context.visible).map(|place| Aim::Point(Box::new(place)));
        }
        let Some(target) = effect.get("target") else {
            if EffectKind::acts_on_oneself(name) {
                return Some(Aim::Unit(context.visible.oneself()));
            }
            if context.must_name_targets && EffectKind::needs_a_target(name, effect) {
                let message = message!("target_not_named");
                return self.report.refuse(effect.span, message);
            }
            return Some(Aim::Reached);
        };
        self.whom(target, context)
    }

    /// A word such as `self`, or a selector.
    pub fn whom(&mut self, target: &Node, context: Context<'_>) -> Option<Aim> {
        if target.is_map() {
            return Some(Aim::Select(Box::new(self.selector(target, context))));
        }
        let (role, needed) = match WHOM.meaning(target)? {
            Whom::Reached => return Some(Aim::Reached),
            Whom::Everyone(side) => return Some(Aim::Everyone(side)),
            Whom::Oneself => (context.visible.oneself(), Visibility::ACTOR),
            Whom::Source => (Role::Source, Visibility::STATUS),
            Whom::Other => (Role::Other, Visibility::REACTION),
            Whom::Owner => (context.visible.owner(), Visibility::ACTOR),
        };
        if !context.visible.has(needed) {
            return self.report.refuse(
                target.span,
                message!(
                    "misplaced",
                    what = message!("use_of_word", word = target.text()?),
                    place = needed.place()
                ),
            );
        }
        Some(Aim::Unit(role))
    }

    fn selector(&mut self, node: &Node, context: Context<'_>) -> Selector {
        let (living, dead) = STATE.of(node, "state").unwrap_or((true, false));
        Selector {
            reach: self.reach(node, "side", context),
            living,
            dead,
            within: self.bounded(node, "within", context.visible, Bound::NotNegative),
            prefer: self.prefer(node, context.picking()),
            count: self.bounded(node, "count", context.visible, Bound::NotNegative),
        }
    }

    pub fn reach(&mut self, node: &Node, side: &str, context: Context<'_>) -> Reach {
        Reach {
            side: SIDE.of(node, side).unwrap_or(Side::Enemies),
            filter: self.formula(node, "where", context.picking()),
        }
    }
}

fn union(some: &TagSet, others: &TagSet) -> TagSet {
    let mut all: Vec<_> = some.iter().chain(others.iter()).collect();
    all.sort_unstable();
    all.into_iter().collect()
}
