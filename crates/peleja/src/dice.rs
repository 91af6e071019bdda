//! Dice: what a roll is made of, and what it can show.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::limits;

/// The dice of one roll. It prints and serialises as formulas write it, such as `4d6kh3` or `1d6!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub(crate) count: u32,
    pub(crate) sides: u32,
    pub(crate) keep: Keep,
    /// A die that shows its highest face is thrown again, and the faces are added.
    pub(crate) explodes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    All,
    Highest(u16),
    Lowest(u16),
}

impl Dice {
    pub(crate) fn plain(count: u32, sides: u32) -> Self {
        Self { count, sides, keep: Keep::All, explodes: false }
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.keep == Keep::All && !self.explodes
    }

    /// How many dice count towards the total, which is also the least that it can be.
    pub fn least(&self) -> u32 {
        match self.keep {
            Keep::All => self.count,
            Keep::Highest(kept) | Keep::Lowest(kept) => self.count.min(kept.into()),
        }
    }

    /// The greatest total.
    pub fn most(&self) -> u32 {
        self.least().saturating_mul(self.most_of_one())
    }

    pub(crate) fn throws_of_one(&self) -> u32 {
        if self.explodes { 1 + limits::EXPLOSIONS } else { 1 }
    }

    fn most_of_one(&self) -> u32 {
        self.sides * self.throws_of_one()
    }

    /// Whether the total can come up. An exploding die does not stop on its highest face, so `1d6!` cannot show 6.
    pub fn can_show(&self, total: u32) -> bool {
        let kept = self.least();
        let is_reachable = match kept {
            _ if !self.explodes => true,
            1 => !total.is_multiple_of(self.sides) || total == self.most(),
            // Each such die is odd, unless it has exploded as often as it can.
            _ if self.sides == 2 => total % 2 == kept % 2 || total > self.most_of_one(),
            _ => true,
        };
        (kept..=self.most()).contains(&total) && is_reachable
    }

    /// The total of these faces, if they are exactly one roll. An exploding die's faces follow one another.
    pub fn total_of(&self, faces: &[u32]) -> Option<u32> {
        let mut left = faces.iter().copied();
        let mut are_enough = true;
        let total = self.throw(&mut Vec::new(), || {
            let face = left.next().filter(|face| (1..=self.sides).contains(face));
            are_enough &= face.is_some();
            face.unwrap_or(0)
        });
        (are_enough && left.next().is_none()).then_some(total)
    }

    /// The total, with each face taken from `face`. `scratch` is for sorting the dice.
    #[cfg_attr(for_speed, inline(always))]
    pub(crate) fn throw(&self, scratch: &mut Vec<u32>, mut face: impl FnMut() -> u32) -> u32 {
        if self.is_plain() {
            return (0..self.count).fold(0, |total, _| face().saturating_add(total));
        }
        self.throw_each(scratch, face)
    }

    /// For dice that explode or are dropped.
    #[inline(never)]
    fn throw_each(&self, scratch: &mut Vec<u32>, mut face: impl FnMut() -> u32) -> u32 {
        let dice = (0..self.count).map(|_| {
            let mut value = 0;
            for _ in 0..self.throws_of_one() {
                let shown = face();
                value += shown;
                if shown < self.sides {
                    break;
                }
            }
            value
        });
        if self.keep == Keep::All {
            return dice.fold(0, u32::saturating_add);
        }
        scratch.clear();
        scratch.extend(dice);
        self.drop_unkept(scratch);
        scratch.iter().copied().fold(0, u32::saturating_add)
    }

    /// With one more die, of which the worst is dropped; or the best, for a disadvantage. On a roll that already drops
    /// dice the other way, it cancels one of those.
    pub(crate) fn with_one_more_chance(self, is_advantage: bool) -> Self {
        let kept = self.least();
        let keep = if is_advantage { Keep::Highest(kept as u16) } else { Keep::Lowest(kept as u16) };
        match self.count - kept {
            dropped if dropped == 0 || self.keep == keep => Self { count: self.count + 1, keep, ..self },
            1 => Self { count: kept, keep: Keep::All, ..self },
            _ => Self { count: self.count - 1, ..self },
        }
    }

    /// Leaves the dice that count, in a fixed order.
    pub(crate) fn drop_unkept(&self, dice: &mut Vec<u32>) {
        dice.sort_unstable();
        if matches!(self.keep, Keep::Highest(_)) {
            dice.reverse();
        }
        dice.truncate(self.least() as usize);
    }

    /// All but the count: `d6kh3`.
    pub(crate) fn kind(&self) -> String {
        let keep = match self.keep {
            Keep::All => String::new(),
            Keep::Highest(kept) => format!("kh{kept}"),
            Keep::Lowest(kept) => format!("kl{kept}"),
        };
        format!("d{}{}{keep}", self.sides, if self.explodes { "!" } else { "" })
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.count, self.kind())
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
