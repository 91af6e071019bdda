//! Setting a battle up, the first time and again.

use std::sync::Arc;

use super::{Battle, Blueprint, Detail, Error, handles, in_mode};
use crate::clock::{Realtime, Turns};
use crate::content::Content;
use crate::content::model::Mode;
use crate::messages::message;
use crate::rules::{Clock, Veteran, World, draw_of_team};
use crate::space::{Cells, Plane};
use crate::state::{Journaled, SpaceFacts};

/// A larger battle lasts so long that setting up does not count, and a copy of it would double its memory.
const MOST_UNITS_IN_A_KEPT_OPENING: usize = 1_024;

impl Blueprint {
    pub(super) fn of(content: &Content) -> Result<Self, Error> {
        let scenario = content.compiled().scenario.clone().ok_or(Error::NoScenario)?;
        Ok(Self { scenario, revisions: Some(content.revisions().len()) })
    }
}

impl Battle {
    /// Sets up the content's scenario. [`Content::seed`] is the seed that the file asks for.
    ///
    /// # Errors
    /// If the content is not a scenario, or putting on a starting status fails.
    pub fn new(content: &Content, seed: u64) -> Result<Self, Error> {
        if content.is_campaign() {
            return Err(Error::invalid(message!("campaign_as_battle")));
        }
        Self::from_blueprint(content, Blueprint::of(content)?, seed)
    }

    pub(super) fn from_blueprint(content: &Content, blueprint: Blueprint, seed: u64) -> Result<Self, Error> {
        let mut battle = Self::unset(content, blueprint);
        battle.reset(seed)?;
        Ok(battle)
    }

    pub(super) fn unset(content: &Content, blueprint: Blueprint) -> Self {
        let mut world = World::default();
        world.log.recording = true;
        let content = content.clone();
        let realtime = Realtime::default();
        Self {
            content,
            blueprint,
            world,
            turns: Turns::default(),
            cells: Cells,
            realtime,
            plane: Plane::default(),
            tag: handles::new_tag(),
            labels: Vec::new(),
            placed_labels: std::sync::OnceLock::new(),
            opening: None,
            outfits: None,
            recording: None,
            pause: None,
            detail: Detail::Events,
            deliberations: Vec::new(),
            touched: false,
        }
    }

    /// Starts over with another seed, reusing the memory. It is a new battle: old handles are foreign to it,
    /// and it is not recording.
    ///
    /// # Errors
    /// If putting on a starting status fails. The battle is then empty until it is reset again.
    pub fn reset(&mut self, seed: u64) -> Result<(), Error> {
        self.set_up(seed, &[])
    }

    pub(super) fn set_up(&mut self, seed: u64, veterans: &[Veteran]) -> Result<(), Error> {
        self.labels.clear();
        self.deliberations.clear();
        self.tag = handles::new_tag();
        self.recording = None;
        self.pause = None;
        self.set_detail(self.detail);
        if veterans.is_empty() && self.copy_outfits(seed) {
            return Ok(());
        }
        let mut result = Ok(());
        if let Some(opening) = self.opening.as_ref().filter(|_| !self.world.work.no_shortcuts) {
            self.world.state.copy_from(opening);
            self.forget_derived();
        } else {
            self.empty(seed);
            result = in_mode!(self, |engine| engine.place_units(&self.blueprint.scenario.placements));
            if result.is_ok() && self.world.state.units.len() <= MOST_UNITS_IN_A_KEPT_OPENING {
                self.world.state.commit();
                self.opening = Some(Arc::new(self.world.state.clone()));
            }
        }
        self.world.work.begin_step(&self.world.state);
        let result = result.and_then(|()| {
            in_mode!(self, |engine| engine.finish_setup(&self.blueprint.scenario.settings, seed, veterans))
        });
        self.finish(result).inspect_err(|_| self.empty(seed))?;
        if veterans.is_empty() {
            self.keep_outfits();
        }
        self.world.log.clear();
        // The seed alone would not set it up again, so a recording has to start from its state.
        self.touched = !veterans.is_empty();
        Ok(())
    }

    /// For the balance lab: from here on, what units start with is put on once for each order of two teams, and a reset
    /// copies that. The first resets then allocate.
    #[doc(hidden)]
    pub fn expect_many_resets(&mut self) {
        self.outfits.get_or_insert_default();
    }

    /// The seed has had no say but in the order of the teams, unless there is a map or a deck, or an effect has run.
    fn keep_outfits(&mut self) {
        let World { state, work, .. } = &self.world;
        let is_seeded = state.map.is_some() || state.anyone_has_cards() || work.budget != work.granted;
        if let Some(outfits) = self.outfits.as_mut().filter(|_| !is_seeded && self.opening.is_some())
            && let [first, _] = *state.teams
        {
            outfits[usize::from(first.rank)] = Some(Arc::new(state.clone()));
        }
    }

    fn copy_outfits(&mut self, seed: u64) -> bool {
        let (Some(outfits), Some(opening)) = (&self.outfits, &self.opening) else { return false };
        let [first, second] = &self.blueprint.scenario.settings.teams[..] else { return false };
        let rank = usize::from(draw_of_team(seed, second) < draw_of_team(seed, first));
        let Some(outfitted) = outfits[rank].as_ref().filter(|_| !self.world.work.no_shortcuts) else {
            return false;
        };
        self.world.state.copy_from(outfitted);
        self.world.state.luck.copy_from(&opening.luck);
        self.world.state.take_seed(seed);
        self.world.state.commit();
        self.world.work.now = self.world.state.globals.time;
        self.world.log.clear();
        self.forget_derived();
        self.touched = false;
        true
    }

    /// For the engine's own tests: from here on, every rule takes its long way and no cache is trusted.
    #[doc(hidden)]
    pub fn forbid_shortcuts(&mut self) {
        self.world.work.no_shortcuts = true;
        self.forget_derived();
    }

    /// Leaves only the teams.
    fn empty(&mut self, seed: u64) {
        self.clear();
        self.world.state.globals.seed = seed;
        self.world.state.create_teams(&self.blueprint.scenario.settings);
        self.world.state.commit();
    }

    /// Empties the state, and shapes it for the content.
    pub(super) fn clear(&mut self) {
        let state = &mut self.world.state;
        let content = self.content.compiled();
        state.clear();
        let settings = &self.blueprint.scenario.settings;
        state.clock = match settings.mode {
            Mode::Turns => Turns::FACTS,
            Mode::Realtime => Realtime::FACTS,
        };
        state.space = SpaceFacts::of(state.clock.is_realtime, settings.map.as_deref());
        state.map.clone_from(&settings.map);
        state.stats_each = content.stats.len();
        state.resources_each = content.resources.len() * (1 + usize::from(content.follows_maximums));
        self.world.work.begin_step(state);
        self.world.log.clear();
        self.forget_derived();
    }
}
