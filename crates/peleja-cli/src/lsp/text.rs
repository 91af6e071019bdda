//! A file's text, in which the engine counts bytes and the editor counts lines and UTF-16 units.

use std::io::Read;
use std::ops::Range;
use std::path::Path;

use lsp_types::Position;

pub struct Text {
    /// Without any byte-order mark, as the engine reads it.
    pub body: String,
    /// Whether the editor holds such a mark, and so counts it in the first line.
    has_mark: bool,
    line_starts: Vec<usize>,
    /// Where each character past ASCII ends, and by how much the bytes up to there outnumber the UTF-16 units.
    surpluses: Vec<(usize, usize)>,
}

impl Text {
    pub fn new(mut body: String) -> Self {
        let has_mark = body.starts_with('\u{feff}');
        if has_mark {
            body.remove(0);
        }
        let mut line_starts = vec![0];
        let mut surpluses = Vec::new();
        let mut surplus = 0;
        for (at, letter) in body.char_indices() {
            if letter == '\n' || (letter == '\r' && !body[at..].starts_with("\r\n")) {
                line_starts.push(at + 1);
            } else if !letter.is_ascii() {
                surplus += letter.len_utf8() - letter.len_utf16();
                surpluses.push((at + letter.len_utf8(), surplus));
            }
        }
        Self { body, has_mark, line_starts, surpluses }
    }

    /// As an editor would open it.
    pub fn read(path: &Path) -> Option<Self> {
        let file = std::fs::File::open(path.is_file().then_some(path)?).ok()?;
        let mut bytes = Vec::new();
        encoding_rs_io::DecodeReaderBytesBuilder::new()
            .strip_bom(true)
            .build(file)
            .read_to_end(&mut bytes)
            .ok()?;
        Some(Self::new(String::from_utf8_lossy(&bytes).into_owned()))
    }

    /// The UTF-16 units before this byte.
    fn units(&self, offset: usize) -> usize {
        let earlier = &self.surpluses[..self.surpluses.partition_point(|(end, _)| *end <= offset)];
        offset - earlier.last().map_or(0, |(_, surplus)| *surplus)
    }

    fn position(&self, offset: usize) -> Position {
        let offset = self.body.floor_char_boundary(offset);
        let line = self.line_starts.partition_point(|start| *start <= offset) - 1;
        let column = self.units(offset) - self.units(self.line_starts[line]);
        Position::new(line as u32, column as u32 + u32::from(self.has_mark && line == 0))
    }

    pub fn range(&self, bytes: &Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(bytes.start), self.position(bytes.end))
    }

    /// A position past the end of its line stands for that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.line_starts.get(position.line as usize) else { return self.body.len() };
        let column = position.character.saturating_sub(u32::from(self.has_mark && position.line == 0));
        let mut units = 0;
        let is_reached = |letter: char| {
            units += letter.len_utf16();
            units > column as usize || matches!(letter, '\r' | '\n')
        };
        self.body[start..].find(is_reached).map_or(self.body.len(), |length| start + length)
    }
}
