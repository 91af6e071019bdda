//! Writing to the terminal.

use std::fmt::{self, Display, Write as _};
use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Standard output. Styles are dropped from it when it is piped, or under `NO_COLOR`. Flush it at the end.
pub fn output() -> impl Write {
    BufWriter::new(anstream::stdout().lock())
}

/// Writes one line of JSON to standard output.
pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = write_json(&mut out, value).and_then(|()| writeln!(out)).and_then(|()| out.flush());
    is_still_read(written).map(drop)
}

/// False if the reader has gone, as with `| head`. That is no error, and must not hide a verdict's exit code.
pub fn is_still_read(written: io::Result<()>) -> io::Result<bool> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        other => other.map(|()| true),
    }
}

/// Drops what is written once the reader has gone, for a command that has more to do than to print.
pub struct IgnoreClosedPipe<W>(pub W);

impl<W: Write> Write for IgnoreClosedPipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        is_still_read(self.0.write_all(bytes)).map(|_| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        is_still_read(self.0.flush()).map(drop)
    }
}

/// Writes JSON that cannot drive a terminal.
pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, InertJson))?)
}

/// Control characters, and those that reorder a line.
pub fn drives_terminals(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Users' text, with whatever could drive a terminal written as an escape.
pub struct Inert<T>(pub T);

impl<T: Display> Display for Inert<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for character in self.0.to_string().chars() {
            if drives_terminals(character) {
                write!(text, "{}", character.escape_default())?
            } else {
                text.push(character)
            }
        }
        formatter.pad(&text)
    }
}

/// JSON need only escape the first 32 control characters, and terminals obey more.
struct InertJson;

impl serde_json::ser::Formatter for InertJson {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()> {
        if !fragment.contains(drives_terminals) {
            return writer.write_all(fragment.as_bytes());
        }
        fragment.chars().try_for_each(|character| match drives_terminals(character) {
            true => write!(writer, "\\u{:04x}", u32::from(character)),
            false => write!(writer, "{character}"),
        })
    }
}
