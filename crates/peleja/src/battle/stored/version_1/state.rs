//! A save's state, with names in place of numbers. A number that leads nowhere gives `None`.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::numbering::Numbering;
use super::rows::{self, Who};
use crate::battle::stored::saved::{self, Someone, deadline};
use crate::content::model::{Compiled, Identity, Settings, StatusDef};
use crate::content::{Content, Defined};
use crate::number::Number;

struct Converter<'a> {
    state: &'a rows::State,
    labels: &'a BTreeMap<u32, String>,
    content: &'a Compiled,
    settings: &'a Settings,
    numbering: Numbering,
    /// By whether each is an item, its id and its revision.
    statuses: HashMap<(bool, &'a str, u32), &'a StatusDef>,
}

pub(super) fn convert(save: &rows::Save, content: &Content, settings: &Settings) -> Option<saved::State> {
    let compiled = content.compiled();
    let statuses = compiled.versions.iter().map(|(version, status)| {
        let id = compiled.definition(Defined::Version(version)).id();
        ((matches!(status.identity, Identity::Item(_)), id, status.revision), status)
    });
    let numbering = Numbering::of(content);
    let statuses = statuses.collect();
    let labels = &save.labels;
    let converter =
        Converter { state: &save.state, labels, content: compiled, settings, numbering, statuses };
    let mut state = converter.state()?;
    for corpse in state.units.iter_mut().filter(|unit| unit.stripped) {
        return_passives(corpse, compiled, &mut state.last_instance)?;
    }
    Some(state)
}

/// A corpse of version 1 held no passives and was revived with them all. Now a revival restores only those held.
/// They are given inactive, so that the corpse keeps the stats that it was saved with.
fn return_passives(corpse: &mut saved::Unit, content: &Compiled, last_instance: &mut u64) -> Option<()> {
    for &status in &content.kinds[content.kinds.id(&corpse.definition)?].statuses {
        let definition = &content.versions[content.statuses[status]];
        if definition.default_duration.is_some() {
            continue;
        }
        *last_instance = last_instance.checked_add(1)?;
        corpse.statuses.push(saved::Status {
            instance: *last_instance,
            id: content.statuses.name(status).into(),
            revision: definition.revision,
            source: corpse.number,
            given: saved::Given::AtStart,
            inactive: true,
            stacks: definition.default_stacks,
            ends: deadline(Number::NEVER),
            applied_at: Number::ZERO,
            applied_step: 0,
            later_taunts: 0,
            intervals: vec![Number::NEVER; definition.summary.intervals.len()],
            params: Vec::new(),
            shield: Number::ZERO,
            strength: Number::ZERO,
            custom_data: None,
        });
    }
    Some(())
}

fn actions([main, utility]: [u16; 2]) -> saved::Actions {
    saved::Actions { main, utility }
}

fn timer(countdown: rows::Countdown) -> saved::Timer {
    let paused_with = Number::ZERO.saturating_sub(countdown).max(Number::ZERO);
    saved::Timer { due: countdown.max(Number::ZERO), paused_with }
}

