//! Edits saves and replays behind their hash.

pub const HEADER: usize = 28;

/// Makes the length and the hash right again, as someone who edits a file on purpose would.
pub fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let (length, hash) = ((bytes.len() - HEADER) as u64, xxhash_rust::xxh3::xxh3_64(&bytes[HEADER..]));
    bytes[12..20].copy_from_slice(&length.to_le_bytes());
    bytes[20..28].copy_from_slice(&hash.to_le_bytes());
    bytes
}

/// Puts another number in the place of one, so that the rest still reads. Numbers are LEB128.
pub fn overwrite(bytes: &mut Vec<u8>, place: usize, mut value: u64) {
    let length = bytes[place..].iter().position(|byte| byte & 0x80 == 0).map_or(1, |last| last + 1);
    let mut written = Vec::new();
    while value > 0x7f {
        written.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.splice(place..place + length, written.into_iter().chain([value as u8]));
}

/// The built-in content is the last text before the state or the calls.
pub fn after_the_content(bytes: &[u8]) -> usize {
    bytes.windows(3).rposition(|text| text == b"\n}\n").map_or(HEADER, |place| place + 3)
}
