//! A formula as it is written, before its names mean anything.

use std::ops::Range;

use super::tokens::{Token, WrittenDice, dice_in, tokens};
use super::{Binary, Unary};
use crate::dice::{Dice, Keep};
use crate::limits;
use crate::messages::{Message, message};
use crate::number::{Number, ParseNumberError};

#[derive(Clone, Debug)]
pub(crate) struct Expression {
    /// Bytes of the formula's text.
    pub(super) range: Range<usize>,
    pub(super) form: Form,
}

#[derive(Clone, Debug)]
pub(super) enum Form {
    Number(Number),
    /// With its count, if that is in parentheses.
    Dice(Dice, Option<Box<Expression>>),
    Name(Name),
    Member(Name, Name),
    Call(Name, Vec<Expression>),
    Parenthesis(Box<Expression>),
    Rounds(Box<Expression>),
    Unary(Unary, Box<Expression>),
    Chain(Box<Expression>, Vec<(Binary, Expression)>),
}

#[derive(Clone, Debug)]
pub(super) struct Name {
    pub text: Box<str>,
    pub range: Range<usize>,
}

#[derive(Debug)]
pub(crate) struct SyntaxError {
    pub range: Range<usize>,
    pub message: Message,
}

type Parsed<T = Expression> = Result<T, SyntaxError>;

/// From the loosest to the tightest. `not` sits between `and` and the comparisons.
const LEVELS: [&[(&str, Binary)]; 5] = [
    &[("or", Binary::Or)],
    &[("and", Binary::And)],
    &[
        ("<", Binary::Less),
        ("<=", Binary::LessOrEqual),
        (">", Binary::Greater),
        (">=", Binary::GreaterOrEqual),
        ("==", Binary::Equal),
        ("!=", Binary::NotEqual),
    ],
    &[("+", Binary::Add), ("-", Binary::Subtract)],
    &[("*", Binary::Multiply), ("/", Binary::Divide)],
];
const COMPARISONS: usize = 2;

impl Expression {
    pub fn parse(text: &str) -> Parsed {
        if text.chars().nth(limits::FORMULA_CHARACTERS).is_some() {
            let message = message!("formula_too_long");
            return Err(SyntaxError { range: 0..text.len(), message });
        }
        let mut parser = Parser { text, tokens: tokens(text), next: 0, depth: 0 };
        let expression = parser.level(0)?;
        match parser.peek() {
            Token::End => Ok(expression),
            Token::Symbol(",") => Err(parser.error(message!("decimal_comma"))),
            _ => Err(parser.expected("operator")),
        }
    }

    /// The name and the parameters in a key such as `scaled(base, unit)`.
    pub fn signature(key: &str) -> Option<(Box<str>, Vec<Box<str>>)> {
        let Form::Call(name, parameters) = Self::parse(key).ok()?.form else { return None };
        let parameters = parameters.into_iter().map(|parameter| match parameter.form {
            Form::Name(name) => Some(name.text),
            _ => None,
        });
        Some((name.text, parameters.collect::<Option<_>>()?))
    }

