//! Snapshots, saves and replays.

use godot::prelude::*;
use peleja_shared::Battle;

use super::PelejaBattle;
use crate::arguments::PelejaSnapshot;
use crate::content::PelejaContent;

#[godot_api(secondary)]
impl PelejaBattle {
    /// A hash of the whole state in 16 hexadecimal digits, the same on every platform.
    #[func]
    fn get_checksum(&mut self) -> String {
        self.ask(|battle| Ok(format!("{:016x}", battle.checksum())))
    }

    /// A copy of the state, to go back to.
    #[func]
    fn take_snapshot(&mut self) -> Option<Gd<PelejaSnapshot>> {
        self.attempt(|battle| Ok(Gd::from_object(PelejaSnapshot { snapshot: battle.engine().snapshot() })))
    }

    /// Goes back to a snapshot. Signals that were still to be sent are dropped.
    #[func]
    fn restore(&mut self, snapshot: Gd<PelejaSnapshot>) -> bool {
        let restored = self.attempt(|battle| battle.restore(&snapshot.bind().snapshot)).is_some();
        if restored {
            self.forget_signals();
            self.send_signals();
        }
        restored
    }

    /// The battle and its content as bytes that load on every platform.
    #[func]
    fn save(&mut self) -> PackedByteArray {
        self.ask(|battle| Ok(battle.save().into()))
    }

    /// Goes on from a save. The battle has handles of its own: find its units by name or by number.
    #[func]
    fn load_save(&mut self, save: PackedByteArray) -> bool {
        self.started(Battle::load(save.as_slice()))
    }

    /// Loads a save under the game's present content, so that a patch reaches it. It is `load_save`, and then `reload`.
    #[func]
    fn load_save_with(
        &mut self,
        save: PackedByteArray,
        content: Gd<PelejaContent>,
        #[opt(default = false)] upgrade_statuses: bool,
    ) -> bool {
        let content = content.bind().loaded();
        self.started(
            content.and_then(|content| Battle::load_with(save.as_slice(), &content, upgrade_statuses)),
        )
    }

    /// What has been recorded so far, as a file for `peleja replay` or `load_replay`.
    #[func]
    fn get_replay(&mut self) -> PackedByteArray {
        self.ask(|battle| Ok(battle.replay()?.into()))
    }

    /// Goes on from where a recording left the battle, still recording.
    #[func]
    fn load_replay(&mut self, replay: PackedByteArray) -> bool {
        self.started(Battle::from_replay(replay.as_slice()))
    }
}
