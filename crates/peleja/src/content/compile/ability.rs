//! Abilities.

use super::Compiler;
use super::effect::Context;
use super::inherit::{Merged, is_partial};
use super::names::RESOURCE;
use super::values::{ANY_COUNT, Bound, presentation, text};
use crate::content::editing::SymbolKind;
use crate::content::model::{AbilityDef, Channelling, Origin};
use crate::content::read::{Entry, Node};
use crate::content::schema::keywords::{SLOT, TARGETING};
use crate::content::schema::{self, CHANNEL};
use crate::formula::Visibility;
use crate::ids::TagId;
use crate::limits;
use crate::messages::message;

impl Compiler<'_> {
    pub(super) fn ability(&mut self, name: &str, definition: &Merged) {
        let id = self.out.abilities.intern(name);
        let node = &definition.node;
        let is_spell = node.items_of("tags").iter().any(|tag| tag.text() == Some("spell"));
        if is_spell && node.entry("catalyst").is_none() && !is_partial(node) {
            let message = message!("spell_without_catalyst", ability = name);
            self.report.add(definition.at, message);
        }
        if !node.has("condition") && !is_partial(node) && !definition.is_extended {
            self.forbid(node, &["reason"], |field| message!("reason_without_condition", field));
        }
        let mut tags = self.tags(node, "tags");
        tags.extend([TagId::ACTION, self.out.tags.intern(node.text_of("slot").unwrap_or("offensive"))]);
        let context = Context { ability_tags: &tags, ..Context::new(Origin::Ability(id)) };
        let context = if node.has("channel") { context.seeing(Visibility::PULSE) } else { context };
        let effects = self.effects(node, "effects", context);
        self.report.note_use_in(SymbolKind::Tag, node.get("region"));
        let action = self.cost_of_action(node);
        let price = |entry: &Entry| {
            self.refer_by_key(RESOURCE, entry).zip(self.formula_in(&entry.node, Visibility::ACTOR, None))
        };
        self.out.abilities[id] = AbilityDef {
            cost: node.entries_of("cost").filter_map(price).chain(action).collect(),
            is_slotless: node.has("action"),
            triggered: node.is_set("triggered"),
            slot: SLOT.of(node, "slot").unwrap_or_default(),
            targeting: TARGETING.of(node, "target").unwrap_or_default(),
            tags,
            catalyst: node.text_of("catalyst").map(|kind| self.out.tags.intern(kind)),
            condition: self.formula(node, "condition", Visibility::BOTH_UNITS),
            reason: text(node, "reason"),
            charges: self.whole(node, "charges", ANY_COUNT),
            cooldown: self.seconds(node, "cooldown", Visibility::ACTOR, Bound::NotNegative),
            windup: self.seconds(node, "windup", Visibility::ACTOR, Bound::NotNegative),
            range: self.bounded(node, "range", Visibility::ACTOR, Bound::NotNegative),
            ignores_sight: node.is_set("ignores_sight"),
            region: node.text_of("region").map(|name| self.out.tags.intern(name)),
            channel: self.channelling(node),
            card: self.card_rules(node),
            effects,
            presentation: presentation(node),
            ..AbilityDef::default()
        };
    }

    fn channelling(&mut self, ability: &Node) -> Option<Channelling> {
        let node = ability.get("channel")?;
        if !is_partial(ability) {
            schema::report_missing(node, &CHANNEL, self.report);
        }
        let pulses = self.whole(node, "pulses", 1..=limits::COUNT);
        Some(Channelling {
            interval: self.seconds(node, "interval", Visibility::ACTOR, Bound::Interval)?,
            pulses: pulses?,
        })
    }
}
