//! The fields of a campaign.

use super::Shape::{Definitions, Either, Flag, Formula, List, Text, Whole};
use super::{EFFECTS, Field, NAMES, Object, SCENARIO_FIELDS, Shape, optional, required};

const SOME_OR_ALL: Shape = Either(&[Flag, NAMES]);

const CARRY: Object = Object {
    name: "a carry",
    about: "What the party keeps of what a battle has done to it.",
    parts: &[&[
        optional("health", Flag, "The health that is left.").or("true"),
        optional(
            "resources",
            SOME_OR_ALL,
            "What is left of its other resources; of those with no `regen` if absent.",
        ),
        optional("charges", Flag, "Spent charges stay spent.").or("true"),
        optional("cooldowns", Flag, "Cooldowns go on in the next battle.").or("false"),
        optional("items", Flag, "Items that it has gained or lost.").or("true"),
        optional("abilities", Flag, "Abilities that were granted or revoked.").or("true"),
        optional("statuses", SOME_OR_ALL, "Statuses that it has, with their stacks and durations.")
            .or("false"),
        optional("cards", SOME_OR_ALL, "Cards that were created, upgraded or repriced.").or("false"),
        optional("form", Flag, "What it has been transformed into.").or("false"),
        optional("downed", Formula, "The health with which a downed member gets up. With 0 it dies.").or("1"),
        optional("fallen", Formula, "The health with which a dead member comes back. With 0 it stays dead.")
            .or("0"),
    ]],
};

const REST: Object = Object {
    name: "a rest or reward",
    about: "What happens between battles: a rest to every living member of the party, and a reward to one.",
    parts: &[&[
        optional("effects", EFFECTS, "What the member does to itself."),
        optional("condition", Formula, "It is only for a member of whom this holds."),
        optional(
            "prefer",
            Formula,
            "Of the options of a choice, tactics take the one for which this is highest.",
        )
        .or("0"),
        optional("display_name", Text, "The name to show to players."),
        optional("description", Text, "A description to show to players."),
    ]],
};

const CHOICE: Object = Object {
    name: "a choice",
    about: "Rests and rewards of which the party takes one.",
    parts: &[&[
        required("one_of", NAMES, "The rests and rewards."),
        optional("among", Whole, "Only so many of them are offered, drawn at random."),
        optional("optional", Flag, "The party may take none.").or("false"),
    ]],
};

const AFTER: Shape = List(&Either(&[Text, Shape::Object(&CHOICE)]));

const BATTLE: Object = Object {
    name: "a battle",
    about: "One battle of a campaign. Its scenario fields are laid over those of its `file`, and those over the campaign's.",
    parts: &[
        &[
            optional("id", Text, "Its name; that of its `file`, or else one like `battle_2`, if absent."),
            optional("file", Text, "A scenario, relative to the campaign's file.").verbatim(),
            optional("after", AFTER, "The rests, rewards and choices that follow it, in order."),
            optional("display_name", Text, "The name to show to players."),
            optional("description", Text, "A note for the reader."),
        ],
        SCENARIO_FIELDS,
    ],
};

/// These count only in the entry file.
pub(crate) const CAMPAIGN_FIELDS: &[Field] = &[
    optional(
        "battles",
        List(&Either(&[Text, Shape::Object(&BATTLE)])),
        "A campaign's battles, in order. A text is the `file` of one.",
    )
    .verbatim(),
    optional("party", Text, "The team that goes through the campaign; the first if absent."),
    optional("carry", Shape::Object(&CARRY), "What the party takes from one battle to the next."),
    optional(
        "rests",
        Definitions(&Shape::Object(&REST)),
        "What the whole party can do between battles, by id.",
    ),
    optional(
        "rewards",
        Definitions(&Shape::Object(&REST)),
        "What one member can get between battles, by id.",
    ),
    optional("after", AFTER, "What follows each battle but the last, unless that has an `after` of its own."),
    optional(
        "battle",
        Either(&[Text, Whole]),
        "Makes the file the scenario of just this battle, by its id or its number from 1, with the party fresh.",
    ),
];
