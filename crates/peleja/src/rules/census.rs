//! Units coming and going: arrivals, deaths, revivals, departures, and who has won.

use super::{Arena, Deed, Engine, Fallible, Limit, Record};
use crate::content::model::{Occasion, Placement, Settings, Traits, When};
use crate::ids::{DenseId, KindId, ResourceId, StatId};
use crate::limits;
use crate::number::{Number, Time};
use crate::point::Point;
use crate::state::*;

/// A unit to be added.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub kind: KindId,
    pub team: u16,
    pub at: Point,
    /// Keys its luck. A unit with no name of its own goes by its serial.
    pub name_hash: Option<u64>,
    pub summoned: bool,
}

pub(crate) fn hash_name(name: &str) -> u64 {
    xxhash_rust::xxh3::xxh3_64(name.as_bytes())
}

impl<A: Arena> Engine<'_, A> {
    /// Sets up a battle in a state that has only its teams.
    pub fn muster(&mut self, settings: &Settings, placements: &[Placement]) -> Fallible {
        self.check_room(placements.len())?;
        self.world.state.reserve_units(placements.len());
        let mut equipped = false;
        for placement in placements {
            let (name_hash, team) = (Some(hash_name(&placement.name)), placement.team as u16);
            let unit = self.enlist(Arrival {
                kind: placement.kind,
                team,
                at: placement.at,
                name_hash,
                summoned: false,
            })?;
            let kind = self.kind(unit);
            equipped |= !kind.items.is_empty() || !kind.statuses.is_empty();
            if placement.arrives > Time::ZERO {
                self.set_passage(unit, placement.arrives);
            } else {
                self.count_at_start(unit);
                self.set_life(unit, Life::Alive);
            }
            self.fill_resources(unit).or_else(|fault| self.blame(Err(fault), None, unit))?;
        }
        if equipped {
            self.equip_teams(settings)?;
        }
        for unit in self.world.state.everyone() {
            if self.world.state.is_alive(unit) {
                let result = self.make_ready(unit, equipped);
                self.blame(result, None, unit)?;
            }
        }
        Ok(())
    }

    /// Instance ids break ties among triggers, so the teams are equipped in a drawn order.
    fn equip_teams(&mut self, settings: &Settings) -> Fallible {
        let super::World { state, work, .. } = &mut *self.world;
        let seed = mix(state.progress.seed);
        work.ranked.extend(state.everyone().filter(|&unit| state.is_alive(unit)).map(|unit| {
            let team = &settings.teams[usize::from(state.units[unit].team)];
            (Default::default(), mix(!seed ^ hash_name(team)), unit)
        }));
        work.ranked.sort_unstable();
        for place in 0..self.world.work.ranked.len() {
            self.equip(self.world.work.ranked[place].2)?;
        }
        self.world.work.ranked.clear();
        self.settle_auras()
    }

    pub fn check_room(&self, more: usize) -> Fallible {
        let state = &self.world.state;
        let units = state.units.len() + more;
        if units.saturating_sub(state.progress.departures as usize) > limits::POPULATION
            || state.progress.next_serial == u32::MAX
        {
            Err(Limit::Units.into())
        } else if units.saturating_mul(state.stats_each + state.resources_each) > limits::STAT_CELLS {
            Err(Limit::StatCells.into())
        } else {
            Ok(())
        }
    }

    /// Adds a unit's rows. It is awaited until it [enters](Self::enter).
    pub fn enlist(&mut self, arrival: Arrival) -> Fallible<Who> {
        self.check_room(1)?;
        if !arrival.at.is_on_the_field() {
            return Err(Limit::Coordinates.into());
        }
        let progress = &mut self.world.state.progress;
        let serial = progress.next_serial;
        progress.next_serial += 1;
        let key =
            mix(mix(progress.seed).wrapping_add(arrival.name_hash.unwrap_or_else(|| mix(serial.into()))));
        let row = Unit { kind: arrival.kind, team: arrival.team, ..Unit::default() };
        let profile =
            Profile { serial, passage: Time::NEVER, summoned: arrival.summoned, ..Profile::default() };
        Ok(self.add_rows(row, profile, arrival.at, Luck { key, draws: [0; 4] }))
    }

    /// Adds a unit with its base stats, and no resources or statuses.
    #[inline]
    pub fn add_rows(&mut self, row: Unit, profile: Profile, at: Point, luck: Luck) -> Who {
        let (state, kind) = (&mut self.world.state, &self.content.kinds[row.kind]);
        let unit = Who::at(state.units.len());
        let (first_ability, first_tactic) = (state.abilities.len() as u32, state.tactics.len() as u32);
        state.units.push(Unit { first_ability, first_tactic, ..row });
        state.profiles.push(profile);
        state.positions.push(at);
        state.luck.push(luck);
        state.intents.push(Intent::IDLE);
        state.activities.push(Activity { attack_rate: Number::ONE, ..Activity::default() });
        state.timers.push(Time::NEVER);
        kind.abilities.iter().for_each(|_| state.abilities.push(AbilityState::default()));
        kind.tactics.iter().for_each(|_| state.tactics.push(TacticState::default()));
        (0..state.resources_each).for_each(|_| state.resources.push(LACKED));
        if unit.index().is_multiple_of(LANES) {
            state.stats.extend(std::iter::repeat_n(Number::ZERO, LANES * state.stats_each));
        }
        let first = state.stat_cell(unit, StatId(0));
        let cells = state.stats.write_range(first..first + (state.stats_each - 1) * LANES + 1);
        for (cell, (stat, def)) in cells.iter_mut().step_by(LANES).zip(self.content.stats.iter()) {
            *cell = stat.floored(def.default);
        }
        for &(stat, value) in &kind.stats {
            cells[stat.index() * LANES] = stat.floored(value);
        }
        let tallies = &mut state.progress.tallies;
        tallies.anyone_has_abilities |= !kind.abilities.is_empty();
        tallies.anyone_acts |= !kind.tactics.is_empty();
        tallies.anyone_regenerates |= kind.resources.iter().any(|def| def.regen.is_some());
        self.world.state.stats[first + StatId::CRIT_CHANCE.index() * LANES] =
            self.view().base_stat(unit, StatId::CRIT_CHANCE);
        self.tally(unit, 1);
        unit
    }

    pub fn set_base_stat(&mut self, unit: Who, stat: StatId, value: Number) -> Fallible {
        let (state, key) = (&mut self.world.state, Number(stat.0.into()));
        let mut run = state.profiles[unit].overrides;
        let known = state.numbers.get(run).chunks_exact(2).position(|pair| pair[0] == key);
        let place = known.map_or(run.len as usize, |pair| pair * 2);
        if known.is_none() {
            run = state.numbers.grow(run, run.len + 2);
            state.profiles[unit].overrides = run;
        }
        let pair = run.start as usize + place;
        state.numbers.rows.write_range(pair..pair + 2).copy_from_slice(&[key, value]);
        self.store_stat(unit, stat)
    }

    pub fn count_at_start(&mut self, unit: Who) {
        let state = &mut self.world.state;
        state.teams[usize::from(state.units[unit].team)].at_start += 1;
        state.progress.tallies.at_start += 1;
    }

    fn equip(&mut self, unit: Who) -> Fallible {
        let kind = self.kind(unit);
        for &item in &kind.items {
            self.put_on_silently(self.content.items[item], unit, unit, Given::AsItem)?;
            self.fill_resources(unit)?;
        }
        for &status in &kind.statuses {
            self.put_on_silently(self.content.statuses[status], unit, unit, Given::AtStart)?;
            self.fill_resources(unit)?;
        }
        Ok(())
    }

    #[inline]
    fn make_ready(&mut self, unit: Who, equipped: bool) -> Fallible {
        if equipped {
            self.fill_resources(unit)?;
        }
        if A::REALTIME {
            self.retime_attacks(unit)?;
        }
        self.with_reactions(|engine| engine.after_resource_change(unit, unit, &Incident::default()))
    }

    /// Brings an awaited unit into the battle.
    pub fn enter(&mut self, unit: Who, summoner: Who) -> Fallible {
        self.set_life(unit, Life::Alive);
        self.world.state.activities[unit].free_since = self.world.work.now;
        self.record(|_| Record::Spawned { unit, summoner });
        let result = self.with_reactions(|engine| {
            engine.fill_resources(unit)?;
            engine.equip(unit)?;
            engine.make_ready(unit, false)
        });
        self.blame(result, None, unit)?;
        // Before the first step, it hears of the start with everyone else.
        if self.world.state.progress.steps > 0 {
            self.announce(Occasion::BattleStart, unit, unit, Incident::default())?;
        }
        Ok(())
    }

    pub fn announce_battle_start(&mut self) -> Fallible {
        let occasion = Occasion::BattleStart;
        if !self.content.traits.has_any(Traits::on(occasion)) {
            return Ok(());
        }
        let from = self.world.work.waiting.len();
        for unit in self.world.state.everyone() {
            self.queue_instances(unit, Traits::on(occasion));
        }
        self.sort_queue(from);
        for place in from..self.world.work.waiting.len() {
            let super::Waiting { holder, instance, .. } = self.world.work.waiting[place];
            let prompt = super::triggers::Prompt::timed(When::On(occasion), holder);
            self.fire_instance(instance, &super::triggers::Prompt { other: holder, ..prompt })?;
        }
        self.world.work.waiting.truncate(from);
        Ok(())
    }

    /// Adds a unit to its team's counts, or takes it from them.
    #[inline]
    fn tally(&mut self, unit: Who, change: i32) {
        let (vital, state) = (self.kind(unit).vital, &mut self.world.state);
        let row = state.units[unit];
        let (team, tallies) = (&mut state.teams[usize::from(row.team)], &mut state.progress.tallies);
        let stood = team.stands();
        match row.life {
            Life::Alive => {
                team.living = team.living.wrapping_add_signed(change);
                tallies.living = tallies.living.wrapping_add_signed(change);
            }
            Life::Awaited => team.awaited = team.awaited.wrapping_add_signed(change),
            Life::Dead if vital => team.vital_dead = team.vital_dead.wrapping_add_signed(change),
            Life::Dead | Life::Gone => {}
        }
        tallies.teams_standing = tallies.teams_standing + u32::from(team.stands()) - u32::from(stood);
    }

    #[inline]
    pub(super) fn set_life(&mut self, unit: Who, life: Life) {
        let was_alive = self.world.state.is_alive(unit);
        self.tally(unit, -1);
        self.world.state.units[unit].life = life;
        self.tally(unit, 1);
        self.world.work.disturbed = true;
        if life == Life::Alive {
            self.world.state.intents[unit] = Intent::IDLE;
            self.arena.entered(unit);
        } else if was_alive {
            self.world.state.intents[unit] = Intent { wake: Time::NEVER, ..Intent::IDLE };
            self.arena.left(unit);
        }
    }

    /// After its `death` triggers: a unit that is still dead loses its statuses, and a summon leaves.
    pub(super) fn bury(&mut self, unit: Who) -> Fallible {
        if self.world.state.units[unit].life != Life::Dead {
            return Ok(());
        }
        // A vital unit stays, since its team has lost for as long as it lies there.
        if self.world.state.profiles[unit].summoned && !self.kind(unit).vital {
            self.dismiss(unit)
        } else {
            self.strip(unit)
        }
    }

    fn strip(&mut self, unit: Who) -> Fallible {
        self.world.state.profiles[unit].stripped = true;
        for row in self.world.state.instance_rows(unit).rev() {
            if self.world.state.instances.rows[row].given != Given::AsItem {
                self.discard(unit, row)?;
            }
        }
        Ok(())
    }

    pub fn dismiss(&mut self, unit: Who) -> Fallible {
        self.set_life(unit, Life::Gone);
        self.world.state.progress.departures += 1;
        self.record(|_| Record::Despawned(unit));
        self.strip(unit)
    }

    /// With all its health, if `health` is `None`.
    pub fn revive(&mut self, health: Option<Number>, scope: &Scope) -> Fallible {
        let unit = scope.target;
        if self.world.state.units[unit].life != Life::Dead
            || health.is_some_and(|health| health <= Number::ZERO)
        {
            return Ok(());
        }
        // What was aimed at it notices a death only later in the step, by when there would be none to see.
        A::reappearing(self, unit);
        self.world.state.everyone().for_each(|other| self.drop_if_target_died(other));
        self.set_life(unit, Life::Alive);
        self.world.state.set_resource(unit, ResourceId::HEALTH, Number(1));
        for row in self.world.state.instance_rows(unit) {
            if self.world.state.instances.rows[row].given == Given::AsItem {
                self.restart_intervals(unit, row);
            }
            self.schedule(unit, row, false);
        }
        self.wake_timers(unit);
        if std::mem::take(&mut self.world.state.profiles[unit].stripped) {
            for &status in &self.kind(unit).statuses {
                let version = self.content.statuses[status];
                if self.content.versions[version].default_duration.is_none() {
                    self.put_on_silently(version, unit, unit, Given::AtStart)?;
                }
            }
        }
        let maximum = self.maximum(unit, ResourceId::HEALTH)?;
        let health = health.map_or(Ok(maximum), |health| self.view().rounded(health, &mut ()))?.min(maximum);
        self.world.state.set_resource(unit, ResourceId::HEALTH, health);
        self.record(|_| Record::Revived { deed: Deed::of(scope), health });
        self.watch(unit)?;
        self.after_resource_change(unit, scope.actor, &Incident::default())
    }

    /// Has the next real-time tick look at all of a unit's timers.
    pub fn wake_timers(&mut self, unit: Who) {
        self.world.state.timers[unit] = Time::ZERO;
        self.world.state.progress.tallies.next_timer = Time::ZERO;
    }

    pub(super) fn set_passage(&mut self, unit: Who, time: Time) {
        self.world.state.profiles[unit].passage = time;
        let tallies = &mut self.world.state.progress.tallies;
        tallies.next_passage = tallies.next_passage.min(time);
    }

    /// Lets in the reinforcements that are due, if `life` is `Awaited`; or, if `Alive`, ends the lifetimes that are.
    #[inline(always)]
    pub fn run_passages(&mut self, life: Life) -> Fallible {
        let progress = &self.world.state.progress;
        if progress.tallies.next_passage > progress.time { Ok(()) } else { self.run_due_passages(life) }
    }

    fn run_due_passages(&mut self, life: Life) -> Fallible {
        let progress = &mut self.world.state.progress;
        let time = progress.time;
        progress.tallies.next_passage = Time::NEVER;
        for unit in self.world.state.everyone() {
            let (passage, own) = (self.world.state.profiles[unit].passage, self.world.state.units[unit].life);
            if passage <= time && own == life {
                self.world.state.profiles[unit].passage = Time::NEVER;
                self.world.work.now = if A::REALTIME && life == Life::Awaited { passage } else { time };
                if life == Life::Awaited {
                    self.enter(unit, Who::NOBODY)?
                } else {
                    self.dismiss(unit)?
                }
                self.world.work.now = time;
            } else if matches!(own, Life::Awaited | Life::Alive) {
                let tallies = &mut self.world.state.progress.tallies;
                tallies.next_passage = tallies.next_passage.min(passage);
            }
        }
        Ok(())
    }

    /// What ends every step: whatever follows the state catches up, and the outcome is judged.
    #[inline(always)]
    pub fn conclude(&mut self, settings: &Settings, out_of_time: bool) -> Fallible {
        let follows = self.content.traits.has_any(Traits::AURA | Traits::VOLATILE);
        if follows || out_of_time || self.world.state.progress.tallies.teams_standing <= 1 {
            self.catch_up_and_judge(settings, out_of_time)?;
        }
        Ok(())
    }

    fn catch_up_and_judge(&mut self, settings: &Settings, out_of_time: bool) -> Fallible {
        self.settle_auras()?;
        self.watch_volatile()?;
        let state = &self.world.state;
        if settings.endless
            || (state.progress.tallies.teams_standing > 1 && !out_of_time)
            || state.progress.steps == 0
        {
            return Ok(());
        }
        let verdict = match state.progress.tallies.teams_standing {
            0 | 1 => state
                .teams
                .iter()
                .position(Team::stands)
                .map_or(Verdict::Draw, |team| Verdict::Win(team as u16)),
            _ => Verdict::Timeout,
        };
        self.world.state.progress.verdict = Some(verdict);
        self.record(|_| Record::Ended(verdict));
        Ok(())
    }
}
