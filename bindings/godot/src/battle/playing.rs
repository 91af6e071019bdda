//! Starting a battle, playing it, and changing it from outside.

use godot::prelude::*;
use peleja_shared::{Battle, Error, Number, Result, Spawn, keyword, number};

use super::PelejaBattle;
use crate::arguments::{PelejaOrder, PelejaSetup, handles};
use crate::content::PelejaContent;
use crate::effect::PelejaEffect;
use crate::values::{aim, exact, position, row};

fn stat(name: &Variant, value: &Variant) -> Result<Number> {
    let number = value.try_to::<f64>().or_else(|_| value.try_to::<i64>().map(|whole| whole as f64));
    exact(number.map_err(|_| Error::invalid(format!("the stat {name} is {value}, and not a number")))?)
}

impl PelejaBattle {
    pub(super) fn started(&mut self, battle: Result<Battle>) -> bool {
        let began = self.begin(battle);
        self.send_signals();
        began
    }
}

#[godot_api(secondary)]
impl PelejaBattle {
    /// Sets up the content's scenario with its own seed, in place of any battle that the node has.
    #[func]
    fn start(&mut self, content: Gd<PelejaContent>) -> bool {
        let content = content.bind().loaded();
        self.started(content.and_then(|content| Battle::new(&content, content.engine().seed())))
    }

    /// As `start`, with another seed.
    #[func]
    fn start_with_seed(&mut self, content: Gd<PelejaContent>, seed: i64) -> bool {
        let content = content.bind().loaded();
        self.started(content.and_then(|content| Battle::new(&content, seed.cast_unsigned())))
    }

    /// Sets up a battle with no units yet, to fill with `spawn`.
    #[func]
    fn start_empty(&mut self, content: Gd<PelejaContent>, setup: Gd<PelejaSetup>, seed: i64) -> bool {
        let (content, setup) = (content.bind().loaded(), setup.bind().checked());
        self.started(content.and_then(|content| Battle::empty(&content, &setup?, seed.cast_unsigned())))
    }

    /// Sets how much the battle tells: `off`, `events` or `explanations`. It never changes a result.
    #[func]
    fn set_detail(&mut self, detail: String) -> bool {
        self.attempt(|battle| keyword(&detail).map(|detail| battle.set_detail(detail))).is_some()
    }

    /// Plays one tick in real time, and one boundary or action in turns.
    #[func]
    pub(super) fn step(&mut self) -> bool {
        // Off while a failure's handler runs, so that one which has dealt with it can turn it on again.
        let auto_step = self.auto_step;
        self.auto_step &= self.battle.is_none();
        let stepped = self.attempt(|battle| {
            let before = battle.standing().steps;
            let standing = battle.step()?;
            Ok((standing.steps != before).then(|| row(battle, &standing)))
        });
        let Some(played) = stepped else { return false };
        self.auto_step = auto_step;
        if let Some(standing) = played {
            self.note_events();
            self.unsent.push_back(("stepped", standing.to_variant()));
        }
        self.send_signals();
        true
    }

    /// Plays to the end at once, with no signals.
    #[func]
    fn run(&mut self) -> bool {
        self.attempt(Battle::run).is_some()
    }

    /// Has a unit use an ability: now in turns, and in the next tick in real time. A refusal is a failure.
    #[func]
    fn submit(&mut self, order: Gd<PelejaOrder>) -> bool {
        let submit = |battle: &mut Battle| order.bind().give(battle, Battle::submit);
        let is_realtime = self.battle.as_mut().is_some_and(|battle| battle.standing().realtime);
        if is_realtime { self.attempt(submit) } else { self.play(submit) }.is_some()
    }

    /// In real time: gives an order that only the next tick judges, which suits a button that is held down.
    #[func]
    fn queue(&mut self, order: Gd<PelejaOrder>) -> bool {
        self.attempt(|battle| order.bind().give(battle, Battle::queue)).is_some()
    }

