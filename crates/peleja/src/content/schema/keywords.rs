//! The keywords of each field, and what they stand for.

use super::Shape;
use crate::content::model::*;
use crate::content::read::Node;
use crate::content::warnings::Code;

pub(crate) struct Keywords<T: 'static> {
    pub words: &'static [&'static str],
    pub meanings: &'static [T],
}

impl<T: Copy> Keywords<T> {
    pub const fn shape(&self) -> Shape {
        Shape::Keyword(self.words)
    }

    pub fn meaning(&self, node: &Node) -> Option<T> {
        let text = node.text()?;
        self.words.iter().position(|word| *word == text).map(|place| self.meanings[place])
    }

    /// The first word that has this meaning.
    pub fn word(&self, meaning: T) -> &'static str
    where
        T: PartialEq,
    {
        self.meanings.iter().position(|other| *other == meaning).map_or("", |place| self.words[place])
    }

    /// The meaning of the field `key` of `node`.
    pub fn of(&self, node: &Node, key: &str) -> Option<T> {
        self.meaning(node.get(key)?)
    }
}

macro_rules! keywords {
    ($($(#[$doc:meta])* $name:ident: $meaning:ty { $($word:literal => $value:expr),* $(,)? })*) => {$(
        $(#[$doc])*
        pub(crate) const $name: Keywords<$meaning> = Keywords { words: &[$($word),*], meanings: &[$($value),*] };
    )*};
}
pub(crate) use keywords;

/// An effect's `target`, when it is a word.
#[derive(Clone, Copy)]
pub(crate) enum Whom {
    Reached,
    Oneself,
    Source,
    Other,
    Owner,
    Everyone(Side),
}

keywords! {
    MODE: Mode { "turns" => Mode::Turns, "realtime" => Mode::Realtime }
    HOST_MOVES: bool { "engine" => false, "host" => true }
    ENDLESS: bool { "last_team" => false, "never" => true }
    ROUNDING: Rounding {
        "ceil" => Rounding::Ceil, "floor" => Rounding::Floor, "round" => Rounding::Round, "none" => Rounding::None,
    }
    OPERATION: Operation {
        "add" => Operation::Add, "add_percent" => Operation::AddPercent,
        "multiply" => Operation::Multiply, "override" => Operation::Override,
    }
    ORPHANS_FIZZLE: bool { "land" => false, "fizzle" => true }
    TURN_ORDER: TurnOrder { "each_round" => TurnOrder::EachRound, "once" => TurnOrder::Once, "gauge" => TurnOrder::Gauge }
    BOUNDARY: Boundary {
        "start_round" => Boundary::StartRound, "start_activation" => Boundary::StartActivation,
        "end_activation" => Boundary::EndActivation, "end_round" => Boundary::EndRound,
    }
    COUNTED_BOUNDARY: Option<Boundary> {
        "none" => None, "unspecified" => None,
        "start_round" => Some(Boundary::StartRound), "start_activation" => Some(Boundary::StartActivation),
        "end_activation" => Some(Boundary::EndActivation), "end_round" => Some(Boundary::EndRound),
    }
    COUNTS_ON_SOURCE: bool { "holder" => false, "source" => true }
    STACKING: Stacking {
        "add" => Stacking::Add, "replace" => Stacking::Replace,
        "highest" => Stacking::Highest, "independent" => Stacking::Independent,
    }
    DURATION_REAPPLY: DurationReapply {
        "preserve" => DurationReapply::Preserve, "refresh" => DurationReapply::Refresh,
        "replace" => DurationReapply::Replace, "extend" => DurationReapply::Extend,
        "maximum" => DurationReapply::Maximum,
    }
    SHIELD_REAPPLY: ShieldReapply {
        "replace" => ShieldReapply::Replace, "add" => ShieldReapply::Add, "highest" => ShieldReapply::Highest,
    }
    /// An influence's `scope`.
    IS_TAKEN: bool { "actor" => false, "target" => true }
    REACTION: Occasion {
        "applied" => Occasion::Applied, "expired" => Occasion::Expired, "removed" => Occasion::Removed,
        "damage_taken" => Occasion::DamageTaken, "damage_dealt" => Occasion::DamageDealt,
        "healed" => Occasion::Healed, "kill" => Occasion::Kill, "death" => Occasion::Death,
        "battle_start" => Occasion::BattleStart, "ability_used" => Occasion::AbilityUsed,
        "hit_taken" => Occasion::HitTaken, "hit_dealt" => Occasion::HitDealt,
        "dodged" => Occasion::Dodged, "missed" => Occasion::Missed,
        "card_drawn" => Occasion::CardDrawn, "card_played" => Occasion::CardPlayed,
        "card_discarded" => Occasion::CardDiscarded, "card_exhausted" => Occasion::CardExhausted,
        "card_created" => Occasion::CardCreated, "deck_shuffled" => Occasion::DeckShuffled,
        "entered_cell" => Occasion::EnteredCell, "enemy_leaves" => Occasion::EnemyLeaves,
    }
    INTERCEPTION: Occasion {
        "damage_taken" => Occasion::BeforeDamageTaken, "damage_dealt" => Occasion::BeforeDamageDealt,
        "healed" => Occasion::BeforeHealed, "status" => Occasion::BeforeStatus, "death" => Occasion::BeforeDeath,
    }
    WHOM: Whom {
        "target" => Whom::Reached, "self" => Whom::Oneself, "source" => Whom::Source, "other" => Whom::Other,
        "owner" => Whom::Owner,
        "all_enemies" => Whom::Everyone(Side::Enemies), "all_allies" => Whom::Everyone(Side::Allies),
    }
    ONE_UNIT: Whom { "target" => Whom::Reached, "self" => Whom::Oneself, "source" => Whom::Source, "other" => Whom::Other }
    ON_MAX_CHANGE: OnMaxChange {
        "keep" => OnMaxChange::Keep, "gain" => OnMaxChange::Gain, "shift" => OnMaxChange::Shift, "scale" => OnMaxChange::Scale,
    }
    SIDE: Side { "enemies" => Side::Enemies, "allies" => Side::Allies, "all" => Side::All }
    /// Whether a selector picks the living, and the dead.
    STATE: (bool, bool) { "alive" => (true, false), "dead" => (false, true), "any" => (true, true) }
    SLOT: Slot { "offensive" => Slot::Offensive, "defensive" => Slot::Defensive, "utility" => Slot::Utility }
    TARGETING: Targeting {
        "enemy" => Targeting::Enemy, "ally" => Targeting::Ally, "self" => Targeting::Oneself,
        "point" => Targeting::Point, "dead_ally" => Targeting::DeadAlly, "dead_enemy" => Targeting::DeadEnemy,
    }
    MOVEMENT: Movement {
        "approach" => Movement::Approach, "hold" => Movement::Hold, "keep_distance" => Movement::KeepDistance,
        "flee" => Movement::Flee, "go_to" => Movement::GoTo, "advance" => Movement::Advance,
    }
    WHEN_HIT: WhenHit { "keep" => WhenHit::Keep, "look" => WhenHit::Look, "retaliate" => WhenHit::Retaliate }
    UNIT_ROLE: UnitRole { "player" => UnitRole::Player, "enemy" => UnitRole::Enemy, "boss" => UnitRole::Boss }
    WARNING: Code {
        "percent_multiplier" => Code::PercentMultiplier, "flat_percent_speed" => Code::FlatPercentSpeed,
        "seconds_with_boundary" => Code::SecondsWithBoundary, "short_cooldown" => Code::ShortCooldown,
        "short_interval" => Code::ShortInterval, "skipped_boundary" => Code::SkippedBoundary,
        "clamped_resistance" => Code::ClampedResistance, "effect_amount_heals" => Code::EffectAmountHeals,
        "tag_never_given" => Code::TagNeverGiven, "missing_catalyst" => Code::MissingCatalyst,
        "endless_stun" => Code::EndlessStun, "rounded_periodic" => Code::RoundedPeriodic,
        "when_on_self" => Code::WhenOnSelf, "position_in_turns" => Code::PositionInTurns, "unused" => Code::Unused,
        "unknown_place" => Code::UnknownPlace,
    }
}
