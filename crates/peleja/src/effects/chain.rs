//! `chain`.

use super::*;
use crate::rules::{Search, View};

const CHAIN: &[Field] = &[
    required("jumps", Shape::Formula, "How many times it jumps after the first target."),
    optional("range", Shape::Formula, "The longest jump; unlimited if absent."),
    AFFECTS,
    WHERE,
    PREFER,
    optional("revisit", Shape::Flag, "It can return to any unit but the last.").or("false"),
    AT,
    INNER,
];

#[derive(Clone, Debug)]
pub(crate) struct Chain {
    pub jumps: Formula,
    /// `None` is unlimited.
    pub range: Option<Formula>,
    pub reach: Reach,
    pub prefer: Prefer,
    pub revisit: bool,
    pub effects: EffectList,
}

impl Kind for Chain {
    const FIELDS: Object = Object {
        name: "chain",
        about: "Runs effects on the target, then jumps from unit to unit.",
        parts: &[COMMON, CHAIN],
    };
    const IS_AIMED_AT_PLACES: bool = true;

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let inside = context.seeing(Visibility::JUMP);
        Some(Self {
            range: compiler.bounded(node, "range", context.visible, Bound::NotNegative),
            reach: compiler.reach(node, "affects", inside),
            prefer: compiler.prefer(node, inside.picking()),
            revisit: node.is_set("revisit"),
            effects: compiler.effects(node, "effects", inside),
            jumps: compiler.bounded(node, "jumps", context.visible, Bound::Count)?,
        })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let jumps = engine.compute(&self.jumps, scope)?.count();
        let within = engine.compute_optional_length(&self.range, scope)?;
        if jumps > limits::COUNT {
            return Err(Limit::Jumps.into());
        }
        let mut link = *scope;
        let visited = engine.world.work.picked.len();
        let mut unit = scope.target;
        let mut around = engine.place_of_target(scope);
        link.anchor = if unit.is_somebody() { unit } else { scope.actor };
        let mut reaches = engine.world.state.is_alive(unit)
            && !engine.view().is_hidden_from(scope.actor, unit)
            && engine.view().holds(&self.reach.filter, &link)?;
        for jump in 0..=jumps {
            link.jump = jump as u16;
            if engine.is_cut_short(self.effects, scope) {
                break;
            } else if jump > 0 {
                link.stood = Who::NOBODY;
                let search = Search { seeker: scope.actor, side: self.reach.side, around, within };
                unit = engine.next_link(self, search, visited, &mut link)?;
                if !unit.is_somebody() {
                    break;
                }
                engine.record(|_| Record::Jumped {
                    deed: Deed { target: unit, ..Deed::of(scope) },
                    from: around,
                });
                link.anchor = unit;
                around = engine.world.state.positions[unit];
                reaches = true;
            }
            if self.revisit {
                engine.world.work.picked.truncate(visited);
            }
            engine.world.work.picked.push(unit);
            engine.spend(1)?;
            if reaches {
                engine.run_nested(self.effects, link, Reached::One(unit))?;
            }
        }
        engine.world.work.picked.truncate(visited);
        Ok(())
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let next = match (&self.prefer, writer.has_positions()) {
            (Prefer::Default, true) => {
                let side = match self.reach.side {
                    Side::Enemies => "enemies",
                    Side::Allies => "allies",
                    Side::All => "all",
                };
                phrase!(writer, "nearest", side)
            }
            (prefer, _) => writer.pick(self.reach.side, None, Some(&whole(1)), prefer),
        };
        let range = self.range.as_ref().filter(|_| writer.has_positions());
        let notes = [
            range.map(|range| phrase!(writer, "range", range = writer.value(range))),
            Some(phrase!(writer, "revisits", revisit = self.revisit)),
            writer.filter(self.reach.filter.as_ref()),
        ];
        let lead = phrase!(
            writer,
            "chain",
            whom = whom.name.clone(),
            once = self.jumps == whole(1),
            times = writer.counted("times", &self.jumps),
            next
        );
        writer.leading(writer.noted(lead, notes), self.effects)
    }

    fn formulas(&self) -> Vec<&Formula> {
        let optional = [&self.range, &self.reach.filter].into_iter().flatten();
        optional.chain(self.prefer.formula()).chain([&self.jumps]).collect()
    }

    fn inner(&self) -> EffectList {
        self.effects
    }

    /// It needs only a place.
    fn reaches<C: Clock, S: Space>(&self, _: &Engine<C, S>, _: &Scope) -> Option<bool> {
        Some(true)
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// The units picked since `visited` are those that it may not return to.
    fn next_link(
        &mut self,
        chain: &Chain,
        search: Search,
        visited: usize,
        scope: &mut Scope,
    ) -> Fallible<Who> {
        let from = self.world.work.picked.len();
        let is_new = |view: &View, unit: Who| !view.work.picked[visited..from].contains(&unit);
        if matches!(chain.prefer, Prefer::Default) {
            return self.nearest_passing(search, |view, unit| {
                scope.target = unit;
                Ok(is_new(view, unit)
                    && !view.is_hidden_from(search.seeker, unit)
                    && view.is_open_to(search, unit)
                    && view.holds(&chain.reach.filter, scope)?)
            });
        }
        self.gather_reachable(search, &chain.reach.filter, scope)?;
        self.keep_picked(from, |view, unit| Ok(is_new(view, unit) && view.is_open_to(search, unit)))?;
        self.narrow(from, 1, &chain.prefer, scope)?;
        Ok(self.world.work.picked.drain(from..).next().unwrap_or_default())
    }
}
