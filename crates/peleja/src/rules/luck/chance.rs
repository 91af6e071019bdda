//! Every draw that the rules make. A [`LuckOverride`] can answer in place of the seeded streams.

use std::ops::Range;

use crate::dice::Dice;
use crate::number::{Number, SCALE};
use crate::rules::{Clock, Engine, Fallible, Fault, Record, Space, World};
use crate::state::{Purpose, Scope, Who};

/// What a game master says the luck was. Whatever it leaves out is drawn as usual.
#[derive(Clone, Debug, Default)]
pub(crate) struct RuledLuck {
    /// Totals, the next one last.
    pub rolls: Vec<u32>,
    pub critical: Option<bool>,
    /// The places of the rolls that have it.
    pub advantage: Vec<u32>,
    pub disadvantage: Vec<u32>,
    pub rolls_made: u32,
}

impl RuledLuck {
    /// Changes the dice of the next roll as they were ruled, and gives its total if that was.
    #[cold]
    fn next_roll(&mut self, dice: &mut Dice) -> Option<u32> {
        let has = |places: &[u32]| places.contains(&self.rolls_made);
        if has(&self.advantage) != has(&self.disadvantage) {
            *dice = dice.with_one_more_chance(has(&self.advantage));
        }
        self.rolls_made += 1;
        self.rolls.pop()
    }
}

#[derive(Clone, Debug)]
pub(crate) enum LuckOverride {
    Ruled(RuledLuck),
    /// What the script leaves out is explored.
    Explored(crate::rules::Exploration, RuledLuck),
}

/// The critical draw of one run of a damage effect, made when the first unit needs it: the range that it is known to
/// lie in. That is one number wide, except in a preview, which narrows it as each unit's chance asks.
#[derive(Clone, Default)]
pub(crate) struct SharedDraw(Option<Range<i64>>);

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[cfg_attr(for_speed, inline(always))]
    fn below(&mut self, unit: Who, purpose: Purpose, bound: u64) -> u64 {
        self.world.state.luck[unit].below(purpose, bound)
    }

    /// Whether a number from 0 up to a million is under `chance` millionths. It is drawn unless it has been.
    #[cfg_attr(for_speed, inline(always))]
    fn is_under(&mut self, unit: Who, purpose: Purpose, chance: Number, draw: &mut SharedDraw) -> bool {
        if chance <= Number::ZERO {
            return false;
        }
        if let Some(LuckOverride::Explored(exploration, _)) = self.world.work.luck_override.as_deref_mut() {
            return exploration.is_under(chance.0, draw.0.get_or_insert(0..SCALE));
        }
        let drawn = match &draw.0 {
            Some(range) => range.start,
            None => self.below(unit, purpose, SCALE as u64) as i64,
        };
        draw.0 = Some(drawn..drawn + 1);
        drawn < chance.0
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn happens(&mut self, unit: Who, chance: Number) -> bool {
        self.is_under(unit, Purpose::Chance, chance, &mut SharedDraw::default())
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn is_critical(&mut self, actor: Who, chance: Number, shared: &mut SharedDraw) -> bool {
        if let Some(LuckOverride::Ruled(script) | LuckOverride::Explored(_, script)) =
            self.world.work.luck_override.as_deref()
            && let Some(called) = script.critical
        {
            return called;
        }
        self.is_under(actor, Purpose::Critical, chance, shared)
    }

    /// One of `options`, which is not 0, with equal chances.
    #[inline]
    pub fn choose(&mut self, unit: Who, options: u64) -> u64 {
        match self.world.work.luck_override.as_deref_mut() {
            Some(LuckOverride::Explored(exploration, _)) => {
                exploration.total(Dice::plain(1, options as u32)) as u64 - 1
            }
            _ => self.below(unit, Purpose::Choice, options),
        }
    }

    /// Whether a draw falls in a `share` of a `total`.
    #[inline]
    pub fn is_chosen(&mut self, unit: Who, share: u64, total: u64) -> bool {
        let signed = |count: u64| i64::try_from(count).unwrap_or(i64::MAX);
        match self.world.work.luck_override.as_deref_mut() {
            Some(LuckOverride::Explored(exploration, _)) => {
                exploration.is_under(signed(share), &mut (0..signed(total)))
            }
            _ => self.below(unit, Purpose::Choice, total) < share,
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn roll(&mut self, scope: &Scope, site: u32, mut dice: Dice) -> Fallible<u32> {
        let Scope { actor, effect, .. } = *scope;
        self.spend(dice.count)?;
        let ruled = match self.world.work.luck_override.as_deref_mut() {
            Some(LuckOverride::Explored(exploration, script)) => {
                script.next_roll(&mut dice).or_else(|| Some(exploration.total(dice)))
            }
            Some(LuckOverride::Ruled(script)) => script.next_roll(&mut dice),
            None => None,
        };
        let total = match ruled {
            Some(total) if dice.can_show(total) => total,
            Some(_) => return Err(Fault::ImpossibleRoll),
            None => {
                let World { state, work, .. } = &mut *self.world;
                let luck = &mut state.luck[actor];
                dice.throw(&mut work.dice, || 1 + luck.below(Purpose::Dice, dice.sides.into()) as u32)
            }
        };
        self.record(|_| Record::Rolled { actor, target: Who::NOBODY, dice, total, effect, site });
        Ok(total)
    }
}
