//! Loaded content.

use godot::classes::{ClassDb, FileAccess};
use godot::prelude::*;
use peleja_shared::{Content, Error, Result, Sources, keyword, sources};

use crate::values::{self, decoded};

type Files = Vec<(String, Vec<u8>)>;

/// The Tiled editor's maps, tilesets and templates.
const TILED_FILES: [&str; 3] = [".tmx", ".tsx", ".tx"];

/// A game's definitions, and perhaps a scenario; or else why they did not load. It never changes.
#[derive(GodotClass)]
#[class(no_init)]
pub struct PelejaContent {
    outcome: Result<Content>,
}

/// `DirAccess` is not among the few classes that this crate is compiled with.
fn listed(method: &str, folder: &GString) -> PackedStringArray {
    let arguments = ["DirAccess".to_variant(), method.to_variant(), folder.to_variant()];
    ClassDb::singleton().call("class_call_static", &arguments).try_to().unwrap_or_default()
}

/// Reads through Godot, since an exported game's files are in its pack and not on the disk.
fn gather(folder: &GString, prefix: &str, files: &mut Files) {
    for name in listed("get_files_at", folder).as_slice() {
        let file = name.to_string();
        if peleja::Sources::is_content_file(&file) || TILED_FILES.iter().any(|ending| file.ends_with(ending))
        {
            files.push((
                format!("{prefix}{name}"),
                FileAccess::get_file_as_bytes(&folder.path_join(name)).to_vec(),
            ));
        }
    }
    for name in listed("get_directories_at", folder).as_slice() {
        gather(&folder.path_join(name), &format!("{prefix}{name}/"), files);
    }
}

fn load(entry: &str, files: &Files) -> Result<Content> {
    let files: Vec<_> = files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect();
    Content::load(&sources(entry, false, &files)?)
}

pub fn load_path(path: &GString, root: &GString) -> Result<Content> {
    let path = path.simplify_path();
    if !FileAccess::file_exists(&path) {
        return Err(Error::invalid(format!("there is no file {path}")));
    }
    let root = if root.is_empty() { path.get_base_dir() } else { root.simplify_path() };
    let entry = path.to_string().strip_prefix(&root.path_join("").to_string()).map(str::to_owned);
    let entry = entry.ok_or_else(|| Error::invalid(format!("{path} is not under {root}")))?;
    let mut files = Files::new();
    gather(&root, "", &mut files);
    load(&entry, &files)
}

fn file((name, file): (Variant, Variant)) -> Result<(String, Vec<u8>)> {
    match file.get_type() {
        VariantType::STRING => Ok((name.to_string(), file.to_string().into_bytes())),
        VariantType::PACKED_BYTE_ARRAY => Ok((name.to_string(), file.to::<PackedByteArray>().to_vec())),
        _ => Err(Error::invalid(format!("the file {name} is neither a String nor a PackedByteArray"))),
    }
}

impl PelejaContent {
    pub fn of(content: Result<Content>) -> Gd<Self> {
        Gd::from_object(Self { outcome: content.inspect_err(|error| godot_error!("{error}")) })
    }

    pub fn loaded(&self) -> Result<Content> {
        self.outcome.clone()
    }

    fn ask<T: Default>(&self, question: impl FnOnce(&Content) -> Result<T>) -> T {
        let answer = self.loaded().and_then(|content| question(&content));
        answer.inspect_err(|error| godot_error!("{error}")).unwrap_or_default()
    }
}

#[godot_api]
impl PelejaContent {
    /// Loads a file such as `res://combat/duel.json`. It can include whatever is under `root`, which by default
    /// is its own folder.
    #[func]
    fn from_path(path: GString, #[opt(default = "")] root: GString) -> Gd<Self> {
        Self::of(load_path(&path, &root))
    }

    /// Loads one file's text.
    #[func]
    fn from_json(text: String) -> Gd<Self> {
        Self::of(Content::load(&Sources::memory("content.json", text)))
    }

    /// Sets the language of the engine's errors and warnings: `en` or `pt-BR`. It gives whether that is one.
    #[func]
    fn set_message_language(language: String) -> bool {
        peleja_shared::set_message_language(&language).is_ok()
    }

    /// Loads `entry`, one of the files: each is a `String` or a `PackedByteArray`, by name.
    #[func]
    fn from_files(entry: String, files: AnyDictionary) -> Gd<Self> {
        let files: Result<Files> = files.iter_shared().map(file).collect();
        Self::of(files.and_then(|files| load(&entry, &files)))
    }

    /// The same files with values changed by path, as in `{"units.ogre.stats.agility": 14}`.
    #[func]
    fn with_overrides(&self, overrides: AnyDictionary) -> Gd<Self> {
        let set = |sources: Sources, (path, value): (Variant, Variant)| {
            sources.set(path.to_string(), value.to_string())
        };
        let changed = |content: Content| overrides.iter_shared().fold(content.engine().sources(), set);
        Self::of(self.loaded().and_then(|content| Content::load(&changed(content))))
    }

    /// Why it did not load; empty if it did.
    #[func]
    fn get_error(&self) -> VarDictionary {
        self.outcome.as_ref().err().map(values::error).unwrap_or_default()
    }

    /// What loads but probably does not do what its author meant: each has `code`, `message`, `file`, `line`,
    /// `column` and `help`.
    #[func]
    fn get_warnings(&self) -> VarArray {
        self.ask(|content| Ok(decoded(&content.warnings_json()?)))
    }

    /// Whether it has `mode` and `teams`.
    #[func]
    fn is_scenario(&self) -> bool {
        self.ask(|content| Ok(content.engine().mode().is_some()))
    }

    /// The scenario's `seed`.
    #[func]
    fn get_seed(&self) -> i64 {
        self.ask(|content| Ok(content.engine().seed().cast_signed()))
    }

    /// How many times a second to step a real-time battle.
    #[func]
    fn get_tick_rate(&self) -> u32 {
        self.ask(|content| Ok(content.engine().tick_rate()))
    }

    /// The game time in one round.
    #[func]
    fn get_round_seconds(&self) -> f64 {
        self.ask(|content| Ok(content.engine().round_seconds().to_f64()))
    }

    /// A tooltip: what a definition does, in words made from its rules.
    #[func]
    fn describe(&self, section: String, id: String, #[opt(default = "en")] language: GString) -> String {
        self.ask(|content| content.describe(keyword(&section)?, &id, &language.to_string()))
    }

    /// A definition's `id`, `display_name`, `description`, `color`, `icon`, `tags` and `metadata`.
    #[func]
    fn get_definition(&self, section: String, id: String) -> VarDictionary {
        self.ask(|content| Ok(decoded(&content.definition_json(keyword(&section)?, &id)?)))
    }

    /// A section's definitions, each as `get_definition` gives it.
    #[func]
    fn get_definitions(&self, section: String) -> VarArray {
        self.ask(|content| Ok(decoded(&content.definitions_json(keyword(&section)?))))
    }
}
