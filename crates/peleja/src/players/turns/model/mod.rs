//! What the search has learnt of a fight during one decision: how good a position is, and how much better each move makes it.
//!
//! Both are sums of log odds. One part is linear in the position's features, and carries a lesson to positions never seen.
//! The other has a term for each of the position's classes. The narrowest class is the position alone, so those terms are a
//! tree with transpositions, and the wider ones stand in for it where it is thin.
//!
//! The constants here and in the two parts were tuned on fights with exact answers.

mod learning;
mod picking;

pub(super) use picking::Picking;

use std::ops::Range;

use foldhash::HashMap;

use super::situation::{CLASSES, MOST_FEATURES, MOST_UNITS_APART, Observer, vigour};
use crate::ids::{AbilityId, DenseId, KindId};
use crate::players::fractions::{ONE, thousandths, times};
use crate::rules::{Move, View};
use crate::state::{Who, mix};

/// The memory of classes stops growing here, at 32 MB.
const MOST_CELLS: usize = 4 << 20;
/// With more moves than this, too few of a class's terms would ever be tried.
const MOST_MOVES_IN_A_CLASS: usize = 64;
/// Later decisions of a playout are too seldom met again for their classes to teach anything.
const DECISIONS_WITH_CLASSES: usize = 24;
const NO_TARGET: usize = MOST_UNITS_APART + 1;

/// Log odds before anything is learnt: it follows written tactics, acts when it can, and picks whoever is worst off.
const PRIOR_ON_TACTICS: i64 = thousandths(1_000);
const PRIOR_ON_PASSING: i64 = thousandths(-430);
const PRIOR_ON_THE_VIGOROUS: i64 = thousandths(-100);

type Weights = [i64; MOST_FEATURES];

/// Weights have more places than [`ONE`] gives, since one lesson moves them very little.
const FINER: u32 = 16;

#[cfg_attr(for_speed, inline(always))]
fn weigh(weights: &Weights, features: &[i32]) -> i64 {
    let product = |(weight, &feature): (&i64, &i32)| (weight >> FINER) * i64::from(feature);
    weights.iter().zip(features).map(product).sum::<i64>() / ONE
}

/// A term of a class: for the position itself, or for one of its moves.
#[derive(Clone, Copy, Default)]
struct Cell {
    log_odds: i32,
    visits: u32,
}

/// An ability, or else the place that stands for passing or for a kind of walk.
type Doing = Result<AbilityId, u32>;

/// What is known of one thing that a unit does.
struct Habit {
    weights: Weights,
    /// For each target that can be told apart.
    on_target: [i64; NO_TARGET + 1],
    on_the_vigorous: i64,
}

impl Habit {
    fn new(doing: Doing) -> Self {
        let mut weights = [0; _];
        weights[0] = if doing.is_err() { PRIOR_ON_PASSING << FINER } else { 0 };
        Self { weights, on_target: [0; _], on_the_vigorous: PRIOR_ON_THE_VIGOROUS }
    }
}

/// Whose habits they are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    /// By its serial.
    Unit(u32),
    /// With its team.
    Kind(u16, KindId),
}

/// What is known for one team.
struct Side {
    team: u16,
    outlook: Weights,
    /// Whatever the ability.
    on_target: [i64; NO_TARGET + 1],
    on_tactics: i64,
}

/// A move of a decision in the present playout.
#[derive(Clone, Copy)]
struct Candidate {
    habit: usize,
    target: usize,
    vigour: i64,
    is_by_tactics: bool,
    /// In log odds, over the other moves of its decision.
    advantage: i64,
    /// Of being picked.
    chance: i64,
}

/// A decision in the present playout.
struct Decision {
    side: usize,
    features: Range<usize>,
    candidates: Range<usize>,
    chosen: usize,
    /// Where the cells of each of its classes start, if it has them.
    classes: Option<[usize; CLASSES]>,
}

pub(super) struct Model {
    observer: Observer,
    sides: Vec<Side>,
    /// For each unit, or each kind in a crowd, the place of its habit for each thing that it does.
    repertoires: HashMap<Owner, Vec<(Doing, usize)>>,
    habits: Vec<Habit>,
    first_cells: HashMap<u32, u32>,
    cells: Vec<Cell>,
    lessons: i64,
    starts_at_the_root: bool,
    features: Vec<i32>,
    candidates: Vec<Candidate>,
    decisions: Vec<Decision>,
}

impl Model {
    pub fn new(view: &View, playouts: u32) -> Self {
        let classes = (playouts as usize * 2).min(1 << 13);
        Self {
            observer: Observer::new(view),
            sides: Vec::new(),
            repertoires: HashMap::default(),
            habits: Vec::new(),
            first_cells: HashMap::with_capacity_and_hasher(classes, Default::default()),
            cells: Vec::with_capacity(classes * 4),
            lessons: 0,
            starts_at_the_root: true,
            features: Vec::new(),
            candidates: Vec::new(),
            decisions: Vec::new(),
        }
    }

    /// `starts_at_the_root` is whether the playout's first decision is the one being made.
    pub fn begin_playout(&mut self, starts_at_the_root: bool) {
        self.starts_at_the_root = starts_at_the_root;
        self.features.clear();
        self.candidates.clear();
        self.decisions.clear();
    }

