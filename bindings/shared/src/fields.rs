//! Rows field by field, for hosts that build a value of their own from each.

use crate::{
    AbilityRow, ActionRow, ApproachRow, CardRow, ChoiceRow, DestinationRow, EventRow, ItemRow, Millionths,
    Name, Outcome, ParamRow, PointRow, Position, ProjectileRow, Reason, ResourceRow, SideRow, Standing,
    StatusRow, SuggestionRow, UnitHandle, UnitRow, ZoneRow,
};

/// A field's value, with the meaning that its integer type does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// An amount or a time.
    Number(Millionths),
    /// A count, an id or a seed.
    Whole(i128),
    /// Yes or no.
    Flag(bool),
    /// A unit, or nobody.
    Unit(UnitHandle),
    /// A text of the content, or none.
    Text(Name),
    /// One of the engine's keywords, or none.
    Keyword(Option<&'static str>),
    /// A place.
    Place(Position),
}

/// A row that lists its fields.
pub trait Row {
    /// The name of its type.
    const NAME: &'static str;

    /// The name and value of each field.
    fn fields(&self) -> impl ExactSizeIterator<Item = (&'static str, Field)>;
}

fn whole(value: impl Into<i128>) -> Field {
    Field::Whole(value.into())
}

fn keyword(word: impl Into<&'static str>) -> Field {
    Field::Keyword(Some(word.into()))
}

fn reason(reason: Reason) -> Field {
    Field::Keyword((reason != Reason::None).then(|| reason.into()))
}

fn outcome(outcome: Outcome) -> Field {
    Field::Keyword((outcome != Outcome::None).then(|| outcome.into()))
}

/// The pattern names every field, so a row cannot gain one without this failing to compile.
macro_rules! rows {
    ($($row:ident { $($sort:ident($($field:ident),+)),+ })+) => {$(
        impl Row for $row {
            const NAME: &'static str = stringify!($row);

            fn fields(&self) -> impl ExactSizeIterator<Item = (&'static str, Field)> {
                let Self { $($($field),+),+ } = *self;
                [$($((stringify!($field), self::$sort($field))),+),+].into_iter()
            }
        }
    )+};
}

use Field::{Flag, Number, Place, Text, Unit};

rows! {
    Standing {
        whole(seed, steps, round, main_actions, utility_actions), Number(time), Unit(acting), outcome(outcome),
        Text(winner), Flag(waiting, realtime)
    }
    UnitRow {
        Unit(handle, target), whole(number), Text(definition, team, activity), Place(position),
        Number(health, max_health, shield, activity_due),
        Flag(alive, arrived, can_act, can_move, host_controlled, channelling), Text(control),
        Unit(owner, intent_target), Text(intent), Flag(downed, host_moved), whole(size)
    }
    SideRow { Text(team, side), whole(living), Flag(won) }
    ApproachRow { Unit(target), Number(distance) }
    ResourceRow { Text(name), Number(value, maximum), Flag(hidden) }
    StatusRow {
        Text(definition), whole(instance, stacks), Unit(source), Number(duration, shield),
        Flag(active, counts_rounds, hidden)
    }
    ItemRow { Text(definition, slot), whole(instance), Number(shield), Flag(hidden) }
    ParamRow { Text(definition, name), whole(instance), Number(value) }
    AbilityRow { Text(definition), Number(cooldown), whole(charges) }
    CardRow { whole(number), Text(definition, pile), Number(cost) }
    ActionRow { Text(ability), Unit(target), reason(reason), Text(status, text), Flag(at_point) }
    ChoiceRow { whole(number), Text(ability), Unit(target), Flag(at_point), Place(point) }
    SuggestionRow {
        whole(number), Text(ability), Unit(target), Number(win_chance), whole(playouts), Flag(at_point), Place(point)
    }
    ProjectileRow {
        whole(id), Unit(actor, target), Place(position, destination), Number(radius), Text(motion, cause)
    }
    ZoneRow {
        whole(id), Unit(actor), Place(position), Number(radius, ends), Text(cause, shape), Place(toward), Number(breadth)
    }
    DestinationRow { Place(position), Number(cost) }
    PointRow { Place(position) }
    EventRow {
        keyword(kind), Number(time), whole(round), Unit(actor, target, other),
        Text(definition, resource, cause, effect_id, status, text, keyword, team), reason(reason),
        Number(amount, absorbed, actual, duration, ends, radius, speed), whole(id, count, sides),
        Place(position, origin), Flag(critical, direct, merged, last)
    }
}
