//! Messages on standard input and output. The library's own connection ends at the first malformed one.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};

use lsp_server::{ErrorCode, Message};
use serde_json::json;

/// The library's complaint quotes the whole message.
const LONGEST_CAUSE: usize = 200;

pub enum Incoming {
    Message(Message),
    Malformed(String),
}

/// The channel closes when the input ends.
pub fn listen() -> Receiver<Incoming> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        let read = || match Message::read(&mut input) {
            Ok(message) => message.map(Incoming::Message),
            Err(cause) if cause.kind() == io::ErrorKind::InvalidData => {
                Some(Incoming::Malformed(cause.to_string().chars().take(LONGEST_CAUSE).collect()))
            }
            Err(_) => None,
        };
        std::iter::from_fn(read).try_for_each(|incoming| sender.send(incoming).ok());
    });
    receiver
}

pub fn send(message: impl Into<Message>) -> io::Result<()> {
    message.into().write(&mut io::stdout().lock())
}

/// Answers what has no id that can be read, which the library's responses must have.
pub fn complain(cause: &str) -> io::Result<()> {
    let error = json!({ "code": ErrorCode::ParseError as i32, "message": cause });
    let body = json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string();
    let mut out = io::stdout().lock();
    write!(out, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    out.flush()
}
