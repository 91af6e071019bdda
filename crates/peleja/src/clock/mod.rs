//! When things happen. A clock knows a space only through [`Space`](crate::rules::Space).

mod realtime;
mod turns;

pub(crate) use realtime::Realtime;
pub(crate) use turns::Turns;
