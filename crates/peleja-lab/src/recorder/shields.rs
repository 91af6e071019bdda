//! Whose points each shield holds. Several units can add to one instance, and a hit spends the oldest points first.

use std::collections::{BTreeMap, VecDeque};

/// Some of a shield's points, in millionths, and the number of the unit that gave them.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub giver: usize,
    pub points: u128,
}

#[derive(Default)]
pub(super) struct Shields {
    /// By instance, oldest first. A shield that no effect has touched is not here: it is all its source's.
    shares: BTreeMap<u64, VecDeque<Share>>,
    /// The lists of shields that have ended, kept for their memory.
    spare: Vec<VecDeque<Share>>,
}

impl Shields {
    pub fn clear(&mut self) {
        self.spare.extend(std::iter::from_fn(|| Some(self.shares.pop_last()?.1)));
    }

    pub fn forget(&mut self, instance: u64) {
        self.spare.extend(self.shares.remove(&instance));
    }

    /// An effect has left the shield with `kept` of its earlier points, and with `given`.
    pub fn give(&mut self, instance: u64, holder: usize, kept: u128, given: Share) {
        let shares = self.shares.entry(instance).or_insert_with(|| {
            let mut shares = self.spare.pop().unwrap_or_default();
            shares.clear();
            // Points from before any effect are those of a starting status.
            shares.extend((kept > 0).then_some(Share { giver: holder, points: kept }));
            shares
        });
        let had: u128 = shares.iter().map(|share| share.points).sum();
        let mut replaced = had.saturating_sub(kept);
        while let Some(taken) = take_oldest(shares, replaced) {
            replaced -= taken.points;
        }
        shares.push_back(given);
    }

    /// Takes the oldest share, or as much of it as is `wanted`.
    pub fn spend(&mut self, instance: u64, source: usize, wanted: u128) -> Option<Share> {
        match self.shares.get_mut(&instance) {
            Some(shares) => take_oldest(shares, wanted),
            None => (wanted > 0).then_some(Share { giver: source, points: wanted }),
        }
    }
}

fn take_oldest(shares: &mut VecDeque<Share>, wanted: u128) -> Option<Share> {
    while shares.pop_front_if(|oldest| oldest.points == 0).is_some() {}
    let oldest = shares.front_mut().filter(|_| wanted > 0)?;
    let points = oldest.points.min(wanted);
    oldest.points -= points;
    Some(Share { giver: oldest.giver, points })
}
