//! Expands the short forms into ordinary statuses.

use super::Compiler;
use super::values::Bound;
use crate::content::read::{Node, Span, Value};
use crate::content::schema::STATUS;
use crate::number::Number;

const DEFAULT_SPEED_BONUS: Number = Number::from_millionths(400_000);

impl Compiler<'_> {
    pub(super) fn expand(&mut self, short: &Node) -> Node {
        let span = short.span;
        let faulty = Node { span, value: Value::Faulty };
        let field = |key| short.get(key).unwrap_or(&faulty).clone();
        let status = match short.text_of("type") {
            Some("poison") => poison(span, field("tick_interval"), field("damage_per_tick")),
            Some("slow") => self.speed_change(short, false),
            Some("rage") => self.speed_change(short, true),
            Some(kind) => self.control(span, kind),
            None => return faulty,
        };
        let shared = Node::object(
            span,
            [("default_duration", field("duration")), ("max_stacks", Node::word(span, "1"))],
        );
        let presentation =
            short.entries().filter(|entry| STATUS.field(&entry.key).is_some()).cloned().collect();
        Node::map(span, presentation).over(&status.over(&shared))
    }

    fn control(&self, span: Span, kind: &str) -> Node {
        let reason = Node::word(span, if kind == "stun" { "stunned" } else { "frozen" });
        let constraint = [("required_action_tags", words(span, &["action"])), ("reason", reason)];
        let fields = [
            ("tags", words(span, &["debuff", "control", kind])),
            ("duration_reapply", Node::word(span, "maximum")),
            ("action_constraints", Node::list(span, vec![Node::object(span, constraint)])),
            ("influences", Node::list(span, vec![self.factor(span, "attack_speed", Number::ZERO)])),
        ];
        Node::object(span, fields)
    }

    fn speed_change(&mut self, short: &Node, is_rage: bool) -> Node {
        let (name, kind, reapply, keys, sign) = if is_rage {
            ("rage", "buff", "replace", ["speed_bonus", "attack_speed_bonus"], 1)
        } else {
            ("slow", "debuff", "maximum", ["speed_reduction", "attack_speed_reduction"], -1)
        };
        let moving = self.number(short, keys[0], Bound::Any).unwrap_or(DEFAULT_SPEED_BONUS);
        let attacking = self.number(short, keys[1], Bound::Any).unwrap_or(moving);
        let span = short.span;
        let influences = [("move_speed", moving), ("attack_speed", attacking), ("agility", attacking)].map(
            |(stat, share)| {
                self.factor(span, stat, Number::ONE.saturating_add(Number(share.0.saturating_mul(sign))))
            },
        );
        let fields = [
            ("tags", words(span, &[kind, name])),
            ("duration_reapply", Node::word(span, reapply)),
            ("group", Node::word(span, name)),
            ("strength", Node::word(span, &moving.max(attacking).to_string())),
            ("influences", Node::list(span, influences.into())),
        ];
        Node::object(span, fields)
    }

    fn factor(&self, span: Span, stat: &str, factor: Number) -> Node {
        let fields =
            [("channel", stat), ("bucket", &self.names.multiplying_bucket), ("value", &factor.to_string())];
        Node::object(span, fields.map(|(key, text)| (key, Node::word(span, text))))
    }
}

fn poison(span: Span, interval: Node, amount: Node) -> Node {
    let word = |text| Node::word(span, text);
    let damage =
        Node::object(span, [("type", word("damage")), ("amount", amount), ("damage_type", word("poison"))]);
    let trigger = Node::object(span, [("interval", interval), ("effects", Node::list(span, vec![damage]))]);
    let tags = words(span, &["debuff", "poison"]);
    let triggers = Node::list(span, vec![trigger]);
    Node::object(span, [("tags", tags), ("group", word("poison")), ("triggers", triggers)])
}

fn words(span: Span, texts: &[&str]) -> Node {
    Node::list(span, texts.iter().map(|text| Node::word(span, text)).collect())
}
