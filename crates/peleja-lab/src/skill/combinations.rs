//! Looking for a few abilities that together stall a battle, or repeat without bound.

use std::collections::BTreeSet;
use std::mem::discriminant;

use peleja::{Content, Control, Mode, Section};

use super::FOR_COMBINATIONS;
use super::kits::Kits;
use super::report::{Finding, Flaw};
use super::study::{Seeds, Study, Way};
use crate::cost::SECOND;
use crate::sampling::Battles;

const MOST_COMBINED: usize = 3;
/// The battles that look for a fault, and those that confirm it.
const PROBES: u64 = 6;
const CONFIRMATIONS: u64 = 40;
/// The most work for each of those.
const FOR_A_PROBE: u64 = SECOND / 4;
const FOR_A_CONFIRMATION: u64 = SECOND;
/// A stall must outlast the limit by this factor, or it is only a slow fight.
const LONGER_LIMIT: u32 = 10;
/// The work of loading the content again, and what each definition adds to it.
const LOADING: u64 = 30_000;
const LOADING_A_DEFINITION: u64 = 1_500;

/// A search through the combinations, the smallest first.
pub(super) struct Combinations<'a> {
    study: &'a Study<'a>,
    kits: &'a Kits<'a>,
    work: u64,
    pub findings: Vec<Finding>,
    pub tried: usize,
    pub tried_all: bool,
}

impl<'a> Combinations<'a> {
    pub fn search(study: &'a Study, kits: &'a Kits) -> Self {
        let mut search = Self { study, kits, work: 0, findings: Vec::new(), tried: 0, tried_all: true };
        let abilities = kits.fielded_abilities();
        let mut seen = BTreeSet::new();
        for combination in (0..=MOST_COMBINED).flat_map(|size| orderings(&abilities, size)) {
            if search.work > FOR_COMBINATIONS || study.is_stopped() {
                search.tried_all = false;
                break;
            }
            // The order of two abilities means nothing unless one unit has both.
            if seen.insert(kits.using_only(&combination)) {
                search.try_out(&combination);
            }
        }
        search
    }

    /// A player may have come upon a loop of more abilities than are combined, or of a summon's.
    pub fn add_loop_of(&mut self, way: &Way, battles: &Battles) {
        let Some(seen) = battles.seen.iter().find(|seen| !seen.repeated.is_empty()) else { return };
        let abilities: Vec<_> = seen.repeated.iter().cloned().collect();
        if !self.is_known(&Flaw::Loop { loops: 0 }, &abilities) {
            self.confirm_loop(way, None);
        }
    }

    fn try_out(&mut self, combination: &[String]) {
        let Some(way) = self.load(self.kits.using_only(combination)) else { return };
        let battles = self.probe(&way, Seeds::Usual);
        self.tried += usize::from(battles.runs() > 0);
        self.tried_all &= battles.runs() > 0;
        if !self.is_known(&Flaw::Stall { timeouts: 0 }, combination) {
            self.look_for_stall(&way, &battles, combination);
        }
        if self.is_known(&Flaw::Loop { loops: 0 }, combination) {
            return;
        }
        let has_looped = |battles: &Battles| battles.count(|seen| !seen.repeated.is_empty()) > 0;
        if has_looped(&battles) {
            return self.confirm_loop(&way, Some(combination));
        }
        // A loop that does damage ends the battle before it shows as one.
        if battles.count(|seen| seen.is_won && seen.longest_streak > 1) > 0
            && let Some(sturdy) = self.load([way.overrides, self.kits.sturdy_enemies()].concat())
            && has_looped(&self.probe(&sturdy, Seeds::Usual))
        {
            self.confirm_loop(&sturdy, Some(combination));
        }
    }

    fn look_for_stall(&mut self, way: &Way, battles: &Battles, combination: &[String]) {
        let timeouts = |battles: &Battles| battles.count(|seen| seen.timeout.is_some());
        let limit = battles.seen.iter().find_map(|seen| seen.timeout);
        let limit = limit.filter(|_| 2 * timeouts(battles) >= battles.runs());
        let Some(longer) = limit.and_then(|limit| limit.checked_mul(LONGER_LIMIT.into())) else { return };
        let path = if way.content.mode() == Some(Mode::Turns) { "max_rounds" } else { "max_seconds" };
        let overrides = [way.overrides.clone(), vec![(path.to_owned(), longer.to_string())]].concat();
        let Some(longer_way) = self.load(overrides) else { return };
        let fresh = self.probe(&longer_way, Seeds::Fresh);
        let shown = fresh.seen.iter().find(|seen| seen.timeout.is_some());
        if let Some(shown) = shown.filter(|_| 2 * timeouts(&fresh) >= fresh.runs()) {
            self.findings.push(Finding {
                flaw: Flaw::Stall { timeouts: timeouts(&fresh) },
                abilities: combination.to_vec(),
                runs: fresh.runs(),
                watch: self.study.watch(way, shown),
            });
        }
    }

    /// With no `combination`, the finding is about the abilities that were seen to repeat.
    fn confirm_loop(&mut self, way: &Way, combination: Option<&[String]>) {
        let fresh = self.probe(way, Seeds::Fresh);
        let Some(shown) = fresh.seen.iter().find(|seen| !seen.repeated.is_empty()) else { return };
        let flaw = Flaw::Loop { loops: fresh.count(|seen| !seen.repeated.is_empty()) };
        let abilities = combination.map_or_else(|| shown.repeated.iter().cloned().collect(), <[_]>::to_vec);
        if !self.is_known(&flaw, &abilities) {
            self.findings.push(Finding {
                flaw,
                abilities,
                runs: fresh.runs(),
                watch: self.study.watch(way, shown),
            });
        }
    }

    /// Whether some of these abilities are known to have that kind of flaw by themselves.
    fn is_known(&self, kind: &Flaw, abilities: &[String]) -> bool {
        let mut alike = self.findings.iter().filter(|found| discriminant(&found.flaw) == discriminant(kind));
        alike.any(|found| found.abilities.iter().all(|id| abilities.contains(id)))
    }

    fn load(&mut self, overrides: Vec<(String, String)>) -> Option<Way> {
        self.work += work_of_loading(self.study.content);
        self.study.with_changes(Control::Tactics, overrides)
    }

    fn probe(&mut self, way: &Way, seeds: Seeds) -> Battles {
        let (runs, budget) = match seeds {
            Seeds::Usual => (PROBES, FOR_A_PROBE),
            Seeds::Fresh if way.player == Control::Tactics => (CONFIRMATIONS, FOR_A_CONFIRMATION),
            Seeds::Fresh => (CONFIRMATIONS, FOR_COMBINATIONS),
        };
        let battles = self.study.probe(way, seeds, runs, budget);
        self.work += battles.work;
        battles
    }
}

fn work_of_loading(content: &Content) -> u64 {
    let sections = [Section::Unit, Section::Ability, Section::Status, Section::Item];
    let definitions: usize = sections.into_iter().map(|section| content.definitions(section).count()).sum();
    LOADING + LOADING_A_DEFINITION * (definitions + content.team_entries().count()) as u64
}

/// Every way to put `size` of the abilities in order.
fn orderings(abilities: &[String], size: usize) -> Box<dyn Iterator<Item = Vec<String>> + '_> {
    let Some(fewer) = size.checked_sub(1) else { return Box::new(std::iter::once(Vec::new())) };
    Box::new(orderings(abilities, fewer).flat_map(move |start| {
        let others = abilities.iter().filter(|id| !start.contains(id));
        others.map(|id| [&start[..], std::slice::from_ref(id)].concat()).collect::<Vec<_>>()
    }))
}
