//! Peleja is a combat rules engine. A game's damage, statuses, abilities and units are written as data and
//! loaded as [`Content`]; a [`Battle`] plays them in turns or in real time. Every result is exact, and the same
//! on every platform.

#![warn(missing_docs)]

mod angle;
mod battle;
mod campaign;
mod clock;
mod content;
mod dice;
mod effects;
mod formula;
mod ids;
mod interruption;
mod limits;
mod map;
mod messages;
mod number;
mod players;
mod point;
mod rules;
mod sorting;
mod space;
mod state;
#[cfg(feature = "words")]
mod words;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryManual;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

pub use battle::{
    Ability, Absorption, Action, ActionsLeft, Activity, Aim, Battle, Card, CarriedCard, CarriedStatus, Cause,
    Change, Choice, Command, Dealt, Destination, Detail, Difference, Effect, Error, Event, EventKind,
    Expectation, Explanation, Failure, Forecast, Held, Input, Intention, Line, LiveStatuses, Loadout, Manner,
    Map, Mark, Mover, NamedPlace, Omission, Outcome, Patch, Performed, Playback, Preview, Progress,
    Projectile, RULES_REVISION, Refusal, Replay, Resource, RollPurpose, RollSite, Route, Rulings, Setup,
    Snapshot, Spawn, Spread, Stance, Stat, StatKey, Status, Target, Team, Terrain, Unit, UnitId, Zone,
};
#[doc(hidden)]
pub use battle::{Flowed, Session, Tallier};
pub use campaign::{Camp, Campaign, CampaignStep, Decision, Member, Pick};
pub use content::model::{Control, Mode, ParseControlError};
pub use content::{
    CampaignBattle, Content, Definition, Diagnostic, LoadError, Section, Sources, TeamEntry, Warning,
};
#[doc(hidden)]
pub use content::{editing, nearest_name};
pub use dice::Dice;
pub use interruption::interruptible;
pub use map::{AreaShape, Grid};
pub use messages::{Argument, ErrorText, Language, Message, ParseLanguageError};
#[doc(hidden)]
pub use messages::{Catalogue, Catalogues};
pub use number::{Number, ParseNumberError};
pub use players::{Advice, Considered, Suggestion};
pub use point::Point;
pub use rules::{Loss, Motion, Offer, Question, Reason, Stage, Topic, Travel, TurnChange};
pub use state::Focus;
#[doc(hidden)]
pub use state::mix;
#[cfg(feature = "words")]
pub use words::{Mention, Piece, RestText};
