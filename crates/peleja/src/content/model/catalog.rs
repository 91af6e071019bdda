//! Collections indexed by dense ids.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use foldhash::HashMap;

use crate::ids::{DenseId, no_such_row};

/// Values that are only ever appended.
#[derive(Clone, Debug)]
pub(crate) struct AppendList<Id, T> {
    values: Vec<T>,
    id: PhantomData<Id>,
}

impl<Id, T> Default for AppendList<Id, T> {
    fn default() -> Self {
        Self { values: Vec::new(), id: PhantomData }
    }
}

impl<Id: DenseId, T> AppendList<Id, T> {
    pub fn push(&mut self, value: T) -> Id {
        self.values.push(value);
        Id::at(self.values.len() - 1)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.values.len()
    }

    #[inline]
    pub fn get(&self, id: Id) -> Option<&T> {
        self.values.get(id.index())
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn run(&self, start: u32, end: u32) -> &[T] {
        self.values.get(start as usize..end as usize).unwrap_or_else(|| no_such_row())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Id, &T)> {
        self.values.iter().enumerate().map(|(index, value)| (Id::at(index), value))
    }
}

impl<Id: DenseId, T> Index<Id> for AppendList<Id, T> {
    type Output = T;

    #[cfg_attr(for_speed, inline(always))]
    fn index(&self, id: Id) -> &T {
        self.values.get(id.index()).unwrap_or_else(|| no_such_row())
    }
}

impl<Id: DenseId, T> IndexMut<Id> for AppendList<Id, T> {
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.values[id.index()]
    }
}

/// Values with names. The map only answers look-ups; nothing depends on its order.
#[derive(Clone, Debug)]
pub(crate) struct Catalog<Id, T> {
    values: AppendList<Id, T>,
    names: Vec<Arc<str>>,
    ids: HashMap<Arc<str>, Id>,
}

impl<Id, T> Default for Catalog<Id, T> {
    fn default() -> Self {
        Self { values: AppendList::default(), names: Vec::new(), ids: HashMap::default() }
    }
}

impl<Id: DenseId, T> Catalog<Id, T> {
    /// The id of `name`, which gets a default value if it is new.
    pub fn intern(&mut self, name: &str) -> Id
    where
        T: Default,
    {
        self.ids.get(name).copied().unwrap_or_else(|| {
            let id = self.values.push(T::default());
            let name = Arc::<str>::from(name);
            self.names.push(name.clone());
            self.ids.insert(name, id);
            id
        })
    }

    /// Loading composes the accents of names, and a host may not have.
    pub fn id(&self, name: &str) -> Option<Id> {
        self.ids.get(name).or_else(|| self.ids.get(&*crate::content::composed(name))).copied()
    }

    #[inline]
    pub fn name(&self, id: Id) -> &str {
        &self.names[id.index()]
    }

    /// A copy that takes no allocation.
    pub fn shared_name(&self, id: Id) -> Arc<str> {
        self.names[id.index()].clone()
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names.iter().map(|name| &**name)
    }
}

impl<Id, T> std::ops::Deref for Catalog<Id, T> {
    type Target = AppendList<Id, T>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.values
    }
}

impl<Id: DenseId, T> Index<Id> for Catalog<Id, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id) -> &T {
        &self.values[id]
    }
}

impl<Id: DenseId, T> IndexMut<Id> for Catalog<Id, T> {
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.values[id]
    }
}
