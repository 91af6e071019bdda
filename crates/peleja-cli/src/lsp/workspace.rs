//! The editor's folders and open files, and the projects that they belong to.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use lsp_types::{Location, TextDocumentPositionParams, Uri};
use peleja::Sources;
use peleja::editing::{Outline, Place};

use super::disk::{Disk, is_json, json_files};
use super::project::{Project, files_in};
use super::text::Text;
use super::uris::{path_in, real, real_path_in, uri_of};

/// A file that is open in the editor.
pub struct Document {
    uri: Uri,
    pub version: i32,
    pub text: Rc<Text>,
    bytes: Arc<[u8]>,
    /// If it is JSON.
    pub outline: Option<Outline>,
}

/// Where a request points.
pub struct Cursor<'a> {
    pub file: &'a Path,
    pub document: &'a Document,
    pub offset: usize,
}

impl Cursor<'_> {
    /// Its bytes, if the cursor is in this place or at its end.
    pub fn within<'p>(&self, place: &'p Place) -> Option<&'p std::ops::Range<usize>> {
        let Place::Text(file, bytes) = place else { return None };
        ((bytes.start..=bytes.end).contains(&self.offset) && file == self.file).then_some(bytes)
    }
}

/// Every path in it is a real one.
#[derive(Default)]
pub struct Workspace {
    /// Each with its path as the editor spells it.
    folders: BTreeMap<PathBuf, PathBuf>,
    pub documents: BTreeMap<PathBuf, Document>,
    disk: Disk,
    /// By their entries.
    pub projects: BTreeMap<PathBuf, Project>,
    /// Whether the projects must be found again.
    is_unsettled: bool,
    /// Whether any diagnostics may have changed.
    has_news: bool,
}

impl Workspace {
    pub fn change_folders(&mut self, added: &[&Uri], removed: &[&Uri]) {
        for folder in removed.iter().filter_map(|uri| real_path_in(uri)) {
            self.folders.remove(&folder);
        }
        self.folders
            .extend(added.iter().filter_map(|uri| path_in(uri)).map(|folder| (real(&folder), folder)));
        self.is_unsettled = true;
        self.look_soon();
    }

    /// Opens a file, or takes its new text.
    pub fn edit(&mut self, uri: Uri, version: i32, text: String) {
        let Some(file) = real_path_in(&uri) else { return };
        let text = Text::new(text);
        let bytes: Arc<[u8]> = text.body.as_bytes().into();
        let earlier = self.documents.remove(&file).map(|document| document.outline);
        let mut outline = is_json(&file).then(|| Outline::of(&bytes));
        if let (Some(outline), Some(Some(earlier))) = (&mut outline, &earlier) {
            // A slip must not make it pass for some other tool's file.
            outline.is_content |= earlier.is_content;
        }
        let changes_outline = earlier.as_ref() != Some(&outline);
        self.documents.insert(file.clone(), Document { uri, version, text: text.into(), bytes, outline });
        if earlier.is_none() {
            self.look_soon();
        }
        self.changed(&file, changes_outline, earlier.is_none() && !file.exists());
    }

    pub fn close(&mut self, uri: &Uri) {
        if let Some(file) = real_path_in(uri).filter(|file| self.documents.remove(file).is_some()) {
            self.changed(&file, true, !file.exists());
        }
    }

    fn changed(&mut self, file: &Path, changes_outline: bool, changes_folders: bool) {
        let is_touched = |project: &Project| {
            project.files.contains(file)
                || (changes_folders && project.paths.iter().any(|it| file.starts_with(it)))
        };
        let touched = self.projects.iter().filter(|(_, project)| is_touched(project));
        let touched: Vec<_> = touched.map(|(entry, _)| (entry.clone(), self.sources(entry))).collect();
        for (entry, sources) in touched {
            self.projects.entry(entry).and_modify(|project| {
                project.renew(sources);
                project.is_outdated |= changes_outline;
            });
        }
        self.is_unsettled |= changes_outline;
        self.has_news = true;
    }

    pub fn look_soon(&mut self) {
        self.disk.look_soon();
    }

