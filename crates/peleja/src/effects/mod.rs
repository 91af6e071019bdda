//! The kinds of effect. Each has one file, with its fields, compiled form, checks, rule and words side by side.
//!
//! To add one, write a [`Kind`], name it in `kinds!` below, and put its phrases in the two catalogues. The schema, the
//! field reference and the columns of spreadsheets follow. What all effects share (`target`, `condition`, `chance`,
//! `repeat` and `else`) is in `content/compile/effect.rs` and `rules/effects`.

mod apply_status;
mod area;
mod card_pick;
mod chain;
mod create_cards;
mod damage;
mod delay;
mod equip;
mod extent;
mod extra_action;
mod grant_ability;
mod group;
mod instance_filter;
mod interception;
mod modify_cards;
mod modify_cooldown;
mod modify_status;
mod modify_turn;
mod move_cards;
mod projectile;
mod push;
mod remove_status;
mod resources;
mod revive;
mod set_terrain;
mod sides;
mod summon;
mod teleport;
mod transfer_status;
mod transform;
mod use_ability;
mod zone;

pub(crate) use apply_status::ApplyStatus;
pub(crate) use area::Area;
use chain::Chain;
use create_cards::{CopyCards, CreateCards};
pub(crate) use damage::Damage;
pub(crate) use delay::Delay;
use equip::{Equip, Unequip};
use extent::EXTENT;
pub(crate) use extent::Extent;
use extra_action::ExtraAction;
use grant_ability::{GrantAbility, RevokeAbility};
use group::Group;
pub(crate) use instance_filter::{GivenBy, InstanceFilter};
use interception::{Cancel, Change, Dodge, Redirect};
use modify_cards::ModifyCards;
use modify_cooldown::ModifyCooldown;
pub(crate) use modify_status::ModifyStatus;
use modify_turn::ModifyTurn;
use move_cards::{DiscardCards, DrawCards, MoveCards};
pub(crate) use projectile::{Motion, Projectile};
use push::Push;
use remove_status::{Dispel, Remove};
pub(crate) use remove_status::{Removal, RemovalOrder};
pub(crate) use resources::{Heal, ModifyResource};
pub(crate) use revive::Revive;
use set_terrain::SetTerrain;
use sides::{ChangeTeam, Leave};
use summon::Summon;
use teleport::{Dash, Teleport};
use transfer_status::{CopyStatus, MoveStatus};
use transform::Transform;
use use_ability::UseAbility;
use zone::Zone;

// What the files here take with `use super::*`.
use crate::content::compile::{Bound, Compiler, Context};
use crate::content::model::*;
use crate::content::read::{Entry, Node};
use crate::content::schema::effects::{
    AFFECTS, AMOUNT, BONUS, COMMON, IGNORES, INNER, PREFER, RESOURCE, WHERE,
};
use crate::content::schema::keywords::{Keywords, keywords};
use crate::content::schema::maps::AT;
use crate::content::schema::{EFFECTS, Field, NAMES, Object, Shape, TAG_FILTER, Union, optional, required};
use crate::formula::{Formula, Role, Visibility};
use crate::ids::*;
use crate::limits;
use crate::messages::message;
use crate::number::{Number, Time};
use crate::rules::{Clock, Deed, Engine, Fallible, Limit, Reached, Record, SharedDraw, Space, Topic};
use crate::state::{Scope, Who};
#[cfg(feature = "words")]
use crate::words::tooltips::{
    Clause, Party, Whom, Writer, is_figure, is_truth, negated, nonzero, phrase, spaced, whole,
};
#[cfg(feature = "words")]
use crate::{content::Defined, formula::Variable};

const ONE: Formula = Formula::Constant(Number::ONE);

/// One kind of effect, compiled.
pub(crate) trait Kind: Sized {
    /// Its `type`, and the fields that content may write for it.
    const FIELDS: Object;
    /// Whether its `target` is `self` unless it names one.
    const ACTS_ON_ONESELF: bool = false;
    /// Whether its `at` is a place on the field. That of an effect on cards is a place in a pile.
    const IS_AIMED_AT_PLACES: bool = false;

    /// Checks and compiles what was written. The shapes of the fields are already checked.
    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self>;

    /// Acts on the scope's target. `draw` is shared by all the units that this run of the effect reaches.
    fn run<C: Clock, S: Space>(
        &self,
        engine: &mut Engine<C, S>,
        scope: &Scope,
        draw: &mut SharedDraw,
    ) -> Fallible;

    /// Its part of a tooltip.
    #[cfg(feature = "words")]
    fn describe(&self, writer: &Writer, whom: &Whom) -> Clause;

    /// A reload looks through these for what a battle still needs.
    fn formulas(&self) -> Vec<&Formula>;

    /// Its `effects`.
    fn inner(&self) -> EffectList {
        EffectList::default()
    }

    /// The resource that it changes.
    fn resource(&self) -> Option<ResourceId> {
        None
    }

