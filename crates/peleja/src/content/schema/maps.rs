//! The fields of maps, terrains and places.

use super::Shape::{
    Abbreviated, Definitions, Either, Flag, Formula, List, Number, Point, References, Text, Time,
};
use super::keywords::{Keywords, keywords};
use super::statuses::COMPONENTS;
use super::{EFFECTS, EXTENDS, Field, NAMES, Object, PRESENTATION, Shape, optional, required};
use crate::map::{Diagonals, Grid};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blocked {
    Walking,
    Flying,
    Sight,
}

keywords! {
    BLOCKED: Blocked { "walking" => Blocked::Walking, "flying" => Blocked::Flying, "sight" => Blocked::Sight }
    GRID: Grid {
        "square" => Grid::Square, "hex" => Grid::Hex, "hex_even_rows" => Grid::HexEvenRows,
        "hex_odd_columns" => Grid::HexOddColumns, "hex_even_columns" => Grid::HexEvenColumns,
    }
    DIAGONALS: Diagonals {
        "one" => Diagonals::One, "alternating" => Diagonals::Alternating,
        "exact" => Diagonals::Exact, "none" => Diagonals::None,
    }
}

const TERRAIN_FIELDS: &[Field] = &[
    optional("cost", Number, "What walking into a cell of it counts for.").or("1"),
    optional("blocks", List(&BLOCKED.shape()), "What cannot pass through it."),
    optional("cover", Number, "What the formula `cover` gives for a unit in it or behind it.").or("0"),
    optional("on_enter", EFFECTS, "What it does to a unit that comes into one of its cells."),
    optional(
        "on_stay",
        EFFECTS,
        "What it does to a unit that ends its turn there or, in real time, at intervals.",
    ),
    optional("stay_interval", Time, "In real time, the time between the runs of `on_stay`.").or("1"),
    optional("avoid", Flag, "Routes go around it if they can; true if it deals damage, if absent."),
    optional("affects_fliers", Flag, "Its effects and components reach units that fly.").or("false"),
];

pub(crate) const TERRAIN: Object = Object {
    name: "a terrain",
    about: "A kind of cell. A unit holds it, as it would a status, while it stands there.",
    parts: &[TERRAIN_FIELDS, COMPONENTS, EXTENDS, PRESENTATION],
};

const LEGEND_ENTRY: Object = Object {
    name: "a legend entry",
    about: "What a character stands for: a terrain by its id, or one that is defined here. A text alone is its `terrain`.",
    parts: &[
        &[
            optional("terrain", Text, "One of the `terrains`, or `floor` or `wall`."),
            optional("id", Text, "The id of the terrain that is defined here; the character if absent."),
        ],
        TERRAIN_FIELDS,
        COMPONENTS,
        PRESENTATION,
    ],
};

/// `[x, y]`, or a name.
pub(crate) const POSITION: Shape = Either(&[Point, Text]);

const RECTANGLE: Object = Object {
    name: "a part of a region",
    about: "A rectangle of cells.",
    parts: &[&[
        required("from", POSITION, "One corner: a point, or a cell such as `c4`."),
        optional("to", POSITION, "The opposite corner; the same if absent."),
        optional("team", Text, "It counts only for this team."),
    ]],
};

const TILE_RULE: Object = Object {
    name: "a row of `tiles`",
    about: "Gives a terrain to the cells of a Tiled map that have a tile or an object which passes all its tests.",
    parts: &[&[
        required("terrain", Text, "A terrain's id, `floor`, `wall`, or a character of the legend."),
        optional("layer", Text, "It is in this layer, or this group of layers.").verbatim(),
        optional("class", Text, "It or its layer has this class.").verbatim(),
        optional(
            "property",
            Text,
            "It or its layer has this property, and not as false. Dots lead into a class.",
        )
        .verbatim(),
        optional("equals", Either(&[Text, Flag, Number]), "The value that the property has.").verbatim(),
        optional("ids", List(&Shape::Whole), "Its tile has one of these ids in its tileset."),
        optional("collides", Flag, "Its tile has a collision shape."),
        optional("empty", Flag, "The row is for the cells that have nothing which passes.").or("false"),
    ]],
};

pub(crate) const MAP: Object = Object {
    name: "a map",
    about: "The ground of a battle. The cell in column x of row y is centred on the point `[x, y]`.",
    parts: &[&[
        optional("rows", NAMES, "A character for each cell: `.` is floor, and `#` is wall."),
        optional("file", Text, "A .tmx file of the Tiled editor, in place of `rows` and `grid`.").verbatim(),
        optional(
            "tiles",
            List(&Shape::Object(&TILE_RULE)),
            "What its tiles mean. A later row overrides an earlier one.",
        ),
        optional("objects", NAMES, "Its layers whose named objects become spots and regions.").verbatim(),
        optional("legend", Definitions(&Abbreviated(&LEGEND_ENTRY)), "What other characters stand for."),
        optional("grid", GRID.shape(), "The shape of the cells.").or("\"square\""),
        optional("diagonals", DIAGONALS.shape(), "In turns, what a diagonal step counts for.").or("\"one\""),
        optional("scale", Number, "The length of a cell in the unit of ranges, radii and speeds.").or("1"),
        optional(
            "regions",
            Definitions(&Either(&[Shape::Object(&RECTANGLE), List(&Shape::Object(&RECTANGLE))])),
            "Named groups of cells.",
        ),
        optional(
            "spots",
            Definitions(&Either(&[Point, Text, References(&POSITION)])),
            "Named points. An object gives one for each team.",
        ),
    ]],
};

const LANDMARK: Shape = Either(&[Text, List(&Formula)]);

const COMPUTED_PLACE: Object = Object {
    name: "a place",
    about: "A point that is worked out, in the order of these fields. A text or a list alone is its `from`.",
    parts: &[&[
        optional(
            "from",
            LANDMARK,
            "`target`, `self`, `source`, `other`, `center`, a spot, a region, a cell, or `[x, y]` by formulas.",
        )
        .or("\"target\""),
        optional("toward", LANDMARK, "The same, for the direction of `distance`."),
        optional("distance", Formula, "How far it lies that way; a negative distance is the other way."),
        optional("offset", List(&Formula), "The `[x, y]` that is added."),
        optional("scatter", Formula, "It is drawn at random within this radius."),
        optional("anywhere_in", Text, "It is drawn at random among the cells of this region or terrain tag."),
    ]],
};

pub(crate) const PLACE: Shape = Either(&[Text, List(&Formula), Shape::Object(&COMPUTED_PLACE)]);
pub(crate) const AT: Field = optional("at", PLACE, "The point that it is aimed at, in place of a `target`.");
