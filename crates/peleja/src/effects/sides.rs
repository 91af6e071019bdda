//! `change_team` and `leave`.

use super::*;

#[derive(Clone, Debug)]
pub(crate) struct ChangeTeam;

impl Kind for ChangeTeam {
    const FIELDS: Object =
        Object { name: "change_team", about: "Has a unit join the actor's team for good.", parts: &[COMMON] };

    fn read(_: &mut Compiler, _: &Node, _: Context<'_>) -> Option<Self> {
        Some(Self)
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        engine.convert(scope.target, engine.world.state.units[scope.actor].team)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        Clause::simple(phrase!(
            writer,
            "changes-team",
            whom = whom.name.clone(),
            actor = writer.who(Role::Actor)
        ))
    }

    fn formulas(&self) -> Vec<&Formula> {
        Vec::new()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Leave;

impl Kind for Leave {
    const FIELDS: Object =
        Object { name: "leave", about: "Takes a unit out of the battle, with no death.", parts: &[COMMON] };

    fn read(_: &mut Compiler, _: &Node, _: Context<'_>) -> Option<Self> {
        Some(Self)
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        engine.dismiss(scope.target)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        Clause::simple(phrase!(writer, "leaves", whom = whom.name.clone()))
    }

    fn formulas(&self) -> Vec<&Formula> {
        Vec::new()
    }
}
