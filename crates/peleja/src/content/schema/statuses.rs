//! The fields of statuses, items and damage types.

use super::Shape::{Definitions, Flag, Formula, List, Number, Text, Time, TimeFormula, Whole};
use super::effects::{IGNORES, WHERE};
use super::keywords::*;
use super::{
    EFFECTS, EXTENDS, Field, NAMES, Object, PRESENTATION, Shape, TAG_FILTER, Union, optional, required,
};

const INFLUENCE: Object = Object {
    name: "an influence",
    about: "Changes a stat or an amount for as long as its status is active.",
    parts: &[
        &[
            optional("influence_id", Text, "Its name in explanations."),
            required("channel", Text, "A stat, or an amount such as `damage_dealt` or `healing_taken`."),
            required("bucket", Text, "The bucket of the rules that it goes in, such as `flat` or `more`."),
            required(
                "value",
                Formula,
                "What it puts in the bucket. In `more` it is the factor: 1.2 for 20% more.",
            )
            .also(&["formula"]),
            optional("scope", IS_TAKEN.shape(), "With `effect_amount`: dealt or taken.").or("\"actor\""),
            optional("condition", Formula, "It counts only while this holds."),
            optional("priority", Whole, "Which override wins; its status's priority if absent."),
        ],
        TAG_FILTER,
    ],
};

const TRIGGER: Object = Object {
    name: "a trigger",
    about: "Runs effects for a status. It has one of `boundary`, `interval`, `on` and `before`.",
    parts: &[
        &[
            optional("trigger_id", Text, "Its name, which also orders triggers of one priority."),
            optional("boundary", BOUNDARY.shape(), "It fires at this boundary."),
            optional("interval", TimeFormula, "It fires each time that this much has passed."),
            optional("on", REACTION.shape(), "It fires after this has happened."),
            optional("before", INTERCEPTION.shape(), "It fires while this is about to happen."),
            optional(
                "reach",
                Formula,
                "With `enemy_leaves`, how far the holder reaches; one cell if absent.",
            ),
            optional("priority", Whole, "Higher ones fire first.").or("0"),
            optional("condition", Formula, "It fires only if this holds."),
            optional("chance", Formula, "The chance that it fires."),
            optional("optional", Flag, "The holder chooses whether it fires.").or("false"),
            optional("accept_if", Formula, "If it is `optional`, tactics let it fire only if this holds."),
            optional("effects", EFFECTS, "What it does."),
        ],
        TAG_FILTER,
    ],
};

const CONSTRAINT: Object = Object {
    name: "an action constraint",
    about: "Forbids the holder some actions.",
    parts: &[&[
        optional("constraint_id", Text, "Its name in refusals."),
        optional("required_action_tags", NAMES, "It forbids the actions that have all of these tags."),
        optional("excluded_action_tags", NAMES, "It spares the actions that have any of these tags."),
        optional("condition", Formula, "It forbids only while this holds."),
        optional("reason", Text, "The text of the refusal."),
    ]],
};

pub(crate) const SHIELD: Object = Object {
    name: "a shield",
    about: "Points that absorb damage to health.",
    parts: &[&[
        required("amount", Formula, "Its points, evaluated when it is applied."),
        optional("absorbs", NAMES, "The damage types that it absorbs; all if absent."),
        optional("reapply", SHIELD_REAPPLY.shape(), "What applying it again does to its points.")
            .or("\"replace\""),
    ]],
};

const AURA: Object = Object {
    name: "an aura",
    about: "Gives a status to the units around the holder.",
    parts: &[&[
        required("status_id", Text, "The status that units in reach have."),
        optional("radius", Formula, "How far it reaches; the whole field if absent."),
        optional("affects", SIDE.shape(), "Whom it reaches, seen from the holder.").or("\"allies\""),
        WHERE,
    ]],
};

pub(super) const COMPONENTS: &[Field] = &[
    optional("tags", NAMES, "Its tags."),
    optional("priority", Whole, "Higher ones fire first, and their overrides win.").or("0"),
    optional("params", Definitions(&Number), "Named numbers, copied into each instance."),
    optional("group", Text, "Of a holder's instances in one group, only the strongest is active."),
    optional("strength", Formula, "Its strength within its group.").or("0"),
    optional("influences", List(&Shape::Object(&INFLUENCE)), "How it changes stats and amounts."),
    optional("triggers", List(&Shape::Object(&TRIGGER)), "What it does, and when."),
    optional("action_constraints", List(&Shape::Object(&CONSTRAINT)), "What it forbids the holder."),
    optional("shield", Shape::Object(&SHIELD), "Points that absorb damage."),
    optional("immunities", NAMES, "Effects and statuses with any of these tags do nothing to the holder."),
    optional("untargetable", Flag, "Other teams cannot aim at or reach the holder.").or("false"),
    optional("snapshot", Flag, "It keeps its source's numbers as they were when it was applied.").or("false"),
    optional("hidden", Flag, "It is bookkeeping, which logs and pages leave out.").or("false"),
    optional("auras", List(&Shape::Object(&AURA)), "Statuses that it gives to the units around the holder."),
    optional("abilities", NAMES, "Abilities that the holder has for as long as it holds this."),
];

