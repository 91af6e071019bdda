//! Formulas that are being typed.

use super::functions::FUNCTIONS;
use super::syntax::{Form, Name};
use super::tokens::{Token, is_in_word, tokens};
use super::visibility::{BARE, ROLES};
use super::{Expression, Visibility};

/// Whether a formula can hold this name without quotes.
pub(crate) fn is_plain_word(name: &str) -> bool {
    let is_operator = ["and", "or", "not"].iter().any(|word| name.eq_ignore_ascii_case(word));
    !is_operator && matches!(tokens(name)[..], [(Token::Word(word), _), _] if word == name)
}

/// The formula up to the end of the word that has `cursor` in it, with all that is open there closed.
pub(crate) fn closed_at(text: &str, cursor: char) -> String {
    let rest = text.find(cursor).map_or("", |at| text[at..].trim_start_matches(is_in_word));
    let mut closed = text[..text.len() - rest.len()].to_owned();
    if closed.matches('\'').count() % 2 == 1 {
        closed.push('\'');
    }
    let count = |sign| tokens(&closed).iter().filter(|(token, _)| *token == Token::Symbol(sign)).count();
    let open = count("(").saturating_sub(count(")"));
    closed + &")".repeat(open)
}

/// With a stand-in for the next argument, which is yet to be typed.
pub(super) fn with_one_more(arguments: &[Expression]) -> Vec<Expression> {
    let form = Form::Name(Name { text: "self".into(), range: 0..0 });
    arguments.iter().cloned().chain([Expression { range: 0..0, form }]).collect()
}

pub(crate) fn is_function(word: &str) -> bool {
    FUNCTIONS.contains(&word)
}

/// The language's own words that a value can start with.
pub(crate) fn opening_words() -> impl Iterator<Item = &'static str> {
    owners().map(|owner| owner.0).chain(FUNCTIONS)
}

/// The words that can stand before a dot, and what each needs.
fn owners() -> impl Iterator<Item = (&'static str, Visibility)> {
    ROLES.into_iter().map(|(word, _, needed)| (word, needed)).chain([
        ("self", Visibility::ACTOR),
        ("owner", Visibility::ACTOR),
        ("params", Visibility::STATUS),
        ("event", Visibility::REACTION),
        ("status", Visibility::SUBJECT),
    ])
}

pub(crate) fn is_owner(word: &str) -> bool {
    owners().any(|owner| owner.0 == word)
}

impl Visibility {
    /// Whether one of the language's own words means something here.
    pub fn shows(self, word: &str) -> bool {
        let variables = BARE.iter().map(|&(word, _, needed)| (word, needed));
        let needed = variables.chain(owners()).find(|known| known.0 == word);
        is_function(word) || needed.is_none_or(|(_, needed)| self.has(needed))
    }
}
