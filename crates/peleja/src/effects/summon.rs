//! `summon`.

use super::*;
use crate::content::compile::names;
use crate::rules::Arrival;

const SUMMON: &[Field] = &[
    required("unit", Shape::Text, "The unit to add."),
    AT,
    optional("count", Shape::Formula, "How many.").or("1"),
    optional("lifetime", Shape::TimeFormula, "How long they stay; until they die if absent."),
    optional("spread", Shape::Formula, "The radius of the circle that they stand on.").or("0"),
    optional("stats", Shape::References(&Shape::Formula), "Base stats, in place of the unit's."),
    optional("resources", Shape::References(&Shape::Formula), "Maximum resources, in place of the unit's."),
    optional("effects", EFFECTS, "Effects that run on the newcomers."),
];

#[derive(Clone, Debug)]
pub(crate) struct Summon {
    pub kind: KindId,
    pub count: Formula,
    pub lifetime: Option<Formula>,
    pub spread: Formula,
    /// Base values; the `max_` stats stand for `resources`.
    pub stats: Box<[(StatId, Formula)]>,
    pub effects: EffectList,
}

impl Kind for Summon {
    const FIELDS: Object =
        Object { name: "summon", about: "Adds units to the actor's team.", parts: &[COMMON, SUMMON] };
    const IS_AIMED_AT_PLACES: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let visible = context.visible;
        let mut stats = Vec::new();
        for entry in node.entries_of("resources") {
            let maximum = compiler
                .refer_by_key(names::RESOURCE, entry)
                .map(|resource| compiler.out.resources[resource]);
            stats.extend(maximum.zip(compiler.formula_in(&entry.node, visible, None)));
        }
        for entry in node.entries_of("stats") {
            stats.extend(compiler.refer_by_key(names::STAT, entry).zip(compiler.formula_in(
                &entry.node,
                visible,
                None,
            )));
        }
        Some(Self {
            count: compiler.bounded(node, "count", visible, Bound::Count).unwrap_or(ONE),
            lifetime: compiler.seconds(node, "lifetime", visible, Bound::NotNegative),
            spread: compiler.bounded(node, "spread", visible, Bound::NotNegative).unwrap_or(Formula::ZERO),
            stats: stats.into(),
            effects: compiler.effects(node, "effects", context),
            kind: compiler.whole_unit(node.get("unit")?)?,
        })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let count = engine.compute(&self.count, scope)?.count();
        let spread = engine.compute_length(&self.spread, scope)?;
        let lifetime =
            engine.compute_optional(&self.lifetime, scope)?.map_or(Number::NEVER, Number::or_never);
        if count > limits::COUNT {
            return Err(Limit::Summons.into());
        }
        let values = engine.world.work.values.len();
        let picked = engine.world.work.picked.len();
        for (_, formula) in &self.stats {
            let value = engine.compute(formula, scope)?;
            engine.world.work.values.push(value);
        }
        let team = engine.world.state.units[scope.actor].team;
        let center = engine.place_of_target(scope);
        let behind = engine.view().behind_summons(scope.actor, center);
        // They come one by one, unless each must find the others' auras in place.
        let together = has_auras(engine.content, self.kind);
        let mut entered = picked;
        for place in (0..count).filter(|_| lifetime > Number::ZERO) {
            engine.spend(1)?;
            let at = S::spot_around(center, spread, place, count);
            let at = behind.filter(|_| at.is_on_the_field()).map_or(at, |it| at.turned_about(center, it));
            let unit =
                engine.add_unit(Arrival { kind: self.kind, team, at, name_hash: None, summoned: true })?;
            for (place, &(stat, _)) in self.stats.iter().enumerate() {
                engine.set_base_stat(unit, stat, engine.world.work.values[values + place])?;
            }
            engine.raise_if_weighed(unit)?;
            engine.set_life_change(unit, engine.world.work.now.saturating_add(lifetime));
            engine.world.work.picked.push(unit);
            if !together || place + 1 == count {
                let newcomers = entered..engine.world.work.picked.len();
                engine.enter_together(&newcomers, scope.actor)?;
                entered = newcomers.end;
            }
        }
        engine.world.work.values.truncate(values);
        engine.run_nested(self.effects, *scope, engine.picked_since(picked))?;
        engine.world.work.picked.truncate(picked);
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let name = writer.name(Defined::Unit(self.kind));
        let units =
            if self.count == whole(1) { name } else { format!("{} × {name}", writer.operand(&self.count)) };
        let lasting =
            spaced(self.lifetime.as_ref().map(|time| phrase!(writer, "for-time", time = writer.time(time))));
        let stats = self.stats.iter().map(|(stat, value)| {
            Some(format!("{} = {}", writer.language.stat_name(writer.content, *stat), writer.value(value)))
        });
        let spread = nonzero(&self.spread).filter(|_| writer.has_positions());
        let spread = spread.map(|radius| phrase!(writer, "spread", radius = writer.value(radius)));
        let lead = phrase!(writer, "summons", units, lasting, beside = writer.toward("beside", whom));
        let lead = writer.noted(lead, stats.chain([spread]));
        match self.effects.is_empty() {
            true => Clause::simple(lead),
            false => writer.leading(phrase!(writer, "on-newcomers", summons = lead), self.effects),
        }
    }

    fn formulas(&self) -> Vec<&Formula> {
        let stats = self.stats.iter().map(|(_, value)| value);
        stats.chain([&self.count, &self.spread]).chain(&self.lifetime).collect()
    }

    fn inner(&self) -> EffectList {
        self.effects
    }

    /// It needs only a place.
    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, _: &Scope) -> Option<bool> {
        Some(true)
    }
}

fn has_auras(content: &Compiled, kind: KindId) -> bool {
    let kind = &content.kinds[kind];
    let items = kind.items.iter().map(|&item| content.items[item]);
    let statuses = kind.statuses.iter().map(|&status| content.statuses[status]);
    items.chain(statuses).any(|version| !content.versions[version].auras.is_empty())
}
