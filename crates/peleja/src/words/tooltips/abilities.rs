//! Abilities, damage types and units.

use super::formulas::is_figure;
use super::parties::Party;
use super::{Writer, nonzero, phrase, whole};
use crate::content::Defined;
use crate::content::model::{
    AbilityDef, DamageTypeDef, OnMaxChange, ResourceDef, Slot, Targeting, UnitDef, UnitRole,
};
use crate::formula::Formula;
use crate::ids::AbilityId;

impl Writer<'_> {
    pub fn ability(&self, id: AbilityId, ability: &AbilityDef) -> Vec<String> {
        let writer = self.on(match ability.targeting {
            Targeting::Oneself => Party::User,
            Targeting::Point if self.has_positions() => Party::Point,
            _ => Party::Target,
        });
        let mut clauses: Vec<_> =
            writer.clauses(ability.effects).into_iter().map(|clause| clause.text).collect();
        if clauses.is_empty() {
            clauses.push(phrase!(self, "no-effect"));
        }
        let in_space = |formula: &Option<Formula>| formula.clone().filter(|_| self.has_positions());
        let costs = self.all_of(ability.cost.iter().map(|(resource, amount)| {
            let figure = is_figure(amount);
            let what = self.resource(*resource);
            phrase!(self, "cost-part", figure, amount = self.value(amount), what)
        }));
        let terms = [
            ability.channel.as_ref().map(|channel| {
                let times = self.counted("times", &whole(channel.pulses));
                phrase!(self, "channelled", times, every = self.at_intervals(&channel.interval))
            }),
            Some(self.usage(id, ability)),
            ability.is_slotless.then(|| phrase!(self, "slotless")),
            ability.triggered.then(|| phrase!(self, "triggered")),
            ability.condition.as_ref().and_then(|condition| match condition.constant() {
                Some(holds) => (!holds.is_true()).then(|| phrase!(self, "never-usable")),
                None => Some(phrase!(self, "usable-if", condition = writer.condition(condition))),
            }),
            (!costs.is_empty()).then(|| phrase!(self, "costs", costs)),
            ability.catalyst.map(|kind| {
                phrase!(self, "needs-catalyst", kind = self.quoted(self.content.tags.name(kind)))
            }),
            in_space(&ability.range).map(|range| phrase!(self, "range-is", range = self.value(&range))),
            ability.region.map(|name| phrase!(self, "only-in-region", region = self.tag(name))),
            ability.ignores_sight.then(|| phrase!(self, "ignores-sight")),
            ability
                .windup
                .as_ref()
                .filter(|_| self.is_timed_in_seconds())
                .and_then(nonzero)
                .map(|time| phrase!(self, "windup", time = self.time(time))),
            self.cooldown(ability).map(|time| phrase!(self, "cooldown", time)),
            ability
                .charges
                .map(|charges| phrase!(self, "charges", uses = self.counted("uses", &whole(charges)))),
        ];
        clauses.extend(terms.into_iter().flatten());
        clauses.extend(self.card_rules(&ability.card));
        clauses
    }

    fn usage(&self, id: AbilityId, ability: &AbilityDef) -> String {
        let slot = match ability.slot {
            Slot::Offensive => "offensive",
            Slot::Defensive => "defensive",
            Slot::Utility => "utility",
        };
        let target = match ability.targeting {
            Targeting::Enemy => "enemy",
            Targeting::Ally => "ally",
            Targeting::Oneself => "self",
            Targeting::Point => "point",
            Targeting::DeadAlly => "dead-ally",
            Targeting::DeadEnemy => "dead-enemy",
        };
        phrase!(self, if self.is_only_a_card(id, ability) { "card-usage" } else { "usage" }, slot, target)
    }

    /// In turns only whole rounds count.
    fn cooldown(&self, ability: &AbilityDef) -> Option<String> {
        let cooldown = nonzero(ability.cooldown.as_ref()?)?;
        match cooldown.constant().filter(|_| !self.is_timed_in_seconds()) {
            Some(seconds) => {
                let rounds = seconds.0 / self.content.rules.round_seconds.0;
                (rounds > 0).then(|| self.counted("rounds", &whole(rounds)))
            }
            None => Some(self.time(cooldown)),
        }
    }

    pub fn damage_type(&self, kind: &DamageTypeDef) -> Vec<String> {
        let resistance = self.language.stat_name(self.content, kind.resistance);
        let writer = Self { actor: Party::Attacker, owner: Party::Attacker, ..self.clone() };
        let clauses = [
            (!kind.ignores_reduction).then(|| phrase!(self, "reduced-by", resistance)),
            self.ignored([false, kind.ignores_reduction, kind.ignores_shields]),
            writer.penetration(&kind.penetration),
            writer.on_hit(kind.on_hit, false),
        ];
        clauses.into_iter().flatten().collect()
    }

    pub fn unit(&self, unit: &UnitDef) -> Vec<String> {
        let content = self.content;
        let language = self.language;
        let stats = unit.stats.iter().map(|&(stat, value)| {
            format!(
                "{} {}",
                language.stat_name(content, stat),
                language.number(value, content.is_share(stat))
            )
        });
        let lists = [
            (
                "unit-items",
                self.all_of(unit.items.iter().map(|&item| self.name(Defined::Version(content.items[item])))),
            ),
            ("unit-statuses", self.all_of(unit.statuses.iter().map(|&status| self.status_name(status)))),
            (
                "unit-abilities",
                self.all_of(unit.own_abilities().iter().map(|&ability| self.name(Defined::Ability(ability)))),
            ),
        ];
        let mut clauses = Vec::from_iter((unit.role == UnitRole::Boss).then(|| phrase!(self, "unit-boss")));
        clauses.push(stats.collect::<Vec<_>>().join("; "));
        clauses.extend(unit.resources.iter().flat_map(|resource| self.supply(resource)).flatten());
        let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
        clauses.extend(lists.map(|(message, names)| phrase!(self, message, names)));
        clauses.extend(unit.deck.iter().flat_map(|deck| self.deck(deck)));
        clauses.extend(unit.shows_intent.then(|| phrase!(self, "unit-shows-intent")));
        clauses.extend(unit.vital.then(|| phrase!(self, "unit-vital")));
        clauses.extend(unit.commander.then(|| phrase!(self, "unit-commander")));
        clauses.extend(unit.autonomous.then(|| phrase!(self, "unit-autonomous")));
        clauses
            .extend(unit.when_downed.map(|it| phrase!(self, "unit-downed", status = self.status_name(it))));
        let shared = unit.resources.iter().filter(|def| def.shared);
        clauses.extend(shared.map(|def| phrase!(self, "unit-shares", what = self.resource(def.resource))));
        clauses
    }

    fn supply(&self, supply: &ResourceDef) -> [Option<String>; 3] {
        let what = || self.resource(supply.resource);
        let amount =
            |amount: &Formula| phrase!(self, "amount-of", amount = self.operand(amount), what = what());
        [
            supply.start.as_ref().map(|start| phrase!(self, "starts-with", amount = amount(start))),
            supply.regen.as_ref().map(|regen| {
                phrase!(self, "unit-regenerates", amount = amount(regen), every = self.every(supply.every))
            }),
            match supply.on_max_change {
                OnMaxChange::Keep => None,
                OnMaxChange::Gain => Some(phrase!(self, "maximum-gain", what = what())),
                OnMaxChange::Shift => Some(phrase!(self, "maximum-shift", what = what())),
                OnMaxChange::Scale => Some(phrase!(self, "maximum-scale", what = what())),
            },
        ]
    }
}
