//! The content and the set-up, which saves, replays and sessions all start with.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashMap;

use super::saved::{self, stored};
use crate::battle::{Blueprint, Error};
use crate::content::model::{Mode, Scenario, ScriptAction, ScriptTarget, Settings};
use crate::content::{self, Content, Kind, Name, Written};
use crate::messages::message;
use crate::number::Time;

stored! {
    struct Origins {
        /// Oldest first.
        revisions: Vec<Revision>,
        /// The revision whose scenario the battle is, unless it has a `setup`.
        scenario_of: u32,
        setup: Option<Setup>,
    }
}

stored! { struct Revision (number: u32, content: Arc<Written>) {} }

stored! {
    struct Setup {
        realtime: bool,
        teams: Vec<String>,
        max_rounds: u32,
        max_seconds: Time,
        host_moves: bool,
        endless: bool,
        alliances: Vec<Vec<Box<str>>>,
    }
}

impl Revision {
    pub fn of(revision: &content::Revision) -> Self {
        Self { number: revision.number, content: revision.written().clone() }
    }

    /// The content that `stored` make, after `earlier`.
    pub fn open(earlier: Option<&Content>, stored: &[Self]) -> Result<Content, Error> {
        let first = earlier.map_or(0, |content| content.latest().number);
        let numbers = [first].into_iter().chain(stored.iter().map(|revision| revision.number));
        let rise = numbers.chain([u32::MAX >> 1]).is_sorted_by(|earlier, later| earlier < later);
        match earlier {
            Some(content) if stored.is_empty() => Ok(content.clone()),
            _ if stored.is_empty() || !rise => Err(Error::Unreadable(
                message!("damaged", format = "file", cause = message!("damage_to_content")).into(),
            )),
            _ => Ok(Content::open(earlier, stored.iter().map(|it| (it.number, &it.content)))?),
        }
    }
}

impl Origins {
    /// With every revision.
    pub fn of(content: &Content, blueprint: &Blueprint) -> Self {
        Self::keeping(content, blueprint, |_| true)
    }

    /// With the latest revision, and the others that `state` uses.
    pub fn used_by(state: &saved::State, content: &Content, blueprint: &Blueprint) -> Self {
        let mut blueprint = blueprint.clone();
        if content.latest().scenario.as_ref().is_some_and(|latest| are_alike(latest, &blueprint.scenario)) {
            blueprint.revisions = blueprint.revisions.and(Some(content.revisions().len()));
        }
        let used = used_revisions(state, content, &blueprint);
        Self::keeping(content, &blueprint, |number| used.contains(&number))
    }

    fn keeping(content: &Content, blueprint: &Blueprint, is_kept: impl Fn(u32) -> bool) -> Self {
        let settings = &blueprint.scenario.settings;
        let setup = || Setup {
            realtime: settings.mode == Mode::Realtime,
            teams: settings.teams.iter().map(|team| team.to_string()).collect(),
            max_rounds: settings.max_rounds,
            max_seconds: settings.max_seconds,
            host_moves: settings.host_moves,
            endless: settings.endless,
            alliances: settings.named_alliances().map(|teams| teams.map(Into::into).collect()).collect(),
        };
        let kept = content.revisions().iter().filter(|revision| is_kept(revision.number));
        Self {
            revisions: kept.map(|revision| Revision::of(revision)).collect(),
            scenario_of: scenario_revision(content, blueprint).unwrap_or(0),
            setup: blueprint.revisions.is_none().then(setup),
        }
    }

    pub fn open(&self) -> Result<(Content, Blueprint), Error> {
        let content = Revision::open(None, &self.revisions)?;
        let blueprint = self.blueprint_in(&content)?;
        Ok((content, blueprint))
    }

    pub fn blueprint_in(&self, content: &Content) -> Result<Blueprint, Error> {
        if let Some(setup) = &self.setup {
            return Blueprint::custom(
                Settings {
                    mode: if setup.realtime { Mode::Realtime } else { Mode::Turns },
                    max_rounds: setup.max_rounds,
                    max_seconds: setup.max_seconds,
                    host_moves: setup.host_moves,
                    endless: setup.endless,
                    teams: setup.teams.iter().map(|team| team.as_str().into()).collect(),
                    ..Settings::default()
                },
                &setup.alliances,
            );
        }
        let place = content.revisions().iter().position(|revision| revision.number == self.scenario_of);
        let scenario = place.and_then(|place| content.revisions()[place].scenario.clone());
        let missing = || {
            Error::Unreadable(
                message!("damaged", format = "file", cause = message!("damage_to_scenario")).into(),
            )
        };
        Ok(Blueprint { scenario: scenario.ok_or_else(missing)?, revisions: place.map(|place| place + 1) })
    }
}

fn scenario_revision(content: &Content, blueprint: &Blueprint) -> Option<u32> {
    Some(content.revisions()[blueprint.revisions? - 1].number)
}

/// Whether a battle of one could as well be of the other. A script's effects belong to one revision.
fn are_alike(one: &Scenario, other: &Scenario) -> bool {
    let mut placements = one.placements.iter().zip(&other.placements);
    let mut script = one.script.iter().zip(&other.script);
    one.settings == other.settings
        && (one.placements.len(), one.script.len()) == (other.placements.len(), other.script.len())
        && placements.all(|(a, b)| {
            (&a.name, a.kind, a.team, a.at, a.arrives) == (&b.name, b.kind, b.team, b.at, b.arrives)
        })
        && script.all(|(a, b)| {
            let has_same_target = match (a.target, b.target) {
                (ScriptTarget::Unit(a), ScriptTarget::Unit(b)) => a == b,
                (ScriptTarget::Point(a), ScriptTarget::Point(b)) => a == b,
                _ => false,
            };
            (a.due, a.actor) == (b.due, b.actor)
                && has_same_target
                && match (a.action, b.action) {
                    (ScriptAction::Use(a), ScriptAction::Use(b)) => a == b,
                    (ScriptAction::Walk(a), ScriptAction::Walk(b)) => a == b,
                    _ => false,
                }
        })
}

fn used_revisions(state: &saved::State, content: &Content, blueprint: &Blueprint) -> BTreeSet<u32> {
    let mut used: BTreeSet<_> =
        scenario_revision(content, blueprint).into_iter().chain([content.latest().number]).collect();
    if content.revisions().len() == 1 {
        return used;
    }
    let mut last_to_define = HashMap::default();
    for revision in content.revisions() {
        last_to_define.extend(revision.defined.iter().map(|name| (*name, revision.number)));
    }
    let compiled = content.compiled();
    state.mentions(|(kind, id, revision)| {
        let name = match kind {
            Kind::Unit => compiled.kinds.id(id).map(Name::Kind),
            Kind::Status => compiled.statuses.id(id).map(Name::Status),
            Kind::Stat => compiled.stats.id(id).map(Name::Stat),
            _ => compiled.abilities.id(id).map(Name::Ability),
        };
        used.extend(revision.or_else(|| last_to_define.get(&name?).copied()));
    });
    // Every unit has every stat, even one that the latest revision has dropped.
    used.extend(compiled.stats.iter().filter_map(|(stat, _)| last_to_define.get(&Name::Stat(stat))));
    // An old definition can name another, which a later revision changed and a still later one dropped.
    for revision in content.revisions() {
        if used.contains(&revision.number) {
            used.extend(revision.defined.iter().map(|name| last_to_define[name]));
        }
    }
    used
}
