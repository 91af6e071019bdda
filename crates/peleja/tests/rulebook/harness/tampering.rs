//! Reads and edits saves and replays behind their hash.

use serde_json::Value;

pub const HEADER: usize = 28;

/// Makes the length and the hash right again, as someone who edits a file on purpose would.
pub fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let (length, hash) = ((bytes.len() - HEADER) as u64, xxhash_rust::xxh3::xxh3_64(&bytes[HEADER..]));
    bytes[12..20].copy_from_slice(&length.to_le_bytes());
    bytes[20..28].copy_from_slice(&hash.to_le_bytes());
    bytes
}

/// The body of a file of the present version.
pub fn inflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::inflate::decompress_to_vec(&bytes[HEADER..]).unwrap()
}

/// The file with another body.
pub fn with_body(bytes: &[u8], body: &[u8]) -> Vec<u8> {
    resealed([&bytes[..HEADER], &miniz_oxide::deflate::compress_to_vec(body, 1)].concat())
}

pub fn unpacked(bytes: &[u8]) -> Value {
    rmp_serde::from_slice(&inflated(bytes)).unwrap()
}

pub fn edited(bytes: &[u8], edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut value = unpacked(bytes);
    edit(&mut value);
    with_body(bytes, &rmp_serde::to_vec(&value).unwrap())
}

/// The file with some text of its first revision's definitions replaced.
pub fn with_content_edited(bytes: &[u8], old: &str, new: &str) -> Vec<u8> {
    edited(bytes, |file| {
        let text = &mut file["origins"]["revisions"][0]["content"]["documents"][0];
        assert!(text.as_str().unwrap().contains(old), "{old} is not in {text}");
        *text = text.as_str().unwrap().replace(old, new).into();
    })
}
