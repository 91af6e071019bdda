//! Sets of tags.

use crate::ids::TagId;

/// The first 64 tags are bits, so that most games compare sets in one instruction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TagSet {
    first: u64,
    /// Sorted.
    rest: Vec<TagId>,
}

pub(crate) static NO_TAGS: TagSet = TagSet { first: 0, rest: Vec::new() };
/// The tags of acting at all, and of walking.
pub(crate) static ACTING: TagSet = TagSet { first: 1 << TagId::ACTION.0, rest: Vec::new() };
pub(crate) static MOVING: TagSet =
    TagSet { first: 1 << TagId::ACTION.0 | 1 << TagId::MOVE.0, rest: Vec::new() };

impl TagSet {
    pub fn insert(&mut self, tag: TagId) {
        if tag.0 < u64::BITS {
            self.first |= 1 << tag.0;
        } else if let Err(place) = self.rest.binary_search(&tag) {
            self.rest.insert(place, tag);
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.first == 0 && self.rest.is_empty()
    }

    #[inline]
    pub fn contains(&self, tag: TagId) -> bool {
        if tag.0 < u64::BITS { self.first >> tag.0 & 1 == 1 } else { self.rest.binary_search(&tag).is_ok() }
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        self.first & other.first != 0 || self.rest.iter().any(|&tag| other.contains(tag))
    }

    pub fn iter(&self) -> impl Iterator<Item = TagId> {
        (0..u64::BITS).map(TagId).filter(|&tag| self.contains(tag)).chain(self.rest.iter().copied())
    }
}

impl Extend<TagId> for TagSet {
    fn extend<I: IntoIterator<Item = TagId>>(&mut self, tags: I) {
        tags.into_iter().for_each(|tag| self.insert(tag));
    }
}

impl FromIterator<TagId> for TagSet {
    fn from_iter<I: IntoIterator<Item = TagId>>(tags: I) -> Self {
        let mut set = Self::default();
        set.extend(tags);
        set
    }
}

/// All of `required`, and none of `excluded`.
#[derive(Clone, Debug, Default)]
pub(crate) struct TagFilter {
    pub required: TagSet,
    pub excluded: TagSet,
}

impl TagFilter {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.required.is_empty() && self.excluded.is_empty()
    }

    #[inline]
    pub fn accepts(&self, tags: &TagSet) -> bool {
        self.accepts_union(tags, &NO_TAGS)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn accepts_union(&self, some: &TagSet, others: &TagSet) -> bool {
        self.required.first & !(some.first | others.first) == 0
            && self.required.rest.iter().all(|&tag| some.contains(tag) || others.contains(tag))
            && !self.excluded.intersects(some)
            && !self.excluded.intersects(others)
    }
}
