//! The frame of a stored file: eight bytes that name the format, then its version as 4 bytes and the length
//! and XXH3 hash of the rest as 8 each, all little-endian. The rest is `postcard`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use crate::battle::Error;

const HEADER: usize = 28;

pub(in crate::battle) struct Format {
    name: &'static str,
    magic: &'static [u8; 8],
    /// A change to any type that is stored needs a new version, and a reader for the old one.
    version: u32,
}

impl Format {
    pub const SAVE: Self = Self { name: "save", magic: b"PELEJAsv", version: 1 };
    pub const REPLAY: Self = Self { name: "replay", magic: b"PELEJArp", version: 1 };

    pub fn write(&self, value: &impl Serialize) -> Vec<u8> {
        // Writing to memory fails only for a sequence of unknown length, and nothing stored is one.
        let body = postcard::to_allocvec(value).unwrap_or_default();
        let (length, hash) = ((body.len() as u64).to_le_bytes(), xxh3_64(&body).to_le_bytes());
        [self.magic.as_slice(), &self.version.to_le_bytes(), &length, &hash, &body].concat()
    }

    pub fn read<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, Error> {
        let name = self.name;
        let unreadable = |why: String| Error::Unreadable(why.into());
        if !bytes.starts_with(self.magic) {
            let other = [Self::SAVE, Self::REPLAY].into_iter().find(|other| bytes.starts_with(other.magic));
            return Err(unreadable(match other {
                Some(other) => format!("this is a Peleja {}, not a {name}", other.name),
                None => format!("this is not a Peleja {name}"),
            }));
        }
        let (header, body) =
            bytes.split_at_checked(HEADER).ok_or_else(|| unreadable(format!("the {name} is cut short")))?;
        let field = |from: usize, to: usize| {
            header[from..to].iter().rfold(0_u64, |value, &byte| value << 8 | u64::from(byte))
        };
        let (version, length, hash) = (field(8, 12), field(12, 20), field(20, 28));
        if version > self.version.into() {
            let own = self.version;
            Err(unreadable(format!(
                "the {name} has format version {version}, from a newer release: this one reads up to {own}"
            )))
        } else if (body.len() as u64) < length {
            Err(unreadable(format!("the {name} is cut short: it has {} of its {length} bytes", body.len())))
        } else if version == 0 || body.len() as u64 != length || xxh3_64(body) != hash {
            Err(unreadable(format!("the {name} is damaged: its bytes do not match their hash")))
        } else {
            postcard::from_bytes(body).map_err(|error| unreadable(format!("the {name} is damaged: {error}")))
        }
    }
}
