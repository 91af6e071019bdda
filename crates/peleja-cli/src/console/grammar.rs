//! The command language, as a table. The parser, the menus and the help are all drawn from it.

use peleja::{Battle, Control, Number, Point, Section, UnitId};

/// A command. The catalogues hold its words as `verb-KEY` and its help as `help-KEY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Use,
    Preview,
    Move,
    Route,
    Hint,
    Choose,
    Next,
    Tactics,
    Undo,
    Redo,
    Health,
    Damage,
    Heal,
    Status,
    Clear,
    Equip,
    Unequip,
    Grant,
    Revoke,
    Transform,
    Set,
    Order,
    Add,
    Remove,
    Place,
    Hand,
    Auto,
    Dice,
    Halt,
    Show,
    Map,
    Actions,
    Why,
    Log,
    Describe,
    Help,
    Quit,
}

/// A word with a fixed meaning. The catalogues hold its spellings as `word-KEY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Roll,
    Critical,
    NotCritical,
    Advantage,
    Disadvantage,
    Reach,
    Real,
    Auto,
    All,
    Cancel,
}

/// What goes at one place of a command. The catalogues name it as `slot-KEY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Ability,
    /// A unit or, on a map, a cell.
    Target,
    Cell,
    Unit,
    /// Units, teams or `all`.
    Group,
    /// Units, teams or `auto`.
    Lineup,
    Status,
    HeldStatus,
    Item,
    HeldItem,
    /// Any ability of the content.
    NewAbility,
    HeldAbility,
    /// A kind of unit to turn into.
    Form,
    DamageType,
    Kind,
    Team,
    /// A resource or a stat.
    Quantity,
    Definition,
    Roller,
    /// A [level](super::levels) of play, by name or as a number of playouts.
    Player,
    /// A level that searches.
    Searcher,
    /// A keyword that brings its own [parts](Keyword::parts).
    Ruling,
    /// A number that is a change if it has a sign.
    Level,
    Amount,
    Duration,
    Stacks,
    Count,
    Roll,
    Name,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    One(Slot),
    Optional(Slot),
    /// One or more.
    Several(Slot),
    /// Any number.
    Any(Slot),
}

use Part::{Any, One, Optional, Several};

pub const VERBS: &[(Verb, &str, &[Part])] = &[
    (Verb::Use, "use", &[One(Slot::Ability), Optional(Slot::Target), Optional(Slot::Ruling)]),
    (Verb::Preview, "preview", &[One(Slot::Ability), Optional(Slot::Target), Optional(Slot::Ruling)]),
    (Verb::Move, "move", &[One(Slot::Cell)]),
    (Verb::Route, "route", &[One(Slot::Cell)]),
    (Verb::Hint, "hint", &[Optional(Slot::Searcher)]),
    (Verb::Choose, "choose", &[One(Slot::Count)]),
    (Verb::Next, "next", &[]),
    (Verb::Tactics, "tactics", &[]),
    (Verb::Undo, "undo", &[Optional(Slot::Count)]),
    (Verb::Redo, "redo", &[]),
    (Verb::Health, "health", &[One(Slot::Unit), One(Slot::Level)]),
    (Verb::Damage, "damage", &[One(Slot::Unit), One(Slot::Amount), Optional(Slot::DamageType)]),
    (Verb::Heal, "heal", &[One(Slot::Unit), One(Slot::Amount)]),
    (
        Verb::Status,
        "status",
        &[One(Slot::Unit), One(Slot::Status), Optional(Slot::Duration), Optional(Slot::Stacks)],
    ),
    (Verb::Clear, "clear", &[One(Slot::Unit), One(Slot::HeldStatus)]),
    (Verb::Equip, "equip", &[One(Slot::Unit), One(Slot::Item)]),
    (Verb::Unequip, "unequip", &[One(Slot::Unit), One(Slot::HeldItem)]),
    (Verb::Grant, "grant", &[One(Slot::Unit), One(Slot::NewAbility)]),
    (Verb::Revoke, "revoke", &[One(Slot::Unit), One(Slot::HeldAbility)]),
    (Verb::Transform, "transform", &[One(Slot::Unit), Optional(Slot::Form)]),
    (Verb::Set, "set", &[One(Slot::Unit), One(Slot::Quantity), One(Slot::Level)]),
    (Verb::Order, "order", &[Several(Slot::Lineup)]),
    (Verb::Add, "add", &[One(Slot::Kind), Optional(Slot::Team), Optional(Slot::Name)]),
    (Verb::Remove, "remove", &[One(Slot::Unit)]),
    (Verb::Place, "place", &[One(Slot::Unit), One(Slot::Cell)]),
    (Verb::Hand, "hand", &[Several(Slot::Group)]),
    (Verb::Auto, "auto", &[Several(Slot::Group), Optional(Slot::Player)]),
    (Verb::Dice, "dice", &[One(Slot::Roller)]),
    (Verb::Halt, "halt", &[One(Slot::Unit)]),
    (Verb::Show, "show", &[Optional(Slot::Unit)]),
    (Verb::Map, "map", &[Optional(Slot::Cell)]),
    (Verb::Actions, "actions", &[]),
    (Verb::Why, "why", &[]),
    (Verb::Log, "log", &[Optional(Slot::Count)]),
    (Verb::Describe, "describe", &[One(Slot::Definition)]),
    (Verb::Help, "help", &[]),
    (Verb::Quit, "quit", &[]),
];

