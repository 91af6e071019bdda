//! The commands that change the battle, other than an ability's use.

use peleja::{Battle, Control, Effect, Error, Number, Point, Section, Spawn, Stage, Unit, UnitId};

use super::encounter::Encounter;
use super::grammar::{Keyword, Slot, Value, Values, Verb};
use super::levels;
use super::words::{Words, say};

const HEALTH: &str = "health";
const DEFAULT_DAMAGE_TYPE: &str = "physical";

/// Why a command did nothing.
pub enum CommandError {
    Engine(Error),
    Message(String),
}

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        Self::Engine(error)
    }
}

/// A line that tells the result, where the events do not.
type Outcome = Result<Option<String>, CommandError>;

/// After an error the table is half changed, so this is done on a copy.
pub fn apply(encounter: &mut Encounter, verb: Verb, values: &Values, line: &str, words: Words) -> Outcome {
    let named = values.units(Slot::Lineup);
    match verb {
        Verb::Dice => encounter.settings.real_dice = values.has(Keyword::Real),
        Verb::Order if values.has(Keyword::Auto) => encounter.settings.order.clear(),
        Verb::Order => {
            let first: Vec<_> = named.iter().map(|unit| unit.number()).collect();
            encounter.settings.order.retain(|number| !first.contains(number));
            encounter.settings.order.splice(0..0, first);
        }
        _ => {}
    }
    encounter.begin(line);
    let notice = match (verb, values.unit(Slot::Unit)) {
        (_, Some(unit)) => on_unit(encounter, verb, unit, values, words)?,
        (Verb::Next, _) => {
            if encounter.waiting().is_some() {
                encounter.call(Battle::end_turn)?;
            }
            encounter.play_on()?;
            None
        }
        (Verb::Move, _) => walk(encounter, values.point(Slot::Cell).unwrap_or_default(), words)?,
        (Verb::Choose, _) => choose(encounter, values.whole(Slot::Count).unwrap_or(0), words)?,
        (Verb::Tactics, _) if encounter.battle.question().is_some() => {
            encounter.call(super::question::settle)?;
            None
        }
        (Verb::Tactics, _) => by_tactics(encounter, words)?,
        (Verb::Hand | Verb::Auto, _) => {
            let control = if verb == Verb::Hand {
                Control::Host
            } else {
                values.control(Slot::Player).unwrap_or_default()
            };
            let units = values.units(Slot::Group);
            units.iter().try_for_each(|&unit| encounter.battle.set_control(unit, control))?;
            Some(levels::notice(control, &labels(&encounter.battle, &units), words))
        }
        (Verb::Dice, _) => {
            Some(say!(words, if encounter.settings.real_dice { "now-real-dice" } else { "now-auto-dice" }))
        }
        (Verb::Order, _) if encounter.settings.order.is_empty() => Some(say!(words, "now-agility")),
        (Verb::Order, _) => {
            encounter.keep_order(&named)?;
            Some(say!(words, "now-order", names = labels(&encounter.battle, &named)))
        }
        _ => add(encounter, values, words)?,
    };
    if verb != Verb::Next
        && (encounter.battle.acting().is_some()
            || encounter.step_error.is_some()
            || encounter.battle.question().is_some()
            || matches!(verb, Verb::Tactics | Verb::Choose))
    {
        encounter.play_on()?;
    }
    Ok(notice)
}

fn labels(battle: &Battle, units: &[UnitId]) -> String {
    super::parse::listed(units.iter().filter_map(|&unit| battle.unit(unit).ok()).map(|unit| unit.label()))
}

fn choose(encounter: &mut Encounter, number: u32, words: Words) -> Outcome {
    let nothing = || CommandError::Message(say!(words, "nothing-to-choose"));
    let unit = super::question::asked(encounter).ok_or_else(nothing)?.id();
    let most = encounter.battle.question().map_or(0, |question| question.options.len());
    if !(1..=most).contains(&(number as usize)) {
        return Err(CommandError::Message(say!(words, "no-such-option", most = most)));
    }
    encounter.call(|battle| battle.answer(unit, number - 1))?;
    Ok(None)
}

