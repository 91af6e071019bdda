//! What each heading means.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::grid::{Cell, Grid, plain};
use crate::content::editing::SymbolKind;
use crate::content::read::{Node, Span};
use crate::content::report::Report;
use crate::content::schema::{ABILITY, EFFECT, Field, Object, Shape, UNIT};
use crate::limits;
use crate::messages::message;

const LONGEST_HEADING: usize = 256;

/// The stats and resources that the files declare, under their plain spellings.
#[derive(Default)]
pub(super) struct Known {
    stats: BTreeMap<String, Vec<Rc<str>>>,
    resources: BTreeMap<String, Vec<Rc<str>>>,
}

fn note(names: &mut BTreeMap<String, Vec<Rc<str>>>, name: &str) {
    let spellings = names.entry(plain(name)).or_default();
    if let Err(place) = spellings.binary_search_by(|known| (**known).cmp(name)) {
        spellings.insert(place, name.into());
    }
}

/// The name that is spelt exactly so, or else the only one that is spelt nearly so.
fn find(names: &BTreeMap<String, Vec<Rc<str>>>, written: &str) -> Option<Rc<str>> {
    match names.get(&plain(written))?.as_slice() {
        [only] => Some(only.clone()),
        several => several.iter().find(|name| ***name == *written).cloned(),
    }
}

/// The resources that headings name. Where they differ in case, the lower one wins, whatever their order.
fn resources_in(headings: &[&str]) -> impl Iterator<Item = String> {
    let mut spellings = BTreeMap::<String, String>::new();
    for heading in headings {
        let mut parts = heading.split('.').map(str::trim);
        let (Some(field), Some(name)) = (parts.next(), parts.next()) else { continue };
        if matches!(plain(field).as_str(), "resources" | "cost") {
            // The capitals of `COST.MANA` or `Cost.Mana` are the heading's, and those of `cost.MP` are the name's.
            let name = if field.contains(char::is_uppercase) { name.to_lowercase() } else { name.into() };
            let best = spellings.entry(plain(&name)).or_default();
            *best = name.max(std::mem::take(best));
        }
    }
    spellings.into_values()
}

impl Known {
    pub fn new<'a>(roots: impl Iterator<Item = &'a Node>, grids: impl Iterator<Item = &'a Grid>) -> Self {
        let mut known = Self::default();
        note(&mut known.resources, "health");
        for root in roots {
            root.entries_of("stats").for_each(|stat| note(&mut known.stats, &stat.key));
            root.entries_of("damage_types")
                .for_each(|kind| note(&mut known.stats, &format!("{}_resistance", kind.key)));
            let entries = root.entries_of("teams").flat_map(|team| team.node.items());
            let units = root.entries_of("units").map(|unit| &unit.node).chain(entries);
            let costs = root.entries_of("abilities").flat_map(|ability| ability.node.entries_of("cost"));
            for resource in units.flat_map(|unit| unit.entries_of("resources")).chain(costs) {
                note(&mut known.resources, &resource.key);
            }
        }
        let headings: Vec<_> =
            grids.flat_map(|grid| grid.headings.iter().map(|cell| grid.text(cell))).collect();
        for name in resources_in(&headings) {
            if !known.resources.contains_key(&plain(&name)) {
                note(&mut known.resources, &name);
            }
        }
        known
    }

    fn all(&self) -> impl Iterator<Item = &str> {
        self.stats.values().chain(self.resources.values()).flatten().map(|name| &**name)
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    Key(Rc<str>),
    Row(u32),
}

pub(super) struct Column {
    pub heading: Span,
    pub path: Vec<Step>,
    pub shape: &'static Shape,
    /// A `damage` or `heal` column gives its effect's type too.
    pub effect_type: Option<&'static str>,
}

fn field(object: &Object, written: &str) -> Option<&'static Field> {
    object.field(&plain(written))
}

fn effect_field(written: &str) -> Option<&'static Field> {
    EFFECT.members.iter().find_map(|member| field(member, written))
}

fn effect_type(heading: &str) -> Option<&'static str> {
    ["damage", "heal"].into_iter().find(|name| plain(heading) == *name)
}

/// By the heading of its ids, or else by the columns that only one kind has.
pub(super) fn holds_abilities(grid: &Grid, known: &Known) -> bool {
    let id = plain(grid.text(&grid.headings[grid.id_heading]));
    if id.starts_with("unit") || id.starts_with("ability") {
        return id.starts_with("ability");
    }
    let vote = |cell: &Cell| {
        let first = grid.text(cell).split('.').next().unwrap_or_default();
        let of_units =
            field(&UNIT, first).is_some() || find(&known.stats, first).is_some() || plain(first) == "health";
        let of_abilities =
            field(&ABILITY, first).or_else(|| effect_field(first)).is_some() || effect_type(first).is_some();
        i64::from(of_abilities) - i64::from(of_units)
    };
    grid.headings.iter().map(vote).sum::<i64>() > 0
}

