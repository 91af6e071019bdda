//! Statuses, abilities and units.

use super::*;

const OCCASIONS: [&str; 14] = [
    "applied",
    "expired",
    "removed",
    "battle_start",
    "damage_taken",
    "damage_dealt",
    "healed",
    "kill",
    "death",
    "ability_used",
    "hit_taken",
    "hit_dealt",
    "dodged",
    "missed",
];

/// Each with its rank: see `influence_term`.
const CHANNELS: [(&str, u32); 15] = [
    ("might", 0),
    ("armour", 1),
    ("max_health", 1),
    ("max_mana", 2),
    ("agility", 2),
    ("move_speed", 2),
    ("attack_speed", 2),
    ("radius", 2),
    ("crit_chance", 2),
    ("damage_reduction", 2),
    ("damage_dealt", 2),
    ("damage_taken", 2),
    ("healing_dealt", 2),
    ("healing_taken", 2),
    ("effect_amount", 2),
];

impl Generator {
    pub(super) fn status(&mut self, may_have_auras: bool) -> Value {
        let mut status = self.components(Scope::status(true), may_have_auras).with(json!({
            "max_stacks": 5, "params": {"x": 2}, "priority": self.int(0, 2), "tags": self.tag_list(),
            "stacking": self.word(&["add", "replace", "highest", "independent"]),
        }));
        if status["stacking"] == "independent" {
            status["max_instances"] = self.int(1, 4);
        }
        if self.one_in(3) {
            merge(&mut status, counting(self.pick(&BOUNDARIES), self.rng.i32(1..=3)));
            if status["duration_tick_boundary"].as_str().is_some_and(|name| name.ends_with("activation")) {
                self.maybe_word(2, &mut status, "duration_owner", &["source"]);
            }
        } else if !self.one_in(4) {
            status["default_duration"] = self.decimal(0.2, 8.0);
        }
        self.maybe_word(2, &mut status, "duration_reapply", &["preserve", "replace", "extend", "maximum"]);
        self.maybe_flags(6, &mut status, &["per_source", "restart_interval", "forces_target"]);
        self.maybe_flags(20, &mut status, &["untargetable"]);
        self.maybe(8, &mut status, "dispellable", &mut |_| false.into());
        if self.one_in(3) {
            status = status
                .set("group", "rivals")
                .set("strength", self.word(&["1", "stacks", "params.x", "source.might"]));
        }
        self.maybe(4, &mut status, "shield", &mut |this| {
            let mut shield = field("amount", this.word(&["15", "stacks * 7.5", "source.might + 1"]));
            this.maybe(3, &mut shield, "absorbs", &mut |_| ["physical"].into());
            shield.set("reapply", this.word(&["replace", "add", "highest"]))
        });
        status
    }

    /// What statuses and items have in common.
    pub(super) fn components(&mut self, scope: Scope, may_have_auras: bool) -> Value {
        let mut made = influences(self.list(0, 2, &mut |this| this.influence(scope)));
        made["triggers"] = self.list(0, 2, &mut |this| this.trigger(scope));
        self.maybe(10, &mut made, "immunities", &mut Self::tag_list);
        self.maybe(8, &mut made, "action_constraints", &mut |this| {
            let mut constraint =
                field("required_action_tags", [this.word(&["action", "attack", "move", "utility"])]);
            this.maybe_word(2, &mut constraint, "condition", &["holder.health < 90", "round == 2"]);
            [constraint].into()
        });
        if may_have_auras {
            self.maybe(4, &mut made, "auras", &mut |this| {
                let mut aura = field("status_id", this.word(&STATUSES[..3]))
                    .set("affects", this.word(&["allies", "enemies", "all"]));
                this.maybe_decimal(2, &mut aura, "radius", 1.0, 5.0);
                this.maybe_word(3, &mut aura, "where", &["target.health > 80", "not same(target, anchor)"]);
                [aura].into()
            });
        }
        made
    }

    fn influence(&mut self, scope: Scope) -> Value {
        let (channel, rank) = self.pick(&CHANNELS);
        let term = self.influence_term(scope, rank);
        let size = match channel {
            "max_health" => "* 8",
            "attack_speed" | "radius" | "crit_chance" | "damage_reduction" => "/ 10",
            _ => "",
        };
        let mut made = match self.rng.u32(0..8) {
            0 => influence(channel, "override", format!("(abs({term}) + 4) {size}")),
            1 | 2 => influence(channel, "increased", format!("{term} * 10%")),
            3 | 4 => influence(channel, "more", format!("1 + {term} * 5%")),
            _ => influence(channel, "flat", format!("{term} {size}")),
        };
        self.maybe(6, &mut made, "condition", &mut |this| {
            format!("{} > 1", this.influence_term(scope, rank)).into()
        });
        self.maybe_tag_filter(&mut made);
        made
    }

