//! Converts the saves and replays of format version 1, whose sessions were replays too.
//!
//! They held the content's source files, which the reader opens in its lenient mode, and the engine's rows with their
//! dense ids. A replay's checksums were of those rows, so they are dropped.

mod numbering;
mod rows;
mod state;

use std::sync::Arc;

use super::origins::Setup;
use super::{Format, Origins, Revision, SaveFile};
use crate::battle::replay::{Chapter, ReplayFile, UNVERIFIABLE};
use crate::battle::spawn::Spawning;
use crate::battle::{Aim, Control, Effect, Error, Input, LiveStatuses, Patch, Rulings, Spawn};
use crate::content::{Bundle, Forgiven, Written};
use crate::messages::message;

/// The revision of the rules in the release that wrote version 1.
const RULES: u32 = 1;

pub(super) fn save(body: &[u8]) -> Result<SaveFile, Error> {
    let mut save: rows::Save = postcard::from_bytes(body).map_err(|error| Format::SAVE.undecodable(error))?;
    let origins = origins(&mut save.origins)?;
    let (content, blueprint) = origins.open()?;
    let state = state::convert(&save, &content, &blueprint.scenario.settings);
    let state = state.ok_or_else(|| Format::SAVE.damaged(message!("damage_to_state")))?;
    Ok(SaveFile { origins, state, rules: RULES })
}

pub(super) fn replay(body: &[u8]) -> Result<ReplayFile, Error> {
    let mut replay: rows::Replay =
        postcard::from_bytes(body).map_err(|error| Format::REPLAY.undecodable(error))?;
    let origins = origins(&mut replay.origins)?;
    let mut latest = origins.revisions.len() as u32;
    let mut calls = Vec::with_capacity(replay.entries.len());
    for entry in replay.entries {
        calls.push((input(entry.input, &mut latest)?, !entry.succeeded, 0));
    }
    let calls = calls.iter().map(|(input, failed, digest)| (input, *failed, *digest));
    let chapters = vec![Chapter { rules: UNVERIFIABLE, ..Chapter::of(calls) }];
    Ok(ReplayFile { origins, seed: replay.seed, start: None, chapters })
}

/// `latest` is the number of the revision before them.
fn revisions(bundles: Vec<rows::Bundle>, latest: &mut u32) -> Result<Vec<Revision>, Error> {
    let convert = |rows::Bundle { entry, files, includes, overrides, built_in }| {
        let stored = Some(Forgiven::default());
        let bundle = Bundle { entry, files, includes, overrides, built_in, stored, assignments: Vec::new() };
        *latest += 1;
        Ok(Revision { number: *latest, content: Arc::new(Written::of(Arc::new(bundle))?) })
    };
    bundles.into_iter().map(convert).collect()
}

fn origins(old: &mut rows::Origins) -> Result<Origins, Error> {
    let revisions = revisions(std::mem::take(&mut old.revisions), &mut 0)?;
    Ok(match old.blueprint {
        rows::Blueprint::Scenario { revisions: scenario_of } => {
            Origins { revisions, scenario_of, setup: None }
        }
        rows::Blueprint::Custom { ref mode, max_rounds, max_seconds, host_moves, endless, ref teams } => {
            let realtime = *mode == rows::Mode::Realtime;
            let teams = teams.clone();
            let setup = Some(Setup {
                realtime,
                teams,
                max_rounds,
                max_seconds,
                host_moves,
                endless,
                ..Setup::default()
            });
            Origins { revisions, scenario_of: 0, setup }
        }
    })
}

fn input(old: rows::Input, latest: &mut u32) -> Result<Input, Error> {
    use rows::Input as Old;
    Ok(match old {
        Old::Step => Input::Step,
        Old::Submit { actor, ability, target, rolls, critical, reaching } => Input::Submit {
            actor,
            ability: ability.into(),
            target: aimed(target),
            rulings: Rulings { rolls, critical, reaching, ..Rulings::default() },
        },
        Old::Queue { actor, ability, target } => {
            Input::Queue { actor, ability: ability.into(), target: aimed(target) }
        }
        Old::EndTurn(unit) => Input::EndTurn { unit },
        Old::Apply { actor, target, effect: old } => {
            Input::Apply { actor, target: aimed(target), effect: effect(old) }
        }
        Old::Spawn { unit, team, name, at, stats } => Input::Spawn(Spawn(Arc::new(Spawning {
            unit,
            team,
            name,
            at,
            stats,
            loadout: Default::default(),
        }))),
        Old::Despawn(unit) => Input::Despawn { unit },
        Old::Place(unit, at) => Input::Place { unit, at },
        Old::Control(unit, rows::Control::Tactics) => Input::SetControl { unit, control: Control::Tactics },
        Old::Control(unit, rows::Control::Host) => Input::SetControl { unit, control: Control::Host },
        Old::SetBaseStat(unit, stat, value) => Input::SetBaseStat { unit, stat: stat.into(), value },
        Old::Halt(unit) => Input::Halt { unit },
        Old::ReportHit(projectile, unit) => Input::ReportHit { projectile, unit },
        Old::SetInitiative(order) => Input::SetInitiative { order },
        Old::Reload(bundles) => {
            Input::Reload { revisions: Patch::of(revisions(bundles, latest)?), statuses: LiveStatuses::Keep }
        }
        Old::Bookmark(text) => Input::Bookmark { text },
    })
}

fn aimed(old: rows::Aimed) -> Aim {
    match old {
        rows::Aimed::Serial(serial) => Aim::Unit(serial),
        rows::Aimed::Point(point) => Aim::Point(point),
    }
}

fn effect(old: rows::Effect) -> Effect {
    use rows::Effect as Old;
    match old {
        Old::Ability(id) => Effect::ability(id),
        Old::Damage(amount, damage_type) => Effect::damage(amount, damage_type),
        Old::Hazard(amount, damage_type) => Effect::hazard(amount, damage_type),
        Old::Heal(amount) => Effect::heal(amount),
        Old::ModifyResource(resource, amount) => Effect::modify_resource(resource, amount),
        Old::ApplyStatus(id, stacks, duration) => Effect::apply_status(id, stacks, duration),
        Old::ModifyStatus(id, stacks, duration) => Effect::modify_status(id, stacks, duration),
        Old::RemoveStatus(id) => Effect::remove_status(id),
        Old::Revive(health) => Effect::revive(health),
    }
}
