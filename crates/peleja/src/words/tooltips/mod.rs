//! Tooltips, written from compiled content so that they cannot drift from the rules.
//!
//! An effect becomes a clause that starts with its verb, in lower case. Clauses nest, and become sentences last.

mod abilities;
mod aggregates;
mod amounts;
mod bases;
mod cards;
mod conditions;
mod durations;
mod effects;
mod formulas;
mod ground;
mod influences;
mod parties;
mod rests;
mod statuses;
mod triggers;

use std::collections::HashSet;

use super::{Language, Plural, Text};
use crate::content::model::{Compiled, Mode, Occasion, TagFilter, TagSet};
use crate::content::{Content, Defined, Definition};
use crate::formula::Formula;
use crate::ids::{StatusId, TagId};
use crate::number::Number;
pub(crate) use conditions::is_truth;
pub(crate) use durations::duration_unit;
pub(crate) use effects::Clause;
pub(crate) use formulas::{is_figure, negated};
pub(crate) use parties::{Party, Whom};
pub use rests::RestText;

/// As `say!`, for a [`Writer`], and giving a `String`.
macro_rules! phrase {
    ($writer:expr, $($rest:tt)*) => { $crate::words::say!($writer.language, $($rest)*).to_string() };
}
pub(crate) use phrase;

/// The catalogue puts this before an article, which Portuguese joins to the preposition before it.
const ARTICLE: char = '\u{fdd0}';

impl Definition<'_> {
    /// What it does, in a few sentences written from its components. Its own `description` is not used.
    ///
    /// If the content is a scenario in turns, what only real time has, such as ranges, is left out.
    ///
    /// ```
    /// use peleja::{Content, Language, Section};
    ///
    /// let content = Content::from_json("{}")?;
    /// let poison = content.definition(Section::Status, "poison").unwrap();
    /// assert_eq!(
    ///     poison.describe(Language::English),
    ///     "Deals 20 poison damage every second for 5 s. Reapplying renews it."
    /// );
    /// # Ok::<(), peleja::LoadError>(())
    /// ```
    pub fn describe(&self, language: Language) -> String {
        let content = self.content;
        let writer = Writer::new(self.content, language);
        let clauses = match self.what {
            Defined::Ability(ability) => writer.ability(ability, &content.abilities[ability]),
            Defined::Version(version) => writer.status(&content.versions[version]),
            Defined::DamageType(damage_type) => writer.damage_type(&content.damage_types[damage_type]),
            Defined::Unit(kind) => writer.unit(&content.kinds[kind]),
        };
        clauses.iter().map(|clause| writer.sentence(clause)).collect::<Vec<_>>().join(" ")
    }
}

impl Content {
    /// The signature and the text, as written, of each named formula that some tooltips name.
    pub fn formulas_named_in<'a>(&self, tooltips: impl IntoIterator<Item = &'a str>) -> Vec<(&str, &str)> {
        let quotes = tooltips.into_iter().flat_map(|tooltip| tooltip.split('“').skip(1));
        let quoted: HashSet<_> = quotes.filter_map(|rest| rest.split('”').next()).collect();
        let all = self.compiled().calls.written.iter();
        let named = all.filter(|[name, ..]| quoted.contains(&*name.replace('_', " ")));
        named.map(|[_, signature, text]| (&**signature, &**text)).collect()
    }
}

/// Knows what the words of a formula or an effect stand for, at one place in a definition.
#[derive(Clone)]
pub(crate) struct Writer<'a> {
    pub language: Language,
    pub content: &'a Compiled,
    mode: Option<Mode>,
    /// What `params` and named values read as, by their places.
    pub values: Vec<String>,
    /// The status's params, as constants where no effect sets them.
    fixed_params: Vec<Option<Formula>>,
    /// The message for the unit of the status's duration.
    pub duration_unit: &'static str,
    actor: Party,
    reached: Party,
    other: Party,
    /// Whose stats need no owner named.
    owner: Party,
    /// Whom an effect reaches when nobody is named.
    implied: Option<Party>,
    pub occasion: Option<Occasion>,
    /// Whether hits here are direct, and so run `on_hit`.
    pub direct: bool,
}

impl<'a> Writer<'a> {
    fn new(content: &'a Compiled, language: Language) -> Self {
        Self {
            language,
            content,
            mode: content
                .scenario
                .as_ref()
                .map(|scenario| scenario.settings.mode)
                .filter(|_| content.campaign.as_ref().is_none_or(|campaign| !campaign.has_both_modes)),
            values: Vec::new(),
            fixed_params: Vec::new(),
            duration_unit: "seconds",
            actor: Party::User,
            reached: Party::Target,
            other: Party::Other,
            owner: Party::User,
            implied: Some(Party::Target),
            occasion: None,
            direct: true,
        }
    }

    fn sentence(&self, clause: &str) -> String {
        let text = self.contracted(clause);
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
    }

