//! Curves of numbers, and charts of tags.

use std::collections::BTreeMap;

use super::Compiler;
use crate::content::editing::SymbolKind;
use crate::content::library::Section;
use crate::content::model::Lookup;
use crate::content::read::Node;
use crate::ids::TagId;
use crate::messages::message;
use crate::number::Number;

impl Compiler<'_> {
    pub(super) fn tables(&mut self, section: &Section) {
        for (name, definition) in section.iter() {
            let id = self.out.tables.intern(name);
            let node = self.changed(definition);
            let is_chart = node.entries().any(|row| row.node.is_map());
            let is_empty = node.items().is_empty() && node.entries().next().is_none();
            if is_empty && !node.is_faulty() {
                self.report.add(node.span, message!("table_empty"));
            }
            // A revision may turn a curve into a chart, and the formulas of live statuses still read the old part.
            let Lookup { mut curve, mut chart } = std::mem::take(&mut self.out.tables[id]);
            if is_chart || is_empty {
                chart = self.chart(&node);
                self.names.charts.insert(name.clone(), id);
            }
            if !is_chart {
                curve = self.curve(&node);
                self.names.curves.insert(name.clone(), id);
            }
            self.out.tables[id] = Lookup { curve, chart };
        }
    }

    fn curve(&mut self, node: &Node) -> Box<[(Number, Number)]> {
        let mut rows = BTreeMap::new();
        for (key, value) in (1_u32..).zip(node.items()) {
            rows.insert(Number::from(key), self.constant(value).unwrap_or_default());
        }
        for row in node.entries() {
            let value = self.constant(&row.node).unwrap_or_default();
            let message = match row.key.parse() {
                Ok(key) if rows.insert(key, value).is_none() => continue,
                Ok(key) => message!("table_key_twice", key),
                Err(cause) => message!("table_key_not_a_number", key = row.key, cause),
            };
            self.report.add(row.key_span, message);
        }
        rows.into_iter().collect()
    }

    fn chart(&mut self, node: &Node) -> Box<[(TagId, TagId, Number)]> {
        let mut cells = Vec::new();
        for row in node.entries() {
            if !row.node.is_map() && !row.node.is_faulty() {
                self.report.add(row.node.span, message!("chart_row_not_an_object"));
            }
            let row_tag = self.out.tags.intern(&row.key);
            self.report.note_use(SymbolKind::Tag, &row.key, row.key_span);
            for cell in row.node.entries() {
                self.report.note_use(SymbolKind::Tag, &cell.key, cell.key_span);
                cells.push((
                    row_tag,
                    self.out.tags.intern(&cell.key),
                    self.constant(&cell.node).unwrap_or_default(),
                ));
            }
        }
        cells.into()
    }
}
