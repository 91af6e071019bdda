//! Formulas that read only what their place in the content lets them.

use super::*;

/// Where a formula or an effect stands.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    pub depth: u32,
    pub in_status: bool,
    pub has_params: bool,
    /// In a trigger that has an `other` and an `event`.
    pub reaction: bool,
    /// The `before` of the trigger, unless a projectile, zone or delay lies between.
    pub before: Option<&'static str>,
    /// Directly in a trigger whose effects must name their target.
    pub must_aim: bool,
    /// A name that an enclosing effect brings, such as `jump`.
    pub variable: Option<&'static str>,
}

impl Scope {
    pub fn ability() -> Self {
        Self::default()
    }

    pub fn status(has_params: bool) -> Self {
        Self { in_status: true, has_params, ..Self::default() }
    }

    pub fn deeper(self) -> Self {
        Self { depth: self.depth + 1, must_aim: false, ..self }
    }

    pub fn later(self) -> Self {
        Self { before: None, ..self.deeper() }
    }

    pub fn seeing(self, variable: &'static str) -> Self {
        Self { variable: Some(variable), ..self }
    }
}

impl Generator {
    /// A small number, without dice. Now and then it fails.
    pub(super) fn term(&mut self, scope: Scope) -> &'static str {
        if self.one_in(150) {
            return self.pick(&[
                "10 / (target.armour - 1)",
                "12 / (3 - round)",
                "target.health * 99999999 * actor.agility * 9999",
            ]);
        }
        match (self.rng.u32(0..6), scope.variable) {
            (0, Some(variable)) => variable,
            (1, _) if scope.has_params => self.pick(&["stacks", "params.x", "duration"]),
            (2, _) if scope.in_status => self.pick(&["holder.might", "source.armour", "holder.health / 50"]),
            (3, _) if scope.reaction => self.pick(&["event.amount / 2", "other.might"]),
            _ => self.pick(&[
                "3",
                "8",
                "base",
                "power",
                "actor.might",
                "target.armour",
                "target.health / 40",
                "actor.agility",
                "round",
                "time / 4",
                "enemies_alive",
                "allies_alive",
                "opponents",
                "stacks_of(target, s1)",
                "stacks_of(target, s2, actor)",
                "duration_of(actor, s0)",
                "has_tag(target, debuff)",
                "distance(actor, target)",
                "shield_of(target)",
                "cooldown_of(actor, a0)",
                "charges_of(actor, a1)",
                "lookup(curve, actor.might)",
                "interpolate(curve, round)",
                "chart(types, actor, target)",
                "same(actor, target)",
                "allied(actor, target)",
                "is_alive(actor)",
            ]),
        }
    }

    pub(super) fn amount(&mut self, scope: Scope) -> Value {
        let (first, second) = (self.term(scope), self.term(scope));
        Value::from(match self.rng.u32(0..6) {
            0 => format!("{first} + 2d6"),
            1 => format!("max({first}, {second}) * 1.7"),
            2 => format!("if({first} > 4, {second}, 11)"),
            3 => format!("{first} - {second}"),
            _ => format!("{first} + 9"),
        })
    }

    /// A formula whose value is within the bounds.
    pub(super) fn bounded(&mut self, scope: Scope, low: f64, high: f64) -> Value {
        if self.one_in(2) {
            format!("clamp({}, {low}, {high})", self.term(scope)).into()
        } else {
            self.decimal(low, high)
        }
    }

    pub(super) fn whole(&mut self, scope: Scope, low: i32, high: i32) -> Value {
        if self.one_in(3) {
            format!("clamp({}, {low}, {high})", self.term(scope)).into()
        } else {
            self.int(low, high)
        }
    }

    pub(super) fn test(&mut self, scope: Scope) -> Value {
        format!("{} {} {}", self.term(scope), self.pick(&["<", ">=", "!=", "!=", "or"]), self.term(scope))
            .into()
    }

    /// Stats read only those of a lower rank, which keeps them from leading back to themselves.
    pub(super) fn influence_term(&mut self, scope: Scope, rank: u32) -> &'static str {
        match self.rng.u32(0..6) {
            0 if scope.has_params => self.pick(&["stacks", "params.x", "duration"]),
            1 if rank > 0 => self.pick(&["holder.might", "source.might", "target.might", "actor.might"]),
            2 if rank > 1 => self.pick(&["holder.health / 50", "source.armour", "source.health / 50"]),
            3 => self.pick(&[
                "round",
                "time / 3",
                "stacks_of(holder, s0)",
                "has_tag(source, debuff)",
                "distance(holder, source)",
            ]),
            _ => self.pick(&["1", "2", "5", "-3"]),
        }
    }
}
