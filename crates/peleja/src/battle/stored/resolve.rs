//! From the stored types to the engine's rows, for the content that they were saved with or for a revision of it.
//!
//! What a unit's definition no longer has is left out, and what it has gained starts afresh. Any other name or number
//! that leads nowhere gives `None`.

use foldhash::HashMap;

use super::effects;
use super::saved::{self, Deadline, Someone};
use crate::content::Content;
use crate::content::model::{Actions, Compiled, Control, Identity, Settings, TerrainKind, UnitDef};
use crate::effects::EffectKind;
use crate::ids::{DenseId, EffectId, ResourceId, VersionId};
use crate::limits;
use crate::number::{Number, Time};
use crate::point::Point;
use crate::state::*;

/// A state's rows, before they are in tables.
pub(super) struct Rows {
    pub globals: Globals,
    pub teams: Vec<Team>,
    pub initiative: Vec<Who>,
    pub orders: Vec<Order>,
    pub cell_changes: Vec<CellChange>,
    pub units: Vec<WholeUnit>,
    pub projectiles: Vec<Pending<Flight>>,
    pub timed_effects: Vec<Pending<TimedEffect>>,
}

pub(super) struct WholeUnit {
    pub row: Unit,
    pub profile: Profile,
    pub position: Point,
    pub luck: Luck,
    pub intent: Intent,
    pub activity: Activity,
    pub course: Course,
    pub base_stats: Vec<Number>,
    /// These three start in the order of its definition's. A resource that it has only just gained is `None`.
    pub resources: Vec<Option<Number>>,
    pub abilities: Vec<AbilityState>,
    pub tactics: Vec<TacticState>,
    pub maximums: Vec<(ResourceId, Number)>,
    pub cards: Vec<Card>,
    /// Each with its extra numbers.
    pub statuses: Vec<(Instance, Vec<Number>)>,
}

pub(super) struct Pending<Row> {
    pub row: Row,
    pub scope: Option<Scope>,
    pub values: Vec<Number>,
    pub pierced: Vec<Number>,
}

struct Resolver<'a> {
    saved: &'a saved::State,
    content: &'a Content,
    compiled: &'a Compiled,
    teams: HashMap<&'a str, u16>,
    effects: HashMap<&'a saved::Effect, Option<EffectId>>,
    /// Those that are not the latest, by whether each is an item, its dense id and its revision.
    earlier_versions: HashMap<(bool, u32, u32), VersionId>,
}

pub(super) fn resolve(saved: &saved::State, content: &Content, settings: &Settings) -> Option<Rows> {
    let compiled = content.compiled();
    let earlier = compiled.versions.iter().filter(|(_, status)| status.revision != compiled.revision);
    let earlier_versions = earlier.map(|(version, status)| match status.identity {
        Identity::Status(id) => ((false, id.0, status.revision), version),
        Identity::Item(id) => ((true, id.0, status.revision), version),
    });
    let teams = settings.teams.iter().map(|team| &**team).zip(0..).collect();
    let earlier_versions = earlier_versions.collect();
    Resolver { saved, content, compiled, teams, effects: HashMap::default(), earlier_versions }.rows(settings)
}

fn actions(actions: &saved::Actions) -> Actions {
    Actions { main: actions.main, utility: actions.utility }
}

fn countdown(timer: &saved::Timer) -> Countdown {
    match timer.paused_with > Time::ZERO {
        true => Countdown::start(Time::ZERO, timer.paused_with, Number::ZERO),
        false => Countdown::start(Time::ZERO, timer.due, Number::ONE),
    }
}

fn time(deadline: Deadline) -> Time {
    deadline.unwrap_or(Time::NEVER)
}

/// The value with that name. It is nearly always at `place`, which spares a search.
fn named<'a, T>(list: &'a [T], place: usize, name: &str, name_of: impl Fn(&T) -> &str) -> Option<&'a T> {
    list.get(place).into_iter().chain(list).find(|item| name_of(item) == name)
}