    /// Whether it must name its `target` in a trigger that has no obvious one.
    fn needs_a_target(_node: &Node) -> bool {
        true
    }

    /// Whether it reaches a point, or a unit that is dead, hidden or immune. `None` leaves that to the usual rule.
    fn reaches<C: Clock, S: Space>(&self, _engine: &Engine<C, S>, _scope: &Scope) -> Option<bool> {
        None
    }
}

/// Declares [`EffectKind`], and passes each of its methods on to the [`Kind`].
macro_rules! kinds {
    ($($name:ident($held:ty)),* $(,)?) => {
        #[derive(Clone, Debug)]
        #[repr(u8)]
        pub(crate) enum EffectKind {
            $($name($held)),*
        }

        pub(crate) const EFFECT: Union = Union { name: "effect", members: &[$($name::FIELDS),*] };

        impl EffectKind {
            pub fn read(name: &str, compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<Self> {
                $(if name == $name::FIELDS.name {
                    // Apart, so that each level of nested effects takes the stack of its own kind alone.
                    #[inline(never)]
                    fn read(compiler: &mut Compiler, node: &Node, context: Context<'_>) -> Option<EffectKind> {
                        Some(EffectKind::$name($name::read(compiler, node, context)?.into()))
                    }
                    return read(compiler, node, context);
                })*
                None
            }

            pub fn needs_a_target(name: &str, node: &Node) -> bool {
                $((name == $name::FIELDS.name && $name::needs_a_target(node)))||*
            }

            pub fn acts_on_oneself(name: &str) -> bool {
                $((name == $name::FIELDS.name && $name::ACTS_ON_ONESELF))||*
            }

            pub fn is_aimed_at_places(name: &str) -> bool {
                $((name == $name::FIELDS.name && $name::IS_AIMED_AT_PLACES))||*
            }

            /// Its `type`.
            pub fn name(&self) -> &'static str {
                match self { $(Self::$name(_) => $name::FIELDS.name),* }
            }

            /// Not inlined, so that an effect inside others pays on the stack only for the kinds around it.
            #[inline(never)]
            pub fn run<C: Clock, S: Space>(
                &self,
                engine: &mut Engine<C, S>,
                scope: &Scope,
                draw: &mut SharedDraw,
            ) -> Fallible {
                match self { $(Self::$name(kind) => kind.run(engine, scope, draw)),* }
            }

            pub fn reaches<C: Clock, S: Space>(&self, engine: &Engine<C, S>, scope: &Scope) -> Option<bool> {
                match self { $(Self::$name(kind) => kind.reaches(engine, scope)),* }
            }

            #[cfg(feature = "words")]
            pub fn describe(&self, writer: &Writer, whom: &Whom) -> Clause {
                match self { $(Self::$name(kind) => kind.describe(writer, whom)),* }
            }

            pub fn formulas(&self) -> Vec<&Formula> {
                match self { $(Self::$name(kind) => kind.formulas()),* }
            }

            pub fn inner(&self) -> EffectList {
                match self { $(Self::$name(kind) => kind.inner()),* }
            }

            pub fn resource(&self) -> Option<ResourceId> {
                match self { $(Self::$name(kind) => kind.resource()),* }
            }
        }
    };
}

// In the order of the field reference. The large ones are boxed, to keep every effect small.
kinds! {
    Damage(Damage),
    Heal(Heal),
    ModifyResource(ModifyResource),
    ApplyStatus(ApplyStatus),
    Remove(Remove),
    Dispel(Dispel),
    ModifyStatus(Box<ModifyStatus>),
    CopyStatus(Box<CopyStatus>),
    MoveStatus(Box<MoveStatus>),
    Area(Box<Area>),
    Chain(Box<Chain>),
    Projectile(Box<Projectile>),
    Group(Group),
    Delay(Delay),
    Zone(Box<Zone>),
    Summon(Box<Summon>),
    Revive(Revive),
    ChangeTeam(ChangeTeam),
    Leave(Leave),
    Equip(Equip),
    Unequip(Unequip),
    GrantAbility(GrantAbility),
    RevokeAbility(RevokeAbility),
    Transform(Box<Transform>),
    Push(Push),
    Teleport(Box<Teleport>),
    Dash(Box<Dash>),
    SetTerrain(Box<SetTerrain>),
    ModifyCooldown(Box<ModifyCooldown>),
    ExtraAction(ExtraAction),
    DrawCards(DrawCards),
    DiscardCards(Box<DiscardCards>),
    MoveCards(Box<MoveCards>),
    CreateCards(Box<CreateCards>),
    CopyCards(Box<CopyCards>),
    ModifyCards(Box<ModifyCards>),
    ModifyTurn(ModifyTurn),
    UseAbility(UseAbility),
    Dodge(Dodge),
    Change(Change),
    Cancel(Cancel),
    Redirect(Redirect),
}
