//! The fields that effects share. Those of each kind are in `effects/`.

use super::Shape::{Either, Flag, Formula, Text};
use super::keywords::*;
use super::{EFFECTS, Field, NAMES, Object, Shape, optional, required};

const SELECTOR: Object = Object {
    name: "a selector",
    about: "Picks the units that an effect reaches.",
    parts: &[&[
        optional("side", SIDE.shape(), "Whom it picks, seen from the actor.").or("\"enemies\""),
        optional("state", STATE.shape(), "Whether it picks the living or the dead.").or("\"alive\""),
        optional("within", Formula, "The greatest distance from the anchor, in real time or on a map."),
        WHERE,
        PREFER,
        optional("count", Formula, "How many it picks; all if absent."),
    ]],
};

pub(crate) const WHERE: Field = optional("where", Formula, "A test that each unit must pass, as `target`.");
pub(crate) const PREFER: Field =
    optional("prefer", Formula, "A formula whose highest value comes first, or \"random\".");
pub(crate) const AFFECTS: Field =
    optional("affects", SIDE.shape(), "Whom it reaches, seen from the actor.").or("\"enemies\"");
pub(crate) const INNER: Field = optional("effects", EFFECTS, "What it does to those that it reaches.");
pub(crate) const AMOUNT: Field =
    required("amount", Formula, "How much.").also(&["formula_value", "flat_value"]);
pub(crate) const BONUS: Field = optional("bonus", Formula, "The skill's own percentage on top.").or("0");
pub(crate) const RESOURCE: Field =
    optional("target_resource", Text, "The resource that it changes.").or("\"health\"");
pub(crate) const TARGET: Shape = Either(&[WHOM.shape(), Shape::Object(&SELECTOR)]);

pub(crate) const COMMON: &[Field] = &[
    required("type", Text, "What kind of effect it is."),
    optional("effect_id", Text, "Its name in events and errors."),
    optional("target", TARGET, "Whom it reaches.").or("\"target\""),
    optional("tags", NAMES, "Its own tags."),
    optional("condition", Formula, "It runs only on the units for which this holds."),
    optional("chance", Formula, "The chance that it runs, drawn for each unit."),
    optional("repeat", Formula, "How many times it runs.").or("1"),
    optional("else", EFFECTS, "Effects for the units on which `condition` or `chance` failed."),
];

pub(crate) const IGNORES: &[Field] = &[
    optional("ignores_shields", Flag, "Shields absorb none of it.").or("false"),
    optional("ignores_reduction", Flag, "Damage reduction and resistance do not apply.").or("false"),
    optional("penetration", Formula, "The share of reduction and resistance that it ignores.").or("0"),
];