impl<'a> Resolver<'a> {
    fn unit_numbered(&self, number: u32) -> Option<Who> {
        self.saved.units.binary_search_by_key(&number, |unit| unit.number).ok().map(Who::at)
    }

    fn someone(&self, unit: Someone) -> Option<Who> {
        unit.map_or(Some(Who::NOBODY), |number| self.unit_numbered(number))
    }

    fn effect(&mut self, name: &'a saved::Effect) -> Option<EffectId> {
        *self.effects.entry(name).or_insert_with(|| effects::find(self.content, name))
    }

    fn rows(&mut self, settings: &Settings) -> Option<Rows> {
        let saved = self.saved;
        let mut teams = vec![Team::default(); self.teams.len()];
        for team in &saved.teams {
            let saved::Team { at_start, control, next_review, .. } = *team;
            teams[usize::from(*self.teams.get(&*team.name)?)] =
                Team { at_start, control, next_review, ..Team::default() };
        }
        Some(Rows {
            globals: self.globals()?,
            teams,
            initiative: saved.initiative.iter().map(|&unit| self.someone(unit)).collect::<Option<_>>()?,
            orders: saved.orders.iter().map(|order| self.order(order)).collect::<Option<_>>()?,
            cell_changes: saved
                .cell_changes
                .iter()
                .map(|it| self.cell_change(it, settings))
                .collect::<Option<_>>()?,
            units: saved.units.iter().map(|unit| self.unit(unit)).collect::<Option<_>>()?,
            projectiles: saved.projectiles.iter().map(|it| self.projectile(it)).collect::<Option<_>>()?,
            timed_effects: saved
                .timed_effects
                .iter()
                .map(|timed_effect| self.timed_effect(timed_effect))
                .collect::<Option<_>>()?,
        })
    }

    fn globals(&self) -> Option<Globals> {
        let saved = self.saved;
        let turn = &self.saved.turn;
        Some(Globals {
            seed: saved.seed,
            salt: saved.salt,
            steps: saved.steps,
            round: saved.round,
            time: saved.time,
            ending: match &saved.ending {
                Some(saved::Ending::Win { team }) => Some(Ending::Win(*self.teams.get(&**team)?)),
                Some(saved::Ending::Draw) => Some(Ending::Draw),
                Some(saved::Ending::Timeout) => Some(Ending::Timeout),
                None => None,
            },
            turn: Turn {
                phase: match turn.phase {
                    saved::Phase::StartRound => Phase::StartRound,
                    saved::Phase::NextTurn => Phase::NextTurn,
                    saved::Phase::Acting => Phase::Acting,
                },
                next: turn.next,
                unit: self.someone(turn.unit)?,
                actions: actions(&turn.actions),
                extra_attack: turn.extra_attack,
                actions_taken: turn.actions_taken,
                last_instance: turn.last_instance,
                script_next: turn.script_next,
                walked: turn.walked,
                has_just_walked: turn.has_just_walked,
            },
            script_next: saved.script_next,
            last_instance: saved.last_instance,
            last_deferred: saved.last_deferred,
            next_serial: saved.next_number,
            departures: saved.departures,
            work: saved.work.min(u64::MAX / 2),
            tallies: Tallies::default(),
        })
    }

    fn cell_change(&self, change: &saved::CellChange, settings: &Settings) -> Option<CellChange> {
        let terrain = match &change.terrain {
            Some(id) => TerrainKind::Defined(self.compiled.statuses.id(id)?),
            None if change.wall => TerrainKind::Wall,
            None => TerrainKind::Floor,
        };
        let cell = settings.map.as_ref()?.index(crate::map::Cell { x: change.x, y: change.y })?;
        Some(CellChange { cell, terrain, by: change.by })
    }

    fn order(&self, order: &saved::Order) -> Option<Order> {
        Some(Order {
            actor: self.unit_numbered(order.actor)?,
            ability: self.compiled.abilities.id(&order.ability)?,
            mark: Mark { unit: self.someone(order.target)?, point: order.point },
        })
    }

