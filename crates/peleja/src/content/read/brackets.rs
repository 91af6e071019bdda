//! Finds where a `}` or a `]` was left out. A parser notices only at the end of the file, but the indentation tells.

use std::ops::Range;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

pub(super) struct Unclosed {
    pub closer: char,
    pub opened: Range<usize>,
    /// The end of the last value before the place where it was missed.
    pub belongs_at: usize,
}

struct Open {
    closer: char,
    at: usize,
    /// Of its line.
    indent: usize,
}

/// `None` unless more are opened than closed, in a text whose words and strings are all sound.
pub(super) fn first_unclosed(text: &str) -> Option<Unclosed> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut open: Vec<Open> = Vec::new();
    let mut suspect = None;
    let (mut indent, mut last_end, mut value_end) = (0, 0, 0);
    let unclosed =
        |open: &Open, belongs_at| Unclosed { closer: open.closer, opened: open.at..open.at + 1, belongs_at };
    while let Some(token) = scanner.scan().ok()? {
        let start = scanner.token_start();
        let gap = text.get(std::mem::replace(&mut last_end, scanner.token_end())..start)?;
        let margin = gap.rsplit_once('\n').map(|(_, margin)| margin.len());
        indent = margin.unwrap_or(indent);
        let closer = match token {
            Token::CommentLine(_) | Token::CommentBlock(_) | Token::Comma => continue,
            Token::CloseBrace => Some('}'),
            Token::CloseBracket => Some(']'),
            _ => None,
        };
        if let Some(innermost) = open.last().filter(|_| suspect.is_none()) {
            // The outermost is left out of this, since some files indent nothing.
            let starts_a_line = margin.is_some() && innermost.indent > 0;
            let is_outside = match closer {
                Some(closer) => closer != innermost.closer || (starts_a_line && indent < innermost.indent),
                None => starts_a_line && indent <= innermost.indent,
            };
            suspect = is_outside.then(|| unclosed(innermost, value_end));
        }
        match token {
            Token::OpenBrace => open.push(Open { closer: '}', at: start, indent }),
            Token::OpenBracket => open.push(Open { closer: ']', at: start, indent }),
            _ if closer.is_some() => open.truncate(open.len().checked_sub(1)?),
            _ => {}
        }
        value_end = last_end;
    }
    let innermost = open.last()?;
    suspect.or(Some(unclosed(innermost, value_end)))
}
