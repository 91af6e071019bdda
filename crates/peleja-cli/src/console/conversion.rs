//! A session that is a replay with a bookmark before each command, as those of format version 1 are. It holds no
//! state, so it is played once more, under the present rules.

use peleja::{Detail, Error, Replay, Session};

use super::log::Log;
use super::notes::Notes;
use super::words::{Words, say};

pub struct Converted {
    pub session: Session,
    pub frames: Vec<Vec<u8>>,
    /// A line for each recorded call that the present rules do not allow.
    pub omissions: Vec<String>,
}

/// `None` if the replay is not a session.
pub fn convert(replay: &Replay, words: Words) -> Result<Option<Converted>, Error> {
    let commands =
        replay.bookmarks().filter_map(|(calls, text)| Some((calls, serde_json::from_str(text).ok()?)));
    let commands: Vec<(usize, Notes)> = commands.collect();
    if commands.is_empty() {
        return Ok(None);
    }
    let (session, head) = Session::starting_as(replay);
    let mut frames = vec![head];
    let mut omissions = Vec::new();
    let mut playback = replay.play()?;
    playback.set_detail(Detail::Explanations);
    let mut is_all_played = false;
    for (place, (_, Notes { command, settings, .. })) in commands.iter().enumerate() {
        let end = commands.get(place + 1).map(|next| next.0);
        let mut log = Log::new(words);
        log.quote(command);
        while end.is_none_or(|end| playback.calls() < end) && playback.advance()? {
            if playback.calls() == replay.calls() && !std::mem::replace(&mut is_all_played, true) {
                playback.play_on();
            }
            log.record(playback.battle());
            if let Some(omission) = playback.omission() {
                let line = say!(words, "omitted", command = command, cause = words.error(&omission.cause));
                if omissions.last() != Some(&line) {
                    log.remark(&line);
                    omissions.push(line);
                }
            }
        }
        frames.push(playback.take_command(Notes::of(command, settings, &log, None)));
    }
    Ok(Some(Converted { session, frames, omissions }))
}