    fn unit(&mut self, unit: &'a saved::Unit) -> Option<WholeUnit> {
        let content = self.compiled;
        let id = content.kinds.id(&unit.definition)?;
        let kind = &content.kinds[id];
        let original_kind = match &unit.original {
            Some(name) => Some(content.kinds.id(name).filter(|&original| original != id)?),
            None => None,
        };
        let mut luck = Luck::new(unit.luck);
        luck.draws[Purpose::Critical as usize] = unit.draws.critical;
        luck.draws[Purpose::Chance as usize] = unit.draws.chance;
        luck.draws[Purpose::Dice as usize] = unit.draws.dice;
        luck.draws[Purpose::Choice as usize] = unit.draws.choice;
        let mut base_stats = Vec::new();
        for (stat, value) in &unit.base_stats {
            base_stats.extend([Number(content.stats.id(stat)?.0.into()), *value]);
        }
        let resources = kind.resources_with(original_kind.map(|kind| &content.kinds[kind])).enumerate().map(
            |(place, def)| {
                named(&unit.resources, place, content.resources.name(def.resource), |it| &it.0).map(|it| it.1)
            },
        );
        let abilities = self.abilities(&unit.abilities, kind)?;
        let names = kind.tactics.iter().map(|row| content.abilities.name(row.ability));
        let has_same_tactics = names.eq(unit.tactics.iter().map(|row| &row.ability));
        let tactic = |row: &saved::Tactic| {
            Some(TacticState { target: self.someone(row.target)?, looks_again: row.looks_again })
        };
        let tactics = match has_same_tactics {
            true => unit.tactics.iter().map(tactic).collect::<Option<_>>()?,
            false => vec![TacticState::default(); kind.tactics.len()],
        };
        let (intent, activity) = self.activity(&unit.activity, &abilities, has_same_tactics)?;
        let life = match unit.life {
            saved::Life::Alive => Life::Alive,
            saved::Life::Dead => Life::Dead,
            saved::Life::Awaited => Life::Awaited,
            saved::Life::Gone => Life::Gone,
        };
        let home = match &unit.home {
            Some(home) => Some(Home { team: *self.teams.get(&*home.team)?, control: home.control }),
            None => None,
        };
        let without_player = if unit.by_host { Control::Host } else { Control::Tactics };
        let (decider, playouts) = Decider::of(unit.player.unwrap_or(without_player));
        Some(WholeUnit {
            row: Unit { kind: id, team: *self.teams.get(&*unit.team)?, life, decider, ..Unit::default() },
            profile: Profile {
                serial: unit.number,
                extra_actions: actions(&unit.extra_actions),
                life_change: time(unit.life_change),
                summoned: unit.summoned,
                owner: unit.owner,
                downed: unit.downed,
                pace: Pace {
                    initiative: unit.pace.initiative,
                    turns_to_skip: unit.pace.turns_to_skip,
                    extra_turns: unit.pace.extra_turns,
                    places_later: unit.pace.places_later,
                },
                home,
                stripped: unit.stripped,
                unscripted: unit.unscripted,
                playouts,
                cards_placed: unit.cards_placed,
                cards_picked: unit.cards_picked,
                plan: unit.plan.as_ref().filter(|_| kind.shows_intent).and_then(|plan| {
                    let place =
                        abilities.iter().position(|row| content.abilities.name(row.id) == plan.ability)?;
                    Some(Plan { place: place as u32, target: plan.target })
                }),
                stance: unit.stance.row(&abilities, content),
                original_kind,
                ..Profile::default()
            },
            position: unit.position,
            luck,
            intent,
            activity,
            course: unit.course,
            base_stats,
            resources: resources.collect(),
            maximums: unit
                .maximums
                .iter()
                .filter_map(|(name, it)| Some((content.resources.id(name)?, *it)))
                .collect(),
            abilities,
            tactics,
            cards: unit.cards.iter().map(|card| card.row(content)).collect::<Option<_>>()?,
            statuses: unit.statuses.iter().map(|status| self.status(status)).collect::<Option<_>>()?,
        })
    }

