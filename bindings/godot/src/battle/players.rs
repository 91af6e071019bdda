//! Forks, decisions and suggestions.

use godot::prelude::*;
use peleja_shared::{Battle, Control};

use super::PelejaBattle;

#[godot_api(secondary)]
impl PelejaBattle {
    /// A new node with a copy of the battle and fresh luck, whose dice follow from `salt`. The handles given until now
    /// work in both. It is outside the tree and does not step by itself: `free` it when done.
    #[func]
    fn fork(&mut self, salt: i64) -> Option<Gd<Self>> {
        let battle = self.attempt(|battle| Ok(battle.fork(salt.cast_unsigned())))?;
        let mut node = Self::new_alloc();
        node.bind_mut().battle = Some(battle);
        node.bind_mut().auto_step = false;
        Some(node)
    }

    /// Plays, with no signals, until a unit of the game's has a decision to make or the battle ends. In either mode, the
    /// standing that it gives is then `waiting`, with that unit as `acting`.
    #[func]
    fn run_to_decision(&mut self) -> VarDictionary {
        self.one(Battle::run_to_decision)
    }

    /// What the searching player would have a unit do now, and then its other choices from better to worse. It plays
    /// out at most `playouts` forks, and changes nothing.
    #[func]
    fn suggest(
        &mut self,
        unit: i64,
        #[opt(default = Control::DEFAULT_PLAYOUTS)] playouts: u32,
    ) -> Array<VarDictionary> {
        self.list(|battle, rows| {
            *rows = battle.suggest(unit.cast_unsigned(), playouts)?;
            Ok(())
        })
    }
}
