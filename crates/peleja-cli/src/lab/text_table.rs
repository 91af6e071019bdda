//! Aligned tables.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::terminal::{FAINT, Inert};

/// Every cell is made inert, so it may hold users' text.
#[derive(Default)]
pub struct TextTable {
    is_flush_right: Vec<bool>,
    headings: Vec<String>,
    rows: Vec<(Style, Vec<String>)>,
}

impl TextTable {
    /// Adds columns that are flush left.
    pub fn words(self, headings: impl IntoIterator<Item = impl Display>) -> Self {
        self.columns(headings, false)
    }

    /// Adds columns that are flush right.
    pub fn figures(self, headings: impl IntoIterator<Item = impl Display>) -> Self {
        self.columns(headings, true)
    }

    fn columns(mut self, headings: impl IntoIterator<Item = impl Display>, is_flush_right: bool) -> Self {
        self.headings.extend(inert(headings));
        self.is_flush_right.resize(self.headings.len(), is_flush_right);
        self
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.styled_row(Style::new(), cells);
    }

    pub fn styled_row(&mut self, style: Style, cells: impl IntoIterator<Item = String>) {
        self.rows.push((style, inert(cells).collect()));
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// After an empty line. A table with no rows prints nothing, and a column of only dashes is left out.
    pub fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        let cells = |column: usize| self.rows.iter().filter_map(move |(_, cells)| cells.get(column));
        let says_something = |column: &usize| cells(*column).any(|cell| !matches!(&**cell, "" | "-"));
        let width = |column| cells(column).chain([&self.headings[column]]).map(|cell| cell.width()).max();
        let columns: Vec<_> = (0..self.headings.len())
            .filter(says_something)
            .map(|column| (column, width(column).unwrap_or(0)))
            .collect();
        writeln!(out)?;
        let rows = self.rows.iter().map(|(style, cells)| (style, cells));
        for (style, cells) in [(&FAINT, &self.headings)].into_iter().chain(rows) {
            let mut line = String::new();
            for &(column, width) in &columns {
                let cell = cells.get(column).map_or("", String::as_str);
                let gap = " ".repeat(width - cell.width());
                line.extend(if self.is_flush_right[column] {
                    ["  ", &gap, cell]
                } else {
                    ["  ", cell, &gap]
                });
            }
            writeln!(out, "{style}{}{style:#}", line.trim_end())?;
        }
        Ok(())
    }
}

fn inert(texts: impl IntoIterator<Item = impl Display>) -> impl Iterator<Item = String> {
    texts.into_iter().map(|text| Inert(text).to_string())
}

/// A few items to a line, after a title. With no items it prints nothing.
pub fn print_list(out: &mut dyn Write, title: &str, items: impl Iterator<Item = String>) -> io::Result<()> {
    const ITEMS_IN_A_LINE: usize = 4;
    let items: Vec<_> = items.collect();
    for (place, line) in items.chunks(ITEMS_IN_A_LINE).enumerate() {
        let width = title.width();
        let title = if place == 0 { title } else { "" };
        writeln!(out, "  {FAINT}{title:width$}{FAINT:#} {}", Inert(line.join(", ")))?;
    }
    Ok(())
}
