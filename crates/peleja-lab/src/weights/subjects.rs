//! Finding the units to weigh.

use std::collections::BTreeMap;

use peleja::{Battle, Content, EventKind, Progress, Section, TeamEntry, Unit};

use crate::error::chosen_team;
use crate::paired::{Members, Subject};
use crate::wording::{Wording, wording};
use crate::{Error, Lab, Plan};

/// The units of one team entry, or a team's summons of one definition.
pub(super) struct Weighed<'a> {
    pub content: &'a Content,
    pub team: &'a str,
    pub name: &'a str,
    /// `None` for summons.
    pub entry: Option<TeamEntry<'a>>,
    /// A battle with the first of them in it.
    pub sample: Sample,
}

pub(super) enum Sample {
    /// It is placed, under this name.
    Placed(Battle, String),
    /// The battle's last step summoned it, in the event with this place.
    Summoned(Battle, usize),
}

impl Sample {
    pub fn seed(&self) -> u64 {
        let (Self::Placed(battle, _) | Self::Summoned(battle, _)) = self;
        battle.seed()
    }

    pub fn unit(&self) -> Result<Unit<'_>, Error> {
        let unit = match self {
            Self::Placed(battle, name) => battle.unit_named(name).ok(),
            Self::Summoned(battle, place) => {
                battle.events().nth(*place).and_then(|event| summon(&event.kind))
            }
        };
        unit.ok_or_else(|| Error::Invalid(wording!("absent-unit")))
    }
}

impl Weighed<'_> {
    pub fn subject(&self) -> Subject<'_> {
        let members =
            if self.entry.is_some() { Members::Entry(self.name) } else { Members::Summoned(self.name) };
        Subject { team: self.team, members }
    }
}

fn summon<'a>(event: &EventKind<'a>) -> Option<Unit<'a>> {
    if let EventKind::Spawned { actor: Some(_), target, .. } = *event { Some(target) } else { None }
}

impl Lab {
    pub(super) fn chosen_units<'a>(
        &self,
        content: &'a Content,
        names: &[String],
        plan: Plan,
    ) -> Result<Vec<Weighed<'a>>, Error> {
        let seed = plan.first_seed(content);
        let opening =
            Battle::new(content, seed).map_err(|error| Error::Invalid(Wording::of_error(&error)))?;
        let entries = || content.team_entries().filter(|entry| entry.units().len() > 0);
        let summons = self.first_summons(content, plan);
        let first_team = [chosen_team(content, None)?];
        let mut chosen = Vec::new();
        for name in if names.is_empty() { &first_team } else { names } {
            let is_named = |entry: &TeamEntry| entry.id() == name || entry.units().any(|unit| unit.0 == name);
            let named_entry = entries().find(is_named);
            let is_unit = named_entry.is_some() || summons.keys().any(|(_, unit)| unit == name);
            let is_team = names.is_empty() || !is_unit;
            let placed: Vec<_> = match is_team {
                true => entries().filter(|entry| entry.team() == name).collect(),
                false => named_entry.into_iter().collect(),
            };
            let before = chosen.len();
            chosen.extend(placed.into_iter().map(|entry| {
                let first = entry.units().next().map_or("", |unit| unit.0);
                let sample = Sample::Placed(opening.clone(), first.to_owned());
                Weighed { content, team: entry.team(), name: entry.id(), entry: Some(entry), sample }
            }));
            for (&(team, unit), &run) in
                summons.iter().filter(|((team, unit), _)| name == if is_team { team } else { unit })
            {
                let sample = self
                    .set_up(content, seed.wrapping_add(run))
                    .and_then(|battle| self.monitor.unless_given_up(|| summoning(battle, (team, unit)))?);
                chosen.extend(sample.map(|sample| Weighed {
                    content,
                    team,
                    name: unit,
                    entry: None,
                    sample,
                }));
            }
            if chosen.len() == before && !self.monitor.is_stopped() {
                let known = entries().map(|entry| entry.id()).chain(summons.keys().map(|(_, unit)| *unit));
                return Err(match content.definition(Section::Unit, name) {
                    Some(_) => Error::Invalid(wording!("never-summoned", name = format!("{name:?}"))),
                    None => Error::unknown("unit_in_teams", name, known),
                });
            }
        }
        Ok(chosen)
    }

    fn set_up(&self, content: &Content, seed: u64) -> Option<Battle> {
        let mut battle = Battle::new(content, seed).ok()?;
        self.players.take_over(&mut battle).ok()?;
        Some(battle)
    }

    /// By team and definition, the first run in which that is summoned.
    fn first_summons<'a>(&self, content: &'a Content, plan: Plan) -> BTreeMap<(&'a str, &'a str), u64> {
        let seed = plan.first_seed(content);
        let teams = content.team_names().collect::<Vec<_>>();
        self.monitor.expect_more(plan.runs);
        let play = |found: &mut BTreeMap<_, _>, run: u64| {
            let Some(mut battle) = self.set_up(content, seed.wrapping_add(run)) else { return };
            step_until(&mut battle, |battle| {
                for unit in battle.events().filter_map(|event| summon(&event.kind)) {
                    if let Some(definition) = content.definition(Section::Unit, unit.definition().id()) {
                        found.entry((teams[unit.team().index()], definition.id())).or_insert(run);
                    }
                }
                None::<()>
            });
        };
        let mut earliest = BTreeMap::new();
        self.spread(0..plan.runs, BTreeMap::new, play, |found, _| {
            for (key, run) in found {
                earliest.entry(key).and_modify(|first: &mut u64| *first = run.min(*first)).or_insert(run);
            }
        });
        earliest
    }
}

/// The battle, just after the team has first summoned the unit.
fn summoning(mut battle: Battle, wanted: (&str, &str)) -> Option<Sample> {
    let is_wanted = |unit: Unit| (unit.team().name(), unit.definition().id()) == wanted;
    let place = step_until(&mut battle, |battle| {
        battle.events().position(|it| summon(&it.kind).is_some_and(is_wanted))
    })?;
    Some(Sample::Summoned(battle, place))
}

/// Steps until `look` finds something, or the battle ends or fails.
fn step_until<T>(battle: &mut Battle, mut look: impl FnMut(&Battle) -> Option<T>) -> Option<T> {
    loop {
        let progress = battle.step().ok()?;
        let found = look(battle);
        if found.is_some() || progress != Progress::Running {
            return found;
        }
    }
}
