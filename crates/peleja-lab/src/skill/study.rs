//! Playing the scenario in one way or another, for one team.

use peleja::{Content, Control};

use super::kits::Overrides;
use super::report::Watch;
use crate::Lab;
use crate::axis::changed;
use crate::sampling::{Battles, Order, Seen};

/// No search plays this many runs, so the seeds from there on are fresh.
const TO_FRESH_SEEDS: u64 = 1_000_000_000;

pub(super) struct Study<'a> {
    pub lab: &'a Lab,
    pub content: &'a Content,
    pub team: &'a str,
    pub seed: u64,
    /// The runs of each figure, whatever they cost, if the plan insists on them.
    pub exact_runs: Option<u64>,
    /// Otherwise, the most.
    pub most_runs: u64,
}

/// One way to play the scenario.
#[derive(Clone)]
pub(super) struct Way {
    pub player: Control,
    pub overrides: Overrides,
    pub content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Seeds {
    /// Those on which things are looked for.
    Usual,
    /// Those on which what was found is confirmed.
    Fresh,
}

impl Study<'_> {
    pub fn as_written(&self, player: Control) -> Way {
        Way { player, overrides: Vec::new(), content: self.content.clone() }
    }

    /// `None` if the content does not load so.
    pub fn with_changes(&self, player: Control, overrides: Overrides) -> Option<Way> {
        Some(Way { player, content: changed(self.content, &overrides).ok()?, overrides })
    }

    /// The battles for a win rate.
    pub fn measure(&self, way: &Way, seeds: Seeds, budget: u64) -> Battles {
        let (runs, budget) = self.exact_runs.map_or((self.most_runs, budget), |runs| (runs, u64::MAX));
        self.play(way, Order { stops_at_repeats: false, ..self.order(way, seeds, runs, budget) })
    }

    /// A few battles, to see how they go.
    pub fn probe(&self, way: &Way, seeds: Seeds, runs: u64, budget: u64) -> Battles {
        self.play(way, self.order(way, seeds, runs, budget))
    }

    pub fn order<'a>(&'a self, way: &'a Way, seeds: Seeds, runs: u64, budget: u64) -> Order<'a> {
        let seed = self.seed.wrapping_add(if seeds == Seeds::Fresh { TO_FRESH_SEEDS } else { 0 });
        Order { content: &way.content, team: self.team, seed, runs, budget, stops_at_repeats: true }
    }

    pub fn play(&self, way: &Way, order: Order) -> Battles {
        self.lab.with_player(self.team, way.player).sample(order)
    }

    pub fn watch(&self, way: &Way, battle: &Seen) -> Watch {
        let players = self.lab.with_player(self.team, way.player).players.lineup(self.content);
        Watch { seed: battle.seed, overrides: way.overrides.clone(), players, command: None }
    }

    pub fn is_stopped(&self) -> bool {
        self.lab.monitor.is_stopped()
    }
}
