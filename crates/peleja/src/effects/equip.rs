//! `equip` and `unequip`.

use super::*;
use crate::content::compile::names::ITEM;

const EQUIP: &[Field] = &[required("item", Shape::Text, "The item.")];

#[derive(Clone, Debug)]
pub(crate) struct Equip(ItemId);

impl Kind for Equip {
    const FIELDS: Object = Object {
        name: "equip",
        about: "Puts an item on, in place of what is in its `slot`.",
        parts: &[COMMON, EQUIP],
    };

    fn read(compiler: &mut Compiler, node: &Node, _: Context<'_>) -> Option<Self> {
        compiler.refer(ITEM, node.get("item")?).map(Self)
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        engine.equip_item(Deed::of(scope), self.0)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let item = writer.name(Defined::Version(writer.content.items[self.0]));
        Clause::simple(phrase!(writer, "equips", item, whom = writer.toward("on", whom)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        Vec::new()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Unequip(ItemId);

impl Kind for Unequip {
    const FIELDS: Object =
        Object { name: "unequip", about: "Takes one copy of an item off.", parts: &[COMMON, EQUIP] };

    fn read(compiler: &mut Compiler, node: &Node, _: Context<'_>) -> Option<Self> {
        compiler.refer(ITEM, node.get("item")?).map(Self)
    }

    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        _: &mut SharedDraw,
    ) -> Fallible {
        engine.unequip_item(Deed::of(scope), self.0)
    }

    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
        let item = writer.name(Defined::Version(writer.content.items[self.0]));
        Clause::simple(phrase!(writer, "unequips", item, whom = writer.toward("from", whom)))
    }

    fn formulas(&self) -> Vec<&Formula> {
        Vec::new()
    }

    /// A `death` trigger can use up its own item.
    fn reaches<C: Clock, S: Space>(&self, engine: &Engine<C, S>, scope: &Scope) -> Option<bool> {
        engine.reaches_its_dying_holder(scope).then_some(true)
    }
}
