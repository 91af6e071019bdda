//! `set_terrain`.

use super::*;
use crate::map::{Cell, Stand};
use crate::state::TimedEffect;

const SET_TERRAIN: &[Field] = &[
    required("terrain", Shape::Text, "What the cells become: a terrain, `floor` or `wall`."),
    AT,
    optional("region", Shape::Text, "The region or terrain tag of the cells that change."),
    optional("duration", Shape::TimeFormula, "How long it lasts; for good if absent."),
];

#[derive(Clone, Debug)]
pub(crate) struct SetTerrain {
    terrain: TerrainKind,
    /// With neither of these two, it changes the cell that it is aimed at.
    extent: Option<Extent>,
    region: Option<TagId>,
    duration: Option<Formula>,
}

impl Kind for SetTerrain {
    const FIELDS: Object = Object {
        name: "set_terrain",
        about: "Changes cells of the map: the one aimed at, or those in a shape, in a region, or in both.",
        parts: &[COMMON, SET_TERRAIN, EXTENT],
    };
    const IS_AIMED_AT_PLACES: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let has_extent = EXTENT.iter().any(|field| node.has(field.name));
        Some(Self {
            extent: has_extent.then(|| compiler.extent(node, context.visible)),
            region: node.text_of("region").map(|name| compiler.out.tags.intern(name)),
            duration: compiler.seconds(node, "duration", context.visible, Bound::Duration),
            terrain: compiler.terrain_named(node.get("terrain")?)?,
        })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let laid = self.extent.as_ref().map(|extent| engine.lay(extent, scope)).transpose()?;
        let duration =
            engine.compute_optional(&self.duration, scope)?.map_or(Number::NEVER, Number::or_never);
        let view = engine.view();
        let Some(ground) = view.ground().filter(|_| duration > Time::ZERO) else { return Ok(()) };
        let origin = laid.map(|(anchor, coverage)| match anchor == scope.actor {
            true => (view.stand(anchor), coverage),
            false => (Stand::point(coverage.at), coverage),
        });
        let mut cells: Vec<Cell> = match (origin, self.region) {
            (Some((stand, coverage)), _) => ground.cells_near(stand, coverage.reach(false)).collect(),
            (None, Some(_)) => ground.cells().collect(),
            (None, None) => vec![Cell::of(engine.place_of_target(scope))],
        };
        let looked_at = cells.len() as u32;
        let team = view.state.units[scope.actor].team;
        cells.retain(|&cell| {
            ground.map.index(cell).is_some()
                && self.region.is_none_or(|name| ground.has_name(cell, name, team))
                && origin.is_none_or(|(stand, coverage)| ground.covers_cell(stand, coverage, cell))
                // Mud or fire that spreads over the ground takes no wall away.
                && (origin.is_none() || self.region.is_some() || !ground.terrain(cell).blocks_flying)
        });
        engine.spend(looked_at / limits::CELLS_FOR_ONE_WORK)?;
        let mut by = 0;
        if duration != Number::NEVER && !cells.is_empty() {
            let deferred = engine.defer(scope, None);
            let ends = engine.world.work.now.saturating_add(duration);
            engine.add_timed_effect(TimedEffect { deferred, beat: ends, ends, ..TimedEffect::default() })?;
            by = deferred.id;
        }
        engine.change_cells(Deed::of(scope), &cells, self.terrain, by)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let region = self.region.map(|name| phrase!(writer, "of-region", region = writer.tag(name)));
        let extent = self.extent.as_ref().and_then(|extent| writer.extent(extent, whom));
        let cells = match (region, extent) {
            (None, None) => phrase!(writer, "the-cell", whom = whom.name.clone()),
            (region, extent) => phrase!(writer, "the-cells") + &spaced(region) + &spaced(extent),
        };
        let lasting =
            self.duration.as_ref().filter(|duration| duration.constant() != Some(Number::MINUS_ONE));
        let lasting = spaced(lasting.map(|time| phrase!(writer, "for-time", time = writer.time(time))));
        let terrain = writer.language.terrain_name(writer.content, self.terrain);
        Clause::simple(phrase!(writer, "sets-terrain", cells, terrain, lasting))
    }

    fn formulas(&self) -> Vec<&Formula> {
        self.extent.iter().flat_map(Extent::formulas).chain(&self.duration).collect()
    }

    fn needs_a_target(node: &Node) -> bool {
        !node.has("region")
    }

    /// It needs only a place.
    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, _: &Scope) -> Option<bool> {
        Some(true)
    }
}
