//! The named objects of a Tiled map, as spots and regions.

use tiled::PropertyValue;

use super::Drawing;
use crate::content::composed;
use crate::content::read::{Entry, Node, Value};
use crate::content::report::Report;
use crate::map::Cell;

/// Rectangles that together are the cells, which come row by row.
fn rectangles(cells: &[Cell]) -> Vec<[Cell; 2]> {
    let mut rectangles: Vec<[Cell; 2]> = Vec::new();
    for run in cells.chunk_by(|one, next| *next == one.offset(1, 0)) {
        let (first, last) = (run[0], run[run.len() - 1]);
        match rectangles.iter_mut().rfind(|[low, high]| low.x == first.x && *high == last.offset(0, -1)) {
            Some(above) => above[1] = last,
            None => rectangles.push([first, last]),
        }
    }
    rectangles
}

/// The value at a key, which starts as `empty` if there is none.
fn value_at<'a>(entries: &'a mut Vec<Entry>, key: &str, empty: Node) -> &'a mut Node {
    let place = entries.iter().position(|entry| *entry.key == *key).unwrap_or_else(|| {
        entries.push(Entry { key: key.into(), key_span: empty.span, node: empty });
        entries.len() - 1
    });
    &mut entries[place].node
}

impl Drawing<'_> {
    /// Each object is a region, and the first of a name and a team is also a spot at its middle.
    pub(super) fn named_places(&self, layers: &[Node], report: &mut Report) -> Option<(Node, Node)> {
        let span = self.file.span;
        let point = |cell: Cell| {
            Node::list(
                span,
                [cell.x, cell.y].map(|it| Node { span, value: Value::Number(it.to_string().into()) }).into(),
            )
        };
        let (mut spots, mut regions) = (Vec::new(), Vec::new());
        layers.iter().try_for_each(|name| self.check_layer(name, report))?;
        let is_wanted =
            |layer: &&super::Layer| layers.iter().filter_map(Node::text).any(|name| layer.is_in(name));
        for layer in self.layers.iter().filter(is_wanted) {
            // One more than a map may have is enough for the error.
            for object in layer
                .objects()
                .filter(|object| !object.name.trim().is_empty())
                .take(crate::limits::MAP_NAMES + 1)
            {
                let name = composed(object.name.trim());
                let outline = self.pixels.outline(&object, layer);
                let team = match object.properties.get("team") {
                    Some(PropertyValue::StringValue(team)) if !team.is_empty() => Some(composed(team)),
                    _ => None,
                };
                if let Some(middle) = self.pixels.cell_of(&outline).map(point) {
                    let empty = if team.is_some() { Node::map(span, Vec::new()) } else { middle.clone() };
                    if let Some((team, by_team)) =
                        team.as_ref().zip(value_at(&mut spots, &name, empty).entries_mut())
                    {
                        value_at(by_team, team, middle);
                    }
                }
                let team = team.map_or(Node { span, value: Value::Null }, |team| Node::word(span, &team));
                let part = |[from, to]: [Cell; 2]| {
                    Node::object(span, [("from", point(from)), ("to", point(to)), ("team", team.clone())])
                };
                let region = value_at(&mut regions, &name, Node::list(span, Vec::new()));
                let parts = region
                    .items()
                    .iter()
                    .cloned()
                    .chain(rectangles(&self.pixels.cells_of(&outline)).into_iter().map(part));
                *region = Node::list(span, parts.collect());
            }
        }
        Some((Node::map(span, spots), Node::map(span, regions)))
    }
}
