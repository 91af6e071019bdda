//! The fields of abilities, units and team entries.

use super::Shape::{
    Abbreviated, Definitions, Flag, Formula, List, Number, Point, References, Text, Time, TimeFormula, Whole,
};
use super::keywords::*;
use super::{EFFECTS, EXTENDS, Field, NAMES, Object, PRESENTATION, Shape, optional, required};

pub(crate) const CHANNEL: Object = Object {
    name: "a channel",
    about: "Makes an ability run its effects several times, while its user is busy.",
    parts: &[&[
        required("interval", TimeFormula, "The time between its pulses."),
        required("pulses", Whole, "How many times the effects run in all."),
    ]],
};

const ABILITY_FIELDS: &[Field] = &[
    optional("slot", SLOT.shape(), "The kind of action that it is.").or("\"offensive\""),
    optional(
        "action",
        Text,
        "One of the rules' `action_kinds`, or `free`, to take in place of its slot's action.",
    ),
    optional("triggered", Flag, "Only the effect `use_ability` uses it.").or("false"),
    optional("target", TARGETING.shape(), "What it is aimed at.").or("\"enemy\""),
    optional("tags", NAMES, "Its tags, which its effects have too."),
    optional("catalyst", Text, "The kind of item that it needs. A spell must give this, if only as `null`."),
    optional("cost", References(&Formula), "The resources that it spends."),
    optional("condition", Formula, "It can be used only if this holds."),
    optional("reason", Text, "The text of the refusal when `condition` does not hold."),
    optional("charges", Whole, "Its uses in a battle; unlimited if absent."),
    optional("cooldown", TimeFormula, "The time until it can be used again.").or("0"),
    optional("windup", TimeFormula, "In real time, the time from its start to its release.").or("0"),
    optional("range", Formula, "In real time or on a map, how far it reaches; unlimited if absent."),
    optional("ignores_sight", Flag, "On a map, it can be aimed at what its user cannot see.").or("false"),
    optional("region", Text, "On a map, the region or terrain tag of the cells that it can be aimed at."),
    optional("channel", Shape::Object(&CHANNEL), "It runs its effects several times."),
    optional("effects", EFFECTS, "What it does."),
];

const CARD_FIELDS: &[Field] = &[
    optional("exhaust", Flag, "As a card, it goes to the `exhaust` pile once played.").or("false"),
    optional("played_to", Text, "As a card, the pile that it goes to once played.").or("\"discard\""),
    optional("retain", Flag, "As a card, it stays in the hand as the turn ends.").or("false"),
    optional("ethereal", Flag, "As a card, it is exhausted if it is in the hand as the turn ends.")
        .or("false"),
    optional("innate", Flag, "As a card, it starts on top of the draw pile.").or("false"),
    optional("upgrade", Text, "As a card, the ability that an upgrade turns it into."),
];

pub(crate) const ABILITY: Object = Object {
    name: "an ability",
    about: "Something that a unit can do.",
    parts: &[ABILITY_FIELDS, CARD_FIELDS, EXTENDS, PRESENTATION],
};

pub(crate) const RESOURCE: Object = Object {
    name: "a resource",
    about: "Health, mana or the like. A number alone stands for its `max`.",
    parts: &[&[
        required("max", Number, "The base of its `max_` stat."),
        optional("start", Formula, "What the unit starts with; all of it if absent."),
        optional("regen", Formula, "What the unit gains over each `every`.").or("0"),
        optional("every", Time, "The time that `regen` is spread over.").or("1"),
        optional(
            "on_max_change",
            ON_MAX_CHANGE.shape(),
            "What it does when its maximum changes; for health, as the rules say.",
        )
        .or("\"keep\""),
        optional("hidden", Flag, "It is bookkeeping, which logs and pages leave out.").or("false"),
        optional("shared", Flag, "Teammates that lack the resource read and spend this one.").or("false"),
    ]],
};

const DECK: Object = Object {
    name: "a deck",
    about: "Abilities that a unit draws as cards.",
    parts: &[&[
        optional("cards", References(&Whole), "How many copies it has of each ability."),
        optional("draw", Formula, "In turns, the cards that it draws as its turn starts.").or("5"),
        optional("hand", Whole, "In real time, the cards that it holds.").or("4"),
        optional(
            "hand_limit",
            Whole,
            "The most that a hand holds; 10, `draw` or `hand` if absent, whichever is most.",
        ),
        optional("keep_hand", Flag, "The hand is not discarded as the turn ends.").or("false"),
        optional("shuffle", Flag, "If false, the cards are drawn in the order written.").or("true"),
        optional("reuse_discards", Flag, "The discards become the draw pile when that runs out.").or("true"),
    ]],
};

