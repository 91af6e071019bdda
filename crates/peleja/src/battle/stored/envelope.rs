//! The frame of a stored file: eight bytes that name the format, then its version as 4 bytes and the length
//! and XXH3 hash of the rest as 8 each, all little-endian. The rest is MessagePack, deflated.

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use super::unpacking::unpack;
use crate::battle::Error;
use crate::messages::{Message, message};

const HEADER: usize = 28;
/// A new field needs no new version. Only a change to the meaning of one that exists does.
pub(super) const VERSION: u32 = 2;
const MOST_INFLATED_BYTES: usize = 2_000_000_000;
const COMPRESSION_LEVEL: u8 = 6;

#[derive(Clone, Copy)]
pub(in crate::battle) struct Format {
    /// Its variant of the message `stored_file`.
    name: &'static str,
    magic: &'static [u8; 8],
}

/// A frame whose length and hash are right.
pub(in crate::battle) struct Frame<'a> {
    format: Format,
    pub version: u32,
    pub body: &'a [u8],
}

impl Format {
    pub const SAVE: Self = Self { name: "save", magic: b"PELEJAsv" };
    pub const REPLAY: Self = Self { name: "replay", magic: b"PELEJArp" };
    /// The first frame of a session, and each of the others.
    pub const SESSION: Self = Self { name: "session", magic: b"PELEJAss" };
    pub const COMMAND: Self = Self { name: "session", magic: b"PELEJAcm" };

    pub fn write(self, value: &impl Serialize) -> Vec<u8> {
        // Writing to memory cannot fail.
        let packed = rmp_serde::to_vec_named(value).unwrap_or_default();
        let body = miniz_oxide::deflate::compress_to_vec(&packed, COMPRESSION_LEVEL);
        let length = (body.len() as u64).to_le_bytes();
        let hash = xxh3_64(&body).to_le_bytes();
        [self.magic.as_slice(), &VERSION.to_le_bytes(), &length, &hash, &body].concat()
    }

    pub fn starts(self, bytes: &[u8]) -> bool {
        bytes.starts_with(self.magic)
    }

    /// Whether `bytes` are what is left when the writing of one frame is stopped. A disk that loses power can leave
    /// zeros in its place.
    pub fn is_unfinished(self, bytes: &[u8]) -> bool {
        let is_short = bytes.len() < HEADER || ((bytes.len() - HEADER) as u64) < field(&bytes[12..20]);
        let has_a_follower = || bytes.windows(8).skip(1).any(|start| Self::COMMAND.starts(start));
        let is_begun = self.starts(bytes) || self.magic.starts_with(bytes);
        (is_begun && is_short && !has_a_follower()) || bytes.iter().all(|&byte| byte == 0)
    }

    /// The frame that `bytes` consist of.
    pub fn whole(self, bytes: &[u8]) -> Result<Frame<'_>, Error> {
        match self.first(bytes)? {
            (frame, []) => Ok(frame),
            _ => Err(self.damaged(message!("damage_past_the_end"))),
        }
    }

    /// The frame that `bytes` start with, and what follows it.
    pub fn first(self, bytes: &[u8]) -> Result<(Frame<'_>, &[u8]), Error> {
        let format = self.name;
        let unreadable = |why: Message| Error::Unreadable(why.into());
        if !self.starts(bytes) {
            let other =
                [Self::SAVE, Self::REPLAY, Self::SESSION].into_iter().find(|other| other.starts(bytes));
            return Err(unreadable(match other {
                Some(other) => message!(
                    "other_stored_file",
                    format,
                    found = message!("stored_file", format = other.name)
                ),
                None => message!("not_a_stored_file", format),
            }));
        }
        let (header, rest) =
            bytes.split_at_checked(HEADER).ok_or_else(|| unreadable(message!("header_cut_short", format)))?;
        let version = field(&header[8..12]);
        let length = field(&header[12..20]);
        let hash = field(&header[20..]);
        if version > VERSION.into() {
            return Err(unreadable(message!("newer_format", format, version, newest = VERSION)));
        }
        let Some((body, rest)) =
            usize::try_from(length).ok().and_then(|length| rest.split_at_checked(length))
        else {
            return Err(unreadable(message!("body_cut_short", format, present = rest.len(), length)));
        };
        if version == 0 || xxh3_64(body) != hash {
            return Err(self.damaged(message!("damage_to_hash")));
        }
        Ok((Frame { format: self, version: version as u32, body }, rest))
    }

    /// Damage that a library found, in its words.
    pub fn undecodable(self, error: impl ToString) -> Error {
        self.damaged(message!("damage_found_by_decoder", cause = error.to_string()))
    }

    pub fn damaged(self, cause: Message) -> Error {
        Error::Unreadable(message!("damaged", format = self.name, cause).into())
    }
}

impl Frame<'_> {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let packed = miniz_oxide::inflate::decompress_to_vec_with_limit(self.body, MOST_INFLATED_BYTES)
            .map_err(|error| self.format.undecodable(error))?;
        // The hash has ruled out an accident, which leaves a kind of thing that this release does not know.
        unpack(&packed)
            .map_err(|error| self.format.damaged(message!("damage_or_newer", cause = error.to_string())))
    }
}

fn field(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |value, &byte| value << 8 | u64::from(byte))
}
