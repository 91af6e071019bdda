//! Splits a formula into tokens.

use std::ops::Range;

use winnow::ascii::{Caseless, digit0, digit1, space0};
use winnow::combinator::{alt, delimited, not, opt};
use winnow::error::EmptyError;
use winnow::stream::Location;
use winnow::token::{any, one_of, take_till, take_while};
use winnow::{LocatingSlice, Parser};

type Input<'a> = LocatingSlice<&'a str>;
type Parsed<T> = Result<T, EmptyError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Number(&'a str),
    Dice(WrittenDice<'a>),
    Word(&'a str),
    Quoted(&'a str),
    /// An operator, or any character that starts no other token.
    Symbol(&'a str),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WrittenDice<'a> {
    /// Empty in `d6!`, and after a count in parentheses.
    pub count: &'a str,
    pub sides: &'a str,
    pub explodes: bool,
    /// Whether it keeps the highest, and how many.
    pub keep: Option<(bool, &'a str)>,
}

/// The dice that a word such as `d6kh3` spells.
pub(super) fn dice_in(word: &str) -> Option<WrittenDice<'_>> {
    dice.parse(Input::new(word)).ok()
}

/// The last token is always [`Token::End`].
pub(super) fn tokens(text: &str) -> Vec<(Token<'_>, Range<usize>)> {
    let mut input = Input::new(text);
    let mut found = Vec::new();
    while let Ok((_, token)) =
        (take_while(0.., char::is_whitespace), token.with_span()).parse_next(&mut input)
    {
        found.push(token);
    }
    let end = input.current_token_start();
    found.push((Token::End, end..end));
    found
}

fn token<'a>(input: &mut Input<'a>) -> Parsed<Token<'a>> {
    alt((
        // With neither a count nor a `!`, it may be a name.
        dice.verify(|dice| !dice.count.is_empty() || dice.explodes).map(Token::Dice),
        number.map(Token::Number),
        take_while(1.., is_in_word).map(Token::Word),
        delimited('\'', take_till(0.., '\''), '\'').map(Token::Quoted),
        alt(("<=", ">=", "==", "!=", "&&", "||", "<>", any.take())).map(Token::Symbol),
    ))
    .parse_next(input)
}

fn dice<'a>(input: &mut Input<'a>) -> Parsed<WrittenDice<'a>> {
    let (count, _, sides) = (digit0, one_of(['d', 'D']), digit1).parse_next(input)?;
    let explodes_first = bang(input)?;
    let end = alt((Caseless("kh").value(true), Caseless("kl").value(false)));
    let keep = opt((end, digit0)).parse_next(input)?;
    Ok(WrittenDice { count, sides, explodes: explodes_first || bang(input)?, keep })
}

/// The `!` of exploding dice. `1d6!=3` is a comparison, and `1d6!==3` is both.
fn bang(input: &mut Input<'_>) -> Parsed<bool> {
    opt(('!', not(('=', not('='))))).map(|found| found.is_some()).parse_next(input)
}

fn number<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    let digits = alt(((digit1, opt(('.', digit0))).void(), ('.', digit1).void()));
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1);
    (digits, opt(exponent), opt((space0, '%'))).take().parse_next(input)
}

/// Many scripts need marks that are neither letters nor digits, so past ASCII only signs are left out.
pub(crate) fn is_in_word(character: char) -> bool {
    if character.is_ascii() {
        character.is_ascii_alphanumeric() || character == '_' || character == '#'
    } else {
        !character.is_whitespace() && !"×÷−–≤≥≠‘’“”".contains(character)
    }
}
