//! What one tick's movement pass learns about the next, so that units standing still cost almost nothing.
//!
//! All of it is a shortcut: with none of it, a tick looks at every unit and comes to the same result.

use crate::content::model::Traits;
use crate::ids::{DenseId, StatId};
use crate::number::Time;
use crate::rules::View;
use crate::state::{BLOCK, Life, News, Who, mask_of, places_in};

#[derive(Clone, Debug, Default)]
pub(super) struct RollCall {
    /// Masks of every unit that may have something to release or decide in the next tick, if `is_complete`.
    pub called: Vec<u64>,
    pub is_complete: bool,
    /// The walkers whose distances need measuring in this tick.
    pub astir: Vec<Who>,
    /// The units whose targets may have been lost in this tick.
    pub bereft: Vec<Who>,
    /// Masks of the units that have walked or decided since the last movement pass.
    restless: Vec<u64>,
    news: Vec<News>,
    /// False if something has happened that `news` may lack.
    is_informed: bool,
}

#[inline(always)]
fn include(masks: &mut [u64], unit: Who, included: bool) {
    if let Some(mask) = masks.get_mut(unit.index() / BLOCK) {
        *mask |= u64::from(included) << (unit.index() % BLOCK);
    }
}

impl RollCall {
    #[inline]
    pub fn distrust(&mut self) {
        (self.is_complete, self.is_informed) = (false, false);
    }

    #[inline(always)]
    pub fn call_if(&mut self, unit: Who, called: bool) {
        include(&mut self.called, unit, called);
    }

    #[inline(always)]
    pub fn stir(&mut self, unit: Who) {
        include(&mut self.restless, unit, true);
    }

    #[inline(always)]
    pub fn tell(&mut self, unit: Who, item: News) {
        match self.news.get_mut(unit.index()) {
            Some(news) => news.add(item),
            None => self.is_informed = false,
        }
    }

    /// Finds who is astir or bereft, and who wakes by `next`. The news is then old.
    #[inline(never)]
    pub fn take(&mut self, view: &View, next: Time) {
        let intents = &*view.state.intents;
        let unreported = Traits::live_stat(StatId::RADIUS)
            | if view.work.disturbed { Traits::UNTARGETABLE } else { Traits::NONE };
        if !self.is_informed || self.news.len() != intents.len() || view.content.traits.has_any(unreported) {
            self.assume_the_worst(view);
        }
        self.astir.clear();
        self.bereft.clear();
        let news = self.news.as_slice();
        let Some(last) = news.len().checked_sub(1) else { return };
        let masks = self.called.iter_mut().zip(&mut self.restless);
        for ((intents, (called, restless)), first) in intents.chunks(BLOCK).zip(masks).zip((0..).step_by(BLOCK)) {
            // Times are never negative, and an unsigned comparison goes into a mask in one instruction.
            *called = mask_of(intents, |intent| (intent.wake.0 as u64) < next.0 as u64 + 1);
            let heard = mask_of(intents, |intent| news[intent.target.index().min(last)].matters_to(intent.doing));
            for place in places_in(heard | std::mem::take(restless)) {
                let (unit, intent) = (Who::at(first + place), &intents[place]);
                if news[intent.target.index().min(last)].has(News::LOST) {
                    *called |= 1 << place;
                    self.bereft.push(unit);
                }
                if intent.is_walking() {
                    self.astir.push(unit);
                }
            }
        }
        self.news.fill(News::default());
        (self.is_complete, self.is_informed) = (true, true);
    }

    #[inline(never)]
    fn assume_the_worst(&mut self, view: &View) {
        let units = &*view.state.units;
        self.news.clear();
        self.news.extend(units.iter().map(|unit| {
            let mut news = News::MOVED;
            if unit.life != Life::Alive || unit.traits.has_any(Traits::UNTARGETABLE) {
                news.add(News::LOST);
            }
            news
        }));
        self.called.resize(units.len().div_ceil(BLOCK), 0);
        self.restless.clear();
        self.restless.resize(self.called.len(), 0);
    }
}