    /// Ends the turn under way.
    #[func]
    fn end_turn(&mut self) -> bool {
        self.play(Battle::end_turn).is_some()
    }

    /// Runs an effect now, as a direct action of `actor`. `target` is a unit's handle or a `Vector2`.
    #[func]
    fn apply(&mut self, actor: i64, target: Variant, effect: Gd<PelejaEffect>) -> bool {
        let effect = effect.bind().effect.clone();
        self.play(|battle| battle.apply(actor.cast_unsigned(), aim(&target)?, &effect?)).is_some()
    }

    /// Adds a unit of the definition `unit`, and gives its handle.
    #[func]
    fn spawn(
        &mut self,
        unit: String,
        team: String,
        #[opt(default = Vector2::ZERO)] at: Vector2,
        #[opt(default = "")] name: GString,
    ) -> i64 {
        self.spawn_with_stats(unit, team, VarDictionary::new().upcast_any_dictionary(), at, name)
    }

    /// As `spawn`, with base stats of its own, such as `{"max_health": 80}`.
    #[func]
    fn spawn_with_stats(
        &mut self,
        unit: String,
        team: String,
        stats: AnyDictionary,
        #[opt(default = Vector2::ZERO)] at: Vector2,
        #[opt(default = "")] name: GString,
    ) -> i64 {
        let spawned = self.play(|battle| {
            let mut spawn = Spawn::new(&unit, &team).at(position(at)?.into());
            if !name.is_empty() {
                spawn = spawn.named(name.to_string());
            }
            for (name, value) in stats.iter_shared() {
                spawn = spawn.stat(name.to_string(), stat(&name, &value)?);
            }
            battle.spawn(&spawn)
        });
        spawned.unwrap_or_default().cast_signed()
    }

    /// Takes a unit out of the battle, with no reactions. Its handle goes stale.
    #[func]
    fn despawn(&mut self, unit: i64) -> bool {
        self.play(|battle| battle.despawn(unit.cast_unsigned())).is_some()
    }

    /// Puts a unit somewhere.
    #[func]
    fn place(&mut self, unit: i64, at: Vector2) -> bool {
        self.attempt(|battle| battle.place(unit.cast_unsigned(), position(at)?)).is_some()
    }

    /// Says that a projectile has hit a unit, by the game's own collisions. Its effects run now.
    #[func]
    fn report_hit(&mut self, projectile: i64, unit: i64) -> bool {
        self.play(|battle| battle.report_hit(projectile.cast_unsigned(), unit.cast_unsigned())).is_some()
    }

    /// Sets who decides what a unit does: `tactics` or `host`.
    #[func]
    fn set_control(&mut self, unit: i64, control: String) -> bool {
        self.attempt(|battle| battle.set_control(unit.cast_unsigned(), keyword(&control)?)).is_some()
    }

    /// Gives a unit its own base value of a stat.
    #[func]
    fn set_base_stat(&mut self, unit: i64, stat: String, value: f64) -> bool {
        self.play(|battle| battle.set_base_stat(unit.cast_unsigned(), &stat, number::from_f64(value)?))
            .is_some()
    }

    /// Stops everything that a unit has set going, which is the way past a step that it makes fail.
    #[func]
    fn halt(&mut self, unit: i64) -> bool {
        self.play(|battle| battle.halt(unit.cast_unsigned())).is_some()
    }

    /// In turns: sets who is still to act in this round, and in what order.
    #[func]
    fn set_initiative(&mut self, order: PackedInt64Array) -> bool {
        self.attempt(|battle| battle.set_initiative(&handles(&order))).is_some()
    }

    /// Goes on under other content. Statuses applied in play keep their old definitions, unless they are upgraded.
    #[func]
    fn reload(&mut self, content: Gd<PelejaContent>, #[opt(default = false)] upgrade_statuses: bool) -> bool {
        let content = content.bind().loaded();
        self.play(|battle| battle.reload(&content?, upgrade_statuses)).is_some()
    }
}
