//! The content, indexed for the questions that warnings ask of it.

use std::collections::{HashMap, HashSet};

use super::names;
use crate::content::compile::{Kind, Survey, Written};
use crate::content::model::{Mode, Operation, Rules};
use crate::content::read::Node;
use crate::content::schema::keywords::MODE;
use crate::content::schema::{Part, walk};
use crate::limits;
use crate::number::{Number, Time};

pub(super) const INFLUENCE: Part = Part::Object("an influence");
pub(super) const TRIGGER: Part = Part::Object("a trigger");

/// Part of a definition, and that definition.
pub(super) type Owned<'a> = (&'a Node, &'a Written);

pub(super) struct Game<'a> {
    pub survey: &'a Survey<'a>,
    pub rules: &'a Rules,
    /// `None` if there is no battle, so that anything here may be meant for either mode and any unit.
    pub mode: Option<Mode>,
    /// Whether a game drives the battle, and brings its own units.
    pub is_hosted: bool,
    /// Team entries laid over their units, and every other unit but those that are only started from.
    pub fighters: Vec<Node>,
    /// Those of the units that are in the teams or can be summoned, and those that can be gained.
    pub abilities_in_battle: HashSet<&'a str>,
    definitions: HashMap<(Kind, &'a str), &'a Written>,
    parts: HashMap<Part, Vec<Owned<'a>>>,
}

impl<'a> Game<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        let mut parts = HashMap::<_, Vec<_>>::new();
        for written in &survey.written {
            let mut note = |part, node| parts.entry(part).or_default().push((node, written));
            walk(&written.node, written.shape, &mut note);
        }
        let scenario = survey.written.iter().find(|it| it.kind == Kind::Scenario && it.node.has("teams"));
        let mut game = Self {
            survey,
            rules: &survey.rules,
            mode: scenario.and_then(|scenario| MODE.of(&scenario.node, "mode")),
            is_hosted: scenario.is_some_and(|scenario| scenario.node.text_of("ends") == Some("never")),
            fighters: Vec::new(),
            abilities_in_battle: HashSet::new(),
            definitions: survey.written.iter().map(|it| ((it.kind, &*it.name), it)).collect(),
            parts,
        };
        game.finish_setup();
        game
    }

    fn finish_setup(&mut self) {
        let mut fighters = Vec::new();
        let mut abilities = HashSet::new();
        let mut bases = HashSet::new();
        bases.extend(self.all(Kind::Unit).filter_map(|unit| unit.node.text_of("extends")));
        for &(node, _) in ["a team entry", "summon"].iter().flat_map(|name| self.parts(Part::Object(name))) {
            let unit = node.text_of("unit").and_then(|name| self.get(Kind::Unit, name));
            bases.extend(node.text_of("unit"));
            let lister = unit.filter(|_| node.entry("abilities").is_none()).map_or(node, |unit| &unit.node);
            abilities.extend(names(lister, "abilities"));
            let decks = unit.map(|unit| &unit.node).into_iter().chain([node]).filter_map(|it| it.get("deck"));
            abilities.extend(decks.flat_map(|deck| deck.entries_of("cards")).map(|card| &*card.key));
            fighters.push(unit.map_or_else(|| node.clone(), |unit| node.over(&unit.node)));
        }
        let grants = self.parts(Part::Object("grant_ability")).iter();
        abilities.extend(grants.filter_map(|(effect, _)| effect.text_of("ability")));
        let transforms = self.parts(Part::Object("transform")).iter();
        let forms = transforms.filter_map(|(effect, _)| self.get(Kind::Unit, effect.text_of("unit")?));
        let lenders = forms.chain(self.all(Kind::Item)).chain(self.all(Kind::Status));
        abilities.extend(lenders.flat_map(|lender| names(&lender.node, "abilities")));
        let others = self.all(Kind::Unit).filter(|unit| !bases.contains(&*unit.name));
        fighters.extend(others.map(|unit| unit.node.clone()));
        if self.is_hosted {
            abilities.extend(self.all(Kind::Ability).map(|ability| &*ability.name));
        }
        self.fighters = fighters;
        self.abilities_in_battle = abilities;
    }

    pub fn get(&self, kind: Kind, name: &str) -> Option<&'a Written> {
        self.definitions.get(&(kind, name)).copied()
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = &'a Written> + use<'a> {
        self.survey.written.iter().filter(move |written| written.kind == kind)
    }

    pub fn parts(&self, part: Part) -> &[Owned<'a>] {
        self.parts.get(&part).map_or(&[], Vec::as_slice)
    }

    /// In no order.
    pub fn objects(&self) -> impl Iterator<Item = Owned<'a>> {
        self.parts.iter().filter(|(part, _)| **part != Part::Formula).flat_map(|(_, all)| all).copied()
    }

    /// The value of a field, if it is the same in every battle.
    pub fn number(&self, node: &Node, key: &str) -> Option<Number> {
        self.survey.constant(node.get(key)?, None)
    }

    pub fn seconds(&self, node: &Node, key: &str) -> Option<Time> {
        self.survey.constant(node.get(key)?, Some(self.rules.round_seconds))
    }

    pub fn operation(&self, influence: &Node) -> Option<Operation> {
        let id = influence.text_of("bucket")?;
        self.rules.buckets.iter().find(|bucket| &*bucket.id == id).map(|bucket| bucket.operation)
    }

    /// The text of a formula; or, if that only names a constant, a formula or a param, the text of that.
    pub fn spelt_out<'n>(&self, node: &'n Node, owner: &'n Node) -> &'n str
    where
        'a: 'n,
    {
        let text = |node: &'n Node| node.text().unwrap_or_default().trim();
        let named = |node: &&'n Node| {
            let param = || owner.get("params")?.get(text(node).strip_prefix("params.")?);
            self.get(Kind::Formula, text(node)).map(|named| &named.node).or_else(param)
        };
        // Ids are any text, so constants named `1` and `2` can seem to name each other.
        std::iter::successors(Some(node), named).take(limits::NESTING as usize).last().map_or("", text)
    }
}

/// As a percentage.
pub(super) fn percent(share: Number) -> String {
    format!("{}%", Number(share.0.saturating_mul(100)))
}
