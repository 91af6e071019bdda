//! From the engine's rows to the stored types.

use foldhash::HashMap;

use super::effects;
use super::saved::{self, Someone, deadline};
use crate::battle::Battle;
use crate::content::Defined;
use crate::content::model::ResourceDef;
use crate::content::model::{Actions, Compiled, TerrainKind};
use crate::effects::EffectKind;
use crate::ids::{CustomDataId, EffectId, StatId};
use crate::number::{Number, Time};
use crate::state::*;

struct Exporter<'a> {
    battle: &'a Battle,
    content: &'a Compiled,
    state: &'a State,
    /// Many projectiles and instances share one effect, and finding it takes a search.
    effects: HashMap<EffectId, saved::Effect>,
    custom_data: HashMap<CustomDataId, Option<EffectId>>,
}

impl Battle {
    pub(in crate::battle) fn saved_state(&self) -> saved::State {
        let content = self.content.compiled();
        let state = &self.world.state;
        Exporter {
            battle: self,
            content,
            state,
            effects: HashMap::default(),
            custom_data: HashMap::default(),
        }
        .state()
    }
}

fn actions(actions: Actions) -> saved::Actions {
    saved::Actions { main: actions.main, utility: actions.utility }
}

fn timer(countdown: Countdown) -> saved::Timer {
    // At the end of time, only a timer that is paused has work left.
    let paused_with = countdown.work_left(Time::NEVER, Number::ONE);
    saved::Timer { due: if paused_with > Time::ZERO { Time::ZERO } else { countdown.due() }, paused_with }
}

