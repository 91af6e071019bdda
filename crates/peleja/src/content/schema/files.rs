//! The fields at the top of a file: its sections, rules and scenario.

use super::Shape::{
    Definitions, Either, Flag, Formula, Free, List, Number, Point, References, Text, Time, Typed, Whole,
};
use super::keywords::*;
use super::{
    ABILITY, CAMPAIGN_FIELDS, DAMAGE_TYPE, EFFECTS, Field, ITEM, NAMES, Object, PRESENTATION, SHORT_FORM,
    STATUS, Shape, TEAM_ENTRY, UNIT, optional, required,
};

const ACTION_COUNTS: &[Field] = &[
    optional("main", Whole, "Main actions in a turn.").or("1"),
    optional("utility", Whole, "Utility actions in a turn.").or("1"),
];
const ACTIONS: Object = Object {
    name: "a turn's actions",
    about: "How many abilities of each kind a unit can use in its turn.",
    parts: &[ACTION_COUNTS],
};

const BOSS_ACTIONS: Object = Object {
    name: "a row of `boss_actions`",
    about: "A boss's actions against at least so many opponents.",
    parts: &[&[required("min_opponents", Whole, "The row counts from this many opponents.")], ACTION_COUNTS],
};

const BUCKET: Object = Object {
    name: "a bucket",
    about: "A stage that a value passes through, with the influences that are in it.",
    parts: &[&[
        required("bucket_id", Text, "The name that influences use."),
        required("operation", OPERATION.shape(), "What it does with the values in it."),
    ]],
};

const BOUNDARIES: Shape = List(&BOUNDARY.shape());

pub(crate) const RULES: Object = Object {
    name: "the rules",
    about: "The game's switches.",
    parts: &[&[
        optional("round_seconds", Number, "The game time in one round.").or("6"),
        optional("tick_rate", Whole, "Real-time ticks in a second.").or("20"),
        optional("min_damage_reduction", Number, "The least that reduction and resistance add up to.")
            .or("0"),
        optional("max_damage_reduction", Number, "The most that reduction and resistance add up to.")
            .or("0.8"),
        optional("rounding", ROUNDING.shape(), "How damage, healing and shields are rounded.").or("\"ceil\""),
        optional("base_crit_chance", Number, "The default of `crit_chance`: 2% in turns, 0 in real time."),
        optional("boss_crit_bonus", Number, "Added to a boss's `crit_chance`: 5% in turns, 0 in real time."),
        optional(
            "extra_attack_ratio",
            Number,
            "The agility ratio that earns an extra attack; `null` is never.",
        )
        .or("2"),
        optional("actions", Shape::Object(&ACTIONS), "A turn's actions, for all but bosses."),
        optional(
            "boss_actions",
            List(&Shape::Object(&BOSS_ACTIONS)),
            "A boss's actions, by its opponents; if absent, 1 + 1 against one, 2 + 1 against two and 2 + 2 against more.",
        ),
        optional(
            "action_kinds",
            Definitions(&Whole),
            "The game's own kinds of action, with how many of each a unit has. Each is a resource of every unit.",
        ),
        optional(
            "initiative",
            Formula,
            "What orders the turns, highest first; agility if absent. It can roll dice.",
        ),
        optional(
            "turn_order",
            TURN_ORDER.shape(),
            "Whether initiative is worked out each round or once, or fills a gauge.",
        )
        .or("\"each_round\""),
        optional("gauge_size", Number, "With a gauge, the initiative that earns one turn.").or("100"),
        optional("boundaries", BOUNDARIES, "The boundaries that this game runs; all four if absent."),
        optional(
            "buckets",
            List(&Shape::Object(&BUCKET)),
            "The stages that influences go through, in order; `flat`, `increased`, `more` and `override` if absent.",
        ),
        optional(
            "orphan_projectiles",
            ORPHANS_FIZZLE.shape(),
            "What a projectile does when its shooter dies.",
        )
        .or("\"land\""),
        optional("retarget_seconds", Time, "How long a tactics row that found no target waits.").or("0.25"),
        optional("on_max_health_change", ON_MAX_CHANGE.shape(), "What health does when its maximum changes.")
            .or("\"keep\""),
        optional("solid_units", Flag, "In real time, units that overlap are pushed apart.").or("false"),
        optional(
            "max_work",
            Number,
            "The most work that one battle may do. If absent it is 20,000,000 and 100,000 more for each starting unit, and a battle that never ends has no limit.",
        ),
        optional("piles", NAMES, "Piles of cards besides `draw`, `hand`, `discard`, `exhaust` and `play`."),
        optional(
            "score",
            Formula,
            "How well a battle stands for the side of `actor`, as a hint to the searching player.",
        ),
    ]],
};

const SCRIPT_ENTRY: Object = Object {
    name: "a script entry",
    about: "A command, or effects, at a set time. It has `round` or `at`, and `use`, `effects` or `move`.",
    parts: &[&[
        optional("round", Whole, "It runs in its actor's turn of this round."),
        optional("at", Time, "It runs at this second."),
        required("actor", Text, "The unit that acts."),
        optional("target", Either(&[Text, Point]), "A unit, a point or a cell; the actor if absent."),
        optional("use", Text, "The ability that the actor is told to use."),
        optional("effects", EFFECTS, "Effects that run free of legality and cost."),
        optional(
            "move",
            super::maps::POSITION,
            "On a map in turns, where the actor walks, as far as it can.",
        ),
        optional("description", Text, "A note for the reader."),
    ]],
};

