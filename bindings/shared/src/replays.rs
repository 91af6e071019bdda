//! Going on from a replay.

use peleja::{Battle, Replay};
use serde_json::json;

use crate::{Error, ErrorKind, Result};

pub(crate) fn resume(bytes: &[u8]) -> Result<Battle> {
    let replay = Replay::from_bytes(bytes)?;
    match replay.rules_revision() {
        Some(_) => Ok(replay.resume()?),
        None => play_every_call(&replay),
    }
}

/// A replay of format version 1 stores no state, and the present rules may not allow all of its calls.
fn play_every_call(replay: &Replay) -> Result<Battle> {
    let mut playback = replay.play()?;
    while playback.advance()? {
        if let Some(omission) = playback.omission() {
            let message = format!(
                "this replay is of format version 1, and the present rules do not allow all of it: {omission}. \
                 `peleja replay FILE --record OUT` writes one without such calls"
            );
            let details = json!({"step": playback.battle().steps() + 1});
            return Err(Error::new(ErrorKind::Diverged, message).with_details(details));
        }
    }
    Ok(playback.into_battle())
}