impl Column {
    pub fn new(
        text: &str,
        heading: Span,
        is_ability: bool,
        known: &Known,
        report: &mut Report,
    ) -> Option<Self> {
        let parts: Vec<_> = text.split('.').map(str::trim).collect();
        if text.len() > LONGEST_HEADING || parts.len() > limits::NESTING as usize / 2 {
            return report.refuse(heading, message!("heading_too_long"));
        }
        let (object, shape) =
            if is_ability { (&ABILITY, &Shape::Object(&ABILITY)) } else { (&UNIT, &Shape::Object(&UNIT)) };
        let first = parts[0];
        let mut effect = None;
        let maximum = plain(first).strip_prefix("max").and_then(|resource| find(&known.resources, resource));
        let is_resource = find(&known.resources, first).is_some();
        let start: Vec<&str> = match maximum.as_deref() {
            _ if !is_ability && known.stats.contains_key(&plain(first)) && !is_resource => {
                vec!["stats", first]
            }
            _ if is_resource => vec![if is_ability { "cost" } else { "resources" }, first],
            _ if field(object, first).is_some() => vec![first],
            _ if plain(first) == "name" => vec!["display_name"],
            Some(resource) if !is_ability => vec!["resources", resource],
            _ if is_ability && effect_field(first).is_some() => vec!["effects", "0", first],
            _ if is_ability && effect_type(text).is_some() => {
                effect = effect_type(text);
                vec!["effects", "0", "amount"]
            }
            _ => return unknown(text, heading, object, known, report),
        };
        let mut column = Self { heading, path: Vec::new(), shape, effect_type: effect };
        for part in start.iter().chain(&parts[1..]) {
            column.descend(part, known, report)?;
        }
        if let Shape::Abbreviated(object) = column.shape {
            column.descend(object.parts[0][0].name, known, report)?;
        }
        Some(column)
    }

    /// Whether it is for people or for the game to read, and not for the rules.
    pub fn is_prose(&self) -> bool {
        matches!(&self.path[0], Step::Key(key) if matches!(&**key, "display_name" | "description" | "metadata"))
    }

    fn descend(&mut self, part: &str, known: &Known, report: &mut Report) -> Option<()> {
        let named = |field: &'static Field| (Step::Key(field.name.into()), &field.shape);
        let (step, shape) = match self.shape {
            Shape::Either([.., last]) => {
                self.shape = last;
                return self.descend(part, known, report);
            }
            Shape::Object(object) | Shape::Abbreviated(object) => {
                field(object, part).map(named).or_else(|| {
                    report.unknown(self.heading, "field", part, object.fields().map(|field| field.name));
                    None
                })?
            }
            Shape::Effect => effect_field(part).map(named).or_else(|| {
                let fields = EFFECT.members.iter().flat_map(Object::fields);
                report.unknown(self.heading, "field", part, fields.map(|field| field.name));
                None
            })?,
            Shape::List(inner) => match part.parse() {
                Ok(row) => (Step::Row(row), *inner),
                Err(_) => report.refuse(self.heading, message!("heading_without_row", found = part))?,
            },
            Shape::Definitions(inner) | Shape::References(inner) => {
                let declared = match self.path.last() {
                    Some(Step::Key(key)) if &**key == "stats" => Some((SymbolKind::Stat, &known.stats)),
                    Some(Step::Key(key)) if matches!(&**key, "resources" | "cost") => {
                        Some((SymbolKind::Resource, &known.resources))
                    }
                    _ => None,
                };
                let name = declared.and_then(|(kind, names)| {
                    find(names, part).inspect(|name| report.note_use(kind, name, self.heading))
                });
                (Step::Key(name.unwrap_or_else(|| part.into())), *inner)
            }
            Shape::Free => (Step::Key(part.into()), &Shape::Free),
            _ => report.refuse(self.heading, message!("heading_past_a_value"))?,
        };
        self.path.push(step);
        self.shape = shape;
        Some(())
    }
}

fn unknown(text: &str, heading: Span, object: &Object, known: &Known, report: &mut Report) -> Option<Column> {
    let fields = object.fields().map(|field| -> &str { field.name });
    if report.unknown(heading, "column", text, fields.chain(known.all())).is_none() {
        report.advise(message!("help_unknown_column"));
    }
    None
}
