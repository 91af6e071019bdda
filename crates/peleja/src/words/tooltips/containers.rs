//! The effects that hold other effects.

use super::conditions::is_truth;
use super::effects::Clause;
use super::parties::{Party, Whom};
use super::{Writer, nonzero, phrase, spaced, whole};
use crate::content::Defined;
use crate::content::model::{
    Aim, Area, Chain, Effect, EffectList, Group, Motion, Prefer, Projectile, Side, Summon, Zone,
};
use crate::formula::Formula;
use crate::number::Number;

impl Writer<'_> {
    /// `lead: effects`, for effects that run on whoever `lead` has named.
    fn leading(&self, lead: String, effects: EffectList) -> Clause {
        Clause::compound(format!("{lead}: {}", self.on_each().effects(effects).text))
    }

    fn reached_by(&self, area: &Area, whom: &Whom) -> String {
        let center = area.center.map_or_else(|| whom.name.clone(), |role| self.who(role));
        self.each_in(&area.reach, Some(&area.radius), center)
    }

    pub(super) fn area(&self, area: &Area, whom: &Whom) -> Clause {
        self.leading(phrase!(self, "area", units = self.reached_by(area, whom)), area.effects)
    }

    pub(super) fn zone(&self, zone: &Zone, whom: &Whom) -> Clause {
        let units = self.reached_by(&zone.area, whom);
        let every = self.every(zone.interval);
        let lasting = match zone.duration.constant() {
            Some(Number::MINUS_ONE) => phrase!(self, "for-good"),
            _ => phrase!(self, "for-time", time = self.time(&zone.duration)),
        };
        self.leading(phrase!(self, "zone", units, every, lasting), zone.area.effects)
    }

    pub(super) fn chain_of_jumps(&self, chain: &Chain, whom: &Whom) -> Clause {
        let next = match (&chain.prefer, self.has_positions()) {
            (Prefer::Default, true) => {
                let side = match chain.reach.side {
                    Side::Enemies => "enemies",
                    Side::Allies => "allies",
                    Side::All => "all",
                };
                phrase!(self, "nearest", side)
            }
            (prefer, _) => self.pick(chain.reach.side, None, Some(&whole(1)), prefer),
        };
        let range = chain.range.as_ref().filter(|_| self.has_positions());
        let notes = [
            range.map(|range| phrase!(self, "range", range = self.value(range))),
            Some(phrase!(self, "revisits", revisit = chain.revisit)),
            self.filter(chain.reach.filter.as_ref()),
        ];
        let lead = phrase!(
            self,
            "chain",
            whom = whom.name.clone(),
            once = chain.jumps == whole(1),
            times = self.counted("times", &chain.jumps),
            next
        );
        self.leading(self.noted(lead, notes), chain.effects)
    }

    pub(super) fn projectile(&self, projectile: &Projectile, whom: &Whom) -> Clause {
        let motion = match projectile.motion {
            _ if !self.has_positions() => "instant",
            Motion::Homing => "homing",
            Motion::Lobbed => "lobbed",
            Motion::FirstHit => "first",
            Motion::Pierce => "pierce",
        };
        let flight = [
            Some(phrase!(self, "speed", speed = self.value(&projectile.speed))),
            nonzero(&projectile.radius).map(|radius| phrase!(self, "radius", radius = self.value(radius))),
            projectile.distance.as_ref().map(|range| phrase!(self, "range", range = self.value(range))),
        ];
        let notes = flight
            .into_iter()
            .filter(|_| self.has_positions())
            .chain([self.filter(projectile.filter.as_ref())]);
        let lead = phrase!(self, "projectile", motion, at = self.toward("at", whom));
        let reached = if motion == "lobbed" { Party::Impact } else { Party::Target };
        Clause::compound(format!(
            "{}: {}",
            self.noted(lead, notes),
            self.on(reached).effects(projectile.effects).text
        ))
    }

    pub(super) fn delay(&self, seconds: &Formula, effects: EffectList, whom: &Whom) -> Clause {
        let lead = phrase!(self, "delay", time = self.time(seconds));
        match whom.implied {
            true => Clause::compound(format!("{lead}, {}", self.effects(effects).text)),
            false => self.leading(lead + "," + &self.toward("on", whom), effects),
        }
    }

    pub(super) fn summon(&self, summon: &Summon, whom: &Whom) -> Clause {
        let name = self.name(Defined::Unit(summon.kind));
        let units = if summon.count == whole(1) {
            name
        } else {
            format!("{} × {name}", self.operand(&summon.count))
        };
        let lasting =
            spaced(summon.lifetime.as_ref().map(|time| phrase!(self, "for-time", time = self.time(time))));
        let stats = summon.stats.iter().map(|(stat, value)| {
            Some(format!("{} = {}", self.language.stat_name(self.content, *stat), self.value(value)))
        });
        let spread = nonzero(&summon.spread).filter(|_| self.has_positions());
        let spread = spread.map(|radius| phrase!(self, "spread", radius = self.value(radius)));
        let lead = phrase!(self, "summons", units, lasting, beside = self.toward("beside", whom));
        let lead = self.noted(lead, stats.chain([spread]));
        match summon.effects.is_empty() {
            true => Clause::simple(lead),
            false => self.leading(phrase!(self, "on-newcomers", summons = lead), summon.effects),
        }
    }

    /// A group's condition reads its named values, so they are told first.
    pub(super) fn group(
        &self,
        effect: &Effect,
        condition: Option<&Formula>,
        group: &Group,
        whom: &Whom,
    ) -> Clause {
        let mut inner = self.clone();
        let mut steps = Vec::new();
        for (values, for_each) in [(&group.once, false), (&group.each, true)] {
            for (name, formula) in values {
                let message = match formula {
                    _ if is_truth(formula) => "let-truth",
                    _ if formula.any(|node| matches!(node, Formula::Dice { .. })) => "let-roll",
                    _ => "let-value",
                };
                let value = if is_truth(formula) { inner.condition(formula) } else { inner.value(formula) };
                let each = spaced(for_each.then(|| phrase!(self, "for-each-target")));
                steps.push(phrase!(self, message, name = self.quoted(name), value, each));
                inner.values.push(self.quoted(name));
            }
        }
        let body =
            inner.guarded(inner.effects(group.effects), condition, effect.chance.as_ref(), effect.otherwise);
        // Where it is one unit, the effects inside name it themselves.
        let picks = matches!(effect.aim, Aim::Everyone(_) | Aim::Select(_));
        if steps.is_empty() && !picks {
            return body;
        }
        let place = picks.then(|| phrase!(self, "on", whom = whom.name.clone()) + ": ");
        steps.push(body.text);
        Clause::compound(place.unwrap_or_default() + &steps.join("; "))
    }
}
