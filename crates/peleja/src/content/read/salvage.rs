//! Makes what it can of JSON that does not parse, for an editor to find its way in.

use std::ops::Range;

use super::{Entry, Node, Span, Value};
use crate::content::editing::CURSOR;
use crate::formula::is_in_word;
use crate::limits;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// One of `{}[]:,`.
    Sign(u8),
    /// It may lack its closing quote.
    String,
    Word,
}

#[derive(Clone)]
struct Token {
    kind: Kind,
    range: Range<usize>,
    /// Of its line.
    indent: usize,
    starts_a_line: bool,
}

fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let (mut end, mut indent) = (0, 0);
    let cursor = text.find(CURSOR);
    std::iter::from_fn(move || {
        let start = text.len() - after_gap(&text[end..]).len();
        let margin = text[end..start].rsplit_once('\n').map(|(_, margin)| margin.len());
        indent = margin.unwrap_or(indent);
        let rest = &text[start..];
        let ends_a_word = |letter: char| letter.is_whitespace() || "{}[]:,\"".contains(letter);
        let (kind, length) = match *rest.as_bytes().first()? {
            b'"' => (Kind::String, string_length(rest, cursor.and_then(|at| at.checked_sub(start)))),
            sign if b"{}[]:,".contains(&sign) => (Kind::Sign(sign), 1),
            _ => (Kind::Word, rest.find(ends_a_word).unwrap_or(rest.len())),
        };
        end = start + length;
        Some(Token { kind, range: start..end, indent, starts_a_line: margin.is_some() })
    })
}

/// Past any spaces and comments.
fn after_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        text = match text.as_bytes() {
            [b'/', b'/', ..] => text.find('\n').map_or("", |end| &text[end..]),
            [b'/', b'*', ..] => text[2..].split_once("*/").map_or("", |(_, rest)| rest),
            _ => return text,
        };
    }
}

/// Where the quotes that are not escaped stand in the first line, and then where that ends.
fn quotes_and_end(text: &str) -> impl Iterator<Item = usize> {
    let mut is_escaped = false;
    let bytes = text.bytes().chain([b'\n']).enumerate();
    let mut has_ended = false;
    bytes
        .take_while(move |(_, byte)| !std::mem::replace(&mut has_ended, matches!(byte, b'\n' | b'\r')))
        .filter(move |&(_, byte)| {
            let was_escaped = is_escaped;
            is_escaped = byte == b'\\' && !was_escaped;
            matches!(byte, b'\n' | b'\r') || (byte == b'"' && !was_escaped)
        })
        .map(|(at, _)| at)
}

/// A string that is not closed ends with its line, or with the word that is being typed in it.
fn string_length(text: &str, cursor: Option<usize>) -> usize {
    let end = quotes_and_end(text).nth(1).unwrap_or(text.len());
    let quotes_in_line = || quotes_and_end(text).count() - 1;
    match cursor {
        Some(cursor) if cursor < end && quotes_in_line() % 2 == 1 => {
            text.len() - text[cursor..].trim_start_matches(is_in_word).len()
        }
        _ => end + usize::from(text[end..].starts_with('"')),
    }
}

/// Whether what is typed at `offset` goes into a string.
pub(in crate::content) fn is_in_a_string(text: &str, offset: usize) -> bool {
    let last = tokens(&text[..offset]).last().filter(|token| token.kind == Kind::String);
    last.is_some_and(|token| token.range.end == offset && quotes_and_end(&text[token.range]).count() == 2)
}

pub(super) fn salvaged(text: &str, whole: Span) -> Node {
    let tokens: Vec<_> = tokens(text).take(4 * limits::VALUES_IN_A_FILE).collect();
    let count = |signs: [u8; 2]| tokens.iter().filter(|it| signs.map(Kind::Sign).contains(&it.kind)).count();
    let missing_closers = count(*b"{[").saturating_sub(count(*b"}]"));
    let mut reader = Salvager { text, whole, tokens: &tokens, closers: Vec::new(), missing_closers };
    reader.value().unwrap_or_else(|| Node::map(whole, Vec::new()))
}

struct Salvager<'a> {
    text: &'a str,
    whole: Span,
    /// Those that are left.
    tokens: &'a [Token],
    /// Those that are awaited, outermost first.
    closers: Vec<u8>,
    missing_closers: usize,
}

impl Salvager<'_> {
    fn takes(&mut self, sign: u8) -> bool {
        let is_next = self.tokens.first().is_some_and(|token| token.kind == Kind::Sign(sign));
        self.tokens = &self.tokens[usize::from(is_next)..];
        is_next
    }

    /// `None` if no value starts here.
    fn value(&mut self) -> Option<Node> {
        let (token, rest) = self.tokens.split_first()?;
        if matches!(token.kind, Kind::Sign(sign) if !b"{[".contains(&sign)) {
            return None;
        }
        self.tokens = rest;
        let span = self.whole.part(token.range.clone());
        let written = &self.text[token.range.clone()];
        let value = match (token.kind, written) {
            (Kind::Sign(_), _) if self.closers.len() >= limits::NESTING as usize => Value::Faulty,
            (Kind::Sign(b'{'), _) => return Some(Node::map(span, self.members(token, b'}', Self::entry))),
            (Kind::Sign(_), _) => return Some(Node::list(span, self.members(token, b']', Self::value))),
            (Kind::String, _) => Value::Text(unquoted(written).into()),
            (_, "null") => Value::Null,
            (_, "true" | "false") => Value::Flag(written == "true"),
            _ if written.parse::<serde_json::Number>().is_ok() => Value::Number(written.into()),
            _ => Value::Text(written.into()),
        };
        Some(Node { span, value })
    }

    fn entry(&mut self) -> Option<Entry> {
        let key = self.value()?;
        let has_colon = self.takes(b':');
        let is_a_key_next = matches!(self.tokens, [_, second, ..] if second.kind == Kind::Sign(b':'));
        let node = if has_colon && !is_a_key_next { self.value() } else { None };
        let node = node.unwrap_or(Node { span: key.span, value: Value::Faulty });
        Some(Entry { key: key.text()?.into(), key_span: key.span, node })
    }

    fn members<T>(&mut self, opener: &Token, closer: u8, member: fn(&mut Self) -> Option<T>) -> Vec<T> {
        self.closers.push(closer);
        let mut members = Vec::new();
        while let Some(next) = self.tokens.first() {
            if self.is_left_open(opener, closer, next) {
                self.missing_closers = self.missing_closers.saturating_sub(1);
                break;
            } else if self.takes(closer) {
                break;
            }
            let left = self.tokens.len();
            members.extend(member(self));
            // A comma, or a sign that is out of place.
            self.tokens = &self.tokens[usize::from(self.tokens.len() == left)..];
        }
        self.closers.pop();
        members
    }

    /// Whether `next` lies outside what `opener` began, by its kind or by its indentation.
    fn is_left_open(&self, opener: &Token, closer: u8, next: &Token) -> bool {
        let may_tell = self.missing_closers > 0 && next.starts_a_line && opener.indent > 0;
        match next.kind {
            Kind::Sign(sign) if sign == closer => may_tell && next.indent < opener.indent,
            Kind::Sign(sign) if self.closers.contains(&sign) => self.missing_closers > 0,
            _ => may_tell && next.indent <= opener.indent,
        }
    }
}

fn unquoted(written: &str) -> String {
    let inner = written[1..].strip_suffix('"').unwrap_or(&written[1..]);
    serde_json::from_str(&format!("\"{inner}\"")).unwrap_or_else(|_| inner.into())
}
