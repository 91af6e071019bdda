//! A battle as one JSON object: its final state, then every event.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};

use peleja::{Battle, Event};
use tempfile::SpooledTempFile;

use crate::language::of_json;
use crate::terminal;

/// Past this, text waits in a temporary file.
const BYTES_IN_MEMORY: usize = 16 << 20;

type Spool = BufWriter<SpooledTempFile>;

/// The events come last in the object, so they are kept until the state is known.
pub struct Json {
    events: Spool,
    separator: &'static [u8],
    is_nested: bool,
}

impl Json {
    pub fn new(is_nested: bool) -> Self {
        Self { events: spool(), separator: b"", is_nested }
    }

    pub fn record<'a>(&mut self, events: impl Iterator<Item = Event<'a>>) -> io::Result<()> {
        for event in events {
            self.events.write_all(std::mem::replace(&mut self.separator, b","))?;
            terminal::write_json(&mut self.events, &event)?;
        }
        Ok(())
    }

    pub fn finish(self, battle: &Battle, failure: Option<&peleja::Error>) -> io::Result<()> {
        let mut state = spool();
        terminal::write_json(&mut state, &battle.state())?;
        let (state, length) = read_back(state)?;
        // More fields follow the state's, in place of its closing brace.
        let mut fields = state.take(length - 1);
        let mut out = BufWriter::new(io::stdout().lock());
        if failure.is_some() {
            // The state starts with `outcome`, and knows nothing of the step that was undone.
            fields.skip_until(b',')?;
            out.write_all(br#"{"outcome":"failed","#)?;
        }
        io::copy(&mut fields, &mut out)?;
        if let Some(failure) = failure {
            out.write_all(br#","error":"#)?;
            terminal::write_json(&mut out, &failure.text(of_json()))?;
        }
        let players: BTreeMap<_, _> = battle.teams().map(|team| (team.name(), team.control())).collect();
        out.write_all(br#","players":"#)?;
        terminal::write_json(&mut out, &players)?;
        out.write_all(br#","events":["#)?;
        io::copy(&mut read_back(self.events)?.0, &mut out)?;
        out.write_all(if self.is_nested { b"]}" } else { b"]}\n" })?;
        out.flush()
    }
}

fn spool() -> Spool {
    BufWriter::new(SpooledTempFile::new(BYTES_IN_MEMORY))
}

/// What was written, and its length.
fn read_back(spool: Spool) -> io::Result<(impl BufRead, u64)> {
    let mut file = spool.into_inner()?;
    let length = file.stream_position()?;
    file.rewind()?;
    Ok((BufReader::new(file), length))
}