    fn trigger(&mut self, scope: Scope) -> Value {
        let answering = Scope { reaction: true, must_aim: true, ..scope };
        let mut trigger = match self.rng.u32(0..7) {
            0 => boundary(self.pick(&BOUNDARIES), self.effects(scope)),
            1 => every(self.decimal(0.6, 3.0), self.effects(scope)),
            2 | 3 => {
                let occasion =
                    self.pick(&["damage_dealt", "damage_taken", "damage_taken", "healed", "status", "death"]);
                before(occasion, self.effects(Scope { before: Some(occasion), ..answering }))
            }
            _ => {
                let occasion = self.pick(&OCCASIONS);
                let mut made = on(
                    occasion,
                    self.effects(if OCCASIONS[..4].contains(&occasion) { scope } else { answering }),
                );
                if !["expired", "battle_start"].contains(&occasion) {
                    self.maybe_tag_filter(&mut made);
                }
                made
            }
        };
        self.maybe_decimal(4, &mut trigger, "chance", 0.2, 0.9);
        self.maybe(8, &mut trigger, "condition", &mut |this| this.test(scope));
        self.maybe(4, &mut trigger, "priority", &mut |this| this.int(-1, 1));
        trigger
    }

    pub(super) fn ability(&mut self) -> Value {
        let channelled = self.one_in(7);
        let mut ability =
            does(self.effects(if channelled { Scope::ability().seeing("pulse") } else { Scope::ability() }));
        if channelled {
            ability["channel"] = field("interval", self.decimal(0.3, 2.0)).set("pulses", self.int(2, 3));
        }
        ability["cooldown"] =
            if self.one_in(6) { "1 + actor.might / 9".into() } else { self.decimal(0.6, 4.0) };
        self.maybe_word(3, &mut ability, "slot", &["defensive", "utility"]);
        self.maybe_word(
            3,
            &mut ability,
            "target",
            &["ally", "ally", "self", "point", "dead_ally", "dead_enemy"],
        );
        self.maybe_word(8, &mut ability, "catalyst", &["staff"]);
        self.maybe_decimal(2, &mut ability, "windup", 0.0, 1.0);
        self.maybe_decimal(2, &mut ability, "range", 0.5, 6.0);
        self.maybe(2, &mut ability, "tags", &mut |this| [this.word(&["attack", "attack", "fire"])].into());
        self.maybe(4, &mut ability, "cost", &mut |this| {
            field(this.pick(&["mana", "health"]), this.int(1, 9))
        });
        self.maybe(6, &mut ability, "charges", &mut |this| this.int(1, 3));
        self.maybe(8, &mut ability, "condition", &mut |this| this.test(Scope::ability()));
        ability
    }

    pub(super) fn unit(&mut self) -> Value {
        let first = self.rng.u32(0..3) as usize;
        let abilities = &ABILITIES[first..first + 3];
        let mut unit = json!({
            "resources": {"health": self.int(40, 220), "mana": 20},
            "stats": {"might": self.int(0, 9), "armour": self.int(0, 5), "agility": self.int(0, 9), "move_speed": self.int(0, 3), "radius": self.decimal(0.0, 0.8)},
            "abilities": abilities,
        });
        self.maybe(
            2,
            &mut unit["resources"],
            "mana",
            &mut |this| json!({"max": 30, "start": 5, "regen": this.decimal(-1.0, 4.0), "every": 1.5}),
        );
        self.maybe(
            8,
            &mut unit["resources"],
            "health",
            &mut |this| json!({"max": 90, "regen": this.int(-9, 3)}),
        );
        self.maybe(1, &mut unit, "statuses", &mut |this| {
            STATUSES.iter().filter(|_| this.one_in(4)).copied().collect()
        });
        self.maybe(3, &mut unit, "items", &mut |_| ["staff"].into());
        self.maybe(3, &mut unit, "tags", &mut Self::tag_list);
        self.maybe_word(5, &mut unit, "role", &["enemy", "boss"]);
        self.maybe_decimal(8, &mut unit, "sight", 3.0, 9.0);
        self.maybe(2, &mut unit, "tactics", &mut |this| {
            abilities.iter().map(|ability| this.tactics_row(ability)).collect()
        });
        unit
    }

    fn tactics_row(&mut self, ability: &str) -> Value {
        let mut row = field("use", ability);
        self.maybe(4, &mut row, "when", &mut |this| this.test(Scope::ability()));
        self.maybe(3, &mut row, "weight", &mut |this| this.int(1, 4));
        self.maybe_word(3, &mut row, "prefer", &["random", "target.health", "-distance(actor, target)"]);
        row
    }
}