fn walk(encounter: &mut Encounter, to: Point, words: Words) -> Outcome {
    let unit = encounter.actor(words).map_err(CommandError::Message)?.id();
    encounter.call(|battle| battle.walk(unit, to))?;
    Ok(None)
}

fn by_tactics(encounter: &mut Encounter, words: Words) -> Outcome {
    let unit = encounter.actor(words).map_err(CommandError::Message)?.id();
    encounter.battle.set_control(unit, Control::Tactics)?;
    while encounter.battle.acting().is_some()
        && encounter.battle.outcome().is_none()
        && super::question::asked(encounter).is_none()
    {
        encounter.call(Battle::step)?;
    }
    if encounter.battle.unit(unit).is_ok() {
        encounter.battle.set_control(unit, Control::Host)?;
    }
    Ok(None)
}

fn on_unit(encounter: &mut Encounter, verb: Verb, id: UnitId, values: &Values, words: Words) -> Outcome {
    let unit = encounter.battle.unit(id)?;
    let label = unit.label().to_string();
    let amount = values.number(Slot::Amount).unwrap_or_default();
    let effect = match verb {
        Verb::Remove => return Ok(encounter.call(|battle| battle.despawn(id)).map(|()| None)?),
        Verb::Halt => {
            return Ok(encounter
                .call(|battle| battle.halt(id))
                .map(|()| Some(say!(words, "now-hand", names = label)))?);
        }
        Verb::Health | Verb::Set | Verb::Heal => {
            let level = values.get(Slot::Level).cloned().unwrap_or(Value::Change(amount));
            return set(encounter, id, values.text(Slot::Quantity).unwrap_or(HEALTH), &level, words);
        }
        Verb::Equip | Verb::Unequip if unit.has_arrived() => {
            return change_gear(encounter, verb, id, values, words);
        }
        _ if !unit.is_alive() => return Err(absent(unit, words)),
        Verb::Grant | Verb::Revoke | Verb::Transform => {
            return change_gear(encounter, verb, id, values, words);
        }
        Verb::Place => {
            let at = values.point(Slot::Cell).unwrap_or_default();
            encounter.battle.place(id, at)?;
            let cell = encounter.battle.map().and_then(|map| map.cell_name(at)).unwrap_or_default();
            return Ok(Some(say!(words, "now-placed", name = label, cell = cell)));
        }
        Verb::Damage => Effect::hazard(amount, values.text(Slot::DamageType).unwrap_or(DEFAULT_DAMAGE_TYPE)),
        Verb::Clear => Effect::remove_status(values.text(Slot::HeldStatus).unwrap_or_default()),
        _ => {
            let status = values.text(Slot::Status).unwrap_or_default();
            let stacks = values.whole(Slot::Stacks);
            let duration = values.number(Slot::Duration);
            match duration.is_some() && unit.statuses().any(|held| held.definition().id() == status) {
                true => Effect::modify_status(status, stacks, duration),
                false => Effect::apply_status(status, stacks, duration),
            }
        }
    };
    encounter.call(|battle| battle.apply(id, id, &effect))?;
    Ok(None)
}

fn change_gear(encounter: &mut Encounter, verb: Verb, id: UnitId, values: &Values, words: Words) -> Outcome {
    let unit = encounter.battle.unit(id)?;
    let named = verb.parts().last().and_then(|part| values.text(part.slot()));
    let is_so_already = match verb {
        Verb::Grant => named.is_some_and(|ability| unit.ability(ability).is_some()),
        Verb::Transform => named
            .map_or(!unit.is_transformed(), |form| unit.is_transformed() && unit.definition().id() == form),
        _ => false,
    };
    let notice = is_so_already.then(|| say!(words, "now-unchanged", name = unit.label()));
    encounter.call(|battle| match (verb, named) {
        (Verb::Equip, Some(item)) => battle.equip(id, item),
        (Verb::Unequip, Some(item)) => battle.unequip(id, item),
        (Verb::Grant, Some(ability)) => battle.grant_ability(id, ability),
        (Verb::Revoke, Some(ability)) => battle.revoke_ability(id, ability),
        (_, Some(form)) => battle.transform(id, form),
        (_, None) => battle.transform_back(id),
    })?;
    Ok(notice)
}

