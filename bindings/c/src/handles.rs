//! Handles. C sees typed pointers, but they are serial numbers that are looked up and never followed, so that a
//! freed or made-up one is an error.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use peleja_shared::{Error, ErrorKind, Result};

/// Shared by all registries, so that a handle of one type is never found as another.
static NEXT: AtomicUsize = AtomicUsize::new(1);

pub(crate) struct Registry<T> {
    what: &'static str,
    objects: RwLock<BTreeMap<usize, Arc<Mutex<T>>>>,
}

impl<T> Registry<T> {
    pub const fn new(what: &'static str) -> Self {
        Self { what, objects: RwLock::new(BTreeMap::new()) }
    }

    pub fn add(&self, object: T) -> *mut T {
        let mut objects = self.objects.write().unwrap_or_else(PoisonError::into_inner);
        loop {
            // With 32-bit pointers the count can wrap.
            let serial = NEXT.fetch_add(1, Ordering::Relaxed);
            if serial != 0 && !objects.contains_key(&serial) {
                objects.insert(serial, Arc::new(Mutex::new(object)));
                return std::ptr::without_provenance_mut(serial);
            }
        }
    }

    /// Calls on one object wait for each other; calls on different ones run at once.
    pub fn with<R>(&self, handle: *mut T, body: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
        let found = self.objects.read().unwrap_or_else(PoisonError::into_inner).get(&handle.addr()).cloned();
        let object = found.ok_or_else(|| self.missing(handle))?;
        let spoilt = |_| Error::new(ErrorKind::Internal, format!("a bug has spoilt this {}", self.what));
        body(&mut *object.lock().map_err(spoilt)?)
    }

    pub fn remove(&self, handle: *mut T) -> Result<()> {
        let removed = self.objects.write().unwrap_or_else(PoisonError::into_inner).remove(&handle.addr());
        removed.map(drop).ok_or_else(|| self.missing(handle))
    }

    fn missing(&self, handle: *mut T) -> Error {
        let what = self.what;
        if handle.is_null() {
            Error::invalid(format!("the {what} is null"))
        } else {
            Error::new(ErrorKind::StaleHandle, format!("the {what} has been freed, or never was one"))
        }
    }
}
