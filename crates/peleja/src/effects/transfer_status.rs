//! `copy_status` and `move_status`.

use super::instance_filter::SOURCE;
use super::remove_status::{MAXIMUM_INSTANCES, ORDER};
use super::*;
use crate::content::schema::effects::TARGET;
use crate::content::schema::keywords::ONE_UNIT;
use crate::rules::{Application, Loss};
use crate::state::{Given, Instance, Run};

const TRANSFER: &[Field] = &[
    optional("from", ONE_UNIT.shape(), "Who has the instances.").or("\"target\""),
    optional("to", TARGET, "Who gets them. A selector starts from the effect's target.").or("\"target\""),
    optional("status_ids", NAMES, "The statuses that it takes; any dispellable one if absent or empty."),
    SOURCE,
    MAXIMUM_INSTANCES,
    ORDER,
];

#[derive(Clone, Debug)]
pub(crate) struct Transfer<const MOVES: bool> {
    from: Role,
    to: Aim,
    /// It picks instances as a dispel does.
    picking: Dispel,
}

pub(crate) type CopyStatus = Transfer<false>;
pub(crate) type MoveStatus = Transfer<true>;

impl<const MOVES: bool> Kind for Transfer<MOVES> {
    const FIELDS: Object = Object {
        name: if MOVES { "move_status" } else { "copy_status" },
        about: if MOVES {
            "As `copy_status`, and then removes each instance that some unit took."
        } else {
            "Gives other units a unit's instances, with their stacks, time left, params and shield points."
        },
        parts: &[COMMON, TRANSFER, TAG_FILTER],
    };

    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
        let picking = Dispel::read(compiler, node, context);
        let [from, to] = ["from", "to"]
            .map(|key| node.get(key).map_or(Some(Aim::Reached), |whom| compiler.whom(whom, context)));
        let role = |aim: &Aim| match aim {
            Aim::Reached => Some(Role::Target),
            Aim::Unit(role) => Some(*role),
            _ => None,
        };
        let from = role(&from?)?;
        let to = to?;
        if role(&to) == Some(from) {
            compiler.report.add(node.span, message!("transfer_to_itself"));
        }
        Some(Self { from, to, picking: picking? })
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        let giver = Scope { target: scope.unit(self.from), ..*scope };
        if !giver.target.is_somebody() {
            return Ok(());
        }
        let picked = engine.world.work.picked.len();
        let mut picking = Scope { anchor: scope.target, ..*scope };
        let takers = engine.aim(&self.to, &mut picking, Reached::One(scope.target))?;
        let from = self.picking.queue(engine, scope, &giver, self.picking.filter.statuses.is_none())?;
        let mut taken = from;
        for place in from..engine.world.work.waiting.len() {
            let queued = engine.world.work.waiting[place];
            if engine.hand_out(queued.instance, &giver, takers)? {
                engine.world.work.waiting[taken] = queued;
                taken += 1;
            }
        }
        engine.world.work.picked.truncate(picked);
        engine.world.work.waiting.truncate(if MOVES { taken } else { from });
        // What answers the copies may have taken some of the originals already.
        for place in (from..engine.world.work.waiting.len()).rev() {
            let instance = engine.world.work.waiting[place].instance;
            if engine.world.state.find_instance(giver.target, instance).is_none() {
                engine.world.work.waiting.remove(place);
            }
        }
        engine.remove_queued(from, Loss::Removed, &giver)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let from = if self.from == Role::Target { whom.name.clone() } else { writer.who(self.from) };
        let to =
            if matches!(self.to, Aim::Reached) { whom.name.clone() } else { writer.aim(&self.to).0.name };
        let statuses = writer.instances(&self.picking.filter, self.picking.maximum.as_ref());
        let text = phrase!(writer, "transfers", moves = MOVES, statuses, from, to);
        Clause::simple(writer.noted(text, self.picking.notes(writer)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        let mut all = self.picking.formulas();
        if let Aim::Select(selector) = &self.to {
            all.extend([&selector.reach.filter, &selector.within, &selector.count].into_iter().flatten());
            all.extend(selector.prefer.formula());
        }
        all
    }

    fn reaches<C: Clock, S: Space>(&self, engine: &Engine<C, S>, scope: &Scope) -> Option<bool> {
        self.picking.reaches(engine, scope)
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Applies a copy of an instance of `giver`'s target to each of `takers`, and tells whether any took it.
    fn hand_out(&mut self, instance: u64, giver: &Scope, takers: Reached) -> Fallible<bool> {
        let Some(row) = self.world.state.find_instance(giver.target, instance) else { return Ok(false) };
        let original = self.world.state.instances.rows[row];
        let duration = self.view().remaining(giver.target, &original);
        let values_at = self.world.work.values.len();
        let extras = Run { start: original.extras, len: self.status_at(row).summary.extras };
        self.world.work.values.extend(self.world.state.numbers.get(extras));
        let mut is_taken = false;
        for place in 0..takers.len() {
            let scope = Scope { target: self.unit_at(takers, place), ..*giver };
            self.spend(1)?;
            if scope.target == giver.target || !self.world.state.is_alive(scope.target) {
                continue;
            }
            C::regenerate_until_now(self, scope.target)?;
            let mut application = Application {
                version: original.version,
                deed: Deed::of(&scope),
                stacks: original.stacks,
                duration,
                params: &[],
                values_at,
                custom_data: Some(original.custom_data).filter(|&data| data != Instance::NO_DATA),
                given: Given::ByEffect,
                is_copy: true,
            };
            is_taken |= !self.check_immunity(application.deed) && self.offer(&mut application, &scope)?;
        }
        self.world.work.values.truncate(values_at);
        Ok(is_taken)
    }
}
