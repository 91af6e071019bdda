//! Reads JSON with comments and trailing commas.

use std::borrow::Cow;
use std::rc::Rc;

use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};

use jsonc_parser::common::{Range, Ranged};
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions, ast};

use super::brackets::{Unclosed, first_unclosed};
use super::salvage::salvaged;
use super::{Entry, Node, Span, Value};
use crate::content::report::{Layout, Report, Source};
use crate::limits;
use crate::messages::{Message, message};

const OPTIONS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

fn parse(text: &str) -> Result<Option<ast::Value<'_>>, ParseError> {
    jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &OPTIONS).map(|parsed| parsed.value)
}

/// A value of two bytes takes hundreds in the parser's tree, so they are counted before it is built.
fn first_value_too_many(text: &str) -> Option<std::ops::Range<usize>> {
    if text.len() < 2 * limits::VALUES_IN_A_FILE {
        return None;
    }
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut values = 0;
    while let Ok(Some(token)) = scanner.scan() {
        match token {
            // What came before it was a key.
            Token::Colon => values = usize::saturating_sub(values, 1),
            Token::Comma | Token::CloseBrace | Token::CloseBracket if values > limits::VALUES_IN_A_FILE => {
                break;
            }
            Token::Comma
            | Token::CloseBrace
            | Token::CloseBracket
            | Token::CommentLine(_)
            | Token::CommentBlock(_) => {}
            _ => values += 1,
        }
    }
    (values > limits::VALUES_IN_A_FILE).then(|| scanner.token_start()..scanner.token_end())
}

pub(crate) fn read_file(name: String, bytes: &[u8], report: &mut Report) -> Option<Node> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
    let whole = report.add_source(Source { name, text: (*text).into(), layout: Layout::Lines });
    if let Err(cause) = str::from_utf8(bytes) {
        let at = cause.valid_up_to();
        return report.refuse(whole.part(at..at), message!("file_not_utf8"));
    }
    if !report.lenient
        && let Some(excess) = first_value_too_many(&text)
    {
        return report.refuse(whole.part(excess), message!("too_many_values"));
    }
    match parse(&text) {
        Ok(Some(value)) => Some(Builder::new(whole, report).node(value, 0)),
        _ if report.takes_notes() => Some(salvaged(&text, whole)),
        Ok(None) => report.refuse(whole.part(0..0), message!("file_empty")),
        Err(cause) => {
            let start = text.floor_char_boundary(cause.range().start);
            let span = whole.part(start..text.ceil_char_boundary(cause.range().end).max(start));
            let is_unterminated = matches!(
                cause.kind(),
                ParseErrorKind::UnterminatedObject | ParseErrorKind::UnterminatedArray
            );
            // Another fault that comes before it is told first.
            let unclosed = first_unclosed(&text).filter(|it| is_unterminated || it.belongs_at <= start);
            match (cause.kind(), unclosed) {
                (ParseErrorKind::NestingDepthExceeded, _) => report.refuse(span, too_deep()),
                (_, Some(Unclosed { closer, opened, belongs_at })) => {
                    let message = message!("bracket_missing", bracket = closer.to_string());
                    report.clash(whole.part(belongs_at..belongs_at), message, "opened", whole.part(opened));
                    None
                }
                (kind, None) => report.refuse(span, message!("invalid_json", cause = json_fault(kind))),
            }
        }
    }
}

/// A value typed on its own, to stand `depth` levels down. What is not JSON is text.
pub(crate) fn read_value(text: &str, whole: Span, depth: u32, report: &mut Report) -> Node {
    match parse(text) {
        Ok(Some(value)) => Builder::new(whole, report).node(value, depth),
        _ => Node::word(whole, text),
    }
}

fn json_fault(fault: &ParseErrorKind) -> Message {
    use ParseErrorKind::*;
    let kind = match fault {
        ExpectedColonAfterObjectKey => "colon",
        ExpectedComma => "comma",
        ExpectedStringObjectProperty => "key",
        ExpectedObjectValue => "value",
        BareDecimalPointNumbersNotAllowed
        | ExpectedDigit
        | ExpectedDigitFollowingNegativeSign
        | ExpectedPlusMinusOrDigitInNumberLiteral
        | HexadecimalNumbersNotAllowed
        | NonFiniteNumbersNotAllowed
        | UnaryPlusNumbersNotAllowed => "number",
        SingleQuotedStringsNotAllowed => "quotes",
        String(_) => "text",
        MultipleRootJsonValues => "several",
        UnterminatedArray | UnterminatedCommentBlock | UnterminatedObject => "unclosed",
        UnexpectedWord => "word",
        _ => "unexpected",
    };
    message!("json_fault", kind, text = uncapitalized(fault.to_string()))
}

fn too_deep() -> Message {
    message!("nested_too_deep", limit = limits::NESTING)
}

fn uncapitalized(mut sentence: String) -> String {
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    sentence
}

struct Builder<'a> {
    whole: Span,
    report: &'a mut Report,
    /// Keys repeat a great deal, and a tree that shares them stays in the cache.
    keys: HashSet<Rc<str>>,
}

impl<'a> Builder<'a> {
    fn new(whole: Span, report: &'a mut Report) -> Self {
        Self { whole, report, keys: HashSet::new() }
    }

    fn key(&mut self, text: &str) -> Rc<str> {
        self.keys.get(text).cloned().unwrap_or_else(|| {
            let key = Rc::<str>::from(text);
            self.keys.insert(key.clone());
            key
        })
    }

    fn span(&self, range: Range) -> Span {
        self.whole.part(range.start..range.end)
    }

    fn node(&mut self, value: ast::Value<'_>, depth: u32) -> Node {
        let span = self.span(value.range());
        let value = match value {
            ast::Value::NullKeyword(_) => Value::Null,
            ast::Value::BooleanLit(flag) => Value::Flag(flag.value),
            ast::Value::NumberLit(number) => Value::Number(number.value.into()),
            ast::Value::StringLit(text) => Value::Text(text.value.into()),
            // A file of one status is stored two levels deeper, under its section and its id.
            _ if depth >= limits::NESTING + if self.report.lenient { 2 } else { 0 } => {
                self.report.add(span, too_deep());
                Value::Faulty
            }
            ast::Value::Array(list) => {
                // Collecting would reuse the parser's memory, which is several times what the nodes need.
                let mut items = Vec::with_capacity(list.elements.len());
                items.extend(list.elements.into_iter().map(|item| self.node(item, depth + 1)));
                return Node::list(span, items);
            }
            ast::Value::Object(object) => return Node::map(span, self.entries(object, depth + 1)),
        };
        Node { span, value }
    }

    fn entries(&mut self, object: ast::Object<'_>, depth: u32) -> Vec<Entry> {
        let mut seen = HashMap::with_capacity(object.properties.len());
        let mut entries = Vec::with_capacity(object.properties.len());
        for property in object.properties {
            let key = self.key(property.name.as_str());
            let key_span = self.span(property.name.range());
            let first = *seen.entry(key.clone()).or_insert(key_span);
            if first == key_span {
                entries.push(Entry { key, key_span, node: self.node(property.value, depth) });
            } else {
                self.report.clash(key_span, message!("duplicate_key", key), "first", first);
            }
        }
        entries
    }
}
