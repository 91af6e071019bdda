//! Finds what loads, but silently gives a number that its author did not mean.
//!
//! A warning is given only where the content alone shows it: whatever depends on the battle is taken as meant.

mod catalysts;
mod code;
mod game;
mod influences;
mod positions;
mod resistances;
mod rounding;
mod stuns;
mod tactics;
mod tags;
mod timing;
mod unused;

use std::collections::{HashMap, HashSet};

pub(super) use code::Code;
use game::Game;

use super::compile::{Kind, Survey};
use super::read::{self, Node, Span};
use super::report::{Finding, LoadError, Report, Warning};
use super::schema::keywords::WARNING;
use super::sources::Sources;
use crate::messages::Message;

pub(super) const NEED_EVERY_SCENARIO: [Code; 2] = [Code::Unused, Code::TagNeverGiven];

pub(super) fn find(sources: &Sources) -> Result<Vec<Warning>, LoadError> {
    let mut report = Report::default();
    let Some(reading) = read::read(sources, &mut report) else { return Err(report.into_error()) };
    let Some(survey) = Survey::new(&reading, &mut report) else { return Err(report.into_error()) };
    let roots = reading.documents.iter().map(|document| &document.root);
    let files = roots.filter(|root| root.has("allow_warnings")).map(|root| (root.span.source, root));
    let mut findings = Findings { files: files.collect(), found: Vec::new(), seen: HashSet::new() };
    let game = Game::new(&survey);
    let families = [
        influences::check,
        resistances::check,
        timing::check,
        tags::check,
        catalysts::check,
        stuns::check,
        rounding::check,
        tactics::check,
        positions::check,
        unused::check,
    ];
    families.into_iter().for_each(|check| check(&game, &mut findings));
    let scenario = survey.written.iter().find(|written| written.kind == Kind::Scenario);
    let Some(campaign) = scenario.map(|it| it.node.clone()).filter(|node| node.has("battles")) else {
        return Ok(report.into_warnings(findings.found));
    };
    // Each battle is judged alone, in its own mode. But what one of them lacks, another may have.
    let need_them_all = NEED_EVERY_SCENARIO.map(|code| WARNING.word(code));
    let rests = ["rests", "rewards"].map(|section| campaign.get(section));
    let is_in_a_rest = |at: Span| {
        rests
            .iter()
            .flatten()
            .any(|it| it.span.source == at.source && it.span.range().contains(&at.range().start))
    };
    findings.found.retain(|finding| need_them_all.contains(&finding.code) || is_in_a_rest(finding.span));
    let mut warnings = report.into_warnings(findings.found);
    let mut seen = HashSet::new();
    let mut is_new = |warning: &Warning| {
        let at = warning.diagnostic();
        seen.insert((
            warning.code().to_owned(),
            at.file().to_owned(),
            at.sheet().map(str::to_owned),
            at.line(),
            at.column(),
        ))
    };
    let of_battles = sources.for_each_battle(campaign.items_of("battles").len(), find)?.into_iter().flatten();
    warnings.extend(of_battles.filter(|warning| !need_them_all.contains(&warning.code()) && is_new(warning)));
    Ok(warnings)
}

struct Findings<'a> {
    /// The files that allow some warning, by their sources.
    files: HashMap<u32, &'a Node>,
    found: Vec<Finding>,
    /// What is inherited is met once for each heir.
    seen: HashSet<(Span, Code)>,
}

impl Findings<'_> {
    /// `owner` is the definition that can allow it.
    fn add(&mut self, code: Code, owner: &Node, span: Span, message: Message, help: Message) {
        let is_allowed =
            allows(owner, code) || self.files.get(&span.source).is_some_and(|it| allows(it, code));
        if !is_allowed && !span.is_built_in() && self.seen.insert((span, code)) {
            self.found.push(Finding { code: WARNING.word(code), span, message, help });
        }
    }
}

fn allows(owner: &Node, code: Code) -> bool {
    owner.items_of("allow_warnings").iter().any(|word| WARNING.meaning(word) == Some(code))
}

/// The texts in the list `key` of `node`.
fn names<'a>(node: &'a Node, key: &str) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
    node.items_of(key).iter().filter_map(Node::text)
}
