//! The node's signals, and the queue that keeps them in order.

use godot::prelude::*;
use peleja_shared::{Error, EventType, Result};

use super::PelejaBattle;
use crate::values::{self, row};

#[godot_api(no_typed_signals)]
impl PelejaBattle {
    /// Any event, just before the signal that is named after its `kind`.
    #[signal]
    fn happened(event: VarDictionary);
    /// A line for a combat log, if `narration_language` is set. A call's lines come before its events.
    #[signal]
    fn narrated(line: GString);
    /// A step was played, and its events have been signalled.
    #[signal]
    fn stepped(standing: VarDictionary);
    /// In turns: the turn of a unit that the game controls has come. Nothing goes on until `end_turn`.
    #[signal]
    fn waiting(unit: i64);
    /// A call failed and changed nothing. With nobody connected, the error goes to Godot's log.
    #[signal]
    fn call_failed(error: VarDictionary);

    /// In turns: a round began.
    #[signal]
    fn round_started(event: VarDictionary);
    /// The turn of `actor` began.
    #[signal]
    fn turn_started(event: VarDictionary);
    /// The turn of `actor` ended.
    #[signal]
    fn turn_ended(event: VarDictionary);
    /// `actor` began to wind up the ability `definition`.
    #[signal]
    fn windup_started(event: VarDictionary);
    /// `actor` released the ability `definition`.
    #[signal]
    fn used(event: VarDictionary);
    /// An order was not legal when its tick came.
    #[signal]
    fn refused(event: VarDictionary);
    /// A wind-up or a channel was cut short.
    #[signal]
    fn interrupted(event: VarDictionary);
    /// Dice were rolled.
    #[signal]
    fn rolled(event: VarDictionary);
    /// A hit landed on `target`.
    #[signal]
    fn damage(event: VarDictionary);
    /// `target` was healed.
    #[signal]
    fn heal(event: VarDictionary);
    /// A resource changed with no hit or heal.
    #[signal]
    fn resource_changed(event: VarDictionary);
    /// A status was applied.
    #[signal]
    fn status_applied(event: VarDictionary);
    /// A status was modified.
    #[signal]
    fn status_changed(event: VarDictionary);
    /// A status ran out of time.
    #[signal]
    fn status_expired(event: VarDictionary);
    /// A status was taken off.
    #[signal]
    fn status_removed(event: VarDictionary);
    /// An immunity stopped something.
    #[signal]
    fn immune(event: VarDictionary);
    /// A status stopped something.
    #[signal]
    fn cancelled(event: VarDictionary);
    /// A status sent something to another unit.
    #[signal]
    fn redirected(event: VarDictionary);
    /// `target` dodged an attack.
    #[signal]
    fn dodged(event: VarDictionary);
    /// A projectile left.
    #[signal]
    fn launched(event: VarDictionary);
    /// A projectile arrived.
    #[signal]
    fn impact(event: VarDictionary);
    /// A projectile ended with no effect.
    #[signal]
    fn fizzled(event: VarDictionary);
    /// An area went off.
    #[signal]
    fn area(event: VarDictionary);
    /// A chain jumped.
    #[signal]
    fn jumped(event: VarDictionary);
    /// A zone was made.
    #[signal]
    fn zone_started(event: VarDictionary);
    /// A zone ended.
    #[signal]
    fn zone_ended(event: VarDictionary);
    /// `target` was moved.
    #[signal]
    fn pushed(event: VarDictionary);
    /// `target` entered the battle.
    #[signal]
    fn spawned(event: VarDictionary);
    /// `target` left the battle.
    #[signal]
    fn despawned(event: VarDictionary);
    /// `target` died.
    #[signal]
    fn died(event: VarDictionary);
    /// `target` came back to life.
    #[signal]
    fn revived(event: VarDictionary);
    /// `target` put on the item `definition`.
    #[signal]
    fn equipped(event: VarDictionary);
    /// The item `definition` was taken off `target`.
    #[signal]
    fn unequipped(event: VarDictionary);
    /// `target` was granted the ability `definition`.
    #[signal]
    fn ability_granted(event: VarDictionary);
    /// The ability `definition` was taken from `target`.
    #[signal]
    fn ability_revoked(event: VarDictionary);
    /// `target` turned into a `definition`, with `amount` health. `keyword` is `reverted` if it turned back.
    #[signal]
    fn transformed(event: VarDictionary);
    /// The battle ended as `keyword` says, won by `team`.
    #[signal]
    fn ended(event: VarDictionary);
    /// `target` began to fight for `team`.
    #[signal]
    fn team_changed(event: VarDictionary);
    /// `actor` changed the turns of `target` as `keyword` says: delay, hasten, skip or grant.
    #[signal]
    fn turn_changed(event: VarDictionary);
    /// The card `id` of `target` went to the pile `keyword`.
    #[signal]
    fn cards_moved(event: VarDictionary);
    /// The card `id` of `target` is now a `definition` that costs `amount`.
    #[signal]
    fn card_changed(event: VarDictionary);
    /// `actor` means to use the ability `definition` on `target` in its next turn.
    #[signal]
    fn intended(event: VarDictionary);
    /// `target` walked one cell, dashed or was teleported, from `origin` to `position`.
    #[signal]
    fn moved(event: VarDictionary);
    /// The cell at `position` is now the terrain `definition`.
    #[signal]
    fn terrain_changed(event: VarDictionary);
}

impl PelejaBattle {
    /// Queues the signals of the last call that ran rules.
    pub(super) fn queue_events(&mut self) -> Result<()> {
        let Some(battle) = &mut self.battle else { return Ok(()) };
        // The lines go first, since a handler of `ended` may leave the scene.
        let language = self.narration_language.to_string();
        let lines = if language.is_empty() { Ok(String::new()) } else { battle.narrate(&language) };
        self.unsent
            .extend(lines.iter().flat_map(|lines| lines.lines()).map(|line| ("narrated", line.to_variant())));
        battle.events(&mut self.events);
        for event in &self.events {
            let fields = row(battle, event).to_variant();
            self.unsent.push_back(("happened", fields.clone()));
            match event.kind {
                EventType::Other => continue,
                EventType::TurnEnded => self.awaited = 0,
                _ => {}
            }
            self.unsent.push_back((event.kind.into(), fields));
        }
        lines.map(drop)
    }

    /// It is sent at once, so that the handler's stack leads to the call.
    pub(super) fn send_failure(&mut self, error: &Error) {
        self.last_error = values::error(error);
        if self.base().get_signal_connection_list("call_failed").is_empty() {
            godot_error!("{error}");
        }
        let fields = self.last_error.to_variant();
        self.base_mut().emit_signal("call_failed", &[fields]);
    }

    /// A handler may call the node. The signals of that call then wait behind those that are queued already.
    pub(super) fn send_signals(&mut self) {
        if std::mem::replace(&mut self.sending, true) {
            return;
        }
        while let Some((signal, argument)) = self.unsent.pop_front().or_else(|| self.new_wait()) {
            self.base_mut().emit_signal(signal, &[argument]);
        }
        self.sending = false;
    }

    fn new_wait(&mut self) -> Option<(&'static str, Variant)> {
        let standing = self.battle.as_mut()?.standing();
        let unit = if standing.waiting { standing.acting } else { 0 };
        let is_new = std::mem::replace(&mut self.awaited, unit) != unit;
        (is_new && standing.waiting).then(|| ("waiting", unit.cast_signed().to_variant()))
    }
}
