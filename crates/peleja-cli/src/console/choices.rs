//! What can be named at each place of a command.

use peleja::{Battle, Definition, Section, Unit};

use super::grammar::{Keyword, Slot, Value, Values};
use super::levels;
use super::names::Choice;
use super::words::Words;

pub fn choices(slot: Slot, so_far: &Values, battle: &Battle, words: Words) -> Vec<Choice<Value>> {
    let defined = |definition: Definition| named(definition.id(), definition.name(words.0));
    let quantity = |name: &str| named(name, battle.content().stat_name(name, words.0));
    let section = |section| battle.content().definitions(section).map(defined);
    let keyword = |keyword: Keyword| words.spelt("word", keyword.key(), Value::Keyword(keyword));
    let subject = so_far.unit(Slot::Unit).and_then(|unit| battle.unit(unit).ok());
    let units = || battle.units().map(|each| unit(each).likely(true));
    let teams = || {
        battle.teams().map(|team| {
            let members = battle.units().filter(|unit| unit.team().index() == team.index());
            Choice::new(Value::Units(members.map(|unit| unit.id()).collect()), team.name(), team.label())
        })
    };
    match slot {
        Slot::Ability => battle
            .acting()
            .iter()
            .flat_map(Unit::abilities)
            .map(|ability| defined(ability.definition()))
            .collect(),
        Slot::Target => targets(so_far, battle),
        Slot::Unit => units().collect(),
        Slot::Group => {
            let everyone = Value::Units(battle.units().map(|unit| unit.id()).collect());
            let all = words.spelt("word", Keyword::All.key(), everyone);
            units().chain(teams()).chain(all).collect()
        }
        Slot::Lineup => units().chain(teams()).chain(keyword(Keyword::Auto)).collect(),
        Slot::Status => section(Section::Status).collect(),
        Slot::HeldStatus => {
            distinct(subject.iter().flat_map(Unit::statuses).map(|status| defined(status.definition())))
        }
        Slot::Item => section(Section::Item).collect(),
        Slot::HeldItem => distinct(subject.iter().flat_map(Unit::items).map(defined)),
        Slot::NewAbility => section(Section::Ability).collect(),
        Slot::HeldAbility => {
            subject.iter().flat_map(Unit::abilities).map(|ability| defined(ability.definition())).collect()
        }
        Slot::Form => section(Section::Unit).collect(),
        Slot::DamageType => section(Section::DamageType).collect(),
        // A unit that is written out in its team is in no section.
        Slot::Kind => distinct(
            section(Section::Unit).chain(battle.units().map(|unit| defined(unit.original_definition()))),
        ),
        Slot::Team => battle.teams().map(|team| named(team.name(), team.label())).collect(),
        Slot::Quantity => {
            let resources =
                subject.iter().flat_map(Unit::resources).map(|resource| quantity(resource.name).likely(true));
            resources.chain(subject.iter().flat_map(Unit::stats).map(|(name, _)| quantity(name))).collect()
        }
        Slot::Definition => {
            let all = [Section::Ability, Section::Status, Section::Item, Section::DamageType].into_iter();
            let all = all.flat_map(|section| battle.content().definitions(section));
            let name =
                |definition: Definition| Value::Definition(definition.section(), definition.id().into());
            distinct(all.map(|definition| Choice { value: name(definition), ..defined(definition) }))
        }
        Slot::Roller => [Keyword::Real, Keyword::Auto].map(keyword).concat(),
        Slot::Player | Slot::Searcher => levels::choices(slot, words),
        Slot::Ruling => Keyword::RULINGS.map(keyword).concat(),
        Slot::Cell
        | Slot::Level
        | Slot::Amount
        | Slot::Duration
        | Slot::Stacks
        | Slot::Count
        | Slot::Roll
        | Slot::Name => Vec::new(),
    }
}

/// The acting unit's action for the ability that has been chosen.
pub fn chosen_action<'a>(so_far: &Values, battle: &'a Battle) -> Option<peleja::Action<'a>> {
    let ability = so_far.text(Slot::Ability)?;
    let actions = battle.actions(battle.acting()?.id()).ok()?;
    actions.into_iter().find(|action| action.ability.id() == ability)
}

/// Everyone, so that a wrong target is told why; those that the ability is meant for are the likely ones.
fn targets(so_far: &Values, battle: &Battle) -> Vec<Choice<Value>> {
    let action = chosen_action(so_far, battle);
    let is_meant = |unit: Unit| {
        action.as_ref().is_some_and(|action| action.targets.iter().any(|target| target.0 == unit.id()))
    };
    battle.units().map(|target| unit(target).likely(is_meant(target))).collect()
}

fn unit(unit: Unit) -> Choice<Value> {
    Choice::new(Value::Units(vec![unit.id()]), unit.name(), unit.label())
}

fn named(id: &str, label: String) -> Choice<Value> {
    Choice::new(Value::Text(id.into()), id, label)
}

/// The first of each id.
fn distinct(choices: impl Iterator<Item = Choice<Value>>) -> Vec<Choice<Value>> {
    let mut seen = std::collections::BTreeSet::new();
    choices.filter(|choice| seen.insert(choice.id.clone())).collect()
}
