//! The ground that an area, a zone or a change of terrain covers.

use super::*;
use crate::map::{AreaShape, Coverage};
use crate::point::Point;

pub(super) const EXTENT: &[Field] = &[
    optional("shape", FORM.shape(), "What it looks like. A cone or a line points at the target.")
        .or("\"circle\""),
    optional("radius", Shape::Formula, "How far a circle reaches. Real time and maps need it."),
    optional("length", Shape::Formula, "How long a cone, a line or a rectangle is."),
    optional("width", Shape::Formula, "How wide a line or a rectangle is; one cell if absent."),
    optional("angle", Shape::Formula, "How wide a cone is, in degrees.").or("90"),
    optional("turned", Shape::Flag, "A rectangle's length points away from the actor, and not along y.")
        .or("false"),
    optional(
        "center",
        CENTERS_ON_SELF.shape(),
        "Where its centre is; for a cone or a line, `self` if absent.",
    )
    .or("\"target\""),
];

keywords! {
    CENTERS_ON_SELF: bool { "target" => false, "self" => true }
    FORM: Form { "circle" => Form::Circle, "cone" => Form::Cone, "line" => Form::Line, "rectangle" => Form::Rectangle }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Circle,
    Cone,
    Line,
    Rectangle,
}

#[derive(Clone, Debug)]
pub(crate) struct Extent {
    pub form: Form,
    /// Its `radius` or `length`.
    pub size: Formula,
    /// Its `angle` or `width`.
    pub breadth: Option<Formula>,
    pub is_turned: bool,
    /// `"center": "self"`, as a role.
    pub center: Option<Role>,
}

impl Compiler<'_> {
    /// A measure that only real time reads, and so that content for turns can leave out.
    pub fn measure(&mut self, node: &Node, key: &str, visible: Visibility, bound: Bound) -> Formula {
        let effect = node.text_of("type").unwrap_or_default();
        if !self.has_no_space {
            self.need_any(node, effect, &[key]);
        } else if !node.has(key) && self.out.unfit_for_realtime.is_none() && !self.report.lenient {
            let place = self.report.places(&[node.span]).concat();
            self.out.unfit_for_realtime = Some(message!("unfit_for_realtime", place, effect, key));
        }
        self.bounded(node, key, visible, bound).unwrap_or(ONE)
    }

    pub(super) fn extent(&mut self, node: &Node, visible: Visibility) -> Extent {
        let form = FORM.of(node, "shape").unwrap_or(Form::Circle);
        let own: &[&str] = match form {
            Form::Circle => &["radius"],
            Form::Cone => &["length", "angle"],
            Form::Line => &["length", "width"],
            Form::Rectangle => &["length", "width", "turned"],
        };
        let mut others = vec!["radius", "length", "width", "angle", "turned"];
        others.retain(|key| !own.contains(key));
        self.forbid(node, &others, |field| message!("not_for_shape", field, shape = FORM.word(form)));
        if self.has_map && self.has_no_space {
            self.need_any(node, node.text_of("type").unwrap_or_default(), &own[..1]);
        }
        let starts_at_oneself = matches!(form, Form::Cone | Form::Line);
        Extent {
            form,
            size: self.measure(node, own[0], visible, Bound::NotNegative),
            breadth: own.get(1).and_then(|key| self.bounded(node, key, visible, Bound::NotNegative)),
            is_turned: node.is_set("turned"),
            center: CENTERS_ON_SELF
                .of(node, "center")
                .unwrap_or(starts_at_oneself)
                .then_some(visible.oneself()),
        }
    }
}

impl Extent {
    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.breadth.iter().chain([&self.size])
    }

    /// How it lies with its centre `at`, if it is aimed from one point at another. `size` and `breadth` are its own, as
    /// the content counts them.
    pub fn laid(
        &self,
        facts: &crate::state::SpaceFacts,
        at: Point,
        [from, aimed]: [Point; 2],
        size: Number,
        breadth: Option<Number>,
    ) -> Coverage {
        let radius = facts.cells(size);
        let width =
            breadth.map_or(Number::ONE, |width| facts.cells(width)).clamp(Number::ZERO, limits::COORDINATE);
        let beyond = at.offset(at.x.0 - from.x.0, at.y.0 - from.y.0);
        let toward = if at == aimed { beyond } else { aimed };
        let (radius, shape) = match self.form {
            Form::Circle => (radius, AreaShape::Circle),
            Form::Cone => (radius, AreaShape::Cone { toward, angle: breadth.unwrap_or(90.into()) }),
            Form::Line => (radius, AreaShape::Line { toward, width }),
            Form::Rectangle => (
                Number(radius.0 / 2),
                AreaShape::Rectangle { toward: if self.is_turned { toward } else { at }, width },
            ),
        };
        Coverage { at, radius, shape }
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// The unit at its centre, if there is one, and how it lies.
    pub fn lay(&mut self, extent: &Extent, scope: &Scope) -> Fallible<(Who, Coverage)> {
        let size = self.compute(&extent.size, scope)?;
        let breadth = self.compute_optional(&extent.breadth, scope)?;
        let state = &self.world.state;
        let aimed = self.place_of_target(scope);
        let (anchor, at) = match extent.center.map(|role| scope.unit(role)).filter(|unit| unit.is_somebody())
        {
            Some(unit) => (unit, state.positions[unit]),
            None => (scope.target, aimed),
        };
        Ok((anchor, extent.laid(&state.space, at, [state.positions[scope.actor], aimed], size, breadth)))
    }
}

#[cfg(feature = "words")]
impl Writer<'_> {
    /// `within a radius of 3 around the target`, or nothing where there are no positions.
    pub fn extent(&self, extent: &Extent, whom: &Whom) -> Option<String> {
        let center = extent.center.map_or_else(|| whom.name.clone(), |role| self.who(role));
        let size = self.operand(&extent.size);
        let scale =
            self.content.scenario.as_ref().and_then(|it| it.settings.map.as_ref()).map(|map| map.scale);
        let usual = if extent.form == Form::Cone { 90.into() } else { scale.unwrap_or(Number::ONE) };
        let breadth = self.operand(extent.breadth.as_ref().unwrap_or(&Formula::Constant(usual)));
        let aimed = extent.center.is_some();
        self.has_positions().then(|| match extent.form {
            Form::Circle => phrase!(self, "within", radius = size, center),
            Form::Cone => phrase!(self, "in-cone", size, breadth, center, aimed, whom = whom.name.clone()),
            Form::Line => phrase!(self, "in-line", size, breadth, center, aimed, whom = whom.name.clone()),
            Form::Rectangle => phrase!(self, "in-rectangle", size, breadth, center),
        })
    }
}
