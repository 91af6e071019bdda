//! The state as files hold it. These types are the format, and the engine's rows can change without them.
//!
//! Units go by number, and all else by name. A field that has its default is not written, and one that a file lacks
//! takes it, so a new field needs no new version: give it a default that means what older files meant. Never rename
//! a field or a variant, or change its meaning.

use serde::{Deserialize, Serialize};

use super::cards::Card;
use crate::battle::Stance;
use crate::battle::questions::Pause;
use crate::content::Kind;
use crate::content::model::Control;
use crate::number::{Number, Time};
use crate::point::Point;

/// A struct whose fields can be left out, but for those in brackets.
macro_rules! stored {
    ($(#[$doc:meta])* struct $name:ident
        $(($($(#[$needed_doc:meta])* $needed:ident: $needed_type:ty),* $(,)?))?
        { $($(#[$field_doc:meta])* $field:ident: $type:ty),* $(,)? }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        pub(in crate::battle) struct $name {
            $($($(#[$needed_doc])* pub $needed: $needed_type,)*)?
            $(
                $(#[$field_doc])*
                #[serde(default, skip_serializing_if = "crate::state::is_default")]
                pub $field: $type,
            )*
        }
    };
}
pub(in crate::battle) use stored;

/// A unit's number, or nobody.
pub(in crate::battle) type Someone = Option<u32>;
/// A time, or never.
pub(in crate::battle) type Deadline = Option<Time>;

stored! {
    struct State {
        seed: u64,
        /// A fork's.
        salt: Option<u64>,
        steps: u64,
        round: u32,
        time: Time,
        ending: Option<Ending>,
        turn: Turn,
        script_next: u32,
        last_instance: u64,
        last_deferred: u64,
        next_number: u32,
        departures: u32,
        work: u64,
        teams: Vec<Team>,
        initiative: Vec<Someone>,
        orders: Vec<Order>,
        units: Vec<Unit>,
        projectiles: Vec<Projectile>,
        /// Delays and zones.
        timed_effects: Vec<TimedEffect>,
        /// By cell, and then from the oldest.
        cell_changes: Vec<CellChange>,
        /// The step that is waiting for an answer.
        pause: Option<Pause>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::battle) enum Ending {
    Win { team: String },
    Draw,
    Timeout,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::battle) enum Phase {
    #[default]
    StartRound,
    NextTurn,
    Acting,
}

stored! {
    struct Turn {
        phase: Phase,
        next: u32,
        unit: Someone,
        actions: Actions,
        extra_attack: bool,
        actions_taken: u32,
        last_instance: u64,
        script_next: u32,
        walked: Number,
        has_just_walked: bool,
    }
}

stored! {
    struct CellChange (x: i32, y: i32) {
        /// Its id. With none it is floor or wall.
        terrain: Option<String>,
        wall: bool,
        /// The timed effect whose end undoes it.
        by: u64,
    }
}

stored! { struct Actions { main: u16, utility: u16 } }

stored! { struct Team (name: String) { at_start: u32, control: Control, next_review: Option<Time> } }

stored! { struct Order (actor: u32, ability: String) { target: Someone, point: Option<Point> } }

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::battle) enum Life {
    #[default]
    Alive,
    Dead,
    Awaited,
    Gone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::battle) enum Doing {
    #[default]
    Nothing,
    Following,
    Approaching,
    WindingUp,
    Channelling,
}

stored! {
    struct Unit (
        number: u32,
        /// Its definition's id or, after a NUL, that of the team entry which defines it.
        definition: String,
        team: String,
        luck: u64,
    ) {
        /// Its definition before it was transformed, if it is in another form.
        original: Option<String>,
        /// The name that the host gave it.
        name: Option<String>,
        life: Life,
        by_host: bool,
        /// The random or the searching player, if one has it.
        player: Option<Control>,
        stance: Stance,
        summoned: bool,
        /// The number of whoever summoned it, who may be gone from the file.
        owner: Option<u32>,
        downed: bool,
        pace: Pace,
        /// While it fights for another team.
        home: Option<Home>,
        stripped: bool,
        unscripted: bool,
        extra_actions: Actions,
        /// When it arrives, if it is awaited; else when its lifetime ends.
        life_change: Deadline,
        position: Point,
        draws: Draws,
        activity: Activity,
        course: crate::state::Course,
        base_stats: Vec<(String, Number)>,
        resources: Vec<(String, Number)>,
        /// For the resources that follow their maximums: the maximum that each last had.
        maximums: Vec<(String, Number)>,
        abilities: Vec<Ability>,
        tactics: Vec<Tactic>,
        /// In the order of their numbers.
        cards: Vec<Card>,
        cards_placed: u32,
        cards_picked: u32,
        plan: Option<Plan>,
        /// With its items.
        statuses: Vec<Status>,
    }
}

stored! { struct Plan (ability: String, target: u32) {} }

stored! { struct Home (team: String) { control: Control } }

stored! { struct Pace { initiative: Option<Number>, turns_to_skip: u16, extra_turns: u16, places_later: i32 } }

stored! { struct Draws { critical: u32, chance: u32, dice: u32, choice: u32 } }

stored! {
    struct Activity {
        doing: Doing,
        target: Someone,
        range: Number,
        /// The one that it is winding up or channelling.
        ability: Option<String>,
        /// Otherwise, the row of its tactics that it last followed.
        tactic: u32,
        pulse: u16,
        at_point: bool,
        point: Point,
        timer: Timer,
        free_since: Time,
        attack_rate: Number,
        rests_until: Time,
        detour: i8,
    }
}

stored! {
    /// It has one or the other.
    struct Timer { due: Time, paused_with: Time }
}

stored! {
    struct Ability (id: String) {
        cooldown: Timer,
        charges_spent: u32,
        /// It is not among the definition's `abilities`, nor only a card of its deck.
        gained: bool,
        lost: bool,
        card: bool,
        /// Whether it was last granted or revoked.
        granted: Option<bool>,
    }
}

stored! { struct Tactic (ability: String) { target: Someone, looks_again: Time } }

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::battle) enum Given {
    #[default]
    ByEffect,
    AtStart,
    AsItem,
    ByAura,
}

stored! {
    struct Status (instance: u64, id: String, revision: u32, source: u32) {
        given: Given,
        inactive: bool,
        stacks: u32,
        /// When it ends on its own clock, or the boundaries that it has left.
        ends: Deadline,
        applied_at: Time,
        applied_step: u64,
        /// When each of its interval triggers fires next, in firing order.
        intervals: Vec<Time>,
        params: Vec<(String, Number)>,
        shield: Number,
        strength: Number,
        later_taunts: u16,
        /// The effect whose `custom_data` it has.
        custom_data: Option<Effect>,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::battle) enum Section {
    #[default]
    Ability,
    Status,
    Item,
    DamageType,
    Script,
}

stored! {
    /// An effect, by where it is written.
    #[derive(Eq, Hash)]
    struct Effect (revision: u32, section: Section, kind: String) {
        definition: String,
        /// Among the definition's effects of that `type`, from 0. Lists count as they are written, and those inside a
        /// list, an effect's own and then its `else`, count before it.
        place: u32,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::battle) enum Cause {
    Effect(Effect),
    Ability { id: String },
}

stored! {
    /// An effect whose own effects are still to run.
    struct Deferred (id: u64, effect: Effect, actor: u32) {
        target: Someone,
        scope: Option<Box<Scope>>,
        /// The status's params and then the `let` names around the effect, as they are written.
        values: Vec<Number>,
    }
}

stored! {
    struct Scope {
        actor: Someone,
        target: Someone,
        holder: Someone,
        source: Someone,
        other: Someone,
        anchor: Someone,
        stood: Someone,
        instance: u64,
        duration: Number,
        stacks: u32,
        jump: u16,
        repetition: u16,
        pulse: u32,
        event: Event,
        point: Point,
        center: Option<Point>,
        direct: bool,
        aimed: bool,
    }
}

stored! { struct Event { cause: Option<Cause>, amount: Number, detail: Number, critical: bool, direct: bool } }

stored! {
    struct Projectile (deferred: Deferred) {
        from: Point,
        to: Point,
        length: Number,
        flown_before: Number,
        swept: Number,
        speed: Number,
        radius: Number,
        launched_at: Time,
        /// The numbers of the units, in order.
        pierced: Vec<u32>,
    }
}

stored! { struct TimedEffect (deferred: Deferred) { point: Point, radius: Number, shape: crate::map::AreaShape, beat: Deadline, ends: Deadline, pulse: u32 } }

pub(in crate::battle) fn deadline(time: Time) -> Deadline {
    (time != Time::NEVER).then_some(time)
}

/// A definition that a state names, and the revision of it if that is not simply the latest.
pub(in crate::battle) type Mention<'a> = (Kind, &'a str, Option<u32>);

impl State {
    pub fn mentions<'a>(&'a self, mut visit: impl FnMut(Mention<'a>)) {
        for unit in &self.units {
            visit((Kind::Unit, &unit.definition, None));
            unit.original.iter().for_each(|original| visit((Kind::Unit, original, None)));
            unit.base_stats.iter().for_each(|(stat, _)| visit((Kind::Stat, stat, None)));
            let gained = unit.abilities.iter().filter(|ability| ability.gained || ability.granted.is_some());
            gained.for_each(|ability| visit((Kind::Ability, &ability.id, None)));
            unit.cards.iter().for_each(|card| visit((Kind::Ability, &card.id, None)));
            for status in &unit.statuses {
                let kind = if status.given == Given::AsItem { Kind::Item } else { Kind::Status };
                visit((kind, &status.id, Some(status.revision)));
                status.custom_data.iter().for_each(|effect| visit(effect.mention()));
            }
        }
        let terrains = self.cell_changes.iter().filter_map(|change| change.terrain.as_deref());
        terrains.for_each(|terrain| visit((Kind::Status, terrain, None)));
        self.orders.iter().for_each(|order| visit((Kind::Ability, &order.ability, None)));
        let projectiles = self.projectiles.iter().map(|projectile| &projectile.deferred);
        for deferred in
            projectiles.chain(self.timed_effects.iter().map(|timed_effect| &timed_effect.deferred))
        {
            visit(deferred.effect.mention());
            match deferred.scope.as_ref().and_then(|scope| scope.event.cause.as_ref()) {
                Some(Cause::Effect(effect)) => visit(effect.mention()),
                Some(Cause::Ability { id }) => visit((Kind::Ability, id, None)),
                None => {}
            }
        }
    }
}

impl Effect {
    fn mention(&self) -> Mention<'_> {
        let kind = match self.section {
            Section::Ability => Kind::Ability,
            Section::Status => Kind::Status,
            Section::Item => Kind::Item,
            Section::DamageType => Kind::DamageType,
            Section::Script => Kind::Scenario,
        };
        (kind, &self.definition, Some(self.revision))
    }
}
