//! The editor knows files by their URIs. Here each is known by its real path, however it was reached.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use url::Url;

use crate::files::real_path;

/// As the editor spells it. `None` for what is not a file.
pub fn path_in(uri: &Uri) -> Option<PathBuf> {
    Url::parse(uri.as_str()).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}

pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| real_path(path))
}

pub fn real_path_in(uri: &Uri) -> Option<PathBuf> {
    path_in(uri).map(|path| real(&path))
}

pub fn uri_of(path: &Path) -> Option<Uri> {
    let url = String::from(Url::from_file_path(path).ok()?);
    // A web address may hold these as they are, and a URI may not.
    let escaped = |url: String, sign: char| url.replace(sign, &format!("%{:02X}", u32::from(sign)));
    "[]^|".chars().fold(url, escaped).parse().ok()
}
