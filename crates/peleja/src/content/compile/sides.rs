//! A scenario's alliances and endings.

use super::Compiler;
use super::names::TEAM;
use super::values::{AT_LEAST_ONE, Bound};
use crate::content::model::{EndRule, Verdict};
use crate::content::read::Node;
use crate::formula::Visibility;
use crate::limits;
use crate::messages::message;
use crate::number::Time;

impl Compiler<'_> {
    pub(super) fn alliances(&mut self, scenario: &Node) -> Vec<Vec<u16>> {
        let mut allied = Vec::new();
        let mut alliances = Vec::new();
        for list in scenario.items_of("alliances") {
            let from = allied.len();
            for name in list.items() {
                let team = self.ally(name, &allied);
                allied.extend(team);
            }
            if allied.len() - from == self.names.teams.len() {
                self.report.add(list.span, message!("alliance_of_everyone"));
            }
            alliances.push(allied[from..].to_vec());
        }
        alliances
    }

    fn ally(&mut self, name: &Node, allied: &[u16]) -> Option<u16> {
        let team = self.place(TEAM, name)?;
        let complaint = if team >= limits::ALLIED_TEAMS {
            message!("ally_listed_too_late", limit = limits::ALLIED_TEAMS)
        } else if allied.contains(&(team as u16)) {
            message!("team_allied_twice", name = name.text()?)
        } else {
            return Some(team as u16);
        };
        self.report.refuse(name.span, complaint)
    }

    pub(super) fn endings(&mut self, scenario: &Node) -> Vec<EndRule> {
        let rows = scenario.items_of("endings");
        if let Some(extra) = rows.get(limits::COUNT as usize) {
            self.report.add(extra.span, message!("too_many_endings", limit = limits::COUNT));
        }
        rows.iter().filter_map(|row| self.ending(row)).collect()
    }

    fn ending(&mut self, node: &Node) -> Option<EndRule> {
        self.need_any(node, "ending", &["when", "round", "at"]);
        let from = self.start_of_ending(node);
        let when = self.formula(node, "when", Visibility::EXPECTATION);
        let verdict = match self.one_of(node, "ending", &["winner", "most", "draw"])? {
            "winner" => Verdict::Winner(self.place(TEAM, node.get("winner")?)? as u16),
            "most" => Verdict::Most(self.formula(node, "most", Visibility::ACTOR)?),
            _ => node.is_set("draw").then_some(Verdict::Draw)?,
        };
        Some(EndRule { from, when, verdict })
    }

    /// A round has been played when its last moment has.
    fn start_of_ending(&mut self, node: &Node) -> Option<Time> {
        if !node.has("round") && !node.has("at") {
            return None;
        }
        if self.one_of(node, "ending", &["round", "at"])? == "at" {
            return self.time(node, "at", Bound::NotNegative);
        }
        let rounds: u32 = self.whole(node, "round", AT_LEAST_ONE)?;
        let end = self.out.rules.round_seconds.checked_mul(rounds.into()).unwrap_or(Time::NEVER);
        Some(end.saturating_sub(Time::from_millionths(1)))
    }
}
