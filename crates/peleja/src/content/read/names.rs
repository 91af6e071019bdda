//! Portable file names: relative to the entry's folder, with `/` between their parts.

pub(crate) fn normalized(name: &str) -> String {
    let mut parts = Vec::new();
    for part in name.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// The name of what `written` points at, from the file `from`.
pub(super) fn beside(from: &str, written: &str) -> String {
    normalized(&under(from.rsplit_once('/').map_or("", |(folder, _)| folder), written))
}

pub(super) fn under(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}") }
}

/// Editors and Excel keep their own files beside the user's, under such names.
pub(super) fn is_hidden(within_folder: &str) -> bool {
    within_folder.split('/').any(|part| part.starts_with('.') || part.starts_with("~$"))
}

pub(super) fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase()
}

pub(crate) fn is_table(name: &str) -> bool {
    matches!(extension(name).as_str(), "csv" | "xlsx")
}

/// A spreadsheet in a format that is not read.
pub(super) fn is_other_table(name: &str) -> bool {
    matches!(extension(name).as_str(), "ods" | "fods" | "xls" | "xlsm" | "xlsb" | "numbers" | "tsv")
}

/// Whether including a folder takes this file in it.
pub(crate) fn is_content(within_folder: &str) -> bool {
    let is_json = matches!(extension(within_folder).as_str(), "json" | "jsonc");
    !is_hidden(within_folder) && (is_json || is_table(within_folder))
}