/// What is typed in answer to a question about dice.
pub const ANSWER: &[Part] = &[Several(Slot::Roll), Optional(Slot::Ruling)];
/// Or this, before the dice are thrown.
pub const RULING_ON_A_ROLL: &[Part] = &[One(Slot::Ruling)];

impl Verb {
    /// Those of maps are left out where there is none, so that their first letters are free for abilities.
    pub fn all_for(battle: &Battle) -> impl Iterator<Item = Self> {
        let has_map = battle.map().is_some();
        VERBS.iter().map(|row| row.0).filter(move |verb| has_map || !verb.needs_map())
    }

    pub fn needs_map(self) -> bool {
        self.parts().iter().any(|part| part.slot() == Slot::Cell)
    }

    pub fn key(self) -> &'static str {
        VERBS.iter().find(|row| row.0 == self).map_or("", |row| row.1)
    }

    pub fn parts(self) -> &'static [Part] {
        VERBS.iter().find(|row| row.0 == self).map_or(&[], |row| row.2)
    }
}

impl Keyword {
    pub const RULINGS: [Self; 6] =
        [Self::Roll, Self::Critical, Self::NotCritical, Self::Advantage, Self::Disadvantage, Self::Reach];

    pub fn key(self) -> &'static str {
        match self {
            Self::Roll => "roll",
            Self::Critical => "critical",
            Self::NotCritical => "not-critical",
            Self::Advantage => "advantage",
            Self::Disadvantage => "disadvantage",
            Self::Reach => "reach",
            Self::Real => "real",
            Self::Auto => "auto",
            Self::All => "all",
            Self::Cancel => "cancel",
        }
    }

    /// What may follow it, as a ruling.
    pub fn parts(self) -> &'static [Part] {
        match self {
            Self::Roll => &[Any(Slot::Roll), Optional(Slot::Ruling)],
            Self::Advantage | Self::Disadvantage => &[Optional(Slot::Count), Optional(Slot::Ruling)],
            Self::Reach => &[Several(Slot::Group), Optional(Slot::Ruling)],
            _ => &[Optional(Slot::Ruling)],
        }
    }
}

