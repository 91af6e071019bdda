//! Splits a formula into tokens.

use std::ops::Range;

use winnow::ascii::{digit0, digit1, space0};
use winnow::combinator::{alt, delimited, opt, separated_pair};
use winnow::error::EmptyError;
use winnow::stream::Location;
use winnow::token::{any, one_of, take_till, take_while};
use winnow::{LocatingSlice, Parser};

type Input<'a> = LocatingSlice<&'a str>;
type Parsed<T> = Result<T, EmptyError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Number(&'a str),
    Dice {
        count: &'a str,
        sides: &'a str,
    },
    Word(&'a str),
    Quoted(&'a str),
    /// An operator, or any character that starts no other token.
    Symbol(&'a str),
    End,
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
        separated_pair(digit1, one_of(['d', 'D']), digit1).map(|(count, sides)| Token::Dice { count, sides }),
        number.map(Token::Number),
        take_while(1.., is_in_word).map(Token::Word),
        delimited('\'', take_till(0.., '\''), '\'').map(Token::Quoted),
        alt(("<=", ">=", "==", "!=", "&&", "||", "<>", any.take())).map(Token::Symbol),
    ))
    .parse_next(input)
}

fn number<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    let digits = alt(((digit1, opt(('.', digit0))).void(), ('.', digit1).void()));
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1);
    (digits, opt(exponent), opt((space0, '%'))).take().parse_next(input)
}

/// Many scripts need marks that are neither letters nor digits, so past ASCII only signs are left out.
fn is_in_word(character: char) -> bool {
    if character.is_ascii() {
        character.is_ascii_alphanumeric() || character == '_'
    } else {
        !character.is_whitespace() && !"×÷−–≤≥≠‘’“”".contains(character)
    }
}