impl Converter<'_> {
    fn number(&self, unit: Who) -> Option<u32> {
        self.state.units.get(unit as usize).map(|unit| unit.serial)
    }

    fn someone(&self, unit: Who) -> Option<Someone> {
        if unit == u32::MAX { Some(None) } else { self.number(unit).map(Some) }
    }

    fn team(&self, team: usize) -> Option<String> {
        self.settings.teams.get(team).map(|team| team.to_string())
    }

    fn effect(&self, effect: u32) -> Option<saved::Effect> {
        self.numbering.effects.get(effect as usize).cloned()
    }

    fn state(&self) -> Option<saved::State> {
        let state = self.state;
        let mut extras = self.state.extras.iter();
        let team = |(place, &at_start)| {
            Some(saved::Team { name: self.team(place)?, at_start, ..Default::default() })
        };
        Some(saved::State {
            cell_changes: Vec::new(),
            seed: state.seed,
            salt: None,
            steps: state.steps,
            round: state.round,
            time: state.time,
            ending: match state.ending {
                Some(rows::Ending::Win(team)) => Some(saved::Ending::Win { team: self.team(team.into())? }),
                Some(rows::Ending::Draw) => Some(saved::Ending::Draw),
                Some(rows::Ending::Timeout) => Some(saved::Ending::Timeout),
                None => None,
            },
            turn: self.turn(&state.turn)?,
            script_next: state.script_next,
            last_instance: state.last_instance,
            last_deferred: state.last_deferred,
            next_number: state.next_serial,
            pause: None,
            departures: state.departures,
            work: 0,
            teams: state.teams.iter().enumerate().map(team).collect::<Option<_>>()?,
            initiative: state.initiative.iter().map(|&unit| self.someone(unit)).collect::<Option<_>>()?,
            orders: state.orders.iter().map(|order| self.order(order)).collect::<Option<_>>()?,
            units: state.units.iter().map(|unit| self.unit(unit, &mut extras)).collect::<Option<_>>()?,
            projectiles: state.projectiles.iter().map(|it| self.projectile(it)).collect::<Option<_>>()?,
            timed_effects: state
                .timed_effects
                .iter()
                .map(|timed_effect| self.timed_effect(timed_effect))
                .collect::<Option<_>>()?,
        })
    }

    fn turn(&self, turn: &rows::Turn) -> Option<saved::Turn> {
        Some(saved::Turn {
            phase: match turn.phase {
                rows::Phase::StartRound => saved::Phase::StartRound,
                rows::Phase::NextTurn => saved::Phase::NextTurn,
                rows::Phase::Acting => saved::Phase::Acting,
            },
            next: turn.next,
            unit: self.someone(turn.unit)?,
            actions: actions(turn.actions),
            extra_attack: turn.extra_attack,
            actions_taken: turn.actions_taken,
            last_instance: turn.last_instance,
            script_next: turn.script_next,
            ..saved::Turn::default()
        })
    }

    fn order(&self, order: &rows::Order) -> Option<saved::Order> {
        Some(saved::Order {
            actor: self.number(order.actor)?,
            ability: self.numbering.abilities.get(order.ability as usize)?,
            target: self.someone(order.target)?,
            point: order.point,
        })
    }

    fn unit<'e>(
        &self,
        unit: &rows::Unit,
        extras: &mut impl Iterator<Item = &'e Vec<Number>>,
    ) -> Option<saved::Unit> {
        let content = self.content;
        let numbering = &self.numbering;
        let definition = numbering.kinds.get(unit.kind as usize)?;
        let kind = &content.kinds[content.kinds.id(&definition)?];
        let base_stats = unit.base_stats.chunks_exact(2);
        let base_stats =
            base_stats.map(|pair| Some((numbering.stats.get(pair[0].0.try_into().ok()?)?, pair[1])));
        let resources = unit.resources.iter().enumerate().filter(|(_, value)| **value >= Number::ZERO);
        let resources = resources.map(|(place, value)| Some((numbering.resources.get(place)?, *value)));
        let abilities =
            kind.abilities.iter().zip(&unit.abilities).map(|(&ability, &(cooldown, charges_spent))| {
                saved::Ability {
                    id: content.abilities.name(ability).into(),
                    cooldown: timer(cooldown),
                    charges_spent,
                    ..saved::Ability::default()
                }
            });
        let abilities: Vec<_> = abilities.collect();
        let tactics = kind.tactics.iter().zip(&unit.tactics).map(|(row, &(target, looks_again))| {
            let ability = content.abilities.name(row.ability).into();
            Some(saved::Tactic { ability, target: self.someone(target)?, looks_again })
        });
        let statuses = unit.statuses.iter().map(|instance| self.status(instance, extras.next()?));
        let [critical, chance, dice, choice] = unit.draws;
        Some(saved::Unit {
            number: unit.serial,
            definition,
            team: self.team(unit.team.into())?,
            owner: None,
            downed: false,
            pace: Default::default(),
            home: None,
            luck: unit.luck,
            original: None,
            name: self.labels.get(&unit.serial).cloned(),
            life: match unit.life {
                rows::Life::Alive => saved::Life::Alive,
                rows::Life::Dead => saved::Life::Dead,
                rows::Life::Awaited => saved::Life::Awaited,
                rows::Life::Gone => saved::Life::Gone,
            },
            by_host: unit.by_host,
            player: None,
            stance: Default::default(),
            summoned: unit.summoned,
            stripped: unit.stripped,
            unscripted: unit.unscripted,
            extra_actions: actions(unit.extra_actions),
            life_change: deadline(unit.life_change),
            position: unit.position,
            draws: saved::Draws { critical, chance, dice, choice },
            activity: self.activity(unit, &abilities)?,
            course: Default::default(),
            base_stats: base_stats.collect::<Option<_>>()?,
            resources: resources.collect::<Option<_>>()?,
            maximums: Vec::new(),
            abilities,
            cards: Vec::new(),
            cards_placed: 0,
            cards_picked: 0,
            plan: None,
            tactics: tactics.collect::<Option<_>>()?,
            statuses: statuses.collect::<Option<_>>()?,
        })
    }

    fn activity(&self, unit: &rows::Unit, abilities: &[saved::Ability]) -> Option<saved::Activity> {
        let (doing, is_busy) = match unit.doing {
            rows::Doing::Nothing => (saved::Doing::Nothing, false),
            rows::Doing::Following => (saved::Doing::Following, false),
            rows::Doing::Approaching => (saved::Doing::Approaching, false),
            rows::Doing::WindingUp => (saved::Doing::WindingUp, true),
            rows::Doing::Channelling => (saved::Doing::Channelling, true),
        };
        Some(saved::Activity {
            doing,
            target: self.someone(unit.target)?,
            range: unit.range,
            ability: if is_busy { Some(abilities.get(unit.place as usize)?.id.clone()) } else { None },
            tactic: if is_busy { 0 } else { unit.place },
            pulse: unit.pulse,
            at_point: unit.at_point,
            point: unit.point,
            timer: timer(unit.timer),
            free_since: unit.free_since,
            attack_rate: unit.attack_rate,
            rests_until: Number::ZERO,
            detour: 0,
        })
    }

    fn status(&self, instance: &rows::Instance, extras: &[Number]) -> Option<saved::Status> {
        let (id, revision) = self.numbering.versions.get(instance.version as usize)?;
        let given = match instance.given {
            rows::Given::ByEffect => saved::Given::ByEffect,
            rows::Given::AtStart => saved::Given::AtStart,
            rows::Given::AsItem => saved::Given::AsItem,
            rows::Given::ByAura => saved::Given::ByAura,
        };
        let status = self.statuses.get(&(given == saved::Given::AsItem, id, *revision))?;
        let intervals = status.summary.intervals.len();
        let (params, rest) = extras.split_at_checked(status.params.len())?;
        let (shield, rest) = rest.split_at_checked(status.shield.is_some().into())?;
        let (strength, clocks) = rest.split_at(rest.len().checked_sub(intervals.saturating_sub(1))?);
        let names = status.params.iter().map(|param| self.content.params.name(param.0).to_owned());
        Some(saved::Status {
            instance: instance.id,
            id: id.clone(),
            revision: *revision,
            source: self.number(instance.source)?,
            given,
            inactive: !instance.active,
            stacks: instance.stacks,
            ends: deadline(instance.ends),
            applied_at: instance.applied_at,
            applied_step: instance.applied_step,
            later_taunts: 0,
            intervals: [&instance.pulse].into_iter().chain(clocks).take(intervals).copied().collect(),
            params: names.zip(params.iter().copied()).collect(),
            shield: shield.first().copied().unwrap_or_default(),
            strength: strength.first().copied().unwrap_or_default(),
            custom_data: match instance.custom_data {
                u32::MAX => None,
                data => Some(self.numbering.custom_data.get(data as usize)?.clone()),
            },
        })
    }

    fn deferred<Row>(&self, pending: &rows::Pending<Row>) -> Option<saved::Deferred> {
        Some(saved::Deferred {
            id: pending.id,
            effect: self.effect(pending.effect)?,
            actor: self.number(pending.actor)?,
            target: self.someone(pending.target)?,
            scope: match &pending.scope {
                Some(scope) => Some(Box::new(self.scope(scope)?)),
                None => None,
            },
            values: pending.values.clone(),
        })
    }

    fn scope(&self, scope: &rows::Scope) -> Option<saved::Scope> {
        let cause = match scope.cause {
            rows::Tagged::Effect(effect) => Some(saved::Cause::Effect(self.effect(effect)?)),
            rows::Tagged::Ability(id) => {
                Some(saved::Cause::Ability { id: self.numbering.abilities.get(id as usize)? })
            }
            rows::Tagged::Nothing | rows::Tagged::Host => None,
        };
        let rows::Scope { amount, detail, critical, event_is_direct: direct, .. } = *scope;
        Some(saved::Scope {
            actor: self.someone(scope.actor)?,
            target: self.someone(scope.target)?,
            holder: self.someone(scope.holder)?,
            source: self.someone(scope.source)?,
            other: self.someone(scope.other)?,
            anchor: self.someone(scope.anchor)?,
            stood: None,
            instance: scope.instance,
            duration: scope.duration,
            stacks: scope.stacks,
            jump: scope.jump,
            repetition: scope.repetition,
            pulse: scope.pulse,
            event: saved::Event { cause, amount, detail, critical, direct },
            point: scope.point,
            center: scope.center,
            direct: scope.direct,
            aimed: scope.aimed,
        })
    }

    fn projectile(&self, pending: &rows::Pending<rows::Flight>) -> Option<saved::Projectile> {
        let rows::Flight { from, to, length, flown_before, swept, speed, radius, launched_at } = pending.row;
        let deferred = self.deferred(pending)?;
        let pierced = pending.pierced.iter().map(|serial| serial.0 as u32).collect();
        Some(saved::Projectile {
            deferred,
            from,
            to,
            length,
            flown_before,
            swept,
            speed,
            radius,
            launched_at,
            pierced,
        })
    }

    fn timed_effect(&self, pending: &rows::Pending<rows::TimedEffect>) -> Option<saved::TimedEffect> {
        let rows::TimedEffect { point, radius, beat, ends, pulse } = pending.row;
        let deferred = self.deferred(pending)?;
        Some(saved::TimedEffect {
            deferred,
            point,
            radius,
            beat: deadline(beat),
            ends: deadline(ends),
            pulse,
            shape: Default::default(),
        })
    }
}
