//! What one tick's movement pass learns about the next, so that units standing still cost almost nothing.
//!
//! All of it is a shortcut: with none of it, a tick looks at every unit and comes to the same result.

use crate::content::model::Traits;
use crate::ids::{DenseId, StatId};
use crate::number::Time;
use crate::rules::View;
use crate::state::{BLOCK, Intent, Life, News, Who, mask_of, places_in};

#[derive(Clone, Debug, Default)]
pub(super) struct RollCall {
    /// Masks of every unit that may have something to release or decide in the next tick, if `is_complete`.
    pub called: Vec<u64>,
    pub is_complete: bool,
    /// Masks of those whose distances need measuring: they have walked or decided, or their targets have moved.
    pub astir: Vec<u64>,
    /// The units whose targets may have been lost in this tick.
    pub bereft: Vec<Who>,
    news: Vec<News>,
    /// The union of `news`.
    all_news: News,
    /// False if something has happened that `news` may lack.
    is_informed: bool,
}

#[inline(always)]
fn include(masks: &mut [u64], unit: Who) {
    if let Some(mask) = masks.get_mut(unit.index() / BLOCK) {
        *mask |= 1 << (unit.index() % BLOCK);
    }
}

impl RollCall {
    #[inline]
    pub fn distrust(&mut self) {
        (self.is_complete, self.is_informed) = (false, false);
    }

    #[inline(always)]
    pub fn call(&mut self, unit: Who) {
        include(&mut self.called, unit);
    }

    #[inline(always)]
    pub fn stir(&mut self, unit: Who) {
        include(&mut self.astir, unit);
    }

    #[inline(always)]
    pub fn tell(&mut self, unit: Who, item: News) {
        self.all_news.add(item);
        match self.news.get_mut(unit.index()) {
            Some(news) => news.add(item),
            None => self.is_informed = false,
        }
    }

    /// Of each unit since the last movement pass began, or nothing if some may be missing.
    #[inline(always)]
    pub fn news(&self) -> &[News] {
        if self.is_informed { &self.news } else { &[] }
    }

    /// Finds who is astir or bereft, and who wakes by `next`. The news is then old.
    #[inline(never)]
    pub fn take(&mut self, view: &View, next: Time) {
        let intents = &*view.state.intents;
        let radii_vary = view.content.traits.has_any(Traits::live_stat(StatId::RADIUS));
        if !self.is_informed || self.news.len() != intents.len() || radii_vary || view.work.no_shortcuts {
            self.assume_the_worst(view);
        }
        self.bereft.clear();
        let news = self.news.as_slice();
        let Some(last) = news.len().checked_sub(1) else { return };
        let of_target = |intent: &Intent| news[intent.target.index().min(last)];
        let masks = self.called.iter_mut().zip(&mut self.astir);
        for (block, (intents, (called, astir))) in intents.chunks(BLOCK).zip(masks).enumerate() {
            let heard = if self.all_news == News::default() {
                0
            } else {
                mask_of(intents, |intent| of_target(intent).matters_to(intent.doing))
            };
            (*called, *astir) = (mask_of(intents, |intent| intent.wake <= next), *astir | heard);
            for place in places_in(if self.all_news.has(News::LOST) { heard } else { 0 }) {
                if of_target(&intents[place]).has(News::LOST) {
                    *called |= 1 << place;
                    self.bereft.push(Who::at(block * BLOCK + place));
                }
            }
        }
        // Something may have been moved after the projectiles flew, and they have yet to hear of it.
        let left = if self.is_informed { News::default() } else { News::MOVED };
        if std::mem::replace(&mut self.all_news, left) != News::default() {
            self.news.fill(left);
        }
        self.is_complete = !view.work.no_shortcuts;
        self.is_informed = !view.work.no_shortcuts;
    }

    /// Adds those who have been roused, or have lost their targets, since the movement pass.
    #[inline(never)]
    pub fn call_the_disturbed(&mut self, view: &View) {
        let (intents, time) = (&*view.state.intents, view.state.progress.time);
        self.is_complete &= self.news.len() == intents.len()
            && !view.content.traits.has_any(Traits::live_stat(StatId::RADIUS));
        if !self.is_complete {
            return;
        }
        let any_lost = self.all_news.has(News::LOST);
        for (intents, called) in intents.chunks(BLOCK).zip(&mut self.called) {
            *called |= mask_of(intents, |intent| intent.wake <= time);
            if any_lost {
                *called |= mask_of(intents, |intent| {
                    self.news.get(intent.target.index()).is_some_and(|news| news.has(News::LOST))
                });
            }
        }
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
        self.astir.clear();
        self.astir.resize(self.called.len(), 0);
        self.all_news.add(News::MOVED);
        self.all_news.add(News::LOST);
    }
}
