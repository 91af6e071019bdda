//! The `rules` section. Its defaults are in the built-in content.

use super::Compiler;
use super::values::{ANY_COUNT, Bound};
use crate::content::editing::SymbolKind;
use crate::content::model::{Actions, Boundary, Bucket, Operation, Rules};
use crate::content::read::Node;
use crate::content::schema::keywords::{
    BOUNDARY, ON_MAX_CHANGE, OPERATION, ORPHANS_FIZZLE, ROUNDING, TURN_ORDER,
};
use crate::ids::{DenseId, VersionId};
use crate::limits;
use crate::messages::message;
use crate::number::{Number, SCALE};

/// Added for the short forms when a game's buckets have none that multiplies.
const SPARE_BUCKET: &str = "(more)";

impl Compiler<'_> {
    pub fn rules(&mut self, node: &Node) {
        let round_seconds = self.number(node, "round_seconds", Bound::Interval).unwrap_or(Number::ONE);
        self.out.rules.round_seconds = round_seconds;
        let least = self.number(node, "min_damage_reduction", Bound::Any);
        let most = self.number(node, "max_damage_reduction", Bound::Any);
        if least.zip(most).is_some_and(|(least, most)| least > most) {
            let spans =
                ["min_damage_reduction", "max_damage_reduction"].map(|key| node.get(key).map(|it| it.span));
            let span = spans.into_iter().flatten().max().unwrap_or(node.span);
            self.report.add(span, message!("reduction_limits_crossed"));
        }
        self.declare_action_kinds(node);
        let runs = |boundary| {
            node.items_of("boundaries").iter().any(|item| BOUNDARY.meaning(item) == Some(boundary))
        };
        self.out.rules = Rules {
            round_seconds,
            tick_rate: self.whole(node, "tick_rate", 1..=limits::TICK_RATE).unwrap_or(1),
            min_damage_reduction: least.unwrap_or_default(),
            max_damage_reduction: most.unwrap_or_default(),
            rounding: ROUNDING.of(node, "rounding").unwrap_or_default(),
            base_crit_chance: self.number(node, "base_crit_chance", Bound::Any),
            boss_crit_bonus: self.number(node, "boss_crit_bonus", Bound::Any),
            extra_attack_ratio: self.number(node, "extra_attack_ratio", Bound::Positive),
            actions: self.actions(node.get("actions").unwrap_or(node)),
            boss_actions: self.boss_actions(node.items_of("boss_actions")),
            boundaries: Boundary::ALL.map(runs),
            buckets: self.buckets(node.get("buckets").unwrap_or(node)),
            orphans_fizzle: ORPHANS_FIZZLE.of(node, "orphan_projectiles").unwrap_or(false),
            retarget_seconds: self.time(node, "retarget_seconds", Bound::NotNegative).unwrap_or_default(),
            on_max_health_change: ON_MAX_CHANGE.of(node, "on_max_health_change").unwrap_or_default(),
            solid_units: node.is_set("solid_units"),
            max_work: self
                .number(node, "max_work", Bound::Positive)
                .map(|most| (most.0 / SCALE).unsigned_abs()),
            turn_order: TURN_ORDER.of(node, "turn_order").unwrap_or_default(),
            gauge_size: self
                .number(node, "gauge_size", Bound::Positive)
                .unwrap_or(Number::from(100))
                .max(Number(1)),
            // These may name anything, so they are compiled last.
            initiative: None,
            score: None,
        };
    }

    fn actions(&mut self, node: &Node) -> Actions {
        let [main, utility] =
            ["main", "utility"].map(|key| self.whole(node, key, 0..=limits::COUNT as u16).unwrap_or(1));
        Actions { main, utility }
    }

    fn boss_actions(&mut self, rows: &[Node]) -> Box<[(u32, Actions)]> {
        let mut table = std::collections::BTreeMap::new();
        for row in rows {
            let opponents = self.whole(row, "min_opponents", ANY_COUNT);
            let actions = self.actions(row);
            if opponents.is_some_and(|opponents| table.insert(opponents, actions).is_some()) {
                self.report.add(row.span, message!("boss_actions_row_twice"));
            }
        }
        table.into_iter().collect()
    }

    fn buckets(&mut self, list: &Node) -> Box<[Bucket]> {
        let mut buckets: Vec<Bucket> = Vec::new();
        for row in list.items().iter().take(limits::BUCKETS + 1) {
            let Some((id, span)) = row.get("bucket_id").and_then(|id| Some((id.text()?, id.span))) else {
                continue;
            };
            self.report.note_definition(SymbolKind::Bucket, id, span);
            if buckets.iter().any(|bucket| &*bucket.id == id) {
                self.report.add(span, message!("bucket_defined_twice", bucket = id));
            }
            buckets.push(Bucket {
                id: id.into(),
                operation: OPERATION.of(row, "operation").unwrap_or(Operation::Add),
            });
        }
        let multiplying = buckets.iter().filter(|bucket| bucket.operation == Operation::Multiply);
        let chosen = multiplying.min_by_key(|bucket| &*bucket.id != "more").map(|bucket| (*bucket.id).into());
        self.names.multiplying_bucket = chosen.unwrap_or_else(|| {
            let place = buckets.iter().position(|bucket| bucket.operation == Operation::Override);
            let spare = Bucket { id: SPARE_BUCKET.into(), operation: Operation::Multiply };
            buckets.insert(place.unwrap_or(buckets.len()), spare);
            SPARE_BUCKET.into()
        });
        self.names.buckets =
            buckets.iter().zip(0..).map(|(bucket, place)| ((*bucket.id).into(), place)).collect();
        self.keep_earlier_buckets(&mut buckets);
        if buckets.len() > limits::BUCKETS {
            self.report.add(list.span, message!("too_many_buckets"));
        }
        buckets.into()
    }

    /// Live statuses of earlier revisions keep their buckets, wherever the new rules put them.
    fn keep_earlier_buckets(&mut self, buckets: &mut Vec<Bucket>) {
        let place = |earlier: &Bucket| {
            let place = buckets.iter().position(|bucket| bucket.id == earlier.id).unwrap_or_else(|| {
                buckets.push(earlier.clone());
                buckets.len() - 1
            });
            place as u8
        };
        let places: Vec<_> = self.out.rules.buckets.iter().map(place).collect();
        for version in (0..self.out.versions.len()).map(VersionId::at) {
            for influence in &mut self.out.versions[version].influences {
                influence.bucket = places[usize::from(influence.bucket)];
            }
        }
    }
}
