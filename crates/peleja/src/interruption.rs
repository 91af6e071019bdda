//! Stopping long calls from outside, as on Ctrl-C.
//!
//! It belongs to the thread and not to a battle, so it reaches the forks of a search and the battles of a campaign too.

use std::cell::Cell;

#[derive(Default)]
enum Wish {
    #[default]
    GoOn,
    Ask(Box<dyn FnMut() -> bool>),
    Stop,
}

thread_local! {
    static WISH: Cell<Wish> = const { Cell::new(Wish::GoOn) };
}

/// Puts back the wish of an outer call, after a panic too.
struct Outer(Wish);

impl Drop for Outer {
    fn drop(&mut self) {
        WISH.set(std::mem::take(&mut self.0));
    }
}

/// Does `work`, in which battles and searches on this thread ask `should_stop` thousands of times a second. Tells
/// whether it ever said so.
///
/// From then on they answer [`Error::Interrupted`](crate::Error::Interrupted) at their next look. Such a battle stands
/// after a whole step, and can go on later as if nothing had happened.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// # let content = peleja::Content::from_json(r#"{"mode": "turns", "teams": {"a": [], "b": []}}"#)?;
/// let mut battle = peleja::Battle::new(&content, 1)?;
/// let deadline = Instant::now() + Duration::from_secs(2);
/// let (outcome, was_stopped) = peleja::interruptible(move || Instant::now() > deadline, || battle.run());
/// # Ok::<(), peleja::Error>(())
/// ```
pub fn interruptible<T>(should_stop: impl FnMut() -> bool + 'static, work: impl FnOnce() -> T) -> (T, bool) {
    let _outer = Outer(WISH.replace(Wish::Ask(Box::new(should_stop))));
    let result = work();
    (result, matches!(WISH.take(), Wish::Stop))
}

pub(crate) fn is_interrupted() -> bool {
    // It is taken out while it is asked, since the host's function may call the engine.
    let mut wish = WISH.take();
    let stops = match &mut wish {
        Wish::GoOn => false,
        Wish::Ask(should_stop) => should_stop(),
        Wish::Stop => true,
    };
    WISH.set(if stops { Wish::Stop } else { wish });
    stops
}

/// A search that was cut short has decided nothing.
pub(crate) fn unless_interrupted<T>(found: T) -> Result<T, crate::Error> {
    if is_interrupted() { Err(crate::Error::Interrupted) } else { Ok(found) }
}
