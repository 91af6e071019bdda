//! The rows of `tiles`, which say what a Tiled map's tiles and objects mean.

use tiled::{Properties, PropertyValue, TileData};

use super::{Drawing, Layer};
use crate::content::editing::SymbolKind;
use crate::content::read::{Entry, Node, Value};
use crate::content::report::Report;
use crate::map::Cell;
use crate::messages::message;
use crate::number::Number;

const TESTS: [&str; 6] = ["layer", "class", "property", "ids", "collides", "empty"];

/// A tile or an object.
struct Thing<'a> {
    tile: Option<(u32, Option<&'a TileData>)>,
    /// An object's class and properties.
    own: Option<(&'a str, &'a Properties)>,
}

fn property<'a>(properties: &'a Properties, path: &str) -> Option<&'a PropertyValue> {
    properties.get(path).or_else(|| {
        match path.split_once('.').map(|(first, rest)| (properties.get(first), rest))? {
            (Some(PropertyValue::ClassValue { properties, .. }), rest) => property(properties, rest),
            _ => None,
        }
    })
}

fn is_equal(value: &PropertyValue, wanted: Option<&Node>) -> bool {
    let number = |text: &str| text.parse::<Number>().ok();
    match (value, wanted.map(|node| &node.value)) {
        (value, None) => *value != PropertyValue::BoolValue(false),
        (PropertyValue::BoolValue(flag), Some(Value::Flag(wanted))) => flag == wanted,
        (value, Some(Value::Text(wanted) | Value::Number(wanted))) => match value {
            PropertyValue::StringValue(text) => **text == **wanted,
            PropertyValue::IntValue(whole) => number(wanted) == Some((*whole).into()),
            PropertyValue::FloatValue(float) => {
                number(wanted).is_some() && number(wanted) == number(&float.to_string())
            }
            _ => false,
        },
        _ => false,
    }
}

impl Thing<'_> {
    fn passes(&self, rule: &Node, layer: &Layer) -> bool {
        let data = self.tile.and_then(|tile| tile.1);
        let of_the_tile = data.map(|data| (&*data.user_type, &data.properties));
        let of_layers = layer.lineage.iter().map(|layer| (&*layer.user_type, &layer.properties));
        let mut bearers = self.own.into_iter().chain(of_the_tile).chain(of_layers);
        let is_its_id = |id: &Node| matches!(&id.value, Value::Number(text) if text.parse().ok() == self.tile.map(|tile| tile.0));
        let collides = data
            .and_then(|data| data.collision.as_ref())
            .is_some_and(|shapes| !shapes.object_data().is_empty());
        rule.text_of("class").is_none_or(|class| bearers.clone().any(|bearer| bearer.0 == class))
            && rule.get("ids").is_none_or(|ids| self.tile.is_some() && ids.items().iter().any(is_its_id))
            && rule.flag_of("collides").is_none_or(|wanted| collides == wanted)
            // The nearest that has the property speaks for all, so a tile can except itself from its layer.
            && rule.text_of("property").is_none_or(|path| {
                bearers.find_map(|bearer| property(bearer.1, path)).is_some_and(|value| is_equal(value, rule.get("equals")))
            })
    }
}

/// The character for a terrain. One that the legend lacks is added to it.
fn symbol_for(terrain: &Node, legend: &mut Vec<Entry>) -> Option<char> {
    let name = terrain.text()?;
    let is_it = |entry: &&Entry| {
        *entry.key == *name || ["id", "terrain"].iter().any(|key| entry.node.text_of(key) == Some(name))
    };
    match (legend.iter().find(is_it), name) {
        (Some(entry), _) => return entry.key.chars().next(),
        (None, "floor" | ".") => return Some('.'),
        (None, "wall" | "#") => return Some('#'),
        (None, _) => {}
    }
    let is_free = |symbol: &char| {
        symbol.is_alphanumeric() && legend.iter().all(|entry| !entry.key.starts_with(*symbol))
    };
    let symbol = name.chars().chain('A'..).find(is_free)?;
    let node = Node::object(terrain.span, [("terrain", terrain.clone())]);
    legend.push(Entry { key: symbol.to_string().into(), key_span: terrain.span, node });
    Some(symbol)
}

impl Drawing<'_> {
    /// A cell that no rule names is floor.
    pub(super) fn rows(
        &self,
        rules: &[Node],
        legend: &mut Vec<Entry>,
        report: &mut Report,
    ) -> Option<Vec<String>> {
        let last = self.pixels.last_cell();
        let width = last.x as usize + 1;
        let mut symbols = vec!['.'; width * (last.y as usize + 1)];
        let mut is_whole = true;
        for rule in rules {
            let painted = self.check(rule, report).and_then(|()| {
                let mut has_one = vec![false; symbols.len()];
                self.for_each_cell_passing(rule, |cell| {
                    has_one[cell.y as usize * width + cell.x as usize] = true
                });
                if !has_one.contains(&true) {
                    return report.refuse(rule.span, message!("tiled_rule_unmet", file = self.file.text()?));
                }
                report.note_use_in(SymbolKind::Status, rule.get("terrain"));
                let symbol = symbol_for(rule.get("terrain")?, legend)?;
                let cells = symbols.iter_mut().zip(has_one).filter(|cell| cell.1 != rule.is_set("empty"));
                cells.for_each(|cell| *cell.0 = symbol);
                Some(())
            });
            is_whole &= painted.is_some();
        }
        is_whole.then(|| symbols.chunks(width).map(String::from_iter).collect())
    }

    fn check(&self, rule: &Node, report: &mut Report) -> Option<()> {
        if !rule.is_map() || rule.entries().any(|field| field.node.is_faulty()) {
            return None;
        } else if !TESTS.iter().any(|test| rule.has(test)) {
            return report.refuse(rule.span, message!("tiled_rule_empty"));
        } else if rule.has("equals") && !rule.has("property") {
            return report.refuse(
                rule.span,
                message!("needs_any_of", object = "row_of_tiles", fields = &["property"][..]),
            );
        }
        rule.get("layer").map_or(Some(()), |name| self.check_layer(name, report))
    }

    fn for_each_cell_passing(&self, rule: &Node, mut visit: impl FnMut(Cell)) {
        for layer in
            self.layers.iter().filter(|layer| rule.text_of("layer").is_none_or(|name| layer.is_in(name)))
        {
            if let Some(tiles) = layer.lineage[0].as_tile_layer() {
                for cell in Cell::all_between(Cell::default(), self.pixels.last_cell()) {
                    let Some(tile) = tiles.get_tile(cell.x, cell.y) else { continue };
                    let data = tile.get_tile();
                    if (Thing { tile: Some((tile.id(), data.as_deref())), own: None }).passes(rule, layer) {
                        visit(cell);
                    }
                }
            }
            // Markers and labels are no ground, so a row with no other test is about tiles.
            let heeds_objects = TESTS.iter().any(|test| *test != "empty" && rule.has(test));
            for object in layer.objects().filter(|_| heeds_objects) {
                let tile = object.get_tile().map(|tile| (tile.id(), tile.get_tile()));
                let tile = tile.as_ref().map(|(id, data)| (*id, data.as_deref()));
                if (Thing { tile, own: Some((&object.user_type, &object.properties)) }).passes(rule, layer) {
                    self.pixels
                        .cells_of(&self.pixels.outline(&object, layer))
                        .into_iter()
                        .for_each(&mut visit);
                }
            }
        }
    }
}
