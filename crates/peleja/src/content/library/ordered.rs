//! Values by name, in the order that they came.

use std::rc::Rc;

use foldhash::HashMap;

/// The map only answers look-ups, so nothing that is compiled depends on its order.
#[derive(Debug)]
pub(crate) struct Ordered<T> {
    rows: Vec<(Rc<str>, T)>,
    places: HashMap<Rc<str>, usize>,
}

impl<T> Default for Ordered<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), places: HashMap::default() }
    }
}

impl<T> Ordered<T> {
    /// A name that is there already keeps its place.
    pub fn insert(&mut self, name: Rc<str>, value: T) {
        match self.place(&name) {
            Some(place) => self.rows[place].1 = value,
            None => {
                self.places.insert(name.clone(), self.rows.len());
                self.rows.push((name, value));
            }
        }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn place(&self, name: &str) -> Option<usize> {
        self.places.get(name).copied()
    }

    pub fn at(&self, place: usize) -> &(Rc<str>, T) {
        &self.rows[place]
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.place(name).map(|place| &self.rows[place].1)
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut T> {
        self.place(name).map(|place| &mut self.rows[place].1)
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Rc<str>, T)> {
        self.rows.iter()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|(name, _)| &**name)
    }
}

impl<T> FromIterator<(Rc<str>, T)> for Ordered<T> {
    fn from_iter<I: IntoIterator<Item = (Rc<str>, T)>>(rows: I) -> Self {
        let mut ordered = Self::default();
        rows.into_iter().for_each(|(name, value)| ordered.insert(name, value));
        ordered
    }
}
