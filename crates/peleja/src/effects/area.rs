//! `area`, and what a zone shares with it.

use super::*;
use crate::point::Point;
use crate::rules::Search;

pub(super) const AREA: &[Field] = &[
    optional("radius", Shape::Formula, "How far it reaches. Real time needs it."),
    optional("center", CENTERS_ON_SELF.shape(), "Where its centre is.").or("\"target\""),
    AFFECTS,
    WHERE,
    INNER,
];

keywords! {
    CENTERS_ON_SELF: bool { "target" => false, "self" => true }
}

#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub radius: Formula,
    /// `"center": "self"`, as a role.
    pub center: Option<Role>,
    pub reach: Reach,
    pub effects: EffectList,
}

impl Kind for Area {
    const FIELDS: Object =
        Object { name: "area", about: "Runs effects on every unit within a radius.", parts: &[COMMON, AREA] };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        Some(compiler.area(node, context.visible, context))
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let radius = engine.compute(&self.radius, scope)?;
        let (anchor, at) = engine.center_of(self, scope);
        engine.record(|_| Record::Area { deed: Deed { target: anchor, ..Deed::of(scope) }, at, radius });
        engine.sweep_area(self, anchor, at, radius, &mut { *scope })
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        writer.leading(phrase!(writer, "area", units = writer.reached_by(self, whom)), self.effects)
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.reach.filter.iter().chain([&self.radius]).collect()
    }

    fn inner(&self) -> EffectList {
        self.effects
    }

    /// It needs only a place.
    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, _: &Scope) -> Option<bool> {
        Some(true)
    }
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
        self.bounded(node, key, visible, bound).unwrap_or(Formula::Constant(Number::ONE))
    }

    /// `visible` is for its radius, and `inside` for whom it picks and what it does.
    pub fn area(&mut self, node: &Node, visible: Visibility, inside: Context<'_>) -> Area {
        Area {
            radius: self.measure(node, "radius", visible, Bound::NotNegative),
            center: (CENTERS_ON_SELF.of(node, "center") == Some(true)).then_some(visible.oneself()),
            reach: self.reach(node, "affects", inside),
            effects: self.effects(node, "effects", Context { has_center: true, ..inside }),
        }
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// The unit at an area's centre, if there is one, and where that is.
    pub fn center_of(&self, area: &Area, scope: &Scope) -> (Who, Point) {
        match area.center.map(|role| scope.unit(role)).filter(|unit| unit.is_somebody()) {
            Some(unit) => (unit, self.world.state.positions[unit]),
            None => (scope.target, self.place_of_target(scope)),
        }
    }

    pub fn sweep_area(
        &mut self,
        area: &Area,
        anchor: Who,
        at: Point,
        radius: Number,
        scope: &mut Scope,
    ) -> Fallible {
        scope.anchor = if anchor.is_somebody() { anchor } else { scope.actor };
        scope.center = Some(at);
        scope.stood = Who::NOBODY;
        let search = Search { seeker: scope.actor, side: area.reach.side, around: at, within: Some(radius) };
        let from = self.gather_reachable(search, &area.reach.filter, scope)?;
        // A game master's word is about the action's own areas, not those of the reactions to it.
        if scope.direct && self.world.work.ruled_area.is_some() {
            self.world.work.picked.truncate(from);
            let work = &mut self.world.work;
            work.picked.extend(work.ruled_area.iter().flatten());
        }
        self.run_nested(area.effects, *scope, self.picked_since(from))?;
        self.world.work.picked.truncate(from);
        Ok(())
    }
}

#[cfg(feature = "words")]
impl Writer<'_> {
    pub fn reached_by(&self, area: &Area, whom: &Whom) -> String {
        let center = area.center.map_or_else(|| whom.name.clone(), |role| self.who(role));
        self.each_in(&area.reach, Some(&area.radius), center)
    }
}