const EXPECTATION: Object = Object {
    name: "an expectation",
    about: "What `peleja test` checks. It has one of `that`, `value`, `events`, `winner` and `win_rate`.",
    parts: &[&[
        optional("description", Text, "What to call it in the report."),
        optional("round", Whole, "It is judged once this round has been played."),
        optional("at", Time, "It is judged once this second has been played."),
        optional("that", Formula, "A formula that must hold."),
        optional("value", Formula, "A formula to compare."),
        optional("events", References(&Free), "Counts the events that have all of these fields."),
        optional("sum", Text, "Adds up this field of the events, in place of counting them."),
        optional("winner", Text, "The team that must win."),
        optional("win_rate", Text, "The team whose share of wins to compare."),
        optional("runs", Whole, "The battles to play for a `win_rate`: 1000, or 100 if a team searches."),
        optional(
            "player",
            Shape::Either(&[Text, Shape::References(&Text)]),
            "Who plays the team of a `win_rate`: `random`, `search` or `search:PLAYOUTS`, in place of `tactics`. An object gives one for each team that it names.",
        ),
        optional("equals", Number, "The exact result."),
        optional("min", Number, "The least result."),
        optional("max", Number, "The greatest result."),
    ]],
};

const ENDING: Object = Object {
    name: "an ending",
    about: "A way for the battle to end. It has one of `winner`, `most` and `draw`.",
    parts: &[&[
        optional("round", Whole, "It counts once this round has been played."),
        optional("at", Time, "It counts once this second has been played."),
        optional(
            "when",
            Formula,
            "It counts while this holds. It names units and teams as an expectation does.",
        ),
        optional("winner", Text, "The team that wins."),
        optional(
            "most",
            Formula,
            "The side of `actor` for which this is highest wins. On a tie the battle goes on.",
        ),
        optional("draw", Flag, "It is a draw."),
        optional("description", Text, "A note for the reader."),
    ]],
};

/// These count only in the entry file.
pub(crate) const SCENARIO_FIELDS: &[Field] = &[
    optional("mode", MODE.shape(), "How time passes."),
    optional("teams", Definitions(&List(&Shape::Object(&TEAM_ENTRY))), "Each team's units, in unit order."),
    optional("map", Shape::Object(&super::maps::MAP), "The ground that it is fought on."),
    optional("seed", Whole, "What the battle's luck is drawn from.").or("0"),
    optional("max_rounds", Whole, "In turns, the rounds until a timeout.").or("100"),
    optional("max_seconds", Time, "In real time, the seconds until a timeout.").or("300"),
    optional("movement", HOST_MOVES.shape(), "Who moves the units.").or("\"engine\""),
    optional("ends", ENDLESS.shape(), "When the battle is over.").or("\"last_team\""),
    optional(
        "endings",
        List(&Shape::Object(&ENDING)),
        "Other ways for it to end. The first that decides counts.",
    ),
    optional("alliances", List(&NAMES), "Lists of teams that fight as one side and win together."),
    optional("script", List(&Shape::Object(&SCRIPT_ENTRY)), "Commands and effects at set times."),
    optional("expect", List(&Shape::Object(&EXPECTATION)), "What must come of the battle."),
];

const TABLE: Shape = Either(&[List(&Number), Definitions(&Either(&[Number, Definitions(&Number)]))]);

pub(crate) const SECTIONS: &[Field] = &[
    optional("stats", Definitions(&Number), "The game's own stats, with their defaults."),
    optional("constants", Definitions(&Number), "Named numbers."),
    optional(
        "formulas",
        Definitions(&Formula),
        "Named formulas. A key such as `scaled(base, unit)` gives one parameters.",
    ),
    optional("tables", Definitions(&TABLE), "Curves of numbers, and charts of tags."),
    optional("damage_types", Definitions(&Shape::Object(&DAMAGE_TYPE)), "Damage types, by id."),
    optional("statuses", Definitions(&Shape::Object(&STATUS)), "Statuses, by id."),
    optional("effects", Definitions(&Typed(&SHORT_FORM)), "Statuses in the short form, by id."),
    optional("terrains", Definitions(&Shape::Object(&super::maps::TERRAIN)), "Kinds of cell, by id."),
    optional("items", Definitions(&Shape::Object(&ITEM)), "Items, by id."),
    optional("abilities", Definitions(&Shape::Object(&ABILITY)), "Abilities, by id."),
    optional("units", Definitions(&Shape::Object(&UNIT)), "Units, by id."),
];

const HEAD: &[Field] = &[
    optional("include", Either(&[NAMES, Text]), "Files and folders to load too, relative to this file.")
        .verbatim(),
    optional("rules", Shape::Object(&RULES), "The game's switches."),
];

pub(crate) const FILE: Object = Object {
    name: "a file",
    about: "Definitions, and perhaps a battle: a file with `mode` and `teams` is a scenario, and one with `battles` a campaign.",
    parts: &[HEAD, SECTIONS, SCENARIO_FIELDS, CAMPAIGN_FIELDS, PRESENTATION],
};

/// The fields of a file that count only in the entry file.
pub(crate) const SCENARIO: Object = Object {
    name: "a scenario",
    about: "A battle, as it is set up.",
    parts: &[SCENARIO_FIELDS, CAMPAIGN_FIELDS],
};