const SIGHT: Field = optional("sight", Formula, "In real time, tactics see no target farther than this.");

const TACTIC: Object = Object {
    name: "a tactics row",
    about: "An ability to try, when, and on whom. The first legal row is taken.",
    parts: &[&[
        required("use", Text, "One of the unit's abilities, or a card."),
        optional("when", Formula, "It takes only a target for which this holds."),
        optional("prefer", Formula, "A formula whose highest value picks the target, or \"random\"."),
        optional("weight", Formula, "Its share of the draw among neighbouring rows with weights."),
        SIGHT,
        optional("at", super::maps::PLACE, "Where it aims an ability for a point."),
    ]],
};

const FOOTWORK: Object = Object {
    name: "a footwork row",
    about: "A way to move, and when. The first row that holds is taken. Its formulas read the nearest enemy as `target`.",
    parts: &[&[
        required("move", MOVEMENT.shape(), "How the unit moves."),
        optional("when", Formula, "The row is taken only while this holds."),
        optional("distance", Formula, "How far it gets from the nearest enemy, or how near to `to`."),
        optional("to", super::maps::PLACE, "Where `go_to` and `advance` take it."),
        optional("acts", Flag, "With `flee` or `go_to`, it uses what is in reach on its way.").or("false"),
    ]],
};

const RETARGET: Object = Object {
    name: "a retargeting",
    about: "When tactics that have a target look for a better one, in real time.",
    parts: &[&[
        optional("every", Time, "The time after which they look again; never if absent."),
        optional("when_hit", WHEN_HIT.shape(), "What they do when an enemy hits the unit.").or("\"keep\""),
    ]],
};

const UNIT_FIELDS: &[Field] = &[
    optional("role", UNIT_ROLE.shape(), "Its part in the game.").or("\"player\""),
    optional("tags", NAMES, "Its tags."),
    optional("resources", Definitions(&Abbreviated(&RESOURCE)), "Its resources. Every unit has `health`."),
    optional("stats", References(&Number), "Its base stats."),
    optional("items", NAMES, "The items that it carries."),
    optional("statuses", NAMES, "The statuses that it starts with."),
    optional("abilities", NAMES, "What it can do."),
    optional("can_gain", NAMES, "Abilities that it starts without, and that its `tactics` may name."),
    optional("deck", Shape::Object(&DECK), "Its cards."),
    optional("tactics", List(&Shape::Object(&TACTIC)), "How it chooses; its abilities in order if absent."),
    SIGHT,
    optional("footwork", List(&Shape::Object(&FOOTWORK)), "How it moves; toward its target if absent."),
    optional("retarget", Shape::Object(&RETARGET), "When it gives up a target that is still valid."),
    optional("shows_intent", Flag, "Its tactics choose its next action in advance, for all to see.")
        .or("false"),
    optional("size", Whole, "On a map in turns, how many cells across it is.").or("1"),
    optional("vital", Flag, "Its team has lost while it is dead.").or("false"),
    optional("commander", Flag, "It acts, but is no target and does not keep its team in the battle.")
        .or("false"),
    optional("autonomous", Flag, "It follows its tactics whoever plays its team.").or("false"),
    optional("when_downed", Text, "The `downed` status that it gets at 0 health, in place of dying."),
];

pub(crate) const UNIT: Object =
    Object { name: "a unit", about: "A kind of combatant.", parts: &[UNIT_FIELDS, EXTENDS, PRESENTATION] };

/// The fields of a team entry that leave its unit's definition as it is.
pub(crate) const PLACEMENT_FIELDS: &[Field] = &[
    optional("unit", Text, "The unit that it starts from.").also(&["extends"]),
    optional("id", Text, "Its name in the battle; `unit` if absent."),
    optional("count", Whole, "How many there are, named `id_1`, `id_2` and so on."),
    optional("at", super::maps::POSITION, "Where it stands: a point, a spot, or a cell such as `c4`.")
        .or("[0, 0]"),
    optional("spacing", Point, "The step from each unit of a `count` to the next.").or("[0, 0]"),
    optional("arrives_round", Whole, "The round at whose start it joins the battle."),
    optional("arrives_at", Time, "The second at which it joins the battle."),
];

pub(super) const TEAM_ENTRY: Object = Object {
    name: "a team entry",
    about: "Units in a battle: a unit's fields, and these.",
    parts: &[PLACEMENT_FIELDS, UNIT_FIELDS, PRESENTATION],
};
