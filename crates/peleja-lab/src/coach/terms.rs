//! The things that a row of tactics can ask about, each as a formula and as its value in a battle.

use std::collections::BTreeSet;

use peleja::{Battle, Mode, Number, Section, Unit};

/// A number that a unit has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Quantity {
    IsA(String),
    Tag(String),
    Stacks(String),
    Resource(String),
    HealthShare,
    MaxHealth,
    Charges(String),
    Cooldown(String),
    Distance,
}

/// Whose quantity it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Actor,
    Target,
    /// How many of a side have any of it.
    Count(Side),
    Lowest(Side),
    Sum(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    Enemies,
    Allies,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Term {
    Round,
    Time,
    EnemiesAlive,
    Of(Subject, Quantity),
}

/// An id as a formula takes it.
fn word(id: &str) -> String {
    let is_plain = id.starts_with(|first: char| first.is_ascii_alphabetic())
        && id.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !id.trim_start_matches(['d', 'D']).starts_with(|next: char| next.is_ascii_digit());
    if is_plain { id.to_owned() } else { format!("'{id}'") }
}

impl Quantity {
    fn formula(&self, unit: &str) -> String {
        match self {
            Self::IsA(id) => format!("is_a({unit}, {})", word(id)),
            Self::Tag(tag) => format!("has_tag({unit}, {})", word(tag)),
            Self::Stacks(id) => format!("stacks_of({unit}, {})", word(id)),
            Self::Resource(name) => format!("{unit}.{name}"),
            Self::HealthShare => format!("{unit}.health / {unit}.max_health"),
            Self::MaxHealth => format!("{unit}.max_health"),
            Self::Charges(id) => format!("charges_of({unit}, {})", word(id)),
            Self::Cooldown(id) => format!("cooldown_of({unit}, {})", word(id)),
            Self::Distance => format!("distance(actor, {unit})"),
        }
    }

    fn value(&self, unit: &Unit, actor: &Unit) -> f64 {
        let max_health = || unit.stat(peleja::Stat::MAX_HEALTH).unwrap_or(Number::ONE).to_f64();
        match self {
            Self::IsA(id) => f64::from(unit.definition().id() == id),
            Self::Tag(tag) => f64::from(unit.has_tag(tag)),
            Self::Stacks(id) => unit
                .statuses()
                .filter(|status| status.definition().id() == id)
                .map(|it| f64::from(it.stacks()))
                .fold(0.0, |a, b| a + b),
            Self::Resource(name) => unit.resource(name).unwrap_or_default().to_f64(),
            Self::HealthShare => unit.health().to_f64() / max_health(),
            Self::MaxHealth => max_health(),
            Self::Charges(id) => unit.ability(id).and_then(|ability| ability.charges()).unwrap_or(0).into(),
            Self::Cooldown(id) => unit.ability(id).map_or(0.0, |ability| ability.cooldown().to_f64()),
            Self::Distance => {
                let [from, to] = [actor, unit].map(Unit::position);
                let [across, up] = [to.x.to_f64() - from.x.to_f64(), to.y.to_f64() - from.y.to_f64()];
                let radius = unit.stat(peleja::Stat::RADIUS).unwrap_or_default().to_f64();
                ((across * across + up * up).sqrt() - radius).max(0.0)
            }
        }
    }

    fn is_yes_or_no(&self) -> bool {
        matches!(self, Self::IsA(_) | Self::Tag(_))
    }
}

impl Term {
    pub fn formula(&self) -> String {
        let name = |side: &Side| if *side == Side::Allies { "allies" } else { "enemies" };
        match self {
            Self::Round => "round".to_owned(),
            Self::Time => "time".to_owned(),
            Self::EnemiesAlive => "enemies_alive".to_owned(),
            Self::Of(Subject::Actor, quantity) => quantity.formula("actor"),
            Self::Of(Subject::Target, quantity) => quantity.formula("target"),
            Self::Of(Subject::Count(side), quantity) => {
                let test = if quantity.is_yes_or_no() { "" } else { " > 0" };
                format!("count({}, {}{test})", name(side), quantity.formula("each"))
            }
            Self::Of(Subject::Lowest(side), quantity) => {
                format!("lowest({}, {})", name(side), quantity.formula("each"))
            }
            Self::Of(Subject::Sum(side), quantity) => {
                format!("sum({}, {})", name(side), quantity.formula("each"))
            }
        }
    }

    /// Rounded to what reads well in a formula.
    pub fn value(&self, battle: &Battle, actor: &Unit, target: &Unit) -> f64 {
        let is_ally = |unit: &Unit| unit.team().index() == actor.team().index();
        let living = |side: Side| {
            battle.units().filter(move |unit| unit.is_alive() && is_ally(unit) == (side == Side::Allies))
        };
        let value = match self {
            Self::Round => battle.round().into(),
            Self::Time => battle.time().to_f64(),
            Self::EnemiesAlive => living(Side::Enemies).count() as f64,
            Self::Of(subject, quantity) => {
                let of = |unit: Unit| quantity.value(&unit, actor);
                match *subject {
                    Subject::Actor => of(*actor),
                    Subject::Target => of(*target),
                    Subject::Count(side) => living(side).map(of).filter(|&value| value > 0.0).count() as f64,
                    Subject::Lowest(side) => living(side).map(of).reduce(f64::min).unwrap_or(0.0),
                    Subject::Sum(side) => living(side).map(of).fold(0.0, |total, value| total + value),
                }
            }
        };
        (value * 100.0).round() / 100.0
    }

    pub fn reads_target(&self) -> bool {
        matches!(self, Self::Of(Subject::Target, _))
    }

    pub fn is_yes_or_no(&self) -> bool {
        matches!(self, Self::Of(Subject::Actor | Subject::Target, quantity) if quantity.is_yes_or_no())
    }

    /// Adds what might matter to `actor`, going by what is in the battle now.
    pub fn gather(battle: &Battle, actor: &Unit, terms: &mut BTreeSet<Self>) {
        let health = || Quantity::Resource("health".to_owned());
        let mut add = |subject, quantity| terms.insert(Self::Of(subject, quantity));
        for resource in actor.resources().filter(|resource| word(resource.name) == resource.name) {
            add(Subject::Actor, Quantity::Resource(resource.name.to_owned()));
        }
        for ability in actor.abilities().filter(|ability| ability.charges().is_some()) {
            add(Subject::Actor, Quantity::Charges(ability.definition().id().to_owned()));
        }
        for quantity in [health(), Quantity::HealthShare, Quantity::MaxHealth] {
            add(Subject::Target, quantity);
        }
        add(Subject::Lowest(Side::Enemies), health());
        add(Subject::Lowest(Side::Allies), health());
        add(Subject::Sum(Side::Enemies), health());
        if battle.mode() == Mode::Realtime {
            add(Subject::Target, Quantity::Distance);
            add(Subject::Lowest(Side::Enemies), Quantity::Distance);
        }
        for unit in battle.units().filter(Unit::is_alive) {
            let is_actor = unit.id() == actor.id();
            let side = if unit.team().index() == actor.team().index() { Side::Allies } else { Side::Enemies };
            let definition = unit.definition();
            let kind = battle.content().definition(Section::Unit, definition.id());
            let statuses =
                unit.statuses().map(|status| Quantity::Stacks(status.definition().id().to_owned()));
            let cooling = unit.abilities().filter(|ability| ability.cooldown() > Number::ZERO);
            let cooldowns = cooling.map(|ability| Quantity::Cooldown(ability.definition().id().to_owned()));
            for quantity in statuses.chain(cooldowns) {
                add(if is_actor { Subject::Actor } else { Subject::Count(side) }, quantity.clone());
                if !is_actor || matches!(quantity, Quantity::Stacks(_)) {
                    add(Subject::Target, quantity);
                }
            }
            let tags = definition.tags().map(|tag| Quantity::Tag(tag.to_owned()));
            for quantity in kind.map(|kind| Quantity::IsA(kind.id().to_owned())).into_iter().chain(tags) {
                add(Subject::Count(side), quantity.clone());
                add(Subject::Target, quantity);
            }
        }
        terms.extend([
            Self::EnemiesAlive,
            if battle.mode() == Mode::Turns { Self::Round } else { Self::Time },
        ]);
    }
}
