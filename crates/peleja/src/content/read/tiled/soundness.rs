//! Finds the damage that the `tiled` library would panic on, which cannot be caught in WebAssembly.
//!
//! Whatever else is wrong with a file is left for the library to tell.

use base64::Engine;
use quick_xml::events::{BytesStart, Event};

use crate::limits;
use crate::messages::{Message, message};

const BYTES_OF_A_TILE: usize = 4;
/// The library makes room for all that a tileset declares.
const MOST_TILES_IN_A_SET: u64 = 1_000_000;

/// For a map, a tileset or a template.
pub(super) fn check(bytes: &[u8]) -> Result<(), Message> {
    let text = String::from_utf8_lossy(bytes);
    let mut xml = quick_xml::Reader::from_str(&text);
    let mut cells = 0;
    loop {
        let (element, is_empty) = match xml.read_event() {
            Ok(Event::Start(element)) => (element, false),
            Ok(Event::Empty(element)) => (element, true),
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => continue,
        };
        let number = |name| attribute(&element, name).and_then(|text| text.parse::<u64>().ok());
        match element.local_name().as_ref() {
            _ if has_a_bad_color(&element) => return Err(message!("tiled_damaged")),
            "map" if attribute(&element, "infinite").as_deref() == Some("1") => {
                return Err(message!("tiled_infinite"));
            }
            "tileset"
                if number("tilecount") > Some(MOST_TILES_IN_A_SET) || number("tilewidth") == Some(0) =>
            {
                return Err(message!("tiled_damaged"));
            }
            "layer" => cells = number("width").unwrap_or(0).saturating_mul(number("height").unwrap_or(0)),
            "data" => {
                let rest =
                    text.get(xml.buffer_position() as usize..).filter(|_| !is_empty).unwrap_or_default();
                let data = rest.trim_start().trim_start_matches("<![CDATA[").split(['<', ']']).next();
                if tiles_in(data.unwrap_or_default().trim(), &element)
                    .is_some_and(|tiles| (tiles as u64) < cells)
                {
                    return Err(message!("tiled_layer_short"));
                }
            }
            _ => {}
        }
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(element.try_get_attribute(name).ok()??.value.into_owned())
}

/// The library cuts a colour into pairs of bytes.
fn has_a_bad_color(element: &BytesStart) -> bool {
    let of_a_property = (attribute(element, "type").as_deref() == Some("color")).then_some("value");
    let names = ["color", "backgroundcolor", "tintcolor", "trans"].into_iter().chain(of_a_property);
    names.filter_map(|name| attribute(element, name)).any(|color| !color.is_ascii() || color.contains('&'))
}

/// `None` if the data cannot be decoded.
fn tiles_in(data: &str, element: &BytesStart) -> Option<usize> {
    if attribute(element, "encoding")? == "csv" {
        return Some(data.split(',').count());
    }
    let packed = base64::engine::general_purpose::STANDARD.decode(data).ok()?;
    let bytes = match attribute(element, "compression").as_deref() {
        None => packed.len(),
        // A gzip stream ends with its length, which the library verifies.
        Some("gzip") => u32::from_le_bytes(*packed.last_chunk()?) as usize,
        Some(_) => {
            let most = limits::MAP_SIDE * limits::MAP_SIDE * BYTES_OF_A_TILE;
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, most).ok()?.len()
        }
    };
    Some(bytes / BYTES_OF_A_TILE)
}