    /// With each article joined to the preposition before it, where the language does that.
    fn contracted(&self, words: &str) -> String {
        let mut text = words.to_owned();
        let contractions = phrase!(self, "contractions");
        for [preposition, article, joined] in
            contractions.split_whitespace().collect::<Vec<_>>().as_chunks().0
        {
            text = text.replace(&format!(" {preposition} {ARTICLE}{article} "), &format!(" {joined} "));
        }
        text.replace(ARTICLE, "")
    }

    pub fn has_turns(&self) -> bool {
        self.mode != Some(Mode::Realtime)
    }

    pub fn has_positions(&self) -> bool {
        self.is_timed_in_seconds()
            || self.content.scenario.as_ref().is_some_and(|it| it.settings.map.is_some())
            || self.content.campaign.as_ref().is_some_and(|campaign| campaign.has_maps)
    }

    /// Whether wind-ups and flights take time.
    pub fn is_timed_in_seconds(&self) -> bool {
        self.mode != Some(Mode::Turns)
    }

    pub fn name(&self, what: Defined) -> String {
        self.content.definition(what).name(self.language)
    }

    pub fn status_name(&self, status: StatusId) -> String {
        self.name(Defined::Version(self.content.statuses[status]))
    }

    pub fn all_of(&self, parts: impl IntoIterator<Item = String>) -> String {
        self.language.all_of(parts.into_iter().map(Text::from)).to_string()
    }

    pub fn any_of(&self, parts: impl IntoIterator<Item = String>) -> String {
        self.language.list("list-or", parts.into_iter().map(Text::from)).to_string()
    }

    /// `main (a; b)`.
    pub fn noted(&self, main: String, notes: impl IntoIterator<Item = Option<String>>) -> String {
        let notes: Vec<_> = notes.into_iter().flatten().collect();
        if notes.is_empty() { main } else { format!("{main} ({})", notes.join("; ")) }
    }

    /// `message` shows `$amount`, and agrees with `$count`.
    pub fn counted(&self, message: &str, count: &Formula) -> String {
        phrase!(self, message, amount = self.operand(count), count = plural(count))
    }

    /// In turns, whole rounds read better than their seconds.
    pub fn time(&self, seconds: &Formula) -> String {
        let round = self.content.rules.round_seconds.0;
        match seconds
            .constant()
            .filter(|seconds| !self.is_timed_in_seconds() && seconds.0 > 0 && seconds.0 % round == 0)
        {
            Some(seconds) => self.counted("rounds", &whole(seconds.0 / round)),
            None => self.counted("seconds", seconds),
        }
    }

    pub fn every(&self, interval: Number) -> String {
        phrase!(self, "every", amount = interval.text(self.language), once = interval == Number::ONE)
    }

    pub fn at_intervals(&self, interval: &Formula) -> String {
        match self.known(interval).constant() {
            Some(interval) => self.every(interval),
            None => phrase!(self, "every-so-often", time = self.counted("seconds", interval)),
        }
    }

    pub fn quoted(&self, name: &str) -> String {
        format!("“{}”", name.replace('_', " "))
    }

    pub fn tag(&self, tag: TagId) -> String {
        let name = self.content.tags.name(tag);
        let damage_type = self.content.damage_types.id(name).map(|kind| self.name(Defined::DamageType(kind)));
        let known = damage_type
            .map(|name| name.to_lowercase())
            .or_else(|| self.language.word(&format!("tag-{name}")));
        self.quoted(known.as_deref().unwrap_or(name))
    }

    pub fn tags(&self, tags: &TagSet) -> Vec<String> {
        tags.iter().map(|tag| self.tag(tag)).collect()
    }

    /// ` tagged “a” but not “b”`, or nothing.
    pub fn tagged(&self, filter: &TagFilter) -> String {
        let message = match (filter.required.is_empty(), filter.excluded.is_empty()) {
            (true, true) => return String::new(),
            (false, true) => "tagged",
            (true, false) => "not-tagged",
            (false, false) => "tagged-but-not",
        };
        let required = self.all_of(self.tags(&filter.required));
        let excluded = self.any_of(self.tags(&filter.excluded));
        spaced(Some(phrase!(self, message, required, excluded)))
    }
}

/// An optional part of a sentence brings its own space.
pub(crate) fn spaced(part: Option<String>) -> String {
    part.map(|part| format!(" {part}")).unwrap_or_default()
}

/// What is not known takes the plural.
fn plural(count: &Formula) -> Plural {
    Plural(count.constant().unwrap_or(Number::from(2)))
}

pub(crate) fn whole(count: impl Into<i64>) -> Formula {
    Formula::Constant(Number(count.into().saturating_mul(crate::number::SCALE)))
}

/// The formula, unless it is 0.
pub(crate) fn nonzero(formula: &Formula) -> Option<&Formula> {
    (*formula != Formula::ZERO).then_some(formula)
}
