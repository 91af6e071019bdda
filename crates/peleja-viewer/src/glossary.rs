//! What the tables refer to by number: units, definitions, texts, lists and explanations.

use std::collections::{BTreeMap, HashMap};

use peleja::{Battle, Considered, Content, Definition, Language, Mention, Piece, Section, Unit};
use serde::Serialize;

use crate::packing::{NONE, Pool};

/// The most units that a page follows. The log still tells of the others.
const MOST_UNITS: usize = 5_000;

#[derive(Serialize)]
pub struct Term {
    name: String,
    description: Option<String>,
    /// What it does, written from its components.
    rules: String,
    color: Option<String>,
    icon: Option<String>,
}

#[derive(Serialize)]
pub struct Member {
    label: String,
    team: usize,
    commands: bool,
    term: i64,
}

enum About {
    Nothing,
    Unit,
    Term,
    Damage,
    Healing,
    Reason,
}

pub struct Glossary {
    pub language: Language,
    pub texts: Pool,
    pub lists: Pool,
    pub terms: Vec<Term>,
    pub members: Vec<Member>,
    pub omits_units: bool,
    term_numbers: HashMap<(Section, usize), i64>,
    member_numbers: BTreeMap<u32, i64>,
    stat_names: HashMap<String, i64>,
    pile_names: HashMap<String, i64>,
}

impl Glossary {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            texts: Pool::new(),
            lists: Pool::new(),
            terms: Vec::new(),
            members: Vec::new(),
            omits_units: false,
            term_numbers: HashMap::new(),
            member_numbers: BTreeMap::new(),
            stat_names: HashMap::new(),
            pile_names: HashMap::new(),
        }
    }

    pub fn term<'a>(&mut self, definition: impl Into<Option<Definition<'a>>>) -> i64 {
        let Some(definition) = definition.into() else { return NONE };
        *self.term_numbers.entry((definition.section(), definition.index())).or_insert_with(|| {
            self.terms.push(Term {
                name: definition.name(self.language),
                description: definition.description().map(str::to_owned),
                rules: definition.describe(self.language),
                color: definition.color().map(str::to_owned),
                icon: definition.icon().map(str::to_owned),
            });
            self.terms.len() as i64 - 1
        })
    }

    pub fn unit<'a>(&mut self, unit: impl Into<Option<Unit<'a>>>) -> i64 {
        let Some(unit) = unit.into() else { return NONE };
        if let Some(&number) = self.member_numbers.get(&unit.id().number()) {
            return number;
        }
        if self.members.len() == MOST_UNITS {
            self.omits_units = true;
            return NONE;
        }
        let number = self.members.len() as i64;
        let member = Member {
            label: unit.label().into_owned(),
            team: unit.team().index(),
            commands: unit.is_commander(),
            term: self.term(unit.original_definition()),
        };
        self.members.push(member);
        self.member_numbers.insert(unit.id().number(), number);
        number
    }

    /// The text that names a stat or a resource.
    pub fn stat_name(&mut self, content: &Content, stat: &str) -> i64 {
        if let Some(&number) = self.stat_names.get(stat) {
            return number;
        }
        let number = self.texts.text(&content.stat_name(stat, self.language));
        self.stat_names.insert(stat.to_owned(), number);
        number
    }

    /// The text that names a pile of cards.
    pub fn pile_name(&mut self, pile: &str) -> i64 {
        if let Some(&number) = self.pile_names.get(pile) {
            return number;
        }
        let number = self.texts.text(&self.language.pile_name(pile));
        self.pile_names.insert(pile.to_owned(), number);
        number
    }

    /// A list of pieces, each a list of: its words, its [`About`], and the unit or definition that it names.
    pub fn sentence(&mut self, pieces: &[Piece]) -> i64 {
        let pieces = pieces.iter().map(|piece| {
            let (about, named) = match piece.mention {
                Mention::Unit(unit) => (About::Unit, self.unit(unit)),
                Mention::Definition(definition) => (About::Term, self.term(definition)),
                Mention::Damage(damage_type) => (About::Damage, self.term(damage_type)),
                Mention::Healing => (About::Healing, NONE),
                Mention::Reason => (About::Reason, NONE),
                _ => (About::Nothing, NONE),
            };
            let words = self.texts.text(&piece.text);
            self.lists.list(&[words, about as i64, named])
        });
        let pieces: Vec<i64> = pieces.collect();
        self.lists.list(&pieces)
    }

    /// A list of options, each a list of: its words, its chance of winning in words and in millionths, and its playouts.
    pub fn options(&mut self, considered: &[Considered], battle: &Battle) -> i64 {
        let options = considered.iter().map(|option| {
            let words = self.texts.text(&option.advice.text(battle, self.language));
            let chance = self.texts.text(&option.chance_text().unwrap_or_default());
            self.lists.list(&[words, chance, option.win_chance.millionths(), option.playouts.into()])
        });
        let options: Vec<i64> = options.collect();
        self.lists.list(&options)
    }
}
