//! The names that these sources define. The catalogues can hold more, left by earlier revisions.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Compiler;
use super::snapshot::Fixing;
use crate::content::editing::SymbolKind;
use crate::content::library::Ordered;
use crate::content::read::{Entry, Node, Span};
use crate::formula::{NameKind, Named};
use crate::ids::*;
use crate::messages::message;

#[derive(Default)]
pub(crate) struct Names {
    pub stats: Ordered<StatId>,
    pub resources: Ordered<ResourceId>,
    pub damage_types: Ordered<DamageTypeId>,
    pub statuses: Ordered<Rc<StatusFacts>>,
    /// Each is among the statuses too.
    pub terrains: Ordered<()>,
    pub items: Ordered<ItemId>,
    pub abilities: Ordered<AbilityId>,
    /// `None` is a unit with no health, that is only there for others to start from.
    pub kinds: Ordered<Option<KindId>>,
    pub piles: Ordered<PileId>,
    pub buckets: Ordered<u8>,
    /// With how many of each a unit has.
    pub action_kinds: Ordered<u32>,
    /// Where the short forms multiply, whatever the rules call their buckets.
    pub multiplying_bucket: Rc<str>,
    pub curves: Ordered<LookupId>,
    pub charts: Ordered<LookupId>,
    pub formulas: Ordered<NamedFormula>,
    pub teams: Ordered<()>,
    pub placed: Ordered<()>,
    /// Those of the status being compiled.
    pub params: Ordered<()>,
    pub values: Values,
    pub fixing: Fixing,
}

/// What an effect needs to know of a status that may not be compiled yet.
pub(crate) struct StatusFacts {
    pub id: StatusId,
    pub at: Span,
    pub counts_a_boundary: bool,
    pub lacks_max_stacks: bool,
    pub has_auras: bool,
    /// `None` if a fault hides them.
    pub params: Option<Ordered<()>>,
}

pub(crate) struct NamedFormula {
    pub named: Rc<Named>,
    pub node: Node,
    pub is_used: bool,
}

/// The `let` names in scope.
#[derive(Default)]
pub(crate) struct Values {
    open: Vec<Rc<str>>,
    /// Each name's places among the open ones, innermost last.
    places: HashMap<Rc<str>, Vec<u32>>,
    /// Every such name anywhere, and every param.
    pub ever: HashSet<Rc<str>>,
}

impl Values {
    pub fn len(&self) -> usize {
        self.open.len()
    }

    pub fn open(&mut self, name: &Rc<str>) {
        self.places.entry(name.clone()).or_default().push(self.open.len() as u32);
        self.open.push(name.clone());
        self.ever.insert(name.clone());
    }

    pub fn close_from(&mut self, place: usize) {
        for name in self.open.drain(place..) {
            self.places.get_mut(&name).and_then(Vec::pop);
        }
    }
}

impl Names {
    pub fn find(&self, kind: NameKind, name: &str) -> Option<u32> {
        let place = |names: &Ordered<()>| names.place(name).map(|place| place as u32);
        match kind {
            NameKind::Stat => self.stats.get(name).map(|id| id.0),
            NameKind::Resource => self.resources.get(name).map(|id| id.0),
            NameKind::Status => self.statuses.get(name).map(|facts| facts.id.0),
            NameKind::Item => self.items.get(name).map(|id| id.0),
            NameKind::Ability => self.abilities.get(name).map(|id| id.0),
            NameKind::Unit => self.kinds.get(name).copied().flatten().map(|id| id.0),
            NameKind::Pile => self.piles.get(name).map(|id| id.0),
            NameKind::Curve => self.curves.get(name).map(|id| id.0),
            NameKind::Chart => self.charts.get(name).map(|id| id.0),
            NameKind::Param => place(&self.params),
            NameKind::Value => Some(self.params.len() as u32 + self.values.places.get(name)?.last()?),
            NameKind::Function => None,
            NameKind::Team => place(&self.teams),
            NameKind::Placed => place(&self.placed),
        }
    }

