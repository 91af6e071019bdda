//! Refuses stats that are computed from themselves.

use super::Compiler;
use crate::content::model::Channel;
use crate::content::read::Span;
use crate::formula::Formula;
use crate::ids::{DenseId, StatId};
use crate::limits;
use crate::messages::message;
use crate::sorting::SortStably;

/// The stats named in a message about a long cycle.
const MOST_NAMED: usize = 8;

/// A stat that is read, and the influence that reads it, unless that is from an earlier revision.
type Reading = (usize, Option<Span>);

#[derive(Clone, Copy)]
enum Visit {
    NotYet,
    /// At this place on the path.
    Open(usize),
    /// With stats this deep under it.
    Done(u32),
}

impl Compiler<'_> {
    /// For each stat, what its influences read. Live statuses keep old versions, so those count too.
    fn readings(&self) -> Vec<Vec<Reading>> {
        let mut readings = vec![Vec::new(); self.out.stats.len()];
        for (version, status) in self.out.versions.iter() {
            for (place, influence) in status.influences.iter().enumerate() {
                let Channel::Stat(stat) = influence.channel else { continue };
                let span = self.influence_spans.get(&(version, place)).copied();
                let mut note = |node: &Formula| {
                    let read = match node {
                        Formula::Stat(_, read) => *read,
                        Formula::Resource(_, resource) => self.out.resources[*resource],
                        Formula::Distance(..) | Formula::Ground(crate::formula::Reading::Flanks(..)) => {
                            StatId::RADIUS
                        }
                        _ => return,
                    };
                    readings[stat.index()].push((read.index(), span));
                };
                [&influence.value]
                    .into_iter()
                    .chain(&influence.condition)
                    .for_each(|formula| formula.visit(&mut note));
            }
        }
        for reads in &mut readings {
            reads.sort_stably(|(read, span)| (*read, span.is_none()));
            reads.dedup_by_key(|(read, _)| *read);
        }
        readings
    }

    /// `fallback` is for a fault that lies wholly in earlier revisions' statuses.
    pub(super) fn check_stat_cycles(&mut self, fallback: Span) {
        let readings = self.readings();
        let mut visits = vec![Visit::NotYet; readings.len()];
        // Each stat on the way down, and how many of its readings have been followed.
        let mut path: Vec<(usize, usize)> = Vec::new();
        for start in 0..readings.len() {
            if matches!(visits[start], Visit::NotYet) {
                visits[start] = Visit::Open(0);
                path.push((start, 0));
            }
            while let Some((stat, followed)) = path.pop() {
                let Some(&(read, span)) = readings[stat].get(followed) else {
                    visits[stat] = Visit::Done(self.depth(&readings[stat], &visits, fallback));
                    continue;
                };
                path.push((stat, followed + 1));
                match visits[read] {
                    Visit::NotYet => {
                        visits[read] = Visit::Open(path.len());
                        path.push((read, 0));
                    }
                    Visit::Open(place) => {
                        let cycle = &path[place..];
                        let elsewhere = cycle
                            .iter()
                            .take(MOST_NAMED)
                            .find_map(|&(stat, followed)| readings[stat][followed - 1].1);
                        self.report_cycle(cycle, span.or(elsewhere).unwrap_or(fallback));
                    }
                    Visit::Done(_) => {}
                }
            }
        }
    }

    fn depth(&mut self, reads: &[Reading], visits: &[Visit], fallback: Span) -> u32 {
        let depth_of = |&(read, span): &Reading| {
            if let Visit::Done(depth) = visits[read] { Some((depth + 1, span)) } else { None }
        };
        let (depth, span) = reads.iter().filter_map(depth_of).max().unwrap_or_default();
        if depth == limits::NESTING + 1 {
            self.report.add(span.unwrap_or(fallback), message!("stats_too_deep"));
        }
        depth
    }

    fn report_cycle(&mut self, cycle: &[(usize, usize)], span: Span) {
        let name = |&(stat, _): &(usize, usize)| self.out.stats.name(StatId::at(stat));
        let mut chain = message!("cycle_end", stat = name(&cycle[0]));
        if cycle.len() > MOST_NAMED {
            chain = message!("cycle_gap", rest = chain);
        }
        for stat in cycle.iter().take(MOST_NAMED).rev() {
            chain = message!("cycle_link", stat = name(stat), rest = chain);
        }
        let message = message!("stat_cycle", chain);
        if let Some(fault) = self.report.add(span, message) {
            fault.help = Some(message!("help_stat_cycle"));
        }
    }
}
