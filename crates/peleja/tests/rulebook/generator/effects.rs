//! Effects of every type.

use super::*;

const SIDES: [&str; 3] = ["enemies", "allies", "all"];

impl Generator {
    pub(super) fn effects(&mut self, scope: Scope) -> Value {
        let mut list = Vec::new();
        for _ in 0..self.rng.u32(1..=if scope.depth == 0 { 3 } else { 2 }) {
            list.push(self.effect(scope));
            if self.sabotage == Some(self.positions) {
                list.push(
                    damage("1 / actor.zero")
                        .set("effect_id", SABOTAGE)
                        .to(json!({"side": "all", "count": 1})),
                );
            }
            self.positions += 1;
        }
        list.into()
    }

    fn effect(&mut self, scope: Scope) -> Value {
        if let Some(occasion) = scope.before.filter(|_| self.one_in(2)) {
            return self.interception(occasion, scope);
        }
        let repeats = self.one_in(12);
        let inner = if repeats { scope.seeing("repetition") } else { scope };
        let mut effect =
            if scope.depth < 2 && self.one_in(3) { self.container(inner) } else { self.simple(inner) };
        if repeats {
            effect["repeat"] = self.int(1, 3);
        }
        if effect["target"].is_null() && (scope.must_aim || self.one_in(4)) {
            effect["target"] = self.aim(scope);
        }
        self.maybe(6, &mut effect, "tags", &mut Self::tag_list);
        self.maybe(8, &mut effect, "condition", &mut |this| this.test(scope));
        self.maybe_decimal(8, &mut effect, "chance", 0.3, 0.9);
        if scope.depth < 2 && !(effect["condition"].is_null() && effect["chance"].is_null()) {
            self.maybe(2, &mut effect, "else", &mut |this| this.effects(scope.deeper()));
        }
        effect
    }

    fn aim(&mut self, scope: Scope) -> Value {
        match self.rng.u32(0..6) {
            0 | 1 if scope.reaction => "other".into(),
            2 if scope.in_status => "source".into(),
            3 => {
                let mut selector = field("side", self.word(&SIDES));
                self.maybe(2, &mut selector, "count", &mut |this| this.int(1, 2));
                self.maybe_decimal(3, &mut selector, "within", 1.0, 6.0);
                self.maybe_word(6, &mut selector, "state", &["dead", "any"]);
                self.maybe(4, &mut selector, "where", &mut |this| this.test(scope));
                self.maybe_word(
                    2,
                    &mut selector,
                    "prefer",
                    &["random", "-target.health", "distance(anchor, target)"],
                );
                selector
            }
            _ => self.word(&["self", "self", "all_enemies", "all_allies"]),
        }
    }

    fn interception(&mut self, occasion: &str, scope: Scope) -> Value {
        match self.rng.u32(0..5) {
            0 => effect("cancel").set("chance", 0.5),
            1 if occasion != "death" => effect("redirect").to(self.aim(scope)),
            2 if occasion.starts_with("damage") => effect("dodge").set("chance", 0.4),
            3 if occasion == "status" => effect("change").set("duration", "event.duration + 1"),
            _ => effect("change").set("amount", self.bounded(scope, 0.0, 20.0)),
        }
    }

    fn gear(&mut self) -> Value {
        match self.rng.u32(0..6) {
            0 | 1 => effect(self.pick(&["equip", "unequip"])).set("item", "staff"),
            2 | 3 => effect(self.pick(&["grant_ability", "revoke_ability"]))
                .set("ability", self.word(&super::ABILITIES)),
            4 => effect("transform").set("unit", "minion"),
            _ => effect("transform"),
        }
    }

    fn simple(&mut self, scope: Scope) -> Value {
        if self.changes_gear() && self.one_in(4) {
            return self.gear();
        }
        let status = if self.one_in(4) { self.pick(&BUILT_IN) } else { self.pick(&STATUSES) };
        let mut made = match self.rng.u32(0..24) {
            0..=6 => self.damage(scope),
            7 | 8 => heal(self.amount(scope)),
            9 => modify(self.pick(&["health", "mana"]), self.bounded(scope, -15.0, 10.0)),
            10..=15 => self.application(status, scope),
            16 => remove(status),
            17 => {
                let mut made = dispel()
                    .set("order", self.word(&["instance_id", "newest_first", "highest_priority_first"]));
                self.maybe_tag_filter(&mut made);
                made.set("maximum_instances", self.int(1, 3))
            }
            18 | 19 => {
                let change = self.pick(&[
                    ("stacks", "status.stacks - 1"),
                    ("stacks", "status.stacks * 2"),
                    ("duration", "status.duration - 1"),
                    ("duration", "2"),
                    ("shield", "status.shield / 2"),
                ]);
                let made = effect("modify_status").set(change.0, change.1);
                if scope.has_params && self.one_in(2) {
                    made
                } else {
                    made.set("status_id", self.word(&STATUSES))
                }
            }
            20 => effect("push")
                .set("distance", self.bounded(scope, -3.0, 3.0))
                .set("from", self.word(&["actor", "anchor"])),
            21 => effect("modify_cooldown").set(self.pick(&["set", "add", "add_charges"]), self.int(0, 2)),
            22 => effect(self.pick(&["extra_action", "dodge"])).set("chance", 0.3),
            _ => effect("revive")
                .set("health", self.int(1, 60))
                .to(json!({"side": "allies", "state": "dead", "count": 1})),
        };
        if made["type"] == "remove_status" || made["type"] == "dispel_status" {
            self.maybe_word(5, &mut made, "source", &["actor", "enemies"]);
        }
        made
    }