const POLICIES: &[Field] = &[
    optional("status_id", Text, "Its id; its key if absent."),
    optional("default_stacks", Whole, "The stacks that one application gives.").or("1"),
    optional(
        "max_stacks",
        Whole,
        "The most stacks that an instance has. Give it if a formula reads `stacks`.",
    )
    .or("1"),
    optional("stacking", STACKING.shape(), "What applying it again does to its stacks.").or("\"add\""),
    optional("default_duration", Time, "Seconds, or a count of its boundary; -1 is permanent.").or("-1"),
    optional("duration_tick_boundary", COUNTED_BOUNDARY.shape(), "The boundary that it counts.")
        .or("\"none\""),
    optional("duration_owner", COUNTS_ON_SOURCE.shape(), "Whose turns it counts.").or("\"holder\""),
    optional("duration_reapply", DURATION_REAPPLY.shape(), "What applying it again does to its duration.")
        .or("\"replace\""),
    optional("restart_interval", Flag, "Applying it again starts its intervals over.").or("false"),
    optional("per_source", Flag, "Each source keeps its own instance.").or("false"),
    optional("max_instances", Whole, "With `independent` stacking, the most that a holder keeps.").or("100"),
    optional("dispellable", Flag, "A dispel can take it.").or("true"),
    optional("forces_target", Flag, "The holder can aim `enemy` abilities only at its source.").or("false"),
    optional("joins_source", Flag, "The holder fights for the team of its source.").or("false"),
    optional(
        "downed",
        Flag,
        "A unit's `when_downed` can name it. It forbids every action, and resists dispels.",
    )
    .or("false"),
];

pub(crate) const STATUS: Object = Object {
    name: "a status",
    about: "Something that a unit holds, for a while or for good.",
    parts: &[POLICIES, COMPONENTS, EXTENDS, PRESENTATION],
};

const ITEM_FIELDS: &[Field] = &[
    optional("catalyst", Text, "The kind of catalyst that it is, such as `staff`."),
    optional("slot", Text, "Where it is worn, such as `hand`. Equipping it takes off whatever is there."),
];

pub(crate) const ITEM: Object = Object {
    name: "an item",
    about: "A permanent status that only `unequip` removes.",
    parts: &[ITEM_FIELDS, COMPONENTS, EXTENDS, PRESENTATION],
};

const ON_HIT: &[Field] = &[optional("on_hit", EFFECTS, "What follows a direct hit of this type.")];

pub(crate) const DAMAGE_TYPE: Object = Object {
    name: "a damage type",
    about: "A kind of damage. Each has a stat, such as `fire_resistance`.",
    parts: &[IGNORES, ON_HIT, EXTENDS, PRESENTATION],
};

const SHORT: &[Field] = &[
    required("type", Text, "What kind of status it expands into."),
    required("duration", Time, "How long it lasts."),
];

const POISON: &[Field] = &[
    required("tick_interval", Time, "The time between its ticks."),
    required("damage_per_tick", Formula, "The poison damage of each tick."),
];

const SLOW: &[Field] = &[
    required("speed_reduction", Number, "The share of `move_speed` that it takes."),
    optional(
        "attack_speed_reduction",
        Number,
        "The share of `attack_speed` and `agility`; the same if absent.",
    ),
];

const RAGE: &[Field] = &[
    optional("speed_bonus", Number, "The share of `move_speed` that it adds.").or("0.4"),
    optional("attack_speed_bonus", Number, "The share of `attack_speed` and `agility`; the same if absent."),
];

pub(crate) const SHORT_FORM: Union = Union {
    name: "short status",
    members: &[
        Object {
            name: "poison",
            about: "Deals poison damage at intervals.",
            parts: &[SHORT, POISON, PRESENTATION],
        },
        Object {
            name: "slow",
            about: "Lowers `move_speed`, `attack_speed` and `agility`.",
            parts: &[SHORT, SLOW, PRESENTATION],
        },
        Object {
            name: "stun",
            about: "Forbids every action, and has the tag `stun`.",
            parts: &[SHORT, PRESENTATION],
        },
        Object {
            name: "freeze",
            about: "Forbids every action, and has the tag `freeze`.",
            parts: &[SHORT, PRESENTATION],
        },
        Object {
            name: "rage",
            about: "Raises `move_speed`, `attack_speed` and `agility`.",
            parts: &[SHORT, RAGE, PRESENTATION],
        },
    ],
};
