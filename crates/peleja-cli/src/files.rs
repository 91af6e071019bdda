//! Reading content and writing results.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use peleja::{Content, Sources};

use crate::lab::CommandLine;
use crate::language::{say, spoken, system_cause};
use crate::problem::Problem;

/// Links can form a loop.
const MOST_LINKS: usize = 40;

/// The `--set` flags of a command that plays.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Overrides {
    /// Change a value without editing the file, as in units.ogre.stats.agility=14; may be repeated
    #[arg(long = "set", value_name = "PATH=VALUE", value_parser = assignment)]
    assignments: Vec<(String, String)>,
    /// Of a campaign, take just this battle, by its id or its number, with the party fresh
    #[arg(long, value_name = "ID")]
    battle: Option<String>,
}

pub fn assignment(text: &str) -> Result<(String, String), String> {
    let (path, value) = text.split_once('=').ok_or_else(|| say!("not-an-assignment"))?;
    Ok((path.trim().to_owned(), value.trim().to_owned()))
}

impl Overrides {
    pub fn is_empty(&self) -> bool {
        self.assignments.is_empty() && self.battle.is_none()
    }

    /// The start of a command that plays one battle of the scenario, as these flags change it.
    pub fn run_command(&self, file: &Path) -> CommandLine {
        let command = CommandLine::new("run", file);
        self.battle.iter().fold(command, |command, id| command.flag("battle", id)).settings(&self.assignments)
    }

    pub fn over(&self, sources: Sources) -> Sources {
        // First, so that the other changes are to the battle.
        let sources = self.battle.iter().fold(sources, |sources, battle| sources.set("battle", battle));
        self.assignments.iter().fold(sources, |sources, (path, value)| sources.set(path, value))
    }

    /// Loads content to play, and tells its warnings.
    pub fn load(&self, file: &Path) -> Result<Content, Problem> {
        load(&self.over(Sources::path(file)))
    }

    /// The same, over content that is loaded. `None` if there are no overrides.
    pub fn applied_to(&self, content: &Content) -> Result<Option<Content>, Problem> {
        (!self.is_empty()).then(|| load(&self.over(content.sources()))).transpose()
    }

    pub fn load_quietly(&self, file: &Path) -> Result<Content, Problem> {
        Ok(Content::from_sources(&self.over(Sources::path(file)))?)
    }

    pub fn load_scenario(&self, file: &Path) -> Result<Content, Problem> {
        one_battle(self.load_scenario_or_campaign(file)?, file)
    }

    pub fn load_scenario_or_campaign(&self, file: &Path) -> Result<Content, Problem> {
        scenario(self.load(file)?, file)
    }
}

/// Loads content to play, and tells its warnings.
pub fn load(sources: &Sources) -> Result<Content, Problem> {
    let content = Content::from_sources(sources)?;
    crate::warnings::tell_of(sources);
    Ok(content)
}

pub fn scenario(content: Content, file: &Path) -> Result<Content, Problem> {
    content.mode().ok_or_else(|| Problem::with_file(file, peleja::Error::NoScenario.text(spoken())))?;
    Ok(content)
}

/// Refuses a campaign.
pub fn one_battle(content: Content, file: &Path) -> Result<Content, Problem> {
    if !content.is_campaign() {
        return Ok(content);
    }
    let ids: Vec<_> = content.battles().map(|battle| battle.id).collect();
    Err(Problem::with_file(file, say!("pick-a-battle", ids = ids.join(", "))))
}

/// Reads the name of a file to write. What may be there already is for [`crate::outputs`] to judge.
pub fn destination(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    if names_content(&path) {
        Err(say!("output-is-content"))
    } else if text.is_empty() || path.is_dir() {
        Err(say!("output-unnamed"))
    } else if path.parent().is_some_and(|folder| folder != Path::new("") && !folder.is_dir()) {
        Err(say!("output-without-folder"))
    } else {
        Ok(path)
    }
}

/// Whether an `include` of its folder would load the file that is written at `path`.
pub fn names_content(path: &Path) -> bool {
    let is_content =
        |path: &Path| Sources::is_content_file(&path.file_name().unwrap_or_default().to_string_lossy());
    // Writing through a link that leads nowhere makes the file that it names.
    is_content(path) || (!path.exists() && is_content(&real_path(path)))
}

/// Where `path` leads through any links, whether or not a file is there yet.
pub fn real_path(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    let last =
        std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default();
    let folder = Path::new(".").join(&last).with_file_name("").canonicalize();
    folder.ok().zip(last.file_name()).map_or_else(|| last.clone(), |(folder, name)| folder.join(name))
}

/// Makes a write past the system's limit on file size an error, as on a full disk. Its signal would end the
/// command at once, and leave a temporary file behind.
pub fn survive_size_limits() {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
}

/// The file is afterwards either whole or as it was. A link, a pipe or a device is written through, never replaced.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let written = if path.metadata().is_ok_and(|found| !found.is_file()) {
        fs::write(path, bytes)
    } else {
        atomic_write_file::AtomicWriteFile::open(real_path(path)).and_then(|mut file| {
            file.write_all(bytes)?;
            file.commit()
        })
    };
    written.map_err(|error| Problem::unwritable(path, &error))
}

/// What saves and replays start with.
pub const STORED_MARK: &[u8] = b"PELEJA";

/// The whole of a save or a replay, and only the start of any other file, which may be huge.
pub fn read_stored_from(mut file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(STORED_MARK.len() as u64).read_to_end(&mut bytes)?;
    if bytes == STORED_MARK {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// Reads a replay to play, and tells its content's warnings.
pub fn read_replay(path: &Path) -> Result<peleja::Replay, Problem> {
    let replay = read_replay_quietly(path)?;
    crate::warnings::tell_of(&replay.content().sources());
    Ok(replay)
}

pub fn read_replay_quietly(path: &Path) -> Result<peleja::Replay, Problem> {
    let bytes = File::open(path).and_then(|file| read_stored_from(&file));
    let bytes = bytes.map_err(|error| Problem::unreadable(path, &error))?;
    peleja::Replay::from_bytes(&bytes).map_err(|error| match error {
        peleja::Error::Load(error) => Problem::Load(error),
        other => Problem::with_file(path, other.text(spoken())),
    })
}

/// `path` itself if it is a file, or else the JSON files under it, sorted and without hidden ones.
pub fn json_files(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let is_json = |path: &Path| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("json") || end.eq_ignore_ascii_case("jsonc"))
    };
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(visible) {
        let entry = entry.map_err(|error| match error.path().zip(error.io_error()) {
            Some((path, cause)) => {
                Problem::Unusable(say!("unreadable-path", path = path.display(), cause = system_cause(cause)))
            }
            None => Problem::Unusable(error.to_string()),
        })?;
        if entry.path().is_file() && (entry.depth() == 0 || is_json(entry.path())) {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}
