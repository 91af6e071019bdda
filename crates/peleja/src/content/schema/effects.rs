//! The fields of effects.

use super::Shape::{Definitions, Either, Flag, Formula, Free, References, Text, Time, TimeFormula};
use super::keywords::*;
use super::{EFFECTS, Field, NAMES, Object, Shape, TAG_FILTER, Union, optional, required};

const SELECTOR: Object = Object {
    name: "a selector",
    about: "Picks the units that an effect reaches.",
    parts: &[&[
        optional("side", SIDE.shape(), "Whom it picks, seen from the actor.").or("\"enemies\""),
        optional("state", STATE.shape(), "Whether it picks the living or the dead.").or("\"alive\""),
        optional("within", Formula, "The greatest distance from the anchor, in real time."),
        WHERE,
        PREFER,
        optional("count", Formula, "How many it picks; all if absent."),
    ]],
};

pub(super) const WHERE: Field = optional("where", Formula, "A test that each unit must pass, as `target`.");
const PREFER: Field =
    optional("prefer", Formula, "A formula whose highest value comes first, or \"random\".");
const AFFECTS: Field =
    optional("affects", SIDE.shape(), "Whom it reaches, seen from the actor.").or("\"enemies\"");
const INNER: Field = optional("effects", EFFECTS, "What it does to those that it reaches.");
const AMOUNT: Field = required("amount", Formula, "How much.").also(&["formula_value", "flat_value"]);
const BONUS: Field = optional("bonus", Formula, "The skill's own percentage on top.").or("0");
const RESOURCE: Field = optional("target_resource", Text, "The resource that it changes.").or("\"health\"");
const SOURCE: Field =
    optional("source", GIVEN_BY.shape(), "Who must have given the instance; anyone if absent.");
const TARGET: Shape = Either(&[WHOM.shape(), Shape::Object(&SELECTOR)]);

const COMMON: &[Field] = &[
    required("type", Text, "What kind of effect it is."),
    optional("effect_id", Text, "Its name in events and errors."),
    optional("target", TARGET, "Whom it reaches.").or("\"target\""),
    optional("tags", NAMES, "Its own tags."),
    optional("condition", Formula, "It runs only on the units for which this holds."),
    optional("chance", Formula, "The chance that it runs, drawn for each unit."),
    optional("repeat", Formula, "How many times it runs.").or("1"),
    optional("else", EFFECTS, "Effects for the units on which `condition` or `chance` failed."),
];

pub(super) const IGNORES: &[Field] = &[
    optional("ignores_shields", Flag, "Shields absorb none of it.").or("false"),
    optional("ignores_reduction", Flag, "Damage reduction and resistance do not apply.").or("false"),
];

const AREA: &[Field] = &[
    optional("radius", Formula, "How far it reaches. Real time needs it."),
    optional("center", CENTERS_ON_SELF.shape(), "Where its centre is.").or("\"target\""),
    AFFECTS,
    WHERE,
    INNER,
];

const DAMAGE: &[Field] = &[
    AMOUNT,
    BONUS,
    optional("damage_type", Text, "Its damage type.").or("\"physical\""),
    RESOURCE,
    optional("can_crit", Flag, "Whether it can be critical; if absent, only a direct hit can."),
    optional("crit_chance", Formula, "The critical chance, in place of the actor's."),
    optional("ignores_bonuses", Flag, "No influences on the amount, and no `damage_multiplier`.").or("false"),
    optional("on_hit", EFFECTS, "What follows a direct hit, in place of the damage type's effects."),
];

const APPLY_STATUS: &[Field] = &[
    required("status_id", Text, "The status to apply."),
    optional("stacks", Formula, "The stacks to give, in place of the status's default."),
    optional("duration", TimeFormula, "The duration, in place of the status's default; -1 is permanent."),
    optional("params", References(&Formula), "Values for the status's params, evaluated now."),
    optional("custom_data", Free, "Anything for the game, kept with the instance.").verbatim(),
];

const DISPEL_STATUS: &[Field] = &[
    optional("status_ids", NAMES, "The statuses that it takes; any if absent or empty."),
    SOURCE,
    optional("maximum_instances", Formula, "The most instances that it takes from each unit."),
    optional("order", REMOVAL_ORDER.shape(), "Which instances go first.").or("\"instance_id\""),
];

const MODIFY_STATUS: &[Field] = &[
    optional("status_id", Text, "The status to change. With no filter at all, the trigger's own instance."),
    SOURCE,
    optional("stacks", Formula, "The new stacks."),
    optional("duration", TimeFormula, "The new duration."),
    optional("shield", Formula, "The new shield points."),
];

const CHAIN: &[Field] = &[
    required("jumps", Formula, "How many times it jumps after the first target."),
    optional("range", Formula, "The longest jump; unlimited if absent."),
    AFFECTS,
    WHERE,
    PREFER,
    optional("revisit", Flag, "It can return to any unit but the last.").or("false"),
    INNER,
];

const PROJECTILE: &[Field] = &[
    optional("motion", IS_LINEAR.shape(), "Whether it follows its target or flies straight.")
        .or("\"homing\""),
    optional("speed", Formula, "The distance that it flies in a second. Real time needs it."),
    optional("collision", COLLISION.shape(), "What a linear one does to enemies on its way.").or("\"none\""),
    optional("radius", Formula, "A linear one's own radius.").or("0"),
    optional("distance", Formula, "How far a linear one flies; to the point aimed at if absent."),
    WHERE,
    INNER,
];