    /// The teams that have had a decision, in the order that [`Self::learn`] takes them.
    pub fn teams(&self) -> impl Iterator<Item = u16> {
        self.sides.iter().map(|side| side.team)
    }

    /// The place of the playout's first move.
    pub fn first_move(&self) -> usize {
        self.decisions.first().map_or(0, |decision| decision.chosen)
    }

    /// How good each move of the playout's first decision seemed.
    pub fn first_advantages(&self) -> impl Iterator<Item = i64> {
        let first = self.decisions.first().map_or(0..0, |decision| decision.candidates.clone());
        self.candidates[first].iter().map(|candidate| candidate.advantage)
    }

    fn side_of(&mut self, team: u16) -> usize {
        self.sides.iter().position(|side| side.team == team).unwrap_or_else(|| {
            self.sides.push(Side { team, outlook: [0; _], on_target: [0; _], on_tactics: PRIOR_ON_TACTICS });
            self.sides.len() - 1
        })
    }

    fn owner(&self, view: &View, actor: Who) -> Owner {
        let profile = &view.state.profiles[actor];
        let row = &view.state.units[actor];
        match self.observer.sees_units_apart && !profile.summoned {
            true => Owner::Unit(profile.serial),
            false => Owner::Kind(row.team, row.kind),
        }
    }

    /// The cells of a class are one for the position, and one for each move.
    fn cells_of(&mut self, classes: [u64; CLASSES], moves: &[Move]) -> Option<[usize; CLASSES]> {
        let Self { first_cells, cells, decisions, .. } = self;
        if moves.len() > MOST_MOVES_IN_A_CLASS
            || cells.len() > MOST_CELLS
            || decisions.len() >= DECISIONS_WITH_CLASSES
        {
            return None;
        }
        let word = |legal: &Move| {
            (u64::from(legal.place) << 32 | u64::from(legal.target.0)) ^ u64::from(!legal.cell) << 8
        };
        let listed =
            moves.iter().fold(0_u64, |hash, legal| hash.rotate_left(7).wrapping_mul(31) ^ word(legal));
        let listed = mix(listed);
        let firsts = classes.map(|class| {
            *first_cells.entry((class ^ listed) as u32).or_insert_with(|| {
                cells.resize(cells.len() + moves.len() + 1, Cell::default());
                (cells.len() - moves.len() - 1) as u32
            }) as usize
        });
        // Two classes can share a key, and must then not reach past the end.
        firsts.iter().all(|first| first + moves.len() < cells.len()).then_some(firsts)
    }

    /// Weighs the moves of the playout's next decision.
    pub fn consider(&mut self, view: &View, actor: Who, moves: &[Move], by_tactics: Option<Move>) {
        let side = self.side_of(view.state.units[actor].team);
        let owner = self.owner(view, actor);
        let first_feature = self.features.len();
        let classes = self.observer.observe(view, actor, &mut self.features);
        let classes = self.cells_of(classes, moves);
        let features = &self.features[first_feature..];
        let first_candidate = self.candidates.len();
        let known = &self.sides[side];
        let repertoire = self.repertoires.entry(owner).or_default();
        for targets in moves.chunk_by(|one, other| one.place == other.place) {
            let ability = view
                .state
                .abilities_of(actor)
                .get(targets[0].place as usize)
                .map(|row| row.id)
                .ok_or(targets[0].place);
            let habit =
                repertoire.iter().find(|known| known.0 == ability).map(|known| known.1).unwrap_or_else(
                    || {
                        self.habits.push(Habit::new(ability));
                        repertoire.push((ability, self.habits.len() - 1));
                        self.habits.len() - 1
                    },
                );
            let Habit { weights, on_target, on_the_vigorous } = &self.habits[habit];
            let of_the_ability = weigh(weights, features);
            for &legal in targets {
                let (target, vigour) = match targets.len() {
                    1 => (NO_TARGET, 0),
                    _ if !legal.target.is_somebody() => (NO_TARGET, 0),
                    _ if self.observer.sees_units_apart => {
                        (legal.target.index().min(MOST_UNITS_APART), vigour(view, legal.target))
                    }
                    _ => (NO_TARGET, vigour(view, legal.target)),
                };
                let is_by_tactics = by_tactics.is_some_and(|chosen| chosen.is_like(legal));
                let place = 1 + self.candidates.len() - first_candidate;
                let of_classes =
                    classes.iter().flatten().map(|first| i64::from(self.cells[first + place].log_odds));
                let advantage = of_the_ability
                    + on_target[target]
                    + known.on_target[target]
                    + times(*on_the_vigorous, vigour)
                    + if is_by_tactics { known.on_tactics } else { 0 }
                    + of_classes.sum::<i64>();
                self.candidates.push(Candidate {
                    habit,
                    target,
                    vigour,
                    is_by_tactics,
                    advantage,
                    chance: 0,
                });
            }
        }
        self.decisions.push(Decision {
            side,
            features: first_feature..self.features.len(),
            candidates: first_candidate..self.candidates.len(),
            chosen: 0,
            classes,
        });
    }
}