    /// Its definition's, and then those that it has gained and that its definition still lacks.
    fn abilities(&self, saved: &[saved::Ability], kind: &UnitDef) -> Option<Vec<AbilityState>> {
        let names = &self.compiled.abilities;
        let row = |id, saved: &saved::Ability| AbilityState {
            cooldown: countdown(&saved.cooldown),
            charges_spent: saved.charges_spent,
            id,
            is_lost: saved.lost,
            is_granted: saved.granted,
            is_card: saved.card,
            in_hand: 0,
        };
        let own = kind.abilities.iter().enumerate().map(|(place, &id)| {
            let saved = named(saved, place, names.name(id), |it| &it.id);
            let row = saved.map_or(AbilityState::listed_at(place, kind), |it| row(id, it));
            if place < kind.first_card() {
                return row;
            }
            AbilityState { is_lost: saved.is_none_or(|it| it.lost || !it.gained), is_card: true, ..row }
        });
        let mut rows: Vec<_> = own.collect();
        for gained in saved.iter().filter(|ability| ability.gained || ability.granted.is_some()) {
            let id = names.id(&gained.id)?;
            if rows.iter().all(|known| known.id != id) {
                rows.push(row(id, gained));
            }
        }
        (rows.len() <= kind.abilities.len() + limits::COUNT as usize).then_some(rows)
    }

    /// A unit stops what its definition no longer has it do.
    fn activity(
        &self,
        saved: &saved::Activity,
        abilities: &[AbilityState],
        has_same_tactics: bool,
    ) -> Option<(Intent, Activity)> {
        let doing = match saved.doing {
            saved::Doing::Nothing => Doing::Nothing,
            saved::Doing::Following => Doing::Following,
            saved::Doing::Approaching => Doing::Approaching,
            saved::Doing::WindingUp => Doing::WindingUp,
            saved::Doing::Channelling => Doing::Channelling,
        };
        let intent =
            Intent { doing, target: self.someone(saved.target)?, range: saved.range, ..Intent::IDLE };
        let ability = saved.ability.as_ref().and_then(|name| self.compiled.abilities.id(name));
        let place = match intent.is_busy() {
            true => abilities.iter().position(|own| Some(own.id) == ability).map(|place| place as u32),
            false => has_same_tactics.then_some(saved.tactic),
        };
        let activity = Activity {
            place: place.unwrap_or(0),
            pulse: saved.pulse,
            at_point: saved.at_point,
            point: saved.point,
            timer: countdown(&saved.timer),
            free_since: saved.free_since,
            attack_rate: saved.attack_rate,
            rests_until: saved.rests_until,
            detour: saved.detour.signum(),
        };
        Some((if place.is_some() { intent } else { Intent::IDLE }, activity))
    }

    fn version(&self, status: &saved::Status) -> Option<VersionId> {
        let content = self.compiled;
        let is_item = status.given == saved::Given::AsItem;
        let (id, latest) = match is_item {
            true => content.items.id(&status.id).map(|id| (id.0, content.items[id]))?,
            false => content.statuses.id(&status.id).map(|id| (id.0, content.statuses[id]))?,
        };
        if content.versions[latest].revision == status.revision {
            return Some(latest);
        }
        self.earlier_versions.get(&(is_item, id, status.revision)).copied()
    }

