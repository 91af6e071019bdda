//! The node that holds a battle.

#[path = "calls.g.rs"]
#[rustfmt::skip]
mod calls;
mod players;
mod playing;
mod reading;
mod signals;
mod storing;

use std::collections::VecDeque;

use godot::classes::Engine;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use peleja_shared::{Battle, Error, ErrorKind, EventRow, Events, Mode, Result, UnitHandle};

use crate::content::load_path;

/// Sums of frames' floats can fall just short of a whole step.
const SLACK: f64 = 1e-6;

/// One battle, in turns or in real time, which tells what happens through signals.
///
/// A call that fails changes nothing: it returns `false`, 0 or something empty, and emits `call_failed`.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct PelejaBattle {
    /// A scenario to start when the node enters the tree. It can include whatever is under its own folder.
    #[export(file = "*.json,*.jsonc")]
    scenario: GString,
    /// Whether the node steps in physics frames, at the content's tick rate. A step that fails turns this off.
    #[export]
    #[init(val = true)]
    auto_step: bool,
    /// In turns: the seconds between two automatic steps. With 0 there is one in each physics frame.
    #[export]
    turn_step_seconds: f64,
    /// `en` or `pt-BR`, for `narrated` to be emitted.
    #[export]
    narration_language: GString,

    battle: Option<Battle>,
    last_error: VarDictionary,
    /// Only to reuse its memory.
    events: Vec<EventRow>,
    unsent: VecDeque<(&'static str, Variant)>,
    sending: bool,
    /// The unit whose turn `waiting` has told of.
    awaited: UnitHandle,
    steps_due: f64,
    base: Base<Node>,
}

#[godot_api]
impl INode for PelejaBattle {
    /// A script on the node would replace `_ready` and `_physics_process`, but it cannot replace this.
    fn on_notification(&mut self, notification: NodeNotification) {
        match notification {
            NodeNotification::ENTER_TREE if !Engine::singleton().is_editor_hint() => self.come_into_tree(),
            NodeNotification::INTERNAL_PHYSICS_PROCESS => {
                self.advance(self.base().get_physics_process_delta_time())
            }
            _ => {}
        }
    }
}

impl PelejaBattle {
    /// The first signals wait for the next frame or call, so that `_ready` can connect to them.
    fn come_into_tree(&mut self) {
        self.base_mut().set_physics_process_internal(true);
        if !self.scenario.is_empty() && self.battle.is_none() {
            let content = load_path(&self.scenario, &GString::new());
            self.begin(content.and_then(|content| Battle::new(&content, content.engine().seed())));
        }
    }

    fn advance(&mut self, seconds: f64) {
        self.send_signals();
        if !self.is_due_to_step() {
            return;
        }
        self.steps_due += match self.battle.as_ref().map(Battle::engine) {
            Some(battle) if battle.mode() == Mode::Realtime => {
                seconds * f64::from(battle.content().tick_rate())
            }
            _ => seconds / self.turn_step_seconds.max(seconds).max(SLACK),
        };
        while self.steps_due >= 1.0 - SLACK && self.is_due_to_step() {
            self.steps_due -= 1.0;
            self.step();
        }
    }

    fn is_due_to_step(&mut self) -> bool {
        let standing = self.battle.as_mut().map(Battle::standing);
        self.auto_step && standing.is_some_and(|standing| !standing.is_over() && !standing.waiting)
    }

    fn reported<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.send_failure(error)).ok()
    }

    /// Puts another battle in the node, and queues the signals of its setting up.
    fn begin(&mut self, battle: Result<Battle>) -> bool {
        let Some(battle) = self.reported(battle) else { return false };
        self.battle = Some(battle);
        self.forget_signals();
        self.steps_due = 0.0;
        self.note_events();
        true
    }

    fn forget_signals(&mut self) {
        self.unsent.clear();
        self.awaited = 0;
    }

    fn note_events(&mut self) {
        let queued = self.queue_events();
        self.reported(queued);
    }

    /// For a call that leaves the events as they are.
    fn attempt<T>(&mut self, call: impl FnOnce(&mut Battle) -> Result<T>) -> Option<T> {
        let none = || Error::new(ErrorKind::NotNow, "there is no battle yet: set `scenario` or call `start`");
        let result = self.battle.as_mut().ok_or_else(none).and_then(call);
        self.reported(result)
    }

    fn ask<T: Default>(&mut self, question: impl FnOnce(&mut Battle) -> Result<T>) -> T {
        self.attempt(question).unwrap_or_default()
    }

    /// For a host's call, which tells whether it ran rules.
    fn change(&mut self, call: impl FnOnce(&mut Battle) -> Result<Events>) -> bool {
        let events = self.attempt(call);
        if events == Some(Events::Replaced) {
            self.note_events();
            self.send_signals();
        }
        events.is_some()
    }

    /// For a call that runs rules.
    fn play<T>(&mut self, call: impl FnOnce(&mut Battle) -> Result<T>) -> Option<T> {
        let answer = self.attempt(call)?;
        self.note_events();
        self.send_signals();
        Some(answer)
    }
}