    fn damage(&mut self, scope: Scope) -> Value {
        let mut made = damage(self.amount(scope));
        self.maybe_word(2, &mut made, "damage_type", &["magic", "frost", "poison", "shock", "fire"]);
        self.maybe_word(15, &mut made, "target_resource", &["mana"]);
        self.maybe_decimal(5, &mut made, "bonus", -0.5, 1.0);
        self.maybe_decimal(10, &mut made, "crit_chance", 0.0, 1.0);
        self.maybe_flags(
            10,
            &mut made,
            &["can_crit", "ignores_reduction", "ignores_shields", "ignores_bonuses"],
        );
        if scope.depth < 2 {
            self.maybe(8, &mut made, "on_hit", &mut |this| this.effects(scope.later()));
        }
        made
    }

    fn application(&mut self, status: &str, scope: Scope) -> Value {
        let mut made = apply(status);
        if STATUSES.contains(&status) {
            self.maybe(3, &mut made, "stacks", &mut |this| this.whole(scope, 1, 3));
            self.maybe(4, &mut made, "params", &mut |this| field("x", this.bounded(scope, -2.0, 9.0)));
        }
        self.maybe(4, &mut made, "duration", &mut |this| this.whole(scope, 1, 4));
        made
    }

    fn container(&mut self, scope: Scope) -> Value {
        let mut made = match self.rng.u32(0..9) {
            0 | 1 => area(self.bounded(scope, 0.5, 5.0), self.effects(scope.deeper()))
                .set("center", self.word(&["target", "self"])),
            2 => {
                let mut made = chain(
                    self.whole(scope, 0, 3),
                    self.decimal(2.0, 9.0),
                    self.effects(scope.deeper().seeing("jump")),
                );
                self.maybe_word(3, &mut made, "prefer", &["random", "target.health"]);
                self.maybe_flags(3, &mut made, &["revisit"]);
                made
            }
            3 => homing(self.effects(scope.later())).set("speed", self.bounded(scope, 2.0, 20.0)),
            4 => {
                let mut made = linear(self.pick(&["none", "first", "pierce"]), self.effects(scope.later()));
                self.maybe_decimal(2, &mut made, "distance", 0.5, 12.0);
                made.set("radius", self.decimal(0.0, 2.0))
            }
            5 => {
                let values = field("roll", self.amount(scope));
                around("group", self.effects(scope.deeper().seeing("roll")))
                    .set(self.pick(&["let", "let_each"]), values)
            }
            6 => delay(self.bounded(scope, 0.2, 4.0), self.effects(scope.later())),
            7 => {
                let made = around("zone", self.effects(scope.later().seeing("pulse")))
                    .set("radius", self.decimal(1.0, 4.0));
                made.set("duration", self.decimal(1.0, 4.0)).set("interval", self.decimal(0.6, 1.0))
            }
            _ => {
                let mut made = effect("summon")
                    .set("unit", "minion")
                    .set("count", self.int(1, 2))
                    .set("condition", "allies_alive < 6");
                self.maybe_decimal(2, &mut made, "lifetime", 0.5, 6.0);
                self.maybe_decimal(2, &mut made, "spread", 0.0, 2.0);
                self.maybe(3, &mut made, "resources", &mut |this| {
                    field("health", this.bounded(scope, 1.0, 30.0))
                });
                self.maybe(3, &mut made, "stats", &mut |this| field("might", this.bounded(scope, 0.0, 9.0)));
                self.maybe(3, &mut made, "effects", &mut |this| this.effects(scope.later()));
                made
            }
        };
        let kind = made["type"].as_str().unwrap();
        let (has_side, has_filter) = (
            ["area", "chain", "zone"].contains(&kind),
            ["area", "chain", "zone", "projectile"].contains(&kind),
        );
        if has_side {
            self.maybe_word(3, &mut made, "affects", &SIDES);
        }
        if has_filter {
            self.maybe(6, &mut made, "where", &mut |this| this.test(scope));
        }
        made
    }
}
