//! Scratch space, reused from step to step. Most of it is stacks: a caller notes the height, pushes, and truncates.

use crate::content::model::{Occasion, Origin, TagSet};
use crate::ids::{EffectId, PileId, VersionId};
use crate::limits;
use crate::number::{Number, Time};
use crate::rules::TimerQueue;
use crate::rules::{Asking, Blame, LuckOverride, SummonRise};
use crate::rules::{AurasHold, Blanket, Grant};
use crate::rules::{Death, DeathStep};
use crate::state::{Incident, Instance, State, Tagged, Who};

/// Something that an effect did, whose reactions wait until the effect has reached all its targets.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aftermath {
    Hit {
        actor: Who,
        target: Who,
        incident: Incident,
    },
    Healed {
        actor: Who,
        target: Who,
        incident: Incident,
    },
    Dodged {
        attacker: Who,
        dodger: Who,
        cause: Tagged,
    },
    Died(Death),
    Applied {
        holder: Who,
        instance: u64,
        cause: Tagged,
    },
    /// It is off its holder, and still owns its extra numbers.
    Ended {
        holder: Who,
        instance: Instance,
        occasion: Occasion,
        other: Who,
        cause: Tagged,
    },
    OnHit {
        target: Who,
    },
}

/// Something about to happen, as `before` triggers are changing it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interception {
    pub occasion: Occasion,
    pub incident: Incident,
    pub cancelled: bool,
    pub dodged: bool,
    pub redirected: Who,
    /// The unit whose death is in question, which cannot die a second time meanwhile.
    pub dying: Who,
    /// Before a status: which.
    pub arriving: VersionId,
    /// The last status to change it.
    pub by: Option<Origin>,
}

/// An instance whose turn is to come. The order of the fields is the order of triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Waiting {
    pub priority: std::cmp::Reverse<i32>,
    pub instance: u64,
    pub holder: Who,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Workspace {
    /// When the timer being acted on was due, which is what anything that follows from it counts from.
    pub now: Time,
    /// In turns, the time that has passed so far for the instances of the unit whose turn is ending.
    pub passing: Option<Time>,
    /// Set only by tests, which show that no shortcut changes a result.
    pub no_shortcuts: bool,
    /// Between the battles of a campaign a whole deck is in the hand, so that has no limit.
    pub is_in_camp: bool,
    /// The work that the step may still do. What it has done is `granted` less this.
    pub budget: i64,
    pub granted: i64,
    /// Against [`limits::DEPTH`].
    pub depth: u32,
    pub reaction_depth: u32,
    /// Set when a unit's life, statuses, cooldowns or position change, which may change what others decide.
    pub disturbed: bool,
    /// Set when a status with an aura has come, gone or changed.
    pub auras_changed: bool,
    pub auras_hold: AurasHold,
    /// How many units they reached when they were last settled.
    pub reached_by_auras: u32,
    /// Units are being given what they start with, and nothing is worked out from that until they have it all.
    pub outfitting: bool,
    /// The actor of the action under way, and whether another unit has killed it meanwhile.
    pub attacker: Who,
    pub attacker_fell: bool,
    /// How many links of a chain of deaths are open, and those that wait for them to end.
    pub open_links: u32,
    pub postponed: Vec<DeathStep>,
    /// The units whose `death` triggers are running, each with its next death if it has had one meanwhile.
    pub dying: Vec<(Who, Option<Death>)>,
    /// Between two ticks, the moment up to which each unit has regenerated.
    pub regenerated: Vec<Time>,
    pub blame: Option<Blame>,
    pub picked: Vec<Who>,
    pub ranked: Vec<(std::cmp::Reverse<Number>, u64, Who)>,
    pub values: Vec<Number>,
    /// The places of cards that have been picked.
    pub cards: Vec<u32>,
    pub redealt: Vec<(u32, PileId, i64)>,
    /// The site and count of each roll, and its total.
    pub rolls: Vec<((u32, u32), Number)>,
    /// The dice of the roll under way, while those to keep are picked.
    pub dice: Vec<u32>,
    pub aftermath: Vec<Aftermath>,
    pub interceptions: Vec<Interception>,
    pub waiting: Vec<Waiting>,
    /// The instance and place of each trigger that is running.
    pub running: Vec<(u64, u32)>,
    /// The stacks, duration and shield of the instance that `modify_status` is changing.
    pub subject: [Number; 3],
    /// The status that `before` triggers are about to hear of.
    pub arriving: VersionId,
    pub timers: TimerQueue,
    pub grants: Vec<Grant>,
    /// Each team's first of each kind, and the others, whose units are not looked for again.
    pub blankets: Vec<Blanket>,
    pub repeated_blankets: Vec<Blanket>,
    pub host_tags: TagSet,
    /// Takes the place of the random streams, for a preview or a game master's own dice.
    pub luck_override: Option<Box<LuckOverride>>,
    /// The units that a game master says an area reaches.
    pub ruled_area: Option<Vec<Who>>,
    pub asking: Asking,
    pub routes: crate::rules::Routes,
    /// Set only by the balance lab.
    pub summon_rise: Option<SummonRise>,
}

impl Workspace {
    #[inline]
    pub fn begin_step(&mut self, state: &State) {
        self.now = state.globals.time;
        self.budget = limits::work_in_a_step(state.globals.tallies.living);
        self.granted = self.budget;
    }

    /// A step that succeeds leaves every stack empty; one that fails stops halfway up them.
    #[cold]
    pub fn unwind(&mut self) {
        self.passing = None;
        self.blame = None;
        self.depth = 0;
        self.reaction_depth = 0;
        self.outfitting = false;
        self.attacker = Who::NOBODY;
        self.attacker_fell = false;
        self.open_links = 0;
        self.postponed.clear();
        self.dying.clear();
        self.regenerated.clear();
        self.grants.clear();
        self.blankets.clear();
        self.repeated_blankets.clear();
        self.picked.clear();
        self.ranked.clear();
        self.values.clear();
        self.cards.clear();
        self.rolls.clear();
        self.aftermath.clear();
        self.interceptions.clear();
        self.waiting.clear();
        self.running.clear();
        self.timers.close();
    }
}

impl Tagged {
    #[inline]
    pub(crate) fn effect(self) -> Option<EffectId> {
        if let Self::Effect(effect) = self { Some(effect) } else { None }
    }
}