impl Slot {
    pub fn key(self) -> &'static str {
        match self {
            Self::Ability | Self::NewAbility | Self::HeldAbility => "ability",
            Self::Item | Self::HeldItem => "item",
            Self::Target => "target",
            Self::Cell => "cell",
            Self::Unit | Self::Group | Self::Lineup => "unit",
            Self::Status | Self::HeldStatus => "status",
            Self::DamageType => "damage-type",
            Self::Kind | Self::Form => "kind",
            Self::Team => "team",
            Self::Quantity => "quantity",
            Self::Definition | Self::Name => "name",
            Self::Roller => "roller",
            Self::Player | Self::Searcher => "player",
            Self::Ruling => "ruling",
            Self::Level => "level",
            Self::Amount => "amount",
            Self::Duration => "duration",
            Self::Stacks => "stacks",
            Self::Count => "count",
            Self::Roll => "roll",
        }
    }

    /// Whether it is typed freely, and not chosen from a list.
    pub fn is_typed(self) -> bool {
        use Slot::{Amount, Count, Duration, Level, Name, Roll, Stacks};
        matches!(self, Level | Amount | Duration | Stacks | Count | Roll | Name)
    }
}

impl Part {
    pub fn slot(self) -> Slot {
        let (One(slot) | Optional(slot) | Several(slot) | Any(slot)) = self;
        slot
    }

    pub fn is_required(self) -> bool {
        matches!(self, One(_) | Several(_))
    }

    pub fn repeats(self) -> bool {
        matches!(self, Several(_) | Any(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Units(Vec<UnitId>),
    Point(Point),
    Text(String),
    Definition(Section, String),
    Keyword(Keyword),
    Control(Control),
    Number(Number),
    /// A number with a sign.
    Change(Number),
    Whole(Vec<u32>),
}

/// The values of a command, as far as it has been read.
#[derive(Clone, Debug, Default)]
pub struct Values(pub Vec<(Slot, Value)>);

impl Values {
    fn all(&self, slot: Slot) -> impl Iterator<Item = &Value> {
        self.0.iter().filter(move |filled| filled.0 == slot).map(|filled| &filled.1)
    }

    pub fn get(&self, slot: Slot) -> Option<&Value> {
        self.all(slot).next()
    }

    pub fn has(&self, keyword: Keyword) -> bool {
        self.0.iter().any(|filled| filled.1 == Value::Keyword(keyword))
    }

    /// For each time that a keyword was given, the count that follows it, if one does.
    pub fn counts_after(&self, keyword: Keyword) -> impl Iterator<Item = Option<u32>> {
        let places = (0..self.0.len()).filter(move |&place| self.0[place].1 == Value::Keyword(keyword));
        places.map(|place| match self.0.get(place + 1) {
            Some((Slot::Count, Value::Whole(count))) => count.first().copied(),
            _ => None,
        })
    }

    /// In the order given, each once.
    pub fn units(&self, slot: Slot) -> Vec<UnitId> {
        let mut seen = std::collections::BTreeSet::new();
        let units =
            self.all(slot).flat_map(|value| if let Value::Units(units) = value { &units[..] } else { &[] });
        units.copied().filter(|&unit| seen.insert(unit)).collect()
    }

    pub fn unit(&self, slot: Slot) -> Option<UnitId> {
        self.units(slot).first().copied()
    }

    pub fn point(&self, slot: Slot) -> Option<Point> {
        if let Value::Point(point) = self.get(slot)? { Some(*point) } else { None }
    }

    pub fn text(&self, slot: Slot) -> Option<&str> {
        if let Value::Text(text) = self.get(slot)? { Some(text) } else { None }
    }

    pub fn control(&self, slot: Slot) -> Option<Control> {
        if let Value::Control(control) = self.get(slot)? { Some(*control) } else { None }
    }

    pub fn number(&self, slot: Slot) -> Option<Number> {
        if let Value::Number(number) | Value::Change(number) = self.get(slot)? { Some(*number) } else { None }
    }

    pub fn wholes(&self, slot: Slot) -> Vec<u32> {
        let wholes =
            self.all(slot).flat_map(|value| if let Value::Whole(all) = value { &all[..] } else { &[] });
        wholes.copied().collect()
    }

    pub fn whole(&self, slot: Slot) -> Option<u32> {
        self.wholes(slot).first().copied()
    }
}