fn absent(unit: Unit, words: Words) -> CommandError {
    CommandError::Message(say!(
        words,
        if unit.has_arrived() { "is-dead" } else { "is-away" },
        name = unit.label()
    ))
}

/// Sets a resource or a base stat. Health above 0 brings back the dead.
fn set(encounter: &mut Encounter, id: UnitId, name: &str, level: &Value, words: Words) -> Outcome {
    let unit = encounter.battle.unit(id)?;
    let resource = unit.resource(name);
    let base = || {
        Ok::<_, Error>(
            unit.explain(name)?.lines().find(|line| line.stage == Stage::Base).map(|line| line.result),
        )
    };
    let now = match resource {
        Some(value) => value,
        None => base()?.unwrap_or_default(),
    };
    let wanted = match *level {
        Value::Change(change) => now.checked_add(change),
        Value::Number(number) => Some(number),
        _ => None,
    };
    let change = wanted.and_then(|wanted| wanted.checked_sub(now));
    let (wanted, change) =
        wanted.zip(change).ok_or_else(|| CommandError::Message(say!(words, "too-large")))?;
    let effect = match resource {
        None => None,
        Some(_) if unit.is_alive() => Some(Effect::modify_resource(name, change)),
        Some(_) if name == HEALTH && unit.has_arrived() && wanted > Number::ZERO => {
            Some(Effect::revive(Some(wanted)))
        }
        Some(_) => return Err(absent(unit, words)),
    };
    encounter.call(|battle| match &effect {
        Some(effect) => battle.apply(id, id, effect),
        None => battle.set_base_stat(id, name, wanted),
    })?;
    // A unit that vanishes when it dies has nothing more to tell.
    let Ok(unit) = encounter.battle.unit(id) else { return Ok(None) };
    let value = match unit.resources().find(|resource| resource.name == name) {
        Some(resource) => format!("{}/{}", words.number(resource.value), words.number(resource.maximum)),
        None => words.number(unit.stat(name)?),
    };
    Ok(Some(say!(
        words,
        "now-value",
        name = unit.label(),
        what = encounter.battle.content().stat_name(name, words.0),
        value = value
    )))
}

/// The newcomer is played by hand if anyone on its team is.
fn add(encounter: &mut Encounter, values: &Values, words: Words) -> Outcome {
    let battle = &encounter.battle;
    let kind = values.text(Slot::Kind).unwrap_or_default();
    let alike: Vec<_> = battle.units().filter(|unit| unit.original_definition().id() == kind).collect();
    let team = values.text(Slot::Team).or(alike.first().map(|unit| unit.team().name())).ok_or_else(|| {
        CommandError::Message(say!(
            words,
            "which-team",
            names = super::parse::listed(battle.teams().map(|team| team.name()))
        ))
    })?;
    let spawn = match (battle.content().definition(Section::Unit, kind), alike.first()) {
        (None, Some(&unit)) => Spawn::like(unit).team(team),
        _ => Spawn::new(kind, team),
    };
    let is_free = |name: &String| battle.units().all(|unit| unit.name() != **name) && !name.contains('#');
    let name = match values.text(Slot::Name).map(str::to_owned) {
        Some(name) if is_free(&name) && !name.trim().is_empty() => Some(name),
        Some(name) => return Err(CommandError::Message(say!(words, "name-taken", name = name))),
        None => (alike.len() + 1..=alike.len() + 1 + battle.units().count())
            .map(|number| format!("{kind}_{number}"))
            .find(is_free),
    };
    // By hand if any of its team is, or else as the first of them.
    let mates = battle.units().filter(|unit| unit.team().name() == team);
    let control =
        mates.map(|unit| unit.control()).min_by_key(|&own| own != Control::Host).unwrap_or_default();
    let spawn = name.into_iter().fold(spawn, Spawn::named);
    let unit = encounter.call(|battle| battle.spawn(&spawn))?;
    encounter.battle.set_control(unit, control)?;
    let unit = encounter.battle.unit(unit)?;
    Ok((encounter.battle.steps() > 0).then(|| say!(words, "now-added", name = unit.label())))
}