    pub fn number(value: Number) -> Self {
        Self { range: 0..0, form: Form::Number(value) }
    }
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Range<usize>)>,
    next: usize,
    depth: u32,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Token<'a> {
        self.tokens[self.next].0
    }

    fn range(&self) -> Range<usize> {
        self.tokens[self.next].1.clone()
    }

    fn takes(&mut self, wanted: &str) -> bool {
        let found = matches!(self.peek(), Token::Symbol(text) | Token::Word(text) if text.eq_ignore_ascii_case(wanted));
        self.next += usize::from(found);
        found
    }

    fn since(&self, start: usize, form: Form) -> Expression {
        Expression { range: start..self.tokens[self.next - 1].1.end, form }
    }

    fn error(&self, message: Message) -> SyntaxError {
        SyntaxError { range: self.range(), message }
    }

    /// `wanted` is a variant of the message `wanted_token`.
    fn expected(&self, wanted: &str) -> SyntaxError {
        let instead = |right: &str| message!("foreign_operator", right, found = self.text[self.range()]);
        self.error(match self.peek() {
            Token::End => message!("formula_ends_early", wanted),
            Token::Symbol("=") => instead("=="),
            Token::Symbol("<>" | "≠") => instead("!="),
            Token::Symbol("&&" | "&") => instead("and"),
            Token::Symbol("||" | "|") => instead("or"),
            Token::Symbol("!") => instead("not"),
            Token::Symbol("×") => instead("*"),
            Token::Symbol("÷") => instead("/"),
            Token::Symbol("−" | "–") => instead("-"),
            Token::Symbol("'") => message!("quote_not_closed"),
            _ => message!("unexpected_token", wanted, found = self.text[self.range()]),
        })
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.depth == limits::NESTING {
            return Err(self.error(message!("formula_too_deep", limit = limits::NESTING)));
        }
        self.depth += 1;
        let inner = parse(self);
        self.depth -= 1;
        inner
    }

    fn level(&mut self, level: usize) -> Parsed {
        let Some(operators) = LEVELS.get(level) else { return self.signed() };
        let first = self.level(level + 1)?;
        let mut rest = Vec::new();
        while let Some(&(_, operator)) = operators.iter().find(|(text, _)| self.takes(text)) {
            if level == COMPARISONS && !rest.is_empty() {
                self.next -= 1;
                return Err(self.error(message!("chained_comparison")));
            }
            rest.push((operator, self.level(level + 1)?));
        }
        let start = first.range.start;
        Ok(if rest.is_empty() { first } else { self.since(start, Form::Chain(Box::new(first), rest)) })
    }

    fn signed(&mut self) -> Parsed {
        let start = self.range().start;
        let form = if self.takes("not") {
            Form::Unary(Unary::Not, Box::new(self.nested(|parser| parser.level(COMPARISONS))?))
        } else if self.takes("-") {
            Form::Unary(Unary::Negate, Box::new(self.nested(Self::signed)?))
        } else if self.takes("+") {
            return self.nested(Self::signed);
        } else {
            let form = self.operand()?;
            let operand = self.since(start, form);
            if !(self.takes("rounds") || self.takes("round")) {
                return Ok(operand);
            }
            Form::Rounds(Box::new(operand))
        };
        Ok(self.since(start, form))
    }

    fn operand(&mut self) -> Parsed<Form> {
        if self.takes("(") {
            let inner = self.nested(|parser| parser.level(0))?;
            return self.after_parenthesis(Box::new(inner));
        }
        let form = match self.peek() {
            Token::Number(text) => Form::Number(text.parse().map_err(|cause: ParseNumberError| {
                self.error(message!("bad_number_in_formula", text, cause))
            })?),
            Token::Dice(written) => Form::Dice(self.dice(written, false)?, None),
            _ => return self.named(),
        };
        self.next += 1;
        Ok(form)
    }

    /// Dice with no count take what is in the parentheses as theirs.
    fn after_parenthesis(&mut self, inner: Box<Expression>) -> Parsed<Form> {
        if !self.takes(")") {
            return Err(self.expected("closing"));
        }
        let written = match self.peek() {
            Token::Dice(written) => Some(written),
            Token::Word(word) => dice_in(word),
            _ => None,
        };
        let Some(written) = written.filter(|written| written.count.is_empty()) else {
            return Ok(Form::Parenthesis(inner));
        };
        let dice = self.dice(written, true)?;
        self.next += 1;
        Ok(Form::Dice(dice, Some(inner)))
    }

    fn dice(&self, written: WrittenDice, is_count_computed: bool) -> Parsed<Dice> {
        let or_one = |digits: &str| if digits.is_empty() { Some(1) } else { digits.parse::<u32>().ok() };
        let count = or_one(written.count).filter(|count| *count <= limits::COUNT);
        let count = count.ok_or_else(|| self.error(message!("too_many_dice")))?;
        let sides = written.sides.parse().ok().filter(|sides| (1..=limits::SIDES_OF_A_DIE).contains(sides));
        let sides = sides.ok_or_else(|| self.error(message!("bad_die")))?;
        if written.explodes && sides == 1 {
            return Err(self.error(message!("die_always_explodes")));
        }
        let most = if is_count_computed { limits::COUNT } else { count };
        let keep = match written.keep.map(|(highest, kept)| (highest, or_one(kept).unwrap_or(0))) {
            None => Keep::All,
            Some((_, kept)) if kept == 0 || kept > most => return Err(self.error(message!("bad_keep", most))),
            Some((true, kept)) => Keep::Highest(kept as u16),
            Some((false, kept)) => Keep::Lowest(kept as u16),
        };
        Ok(Dice { count, sides, keep, explodes: written.explodes })
    }

    fn named(&mut self) -> Parsed<Form> {
        let name = self.name("operand")?;
        if self.takes(".") {
            return Ok(Form::Member(name, self.name("name")?));
        }
        if !self.takes("(") {
            return Ok(Form::Name(name));
        }
        let mut arguments = Vec::new();
        while self.peek() != Token::Symbol(")") && (arguments.is_empty() || self.takes(",")) {
            arguments.push(self.nested(|parser| parser.level(0))?);
        }
        self.closed(Form::Call(name, arguments), "comma_or_closing")
    }

    fn name(&mut self, wanted: &str) -> Parsed<Name> {
        let (Token::Word(text) | Token::Quoted(text)) = self.peek() else {
            return Err(self.expected(wanted));
        };
        let name = Name { text: text.into(), range: self.range() };
        self.next += 1;
        Ok(name)
    }

    fn closed(&mut self, form: Form, wanted: &str) -> Parsed<Form> {
        if self.takes(")") { Ok(form) } else { Err(self.expected(wanted)) }
    }
}