const GROUP: &[Field] = &[
    optional("let", Definitions(&Formula), "Named values, evaluated once and in order."),
    optional("let_each", Definitions(&Formula), "Named values, evaluated for each unit."),
    INNER,
];

const ZONE: &[Field] = &[
    required("duration", TimeFormula, "How long it stays."),
    optional("interval", Time, "The time between its pulses.").or("1"),
];

const SUMMON: &[Field] = &[
    required("unit", Text, "The unit to add."),
    optional("count", Formula, "How many.").or("1"),
    optional("lifetime", TimeFormula, "How long they stay; until they die if absent."),
    optional("spread", Formula, "The radius of the circle that they stand on.").or("0"),
    optional("stats", References(&Formula), "Base stats, in place of the unit's."),
    optional("resources", References(&Formula), "Maximum resources, in place of the unit's."),
    optional("effects", EFFECTS, "Effects that run on the newcomers."),
];

const PUSH: &[Field] = &[
    required("distance", Formula, "How far; a negative distance pulls."),
    optional("from", PUSH_FROM.shape(), "The place that it pushes away from.").or("\"actor\""),
];

const MODIFY_COOLDOWN: &[Field] = &[
    optional("ability", Text, "The ability to change; all that pass the tag filters if absent."),
    optional("set", TimeFormula, "The time left."),
    optional("add", TimeFormula, "Time to add, after `set`."),
    optional("add_charges", Formula, "Charges to give or take."),
];

const EXTRA_ACTION: &[Field] = &[
    optional("main", Formula, "Main actions to give; 1 if neither kind is given."),
    optional("utility", Formula, "Utility actions to give.").or("0"),
];

const CHANGE: &[Field] = &[
    Field { is_required: false, about: "The new amount.", ..AMOUNT },
    optional("duration", TimeFormula, "The new duration of the incoming status."),
];

const REMOVE_STATUS: &[Field] = &[required("status_id", Text, "The status whose instances all go."), SOURCE];
const DELAY: &[Field] = &[required("seconds", TimeFormula, "How long it waits."), INNER];
const REVIVE: &[Field] = &[optional("health", Formula, "The health that it comes back with; all if absent.")];

pub(crate) const EFFECT: Union = Union {
    name: "effect",
    members: &[
        Object {
            name: "damage",
            about: "Deals damage, through influences, critical hits, reduction and shields.",
            parts: &[COMMON, DAMAGE, IGNORES],
        },
        Object {
            name: "heal",
            about: "Restores a resource, through the healing influences.",
            parts: &[COMMON, &[AMOUNT, BONUS, RESOURCE]],
        },
        Object {
            name: "modify_resource",
            about: "Adds a signed amount to a resource, exactly as it is.",
            parts: &[COMMON, &[AMOUNT, RESOURCE]],
        },
        Object {
            name: "apply_status",
            about: "Gives a status, or merges into the instance that is there.",
            parts: &[COMMON, APPLY_STATUS],
        },
        Object {
            name: "remove_status",
            about: "Takes every instance of a status, dispellable or not.",
            parts: &[COMMON, REMOVE_STATUS],
        },
        Object {
            name: "dispel_status",
            about: "Takes the dispellable instances that match.",
            parts: &[COMMON, DISPEL_STATUS, TAG_FILTER],
        },
        Object {
            name: "modify_status",
            about: "Sets the stacks, duration or shield points of instances.",
            parts: &[COMMON, MODIFY_STATUS, TAG_FILTER],
        },
        Object { name: "area", about: "Runs effects on every unit within a radius.", parts: &[COMMON, AREA] },
        Object {
            name: "chain",
            about: "Runs effects on the target, then jumps from unit to unit.",
            parts: &[COMMON, CHAIN],
        },
        Object {
            name: "projectile",
            about: "Launches something that runs effects when it hits.",
            parts: &[COMMON, PROJECTILE],
        },
        Object {
            name: "group",
            about: "Runs effects together, with named values that they share.",
            parts: &[COMMON, GROUP],
        },
        Object { name: "delay", about: "Runs effects later.", parts: &[COMMON, DELAY] },
        Object {
            name: "zone",
            about: "An area that stays on the ground and runs its effects at intervals.",
            parts: &[COMMON, AREA, ZONE],
        },
        Object { name: "summon", about: "Adds units to the actor's team.", parts: &[COMMON, SUMMON] },
        Object { name: "revive", about: "Brings back a dead unit.", parts: &[COMMON, REVIVE] },
        Object {
            name: "push",
            about: "Moves a unit away from a place, or toward it.",
            parts: &[COMMON, PUSH],
        },
        Object {
            name: "modify_cooldown",
            about: "Changes the cooldowns or charges of abilities.",
            parts: &[COMMON, MODIFY_COOLDOWN, TAG_FILTER],
        },
        Object {
            name: "extra_action",
            about: "Gives more actions in turns, and ends cooldowns in real time.",
            parts: &[COMMON, EXTRA_ACTION],
        },
        Object { name: "dodge", about: "The unit that it reaches dodges the actor.", parts: &[COMMON] },
        Object {
            name: "change",
            about: "In a `before` trigger, sets the amount or duration of what is about to happen.",
            parts: &[COMMON, CHANGE],
        },
        Object {
            name: "cancel",
            about: "In a `before` trigger, stops what is about to happen.",
            parts: &[COMMON],
        },
        Object {
            name: "redirect",
            about: "In a `before` trigger, sends what is about to happen to another unit.",
            parts: &[COMMON],
        },
    ],
};