    pub fn time_to_next_look(&self) -> Duration {
        self.disk.time_to_next_look()
    }

    pub fn has_news(&self) -> bool {
        self.has_news
    }

    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Looks at the disk if that is due, and finds the projects again if they may have changed.
    pub fn settle(&mut self) {
        if self.disk.time_to_next_look().is_zero() {
            let Self { folders, documents, projects, disk, .. } = self;
            let changes = disk.look(|| {
                // A scenario is often above the folder that was opened.
                let above: BTreeSet<_> = documents.keys().flat_map(|file| file.ancestors().skip(1)).collect();
                let paths: BTreeSet<_> =
                    projects.values().flat_map(|project| project.paths.iter().cloned()).collect();
                let mut files: BTreeSet<_> = files_in(&Vec::from_iter(paths)).collect();
                files.extend(folders.keys().flat_map(|folder| json_files(folder, usize::MAX)));
                files.extend(above.into_iter().flat_map(|folder| json_files(folder, 1)));
                files
            });
            for change in changes {
                self.changed(&change.file, change.changes_outline, change.changes_folders);
            }
        }
        if std::mem::take(&mut self.is_unsettled) {
            self.find_projects();
            self.projects.values().flat_map(|project| &project.files).for_each(|file| self.disk.meet(file));
            self.has_news = true;
        }
    }

    /// As in `peleja check`, definitions go with the scenarios that include them, or else all together.
    fn find_projects(&mut self) {
        let mut earlier = std::mem::take(&mut self.projects);
        let open = self.documents.iter().filter_map(|(file, it)| Some((&**file, it.outline.as_ref()?)));
        let outlines: BTreeMap<_, _> = self.disk.outlines().chain(open).collect();
        let new_files: Vec<_> = self.new_files().collect();
        let mut project = |entry: &Path| match earlier.remove(entry) {
            Some(known) if !known.is_outdated => known,
            known => Project::new(self.sources(entry), &new_files, known),
        };
        let content = outlines.iter().filter(|(_, outline)| outline.is_content);
        let with_links = content.clone().filter(|(_, it)| it.is_scenario || !it.links.is_empty());
        let mut entries: Vec<_> =
            with_links.map(|(file, it)| (it.is_scenario, *file, project(file))).collect();
        // What includes another file of definitions comes before it.
        entries
            .sort_by_key(|(is_scenario, _, project)| (!is_scenario, std::cmp::Reverse(project.files.len())));

        let mut projects = BTreeMap::new();
        let mut loaded = BTreeSet::new();
        for (is_scenario, entry, project) in entries {
            if is_scenario || !loaded.contains(entry) {
                loaded.extend(project.files.iter().cloned());
                projects.insert(entry.to_path_buf(), project);
            }
        }
        for (file, _) in content {
            if loaded.contains(*file) {
                continue;
            }
            let holds_only_loose_content = |folder: &&Path| {
                let mut within = outlines.range(*folder..).take_while(|(file, _)| file.starts_with(folder));
                self.folders.keys().any(|open| folder.starts_with(open))
                    && within.all(|(file, it)| (it.is_content || it.is_blank) && !loaded.contains(*file))
            };
            let entry = file.ancestors().skip(1).take_while(holds_only_loose_content).last();
            let has_company = |folder: &&Path| {
                outlines.range(*folder..).nth(1).is_some_and(|(other, _)| other.starts_with(folder))
            };
            let entry = entry.filter(has_company).unwrap_or(file);
            let project = project(entry);
            loaded.extend(project.files.iter().cloned());
            projects.insert(entry.to_path_buf(), project);
        }
        self.projects = projects;
    }

    /// Those that are open, and not yet on the disk.
    fn new_files(&self) -> impl Iterator<Item = &Path> {
        self.documents.keys().map(|file| &**file).filter(|file| !file.exists())
    }

    fn sources(&self, entry: &Path) -> Sources {
        self.sources_with(entry, &HashMap::new())
    }

