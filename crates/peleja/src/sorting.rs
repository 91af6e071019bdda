//! Stable sorting. The standard sort is compiled anew for each key, at several kilobytes each, so in a build for size
//! all keys share one.

use std::cmp::Ordering;

pub(crate) trait SortStably<T> {
    /// As `sort_by_key`.
    fn sort_stably<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> SortStably<T> for [T] {
    #[inline]
    fn sort_stably<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if cfg!(for_speed) { self.sort_by_key(key) } else { sort_by_places(self, key) }
    }
}

fn sort_by_places<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let swaps = swaps(items.len(), &|one, other| key(&items[one]).cmp(&key(&items[other])));
    swaps.into_iter().enumerate().for_each(|(place, with)| items.swap(place, with));
}

/// For each place in turn, the one to swap it with.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // What stood at an earlier place has been swapped away from it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
#[test]
fn sorting_by_places_equals_the_standard_sort() {
    let mut dice = fastrand::Rng::with_seed(1);
    for count in 0..200 {
        let mut items: Vec<(u8, usize)> = (0..count).map(|place| (dice.u8(..10), place)).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        sort_by_places(&mut items, |item| item.0);
        assert_eq!(items, expected);
    }
}