    fn status(&mut self, saved: &'a saved::Status) -> Option<(Instance, Vec<Number>)> {
        let content = self.compiled;
        let version = self.version(saved)?;
        let status = &content.versions[version];
        if saved.intervals.len() != status.summary.intervals.len() {
            return None;
        }
        let params = status.params.iter().enumerate().map(|(place, &(param, default))| {
            named(&saved.params, place, content.params.name(param), |it| &it.0).map_or(default, |it| it.1)
        });
        let mut extras: Vec<_> = params.collect();
        extras.extend(status.shield.is_some().then_some(saved.shield));
        extras.extend(status.strength.constant().is_none().then_some(saved.strength));
        extras.extend(saved.intervals.iter().skip(1));
        let custom_data = match &saved.custom_data {
            Some(giver) => match &content.effects[self.effect(giver)?].kind {
                EffectKind::ApplyStatus(application) => application.custom_data?,
                _ => return None,
            },
            None => Instance::NO_DATA,
        };
        let instance = Instance {
            id: saved.instance,
            version,
            source: self.unit_numbered(saved.source)?,
            ends: time(saved.ends),
            pulse: time(saved.intervals.first().copied()),
            applied_at: saved.applied_at,
            applied_step: saved.applied_step,
            later_taunts: saved.later_taunts,
            stacks: saved.stacks,
            custom_data,
            extras: 0,
            active: !saved.inactive,
            given: match saved.given {
                saved::Given::ByEffect => Given::ByEffect,
                saved::Given::AtStart => Given::AtStart,
                saved::Given::AsItem => Given::AsItem,
                saved::Given::ByAura => Given::ByAura,
            },
        };
        Some((instance, extras))
    }

    fn pending<Row>(
        &mut self,
        saved: &'a saved::Deferred,
        row: impl FnOnce(Deferred) -> Row,
    ) -> Option<Pending<Row>> {
        let deferred = Deferred {
            id: saved.id,
            effect: self.effect(&saved.effect)?,
            actor: self.unit_numbered(saved.actor)?,
            target: self.someone(saved.target)?,
            ..Deferred::default()
        };
        let scope = match &saved.scope {
            Some(scope) => Some(self.scope(scope, deferred.effect)?),
            None => None,
        };
        Some(Pending { row: row(deferred), scope, values: saved.values.clone(), pierced: Vec::new() })
    }

    fn scope(&mut self, saved: &'a saved::Scope, effect: EffectId) -> Option<Scope> {
        let saved::Event { ref cause, amount, detail, critical, direct } = saved.event;
        let cause = match cause {
            Some(saved::Cause::Effect(effect)) => Tagged::Effect(self.effect(effect)?),
            Some(saved::Cause::Ability { id }) => Tagged::Ability(self.compiled.abilities.id(id)?),
            None => Tagged::Nothing,
        };
        Some(Scope {
            actor: self.unit_numbered(saved.actor?)?,
            target: self.someone(saved.target)?,
            holder: self.someone(saved.holder)?,
            source: self.someone(saved.source)?,
            other: self.someone(saved.other)?,
            anchor: self.someone(saved.anchor)?,
            stood: self.someone(saved.stood)?,
            effect: Tagged::Effect(effect),
            instance: saved.instance,
            duration: saved.duration,
            stacks: saved.stacks,
            jump: saved.jump,
            repetition: saved.repetition,
            pulse: saved.pulse,
            incident: Incident { cause, amount, detail, critical, direct },
            point: saved.point,
            center: saved.center,
            direct: saved.direct,
            aimed: saved.aimed,
            ..Scope::default()
        })
    }

    fn projectile(&mut self, saved: &'a saved::Projectile) -> Option<Pending<Flight>> {
        let pending = self.pending(&saved.deferred, |deferred| Flight {
            deferred,
            from: saved.from,
            to: saved.to,
            length: saved.length,
            flown_before: saved.flown_before,
            swept: saved.swept,
            speed: saved.speed,
            radius: saved.radius,
            launched_at: saved.launched_at,
            ..Flight::default()
        })?;
        Some(Pending {
            pierced: saved.pierced.iter().map(|&number| Number(number.into())).collect(),
            ..pending
        })
    }

    fn timed_effect(&mut self, saved: &'a saved::TimedEffect) -> Option<Pending<TimedEffect>> {
        self.pending(&saved.deferred, |deferred| TimedEffect {
            deferred,
            point: saved.point,
            shape: saved.shape,
            radius: saved.radius,
            beat: time(saved.beat),
            ends: time(saved.ends),
            pulse: saved.pulse,
        })
    }
}
