//! `grant_ability` and `revoke_ability`.

use super::*;
use crate::content::compile::names::ABILITY;

const GRANT: &[Field] = &[required("ability", Shape::Text, "The ability.")];

#[derive(Clone, Debug)]
pub(crate) struct GrantAbility(AbilityId);

impl Kind for GrantAbility {
    const FIELDS: Object = Object {
        name: "grant_ability",
        about: "Gives an ability, until it is revoked.",
        parts: &[COMMON, GRANT],
    };

    fn read(compiler: &mut Compiler, node: &Node, _: Context<'_>) -> Option<Self> {
        compiler.refer(ABILITY, node.get("ability")?).map(Self)
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        engine.grant_ability(Deed::of(scope), self.0)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let ability = writer.name(Defined::Ability(self.0));
        Clause::simple(phrase!(writer, "grants-ability", ability, whom = writer.toward("to", whom)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        Vec::new()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct RevokeAbility(AbilityId);

impl Kind for RevokeAbility {
    const FIELDS: Object = Object {
        name: "revoke_ability",
        about: "Takes an ability away, whatever gave it.",
        parts: &[COMMON, GRANT],
    };

    fn read(compiler: &mut Compiler, node: &Node, _: Context<'_>) -> Option<Self> {
        compiler.refer(ABILITY, node.get("ability")?).map(Self)
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        engine.revoke_ability(Deed::of(scope), self.0)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let ability = writer.name(Defined::Ability(self.0));
        Clause::simple(phrase!(writer, "revokes-ability", ability, whom = writer.toward("from", whom)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        Vec::new()
    }
}
