//! `area`, and what a zone shares with it.

use super::*;
use crate::map::{AreaShape, Coverage};
use crate::rules::Search;

pub(super) const AREA: &[Field] = &[AT, AFFECTS, WHERE, INNER];

#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub extent: Extent,
    pub reach: Reach,
    pub effects: EffectList,
}

impl Kind for Area {
    const FIELDS: Object = Object {
        name: "area",
        about: "Runs effects on every unit in a circle, a cone, a line or a rectangle.",
        parts: &[COMMON, EXTENT, AREA],
    };
    const IS_AIMED_AT_PLACES: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        Some(compiler.area(node, context.visible, context))
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let (anchor, coverage) = engine.lay(&self.extent, scope)?;
        let Coverage { at, radius, shape } = coverage;
        engine.record(|_| Record::Area {
            deed: Deed { target: anchor, ..Deed::of(scope) },
            at,
            radius,
            shape,
        });
        engine.sweep_area(self, anchor, coverage, &mut { *scope })
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        writer.leading(phrase!(writer, "area", units = writer.reached_by(self, whom)), self.effects)
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.reach.filter.iter().chain(self.extent.formulas()).collect()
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
    /// `visible` is for its radius, and `inside` for whom it picks and what it does.
    pub fn area(&mut self, node: &Node, visible: Visibility, inside: Context<'_>) -> Area {
        Area {
            extent: self.extent(node, visible),
            reach: self.reach(node, "affects", inside),
            effects: self.effects(node, "effects", Context { has_center: true, ..inside }),
        }
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    pub fn sweep_area(
        &mut self,
        area: &Area,
        anchor: Who,
        coverage: Coverage,
        scope: &mut Scope,
    ) -> Fallible {
        let at = coverage.at;
        scope.anchor = if anchor.is_somebody() { anchor } else { scope.actor };
        scope.center = Some(at);
        scope.stood = Who::NOBODY;
        let within = Some(coverage.reach(self.world.state.space.counts_cells));
        let search = Search { seeker: scope.actor, side: area.reach.side, around: at, within };
        let from = self.world.work.picked.len();
        self.gather(search)?;
        if coverage.shape != AreaShape::Circle {
            self.keep_picked(from, |view, unit| view.is_covered(coverage, unit))?;
        }
        self.keep_reachable(from, search, &area.reach.filter, scope)?;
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
        self.each_in(&area.reach, self.extent(&area.extent, whom))
    }
}