    pub fn all(&self, kind: NameKind) -> Box<dyn Iterator<Item = &str> + '_> {
        match kind {
            NameKind::Stat => Box::new(self.stats.names()),
            NameKind::Resource => Box::new(self.resources.names()),
            NameKind::Status => Box::new(self.statuses.names()),
            NameKind::Item => Box::new(self.items.names()),
            NameKind::Ability => Box::new(self.abilities.names()),
            NameKind::Unit => Box::new(self.kinds.names()),
            NameKind::Pile => Box::new(self.piles.names()),
            NameKind::Curve => Box::new(self.curves.names()),
            NameKind::Chart => Box::new(self.charts.names()),
            NameKind::Param => Box::new(self.params.names().filter(|name| !name.starts_with(Fixing::MARK))),
            NameKind::Value => {
                Box::new(self.values.open.iter().map(|name| &**name).chain(self.formulas.names()))
            }
            NameKind::Function => {
                let functions =
                    self.formulas.iter().filter(|(_, formula)| !formula.named.parameters.is_empty());
                Box::new(functions.map(|(name, _)| &**name))
            }
            NameKind::Team => Box::new(self.teams.names()),
            NameKind::Placed => Box::new(self.placed.names()),
        }
    }
}

/// One kind of name: its variant of the message `noun`, where it is declared, and what an editor knows it as.
pub(crate) struct Kind<T>(&'static str, fn(&Names) -> &Ordered<T>, SymbolKind);

pub(crate) const STAT: Kind<StatId> = Kind("stat", |names| &names.stats, SymbolKind::Stat);
pub(crate) const RESOURCE: Kind<ResourceId> =
    Kind("resource", |names| &names.resources, SymbolKind::Resource);
pub(crate) const DAMAGE_TYPE: Kind<DamageTypeId> =
    Kind("damage_type", |names| &names.damage_types, SymbolKind::DamageType);
pub(crate) const STATUS: Kind<Rc<StatusFacts>> = Kind("status", |names| &names.statuses, SymbolKind::Status);
pub(crate) const ITEM: Kind<ItemId> = Kind("item", |names| &names.items, SymbolKind::Item);
pub(crate) const ABILITY: Kind<AbilityId> = Kind("ability", |names| &names.abilities, SymbolKind::Ability);
pub(crate) const PILE: Kind<PileId> = Kind("pile", |names| &names.piles, SymbolKind::Pile);
pub(crate) const BUCKET: Kind<u8> = Kind("bucket", |names| &names.buckets, SymbolKind::Bucket);
const UNIT: Kind<Option<KindId>> = Kind("unit", |names| &names.kinds, SymbolKind::Unit);
pub(crate) const TEAM: Kind<()> = Kind("team", |names| &names.teams, SymbolKind::Team);
pub(crate) const PLACED: Kind<()> = Kind("unit", |names| &names.placed, SymbolKind::Placed);

impl Compiler<'_> {
    fn place_of<T>(&mut self, kind: &Kind<T>, name: &str, at: Span) -> Option<usize> {
        self.report.note_use(kind.2, name, at);
        let declared = kind.1(&self.names);
        declared.place(name).or_else(|| {
            self.report.unknown(at, kind.0, name, declared.names());
            None
        })
    }

    /// Where the name in `node` stands among its kind.
    pub fn place(&mut self, kind: Kind<()>, node: &Node) -> Option<u32> {
        self.place_of(&kind, node.text()?, node.span).map(|place| place as u32)
    }

    pub fn refer<T: Clone>(&mut self, kind: Kind<T>, node: &Node) -> Option<T> {
        self.place_of(&kind, node.text()?, node.span).map(|place| kind.1(&self.names).at(place).1.clone())
    }

    pub fn refer_by_key<T: Clone>(&mut self, kind: Kind<T>, entry: &Entry) -> Option<T> {
        self.place_of(&kind, &entry.key, entry.key_span).map(|place| kind.1(&self.names).at(place).1.clone())
    }

    /// A unit that can stand in a battle as it is defined.
    pub fn whole_unit(&mut self, node: &Node) -> Option<KindId> {
        let name = node.text()?;
        self.refer(UNIT, node)?
            .or_else(|| self.report.refuse(node.span, message!("unit_only_a_base", unit = name)))
    }
}
