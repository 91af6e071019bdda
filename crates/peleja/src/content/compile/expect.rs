//! A scenario's expectations.

use super::Compiler;
use super::names::TEAM;
use super::values::{AT_LEAST_ONE, Bound, text};
use crate::content::model::{Bounds, Control, Expectation, Measure, Moment};
use crate::content::read::{Entry, Node};
use crate::formula::Visibility;
use crate::messages::message;

const MEASURES: [&str; 5] = ["that", "value", "events", "winner", "win_rate"];
const BOUNDS: [&str; 3] = ["equals", "min", "max"];
const DEFAULT_RUNS: u32 = 1_000;
const DEFAULT_RUNS_WITH_SEARCH: u32 = 100;

impl Compiler<'_> {
    pub(super) fn expectations(&mut self, rows: &[Node]) -> Vec<Expectation> {
        let places = self.report.places(&rows.iter().map(|row| row.span).collect::<Vec<_>>());
        let expectation = |(row, place): (&Node, String)| {
            let moment = self.judged_at(row);
            let measure = self.measured(row);
            let description = text(row, "description");
            Some(Expectation { place: place.into(), description, moment: moment?, measure: measure? })
        };
        rows.iter().zip(places).filter_map(expectation).collect()
    }

    fn judged_at(&mut self, node: &Node) -> Option<Moment> {
        if !node.has("round") && !node.has("at") {
            return Some(Moment::End);
        }
        match self.one_of(node, "expectation", &["round", "at"])? {
            "round" => self.whole(node, "round", AT_LEAST_ONE).map(Moment::AfterRound),
            _ => self.time(node, "at", Bound::NotNegative).map(Moment::AfterSeconds),
        }
    }

    fn measured(&mut self, node: &Node) -> Option<Measure> {
        let kind = self.one_of(node, "expectation", &MEASURES)?;
        let unused: &[_] = match kind {
            "that" => &["sum", "runs", "player", "equals", "min", "max"],
            "value" => &["sum", "runs", "player"],
            "events" => &["runs", "player"],
            "winner" => &["sum", "runs", "player", "equals", "min", "max", "round", "at"],
            _ => &["sum", "round", "at"],
        };
        self.forbid(node, unused, |field| message!("does_not_go_with", field, other = kind));
        let bounds = if unused.contains(&"equals") {
            Bounds { min: None, max: None }
        } else {
            self.bounds(node, kind)
        };
        let subject = node.get(kind)?;
        for field in node.entries_of("events") {
            self.note_event_field(&snake_case(&field.key), field);
        }
        let written = || text(node, kind).unwrap_or_else(|| subject.to_json().to_string().into());
        Some(match kind {
            "that" => {
                Measure::That { text: written(), formula: self.formula(node, kind, Visibility::EXPECTATION)? }
            }
            "value" => Measure::Value {
                text: written(),
                formula: self.formula(node, kind, Visibility::EXPECTATION)?,
                bounds,
            },
            "events" => Measure::Events {
                fields: subject.all_entries().iter().map(event_field).collect(),
                sum: node.text_of("sum").map(|field| snake_case(field).into()),
                bounds,
            },
            "winner" => Measure::Winner(self.place(TEAM, subject)?),
            _ => {
                let team = self.place(TEAM, subject);
                let players = node.get("player").map(|given| self.players(given, team)).unwrap_or_default();
                let searches = players.iter().any(|(_, player)| matches!(player, Control::Search { .. }));
                let usual_runs = if searches { DEFAULT_RUNS_WITH_SEARCH } else { DEFAULT_RUNS };
                let runs = self.whole(node, "runs", AT_LEAST_ONE).unwrap_or(usual_runs);
                Measure::WinRate { team: team?, runs, players, bounds }
            }
        })
    }

    /// A player alone is for the team that is measured.
    fn players(&mut self, node: &Node, measured: Option<u32>) -> Box<[(u32, Control)]> {
        if !node.is_map() {
            return measured.zip(self.player(node)).into_iter().collect();
        }
        let of_a_team = |entry: &Entry| {
            self.place(TEAM, &Node::word(entry.key_span, &entry.key)).zip(self.player(&entry.node))
        };
        node.entries().filter_map(of_a_team).collect()
    }

    fn player(&mut self, node: &Node) -> Option<Control> {
        Control::read_player(node.text()?).map_or_else(|message| self.report.refuse(node.span, message), Some)
    }

    fn bounds(&mut self, node: &Node, kind: &str) -> Bounds {
        self.need_any(node, kind, &BOUNDS);
        if node.has("equals") {
            self.forbid(node, &["min", "max"], |field| message!("does_not_go_with", field, other = "equals"));
        }
        let [equals, min, max] = BOUNDS.map(|key| self.number(node, key, Bound::Any));
        if min.zip(max).is_some_and(|(min, max)| min > max) {
            self.forbid(node, &["min"], |field| message!("above_maximum", field));
        }
        Bounds { min: equals.or(min), max: equals.or(max) }
    }
}

fn event_field(entry: &Entry) -> (String, serde_json::Value) {
    let key = snake_case(&entry.key);
    let keyword = entry.node.text().filter(|_| key == "type");
    (key, keyword.map_or_else(|| entry.node.to_json(), |keyword| snake_case(keyword).into()))
}

fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    let mut follows_lowercase = false;
    for character in name.chars() {
        if character.is_ascii_uppercase() && follows_lowercase {
            snake.push('_');
        }
        follows_lowercase = character.is_ascii_lowercase();
        snake.push(if character == '-' { '_' } else { character.to_ascii_lowercase() });
    }
    snake
}
