//! Who an effect or a formula is about.

use super::formulas::negated;
use super::{Writer, phrase, spaced};
use crate::content::model::{Aim, Prefer, Reach, Selector, Side};
use crate::formula::{Formula, Role};
use crate::number::Number;

/// A unit, by the part that it plays for the reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Party {
    User,
    Target,
    Holder,
    Source,
    Attacker,
    Victim,
    Healer,
    Killer,
    /// Whoever is acting, where that can be anyone.
    Acting,
    Anchor,
    Owner,
    Other,
    /// The place that an ability is aimed at.
    Point,
    /// The place where a projectile lands.
    Impact,
    /// The unit that an aggregate is looking at.
    Each,
    /// The same of an aggregate around that one.
    OuterEach,
}

/// The units that an effect reaches.
#[derive(Clone)]
pub(crate) struct Whom {
    pub name: String,
    /// Whether the reader takes them for granted.
    pub implied: bool,
}

impl Writer<'_> {
    pub fn party(&self, role: Role) -> Party {
        match role {
            Role::Actor => self.actor,
            Role::Target => self.reached,
            Role::Holder => Party::Holder,
            Role::Source => Party::Source,
            Role::Other => self.other,
            Role::OwnerOfActor | Role::OwnerOfHolder => Party::Owner,
            Role::Anchor | Role::Placed(_) | Role::Summoned(..) => Party::Anchor,
            Role::Each(0) => Party::Each,
            Role::Each(_) => Party::OuterEach,
        }
    }

    pub fn who(&self, role: Role) -> String {
        self.called(self.party(role))
    }

    pub fn called(&self, party: Party) -> String {
        let message = match party {
            Party::User => "party-user",
            Party::Target => "party-target",
            Party::Holder => "party-holder",
            Party::Source => "party-source",
            Party::Attacker => "party-attacker",
            Party::Victim => "party-victim",
            Party::Healer => "party-healer",
            Party::Killer => "party-killer",
            Party::Acting => "party-acting",
            Party::Anchor => "party-anchor",
            Party::Owner => "party-owner",
            Party::Other => "party-other",
            Party::Point => "party-point",
            Party::Impact => "party-impact",
            Party::Each => "party-each",
            Party::OuterEach => "party-outer-each",
        };
        phrase!(self, message)
    }

    /// `the target's Strength`, or just `Strength`.
    pub fn owned(&self, role: Role, what: String) -> String {
        match self.party(role) {
            party if party == self.owner => what,
            party => phrase!(self, "owned", owner = self.called(party), what),
        }
    }

    /// ` to the user`, with the preposition of `message`, or nothing if that goes without saying.
    pub fn toward(&self, message: &str, whom: &Whom) -> String {
        spaced((!whom.implied).then(|| phrase!(self, message, whom = whom.name.clone())))
    }

    /// For the effects inside one that picks its own units.
    pub fn on_each(&self) -> Self {
        self.on(Party::Target)
    }

    pub fn on(&self, reached: Party) -> Self {
        Self { reached, implied: Some(reached), ..self.clone() }
    }

    /// Whom an effect reaches, and a writer for which `target` is them.
    pub fn aim(&self, aim: &Aim) -> (Whom, Self) {
        let one = |party| {
            let whom = Whom { name: self.called(party), implied: self.implied == Some(party) };
            (whom, Self { reached: party, ..self.clone() })
        };
        let name = match aim {
            Aim::Reached => return one(self.reached),
            Aim::Unit(role) => return one(self.party(*role)),
            Aim::Everyone(side) => phrase!(self, "pick-all", units = self.side(*side, None, false)),
            Aim::Select(selector) => self.selection(selector),
            Aim::Point(place) => {
                return (Whom { name: self.place(place), implied: false }, self.on(Party::Point));
            }
        };
        (Whom { name, implied: false }, self.on_each())
    }

    /// `enemy`, or with the message for a `state`, `fallen allies`.
    pub(super) fn side(&self, side: Side, state: Option<&str>, one: bool) -> String {
        let message = match side {
            Side::Enemies => "side-enemies",
            Side::Allies => "side-allies",
            Side::All => "side-all",
        };
        let units = phrase!(self, message, one);
        let units = match state {
            Some(state) => phrase!(self, state, units, one),
            None => units,
        };
        // In most triggers the sides are those of whoever gave the status.
        if self.actor == Party::Source && side != Side::All {
            phrase!(self, "side-of-source", units)
        } else {
            units
        }
    }

    pub fn filter(&self, filter: Option<&Formula>) -> Option<String> {
        filter.map(|filter| phrase!(self, "only-if", condition = self.on_each().condition(filter)))
    }

    /// `each enemy within 3 of the target`.
    pub fn each_in(&self, reach: &Reach, within: Option<String>) -> String {
        let units = phrase!(self, "pick-each", units = self.side(reach.side, None, true));
        self.noted(units + &spaced(within), [self.filter(reach.filter.as_ref())])
    }

    /// `the enemy with the lowest Health`.
    pub fn pick(&self, side: Side, state: Option<&str>, count: Option<&Formula>, prefer: &Prefer) -> String {
        let one = count.and_then(Formula::constant) == Some(Number::ONE);
        let units = self.side(side, state, one);
        let Some(count) = count else { return phrase!(self, "pick-all", units) };
        let amount = self.operand(count);
        let candidate = Self { owner: Party::Target, ..self.on_each() };
        match prefer {
            Prefer::Default => phrase!(self, "pick-first", units, one, amount),
            Prefer::Random => phrase!(self, "pick-random", units, one, amount),
            Prefer::Highest(score) => {
                let lowest = negated(score);
                let score = candidate.value(lowest.as_ref().unwrap_or(score));
                phrase!(self, "pick-best", units, one, amount, score, lowest = lowest.is_some())
            }
        }
    }

    fn selection(&self, selector: &Selector) -> String {
        let state = match (selector.living, selector.dead) {
            (true, true) => Some("side-any"),
            (false, true) => Some("side-dead"),
            _ => None,
        };
        let units = self.pick(selector.reach.side, state, selector.count.as_ref(), &selector.prefer);
        let within = selector.within.as_ref().filter(|_| self.has_positions()).map(|radius| {
            phrase!(self, "within", radius = self.operand(radius), center = self.called(self.reached))
        });
        self.noted(units, [within, self.filter(selector.reach.filter.as_ref())])
    }
}