    /// What a project would be loaded from, if some files had other texts.
    pub fn sources_with(&self, entry: &Path, others: &HashMap<&Path, Arc<[u8]>>) -> Sources {
        let base = if entry.is_dir() { entry } else { entry.parent().unwrap_or(entry) };
        let open = self.documents.iter().map(|(file, document)| (&**file, &document.bytes));
        let texts = open.chain(others.iter().map(|(file, bytes)| (*file, bytes)));
        texts.fold(Sources::path(entry), |sources, (file, bytes)| match file.exists() {
            true => sources.unsaved(file.into(), bytes.clone()),
            false => sources.file(&relative(file, base).to_string_lossy(), bytes),
        })
    }

    pub fn projects_of<'a>(&'a self, file: &Path) -> impl Iterator<Item = (&'a Path, &'a Project)> {
        let loading = self.projects.iter().filter(move |(_, project)| project.files.contains(file));
        loading.map(|(entry, project)| (&**entry, project))
    }

    /// Those that load an open file.
    pub fn open_projects(&self) -> impl Iterator<Item = (&Path, &Project)> {
        let is_open = |project: &Project| self.documents.keys().any(|file| project.files.contains(file));
        self.projects.iter().filter(move |(_, it)| is_open(it)).map(|(entry, it)| (&**entry, it))
    }

    /// Checks the next open project that needs it. True if none is left.
    pub fn check_one(&self) -> bool {
        let mut waiting = self.open_projects().filter(|(_, project)| !project.is_checked());
        waiting.next().inspect(|(_, project)| _ = project.verdict());
        waiting.next().is_none()
    }

    /// `None` unless the file is open.
    pub fn cursor(&self, at: &TextDocumentPositionParams) -> Option<Cursor<'_>> {
        let (file, document) = self.documents.get_key_value(&real_path_in(&at.text_document.uri)?)?;
        Some(Cursor { file, document, offset: document.text.offset(at.position) })
    }

    /// Through the same links as the editor goes, or it would open the file a second time.
    pub fn uri(&self, file: &Path) -> Option<Uri> {
        let spelt =
            self.folders.iter().find_map(|(real, spelt)| Some(spelt.join(file.strip_prefix(real).ok()?)));
        let open = self.documents.get(file).map(|document| document.uri.clone());
        open.or_else(|| uri_of(spelt.as_deref().unwrap_or(file)))
    }

    /// Its path for a message: from the editor's folder, if it is in one.
    pub fn shown(&self, file: &Path) -> String {
        let within = self.folders.keys().find_map(|folder| file.strip_prefix(folder).ok());
        within.filter(|path| *path != Path::new("")).unwrap_or(file).display().to_string()
    }

    pub fn texts(&self) -> Texts<'_> {
        Texts { workspace: self, known: HashMap::new() }
    }
}

fn relative(file: &Path, base: &Path) -> PathBuf {
    let shared = file.components().zip(base.components()).take_while(|(one, other)| one == other).count();
    let up = base.components().skip(shared).map(|_| std::path::Component::ParentDir);
    up.chain(file.components().skip(shared)).collect()
}

/// The files' texts as the editor has them or would open them, each read once.
pub struct Texts<'a> {
    workspace: &'a Workspace,
    known: HashMap<PathBuf, Option<(Uri, Rc<Text>)>>,
}

impl Texts<'_> {
    pub fn of(&mut self, file: &Path) -> Option<&(Uri, Rc<Text>)> {
        let read = || {
            let open = self.workspace.documents.get(file).map(|document| document.text.clone());
            self.workspace.uri(file).zip(open.or_else(|| Text::read(file).map(Rc::new)))
        };
        self.known.entry(file.into()).or_insert_with(read).as_ref()
    }

    /// A workbook has only its start.
    pub fn location(&mut self, place: &Place) -> Option<Location> {
        match place {
            Place::BuiltIn => None,
            Place::Workbook(file) => Some(Location::new(self.workspace.uri(file)?, Default::default())),
            Place::Text(file, bytes) => {
                self.of(file).map(|(uri, text)| Location::new(uri.clone(), text.range(bytes)))
            }
        }
    }
}