impl Exporter<'_> {
    fn number(&self, unit: Who) -> u32 {
        self.state.profiles[unit].serial
    }

    fn someone(&self, unit: Who) -> Someone {
        unit.is_somebody().then(|| self.number(unit))
    }

    fn team(&self, team: u16) -> String {
        self.battle.blueprint.scenario.settings.teams[usize::from(team)].to_string()
    }

    fn effect(&mut self, effect: EffectId) -> saved::Effect {
        self.effects.entry(effect).or_insert_with(|| effects::name_of(&self.battle.content, effect)).clone()
    }

    fn state(&mut self) -> saved::State {
        let state = self.state;
        let globals = &self.state.globals;
        let ending = globals.ending.map(|ending| match ending {
            Ending::Win(team) => saved::Ending::Win { team: self.team(team) },
            Ending::Draw => saved::Ending::Draw,
            Ending::Timeout => saved::Ending::Timeout,
        });
        let team = |(team, place): (&Team, u16)| saved::Team {
            name: self.team(place),
            at_start: team.at_start,
            control: team.control,
            next_review: team.next_review,
        };
        let flights = state.flights.iter().filter(|flight| !flight.deferred.finished);
        let timed_effects = state.timed_effects.iter().filter(|timed_effect| !timed_effect.deferred.finished);
        saved::State {
            seed: globals.seed,
            salt: globals.salt,
            steps: globals.steps,
            round: globals.round,
            time: globals.time,
            ending,
            turn: self.turn(&globals.turn),
            script_next: globals.script_next,
            last_instance: globals.last_instance,
            last_deferred: globals.last_deferred,
            next_number: globals.next_serial,
            departures: globals.departures,
            work: globals.work,
            teams: state.teams.iter().zip(0..).map(team).collect(),
            initiative: state.initiative.iter().map(|&unit| self.someone(unit)).collect(),
            orders: state.orders.iter().map(|order| self.order(order)).collect(),
            units: state.everyone().map(|unit| self.unit(unit)).collect(),
            cell_changes: state.cell_changes.iter().filter_map(|change| self.cell_change(change)).collect(),
            pause: self.battle.pause.as_deref().cloned(),
            projectiles: flights.map(|flight| self.projectile(flight)).collect(),
            timed_effects: timed_effects.map(|timed_effect| self.timed_effect(timed_effect)).collect(),
        }
    }

    fn turn(&self, turn: &Turn) -> saved::Turn {
        saved::Turn {
            phase: match turn.phase {
                Phase::StartRound => saved::Phase::StartRound,
                Phase::NextTurn => saved::Phase::NextTurn,
                Phase::Acting => saved::Phase::Acting,
            },
            next: turn.next,
            unit: self.someone(turn.unit),
            actions: actions(turn.actions),
            extra_attack: turn.extra_attack,
            actions_taken: turn.actions_taken,
            last_instance: turn.last_instance,
            script_next: turn.script_next,
            walked: turn.walked,
            has_just_walked: turn.has_just_walked,
        }
    }

    fn cell_change(&self, &CellChange { cell, terrain, by }: &CellChange) -> Option<saved::CellChange> {
        let cell = self.state.map.as_ref()?.cell(cell);
        let id =
            matches!(terrain, TerrainKind::Defined(_)).then(|| self.content.terrain_name(terrain).into());
        Some(saved::CellChange { x: cell.x, y: cell.y, terrain: id, wall: terrain == TerrainKind::Wall, by })
    }

    fn order(&self, order: &Order) -> saved::Order {
        saved::Order {
            actor: self.number(order.actor),
            ability: self.content.abilities.name(order.ability).into(),
            target: self.someone(order.mark.unit),
            point: order.mark.point,
        }
    }

    fn unit(&mut self, unit: Who) -> saved::Unit {
        let content = self.content;
        let state = self.state;
        let labels = &self.battle.labels;
        let row = &state.units[unit];
        let profile = &state.profiles[unit];
        let luck = &state.luck[unit];
        let kind = &content.kinds[row.kind];
        let label = labels.binary_search_by_key(&profile.serial, |label| label.0).ok();
        let draws = |purpose: Purpose| luck.draws[purpose as usize];
        let base_stat = |pair: &[Number]| (content.stats.name(StatId(pair[0].0 as u32)).into(), pair[1]);
        let resources = state.resources_of(unit, content).filter_map(|def| {
            Some((content.resources.name(def.resource).into(), state.resource(unit, def.resource)?))
        });
        let maximum = |def: &ResourceDef| {
            Some((content.resources.name(def.resource).into(), state.known_maximum(unit, def)?))
        };
        let abilities = state.abilities_of(unit).iter().enumerate().map(|(place, row)| saved::Ability {
            id: content.abilities.name(row.id).into(),
            cooldown: timer(row.cooldown),
            charges_spent: row.charges_spent,
            gained: place >= kind.abilities.len() || (place >= kind.first_card() && !row.is_lost),
            lost: row.is_lost && !(kind.first_card()..kind.abilities.len()).contains(&place),
            card: row.is_card,
            granted: row.is_granted,
        });
        let tactics = kind.tactics.iter().enumerate().map(|(place, tactic)| {
            let kept = &state.tactics[state.tactic_row(unit, place)];
            let ability = content.abilities.name(tactic.ability).into();
            saved::Tactic { ability, target: self.someone(kept.target), looks_again: kept.looks_again }
        });
        saved::Unit {
            number: profile.serial,
            definition: content.kinds.name(row.kind).into(),
            team: self.team(row.team),
            luck: luck.key,
            original: profile.original_kind.map(|kind| content.kinds.name(kind).into()),
            name: label.map(|place| labels[place].1.to_string()),
            life: match row.life {
                Life::Alive => saved::Life::Alive,
                Life::Dead => saved::Life::Dead,
                Life::Awaited => saved::Life::Awaited,
                Life::Gone => saved::Life::Gone,
            },
            by_host: row.decider == Decider::Host,
            player: row.decider.is_player().then(|| row.decider.control(profile.playouts)),
            stance: crate::battle::Stance::of_row(profile.stance, state.abilities_of(unit), content),
            summoned: profile.summoned,
            owner: profile.owner,
            downed: profile.downed,
            pace: saved::Pace {
                initiative: profile.pace.initiative,
                turns_to_skip: profile.pace.turns_to_skip,
                extra_turns: profile.pace.extra_turns,
                places_later: profile.pace.places_later,
            },
            home: profile.home.map(|home| saved::Home { team: self.team(home.team), control: home.control }),
            stripped: profile.stripped,
            unscripted: profile.unscripted,
            extra_actions: actions(profile.extra_actions),
            life_change: deadline(profile.life_change),
            position: state.positions[unit],
            draws: saved::Draws {
                critical: draws(Purpose::Critical),
                chance: draws(Purpose::Chance),
                dice: draws(Purpose::Dice),
                choice: draws(Purpose::Choice),
            },
            activity: self.activity(unit),
            course: *state.course(unit),
            base_stats: state.numbers.get(profile.overrides).chunks_exact(2).map(base_stat).collect(),
            resources: resources.collect(),
            maximums: state.resources_of(unit, content).filter_map(maximum).collect(),
            abilities: abilities.collect(),
            tactics: tactics.collect(),
            cards: state.cards_of(unit).iter().map(|card| super::cards::Card::of(card, content)).collect(),
            cards_placed: profile.cards_placed,
            cards_picked: profile.cards_picked,
            plan: profile.plan.map(|Plan { place, target }| saved::Plan {
                ability: content.abilities.name(state.abilities_of(unit)[place as usize].id).into(),
                target,
            }),
            statuses: state.instances_of(unit).iter().map(|held| self.status(held)).collect(),
        }
    }

    fn activity(&self, unit: Who) -> saved::Activity {
        let intent = &self.state.intents[unit];
        let activity = &self.state.activities[unit];
        let ability = self.state.abilities_of(unit).get(activity.place as usize).filter(|_| intent.is_busy());
        saved::Activity {
            doing: match intent.doing {
                Doing::Nothing => saved::Doing::Nothing,
                Doing::Following => saved::Doing::Following,
                Doing::Approaching => saved::Doing::Approaching,
                Doing::WindingUp => saved::Doing::WindingUp,
                Doing::Channelling => saved::Doing::Channelling,
            },
            target: self.someone(intent.target),
            range: intent.range,
            ability: ability.map(|ability| self.content.abilities.name(ability.id).into()),
            tactic: if ability.is_some() { 0 } else { activity.place },
            pulse: activity.pulse,
            at_point: activity.at_point,
            point: activity.point,
            timer: timer(activity.timer),
            free_since: activity.free_since,
            attack_rate: activity.attack_rate,
            rests_until: activity.rests_until,
            detour: activity.detour,
        }
    }

    fn status(&mut self, held: &Instance) -> saved::Status {
        let content = self.content;
        let status = &self.content.versions[held.version];
        let summary = &status.summary;
        let extra = |place| self.state.extra(held, place);
        let interval =
            |place: u32| if place == 0 { held.pulse } else { extra(summary.clocks_at + place - 1) };
        let param = |(&(param, _), place)| (content.params.name(param).into(), extra(place));
        saved::Status {
            instance: held.id,
            id: content.definition(Defined::Version(held.version)).id().into(),
            revision: status.revision,
            source: self.number(held.source),
            given: match held.given {
                Given::ByEffect => saved::Given::ByEffect,
                Given::AtStart => saved::Given::AtStart,
                Given::AsItem => saved::Given::AsItem,
                Given::ByAura => saved::Given::ByAura,
            },
            inactive: !held.active,
            stacks: held.stacks,
            ends: deadline(held.ends),
            applied_at: held.applied_at,
            applied_step: held.applied_step,
            later_taunts: held.later_taunts,
            intervals: (0..summary.intervals.len() as u32).map(interval).collect(),
            params: status.params.iter().zip(0..).map(param).collect(),
            shield: status.shield.as_ref().map_or(Number::ZERO, |_| extra(summary.shield_at)),
            strength: status.strength.constant().unwrap_or_else(|| extra(summary.strength_at)),
            custom_data: self.giver_of(held.custom_data).map(|effect| self.effect(effect)),
        }
    }

    fn giver_of(&mut self, data: CustomDataId) -> Option<EffectId> {
        self.content.custom_data.get(data)?;
        let gives =
            |kind: &EffectKind| matches!(kind, EffectKind::ApplyStatus(it) if it.custom_data == Some(data));
        let find =
            || self.content.effects.iter().find(|(_, effect)| gives(&effect.kind)).map(|found| found.0);
        *self.custom_data.entry(data).or_insert_with(find)
    }

    fn deferred(&mut self, deferred: &Deferred) -> saved::Deferred {
        saved::Deferred {
            id: deferred.id,
            effect: self.effect(deferred.effect),
            actor: self.number(deferred.actor),
            target: self.someone(deferred.target),
            scope: self.state.scopes.get(deferred.scope).first().map(|scope| Box::new(self.scope(scope))),
            values: self.state.numbers.get(deferred.values).to_vec(),
        }
    }

    fn scope(&mut self, scope: &Scope) -> saved::Scope {
        let Incident { cause, amount, detail, critical, direct } = scope.incident;
        let cause = match cause {
            Tagged::Effect(effect) => Some(saved::Cause::Effect(self.effect(effect))),
            Tagged::Ability(ability) => {
                Some(saved::Cause::Ability { id: self.content.abilities.name(ability).into() })
            }
            Tagged::Nothing | Tagged::Host => None,
        };
        saved::Scope {
            actor: self.someone(scope.actor),
            target: self.someone(scope.target),
            holder: self.someone(scope.holder),
            source: self.someone(scope.source),
            other: self.someone(scope.other),
            anchor: self.someone(scope.anchor),
            stood: self.someone(scope.stood),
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
        }
    }

    fn projectile(&mut self, flight: &Flight) -> saved::Projectile {
        saved::Projectile {
            deferred: self.deferred(&flight.deferred),
            from: flight.from,
            to: flight.to,
            length: flight.length,
            flown_before: flight.flown_before,
            swept: flight.swept,
            speed: flight.speed,
            radius: flight.radius,
            launched_at: flight.launched_at,
            pierced: self.state.numbers.get(flight.pierced).iter().map(|serial| serial.0 as u32).collect(),
        }
    }

    fn timed_effect(&mut self, timed_effect: &TimedEffect) -> saved::TimedEffect {
        saved::TimedEffect {
            deferred: self.deferred(&timed_effect.deferred),
            point: timed_effect.point,
            radius: timed_effect.radius,
            shape: timed_effect.shape,
            beat: deadline(timed_effect.beat),
            ends: deadline(timed_effect.ends),
            pulse: timed_effect.pulse,
        }
    }
}
