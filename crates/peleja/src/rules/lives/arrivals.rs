//! Bringing units into a battle, at its start and later.

use std::ops::Range;

use crate::content::model::{Occasion, Placement, Settings, Traits, When};
use crate::ids::{DenseId, KindId, StatId};
use crate::limits;
use crate::number::{Number, Time};
use crate::point::Point;
use crate::rules::AurasFor;
use crate::rules::{Clock, Engine, Fallible, Limit, Loadout, Record, Space, Veteran};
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

fn key_for(seed: u64, name_hash: u64) -> u64 {
    mix(mix(seed).wrapping_add(name_hash))
}

/// The team with the lowest comes first.
pub(crate) fn draw_of_team(seed: u64, team: &str) -> u64 {
    mix(!mix(seed) ^ hash_name(team))
}

impl State {
    /// Until now each unit's key has been only the hash of its name.
    pub fn take_seed(&mut self, seed: u64) {
        self.globals.seed = seed;
        for luck in self.luck.write_range(0..self.luck.len()) {
            *luck = Luck { draws: luck.draws, ..Luck::new(key_for(seed, luck.key)) };
        }
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// The part of setting up that is the same for every seed, in a state that has only its teams.
    pub fn place_units(&mut self, placements: &[Placement]) -> Fallible {
        self.check_room(placements.len())?;
        self.world.state.reserve_units(placements.len());

        for placement in placements {
            let name_hash = hash_name(&placement.name);
            let team = placement.team as u16;
            let unit = self.add_unit(Arrival {
                kind: placement.kind,
                team,
                at: placement.at,
                name_hash: None,
                summoned: false,
            })?;
            self.world.state.luck[unit].key = name_hash;
            if placement.arrives > Time::ZERO {
                self.set_life_change(unit, placement.arrives);
            } else {
                self.count_at_start(unit);
                self.set_life(unit, Life::Alive);
            }
            self.fill_to_base_maximums(unit)?;
        }
        let everyone = self.pick_where(|_, _| true);
        self.try_for_now(|engine| engine.fill_together(&everyone));
        self.world.work.picked.truncate(everyone.start);
        Ok(())
    }

    /// The rest of setting up, in which the seed has a say.
    pub fn finish_setup(&mut self, settings: &Settings, seed: u64, veterans: &[Veteran]) -> Fallible {
        self.world.state.take_seed(seed);
        self.draw_teams(settings);
        let units = self.pick_where(State::is_alive);
        self.with_reactions(|engine| {
            if !veterans.is_empty() {
                return engine.outfit_with_veterans(&units, veterans);
            }
            if engine.any_needs_outfitting(&units) {
                engine
                    .outfit(&units, AurasFor::Everyone, Self::equip, |engine| engine.fill_together(&units))?;
            }
            engine.for_each_picked(&units, Self::make_ready)
        })?;
        self.world.work.picked.truncate(units.start);
        Ok(())
    }

    #[inline(never)]
    fn outfit_with_veterans(&mut self, units: &Range<usize>, veterans: &[Veteran]) -> Fallible {
        for veteran in veterans {
            self.shape(veteran.unit, &veteran.stats, &veteran.loadout)?;
            self.fill_to_base_maximums(veteran.unit)?;
        }
        let dress = |engine: &mut Self, unit| match veterans.iter().find(|veteran| veteran.unit == unit) {
            Some(veteran) => engine.put_on_loadout(unit, &veteran.loadout),
            None => engine.equip(unit),
        };
        self.outfit(units, AurasFor::Everyone, dress, |engine| engine.fill_together(units))?;
        veterans.iter().try_for_each(|veteran| self.wear_down(veteran.unit, &veteran.loadout))?;
        veterans
            .iter()
            .filter(|veteran| veteran.has_fallen)
            .try_for_each(|veteran| self.lay_out(veteran.unit))?;
        self.for_each_picked(units, |engine, unit| match engine.world.state.is_alive(unit) {
            true => engine.make_ready(unit),
            false => engine.note_maximums(unit),
        })
    }

    /// Ranks the teams by the seed and their names alone, so it uses up none of any unit's luck.
    pub fn draw_teams(&mut self, settings: &Settings) {
        let crate::rules::World { state, work, .. } = &mut *self.world;
        let seed = state.globals.seed;
        let draws = settings.teams.iter().map(|team| draw_of_team(seed, team));
        work.ranked.extend(draws.zip(0..).map(|(draw, team)| (Default::default(), draw, Who(team))));
        work.ranked.sort_unstable();
        for (rank, (.., team)) in (0..).zip(work.ranked.drain(..)) {
            state.teams[team.index()].rank = rank;
        }
    }

    pub fn check_room(&self, more: usize) -> Fallible {
        let state = &self.world.state;
        let units = state.units.len() + more;
        if units.saturating_sub(state.globals.departures as usize) > limits::POPULATION
            || state.globals.next_serial == u32::MAX
        {
            Err(Limit::Units.into())
        } else if units.saturating_mul(state.stats_each + state.resources_each) > limits::STAT_CELLS {
            Err(Limit::StatCells.into())
        } else {
            Ok(())
        }
    }

    /// Adds a unit's rows. It is awaited until it [enters](Self::enter).
    pub fn add_unit(&mut self, arrival: Arrival) -> Fallible<Who> {
        self.check_room(1)?;
        if !arrival.at.is_on_the_field() {
            return Err(Limit::Coordinates.into());
        }
        let globals = &mut self.world.state.globals;
        let serial = globals.next_serial;
        globals.next_serial += 1;
        let seed = globals.salt.unwrap_or(globals.seed);
        let key = key_for(seed, arrival.name_hash.unwrap_or_else(|| mix(serial.into())));
        let (decider, playouts) = Decider::of(self.control_on_joining(arrival.kind, arrival.team));
        let row = Unit { kind: arrival.kind, team: arrival.team, decider, ..Unit::default() };
        let profile = Profile {
            serial,
            life_change: Time::NEVER,
            summoned: arrival.summoned,
            playouts,
            ..Profile::default()
        };
        let unit = self.add_rows(row, profile, arrival.at, Luck::new(key));
        if let Some(deck) = self.deck_of(unit) {
            self.deal(unit, deck);
        }
        Ok(unit)
    }

    /// Adds a unit with its base stats, and no resources or statuses.
    #[inline]
    pub fn add_rows(&mut self, row: Unit, profile: Profile, at: Point, luck: Luck) -> Who {
        let state = &mut self.world.state;
        let kind = &self.content.kinds[row.kind];
        let original = &self.content.kinds[profile.original_kind.unwrap_or(row.kind)];
        let unit = Who::at(state.units.len());
        let first_ability = state.abilities.len() as u32;
        let first_tactic = state.tactics.len() as u32;
        let traits = original.own_traits() | kind.form_traits();
        state.units.push(Unit { first_ability, first_tactic, traits, ..row });
        if original.resources.iter().any(|def| def.shared) {
            state.sharers.push(unit);
        }
        state.profiles.push(Profile { abilities: kind.abilities.len() as u32, ..profile });
        state.make_room_for_living();
        state.positions.push(at);
        state.radii.push(Number::ZERO);
        let stream = state.globals.salt.map_or(luck.key, |salt| salted_stream(salt, profile.serial));
        state.luck.push(Luck { stream, ..luck });
        state.intents.push(Intent::IDLE);
        state.activities.push(Activity { attack_rate: Number::ONE, ..Activity::default() });
        state.timers.push(Time::NEVER);
        (0..kind.abilities.len())
            .for_each(|place| state.abilities.push(AbilityState::listed_at(place, kind)));
        kind.tactics.iter().for_each(|_| state.tactics.push(TacticState::default()));
        (0..state.resources_each).for_each(|_| state.resources.push(LACKED));
        if unit.index() == state.globals.tallies.stat_room {
            state.widen_stats(unit.index() + unit.index() / 4 + 8);
        }
        let defaults = self.content.stats.iter().map(|(stat, def)| (stat, def.default));
        for (stat, value) in defaults.chain(kind.stats.iter().copied()) {
            state.store_stat(unit, stat, stat.floored(value));
        }
        let tallies = &mut state.globals.tallies;
        tallies.agility_to_outpace = None;
        tallies.anyone_has_abilities |= !kind.abilities.is_empty();
        tallies.anyone_acts |=
            !kind.tactics.is_empty() || !kind.footwork.is_empty() || row.decider.is_player();
        tallies.anyone_shows_intent |= kind.shows_intent;
        tallies.has_players |= row.decider.is_player();
        tallies.turns_are_owed |= profile.pace != Pace::default();
        tallies.anyone_regenerates |= kind.resources.iter().any(|def| def.regen.is_some());
        let crit_chance = self.view().base_stat(unit, StatId::CRIT_CHANCE);
        self.world.state.store_stat(unit, StatId::CRIT_CHANCE, crit_chance);
        self.tally(unit, 1);
        unit
    }

    pub fn set_base_stat(&mut self, unit: Who, stat: StatId, value: Number) -> Fallible {
        let state = &mut self.world.state;
        let key = Number(stat.0.into());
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
        if self.original_kind(unit).commander {
            return;
        }
        let state = &mut self.world.state;
        state.teams[usize::from(state.units[unit].team)].at_start += 1;
        state.globals.tallies.at_start += 1;
    }

    /// Brings an awaited unit into the battle.
    pub fn enter(&mut self, unit: Who, loadout: &Loadout) -> Fallible {
        let from = self.world.work.picked.len();
        self.world.work.picked.push(unit);
        self.enter_with(&(from..from + 1), Who::NOBODY, Some(loadout))?;
        self.world.work.picked.truncate(from);
        Ok(())
    }

    /// Brings in picked units as one change, so that none is any better for being listed after another.
    pub fn enter_together(&mut self, units: &Range<usize>, summoner: Who) -> Fallible {
        self.enter_with(units, summoner, None)
    }

    fn enter_with(&mut self, units: &Range<usize>, summoner: Who, loadout: Option<&Loadout>) -> Fallible {
        self.for_each_picked(units, |engine, unit| {
            let now = engine.world.work.now;
            let activity = &mut engine.world.state.activities[unit];
            activity.free_since = now;
            if summoner.is_somebody() {
                C::summoned(activity, now);
                let state = &mut engine.world.state;
                state.profiles[unit].owner = Some(state.profiles[summoner].serial);
            }
            engine.set_life(unit, Life::Alive);
            engine.record(|_| Record::Spawned { unit, summoner });
            engine.fill_to_base_maximums(unit)
        })?;
        self.with_reactions(|engine| {
            let dress = |engine: &mut Self, unit| match loadout {
                Some(loadout) => engine.put_on_loadout(unit, loadout),
                None => engine.equip(unit),
            };
            engine.outfit(units, AurasFor::Newcomers, dress, |engine| engine.fill_together(units))?;
            if let Some(loadout) = loadout {
                engine.for_each_picked(units, |engine, unit| engine.wear_down(unit, loadout))?;
            }
            engine.for_each_picked(units, Self::make_ready)
        })?;
        // Before the first step, they hear of the start with everyone else.
        if self.world.state.globals.steps == 0 {
            return Ok(());
        }
        self.for_each_picked(units, |engine, unit| {
            engine.announce(Occasion::BattleStart, unit, unit, Incident::default())
        })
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
            let crate::rules::Waiting { holder, instance, .. } = self.world.work.waiting[place];
            let firing = crate::rules::Firing::timed(When::On(occasion), holder);
            self.fire_instance(instance, &crate::rules::Firing { other: holder, ..firing })?;
        }
        self.world.work.waiting.truncate(from);
        Ok(())
    }
}
