//! Starting a battle, playing it, and changing it from outside.

use godot::prelude::*;
use peleja_shared::{Battle, Result, Spawn};

use super::PelejaBattle;
use crate::arguments::PelejaSetup;
use crate::campaign::PelejaCampaign;
use crate::content::PelejaContent;
use crate::values::{encoded, named_numbers, position, row};

impl PelejaBattle {
    pub(super) fn started(&mut self, battle: Result<Battle>) -> bool {
        let began = self.begin(battle);
        self.send_signals();
        began
    }
}

/// More than any loadout has.
const LOADOUT_DEPTH: u32 = 16;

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
        let content = content.bind().loaded();
        let setup = setup.bind().checked();
        self.started(content.and_then(|content| Battle::empty(&content, &setup?, seed.cast_unsigned())))
    }

    /// Takes on the battle that the campaign's last step gave. At any other time that is the party alone, to read.
    #[func]
    fn start_from_campaign(&mut self, campaign: Gd<PelejaCampaign>) -> bool {
        let battle = campaign.bind().campaign.battle();
        self.started(battle)
    }

    /// Has the campaign take its party out of this battle, once it is over.
    #[func]
    fn finish_in_campaign(&mut self, campaign: Gd<PelejaCampaign>) -> bool {
        let mut campaign = campaign;
        self.attempt(|battle| campaign.bind_mut().campaign.finish_battle(battle)).is_some()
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
            let mut spawn = newcomer(&unit, &team, at, &name)?;
            for (name, value) in named_numbers(&stats, "stat")? {
                spawn = spawn.stat(name, value);
            }
            battle.spawn(&spawn)
        });
        spawned.unwrap_or_default().cast_signed()
    }

    /// As `spawn`, with a loadout such as `{"items": ["sword"]}` or what `get_loadout` gave.
    #[func]
    fn spawn_with_loadout(
        &mut self,
        unit: String,
        team: String,
        loadout: AnyDictionary,
        #[opt(default = Vector2::ZERO)] at: Vector2,
        #[opt(default = "")] name: GString,
    ) -> i64 {
        let spawned = self.play(|battle| {
            let spawn = newcomer(&unit, &team, at, &name)?;
            battle.spawn(&peleja_shared::with_loadout(
                spawn,
                &encoded(&loadout.to_variant(), LOADOUT_DEPTH)?.to_string(),
            )?)
        });
        spawned.unwrap_or_default().cast_signed()
    }

    /// Goes on under other content. Statuses applied in play keep their old definitions, unless they are upgraded.
    #[func]
    fn reload(&mut self, content: Gd<PelejaContent>, #[opt(default = false)] upgrade_statuses: bool) -> bool {
        let content = content.bind().loaded();
        self.play(|battle| battle.reload(&content?, upgrade_statuses)).is_some()
    }
}

fn newcomer(unit: &str, team: &str, at: Vector2, name: &GString) -> Result<Spawn> {
    let spawn = Spawn::new(unit, team).at(position(at)?.into());
    Ok(if name.is_empty() { spawn } else { spawn.named(name.to_string()) })
}
