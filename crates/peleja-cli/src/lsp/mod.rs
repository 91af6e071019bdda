//! The language server. What a name means is the engine's to say: this finds the projects and speaks the protocol.

mod completion;
mod diagnostics;
mod disk;
mod hover;
mod names;
mod project;
mod rename;
mod server;
mod text;
mod transport;
mod uris;
mod words;
mod workspace;

use std::sync::mpsc::RecvTimeoutError;

use lsp_server::{ErrorCode, Message, Response};
use lsp_types::InitializeParams;
use peleja::Language;

use crate::problem::{Finished, exit_code};
use server::Server;
use transport::{Incoming, send};

/// It speaks the language that was `asked` for, or else the editor's, or else the `system`'s.
pub fn serve(asked: Option<Language>, system: Language) -> Finished {
    let incoming = transport::listen();
    let mut server: Option<Server> = None;
    let mut is_shut_down = false;
    loop {
        let patience = server.as_ref().map_or(std::time::Duration::MAX, Server::patience);
        let message = match incoming.recv_timeout(patience) {
            Ok(Incoming::Message(message)) => message,
            Ok(Incoming::Malformed(cause)) => {
                transport::complain(&cause)?;
                continue;
            }
            Err(RecvTimeoutError::Timeout) => {
                server.iter_mut().try_for_each(Server::work)?;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(exit_code(is_shut_down)),
        };
        let refusal = |id, code: ErrorCode, cause: &str| Response::new_err(id, code as i32, cause.into());
        match (message, &mut server) {
            (Message::Notification(it), _) if it.method == "exit" => return Ok(exit_code(is_shut_down)),
            (Message::Request(it), _) if is_shut_down => {
                send(refusal(it.id, ErrorCode::InvalidRequest, "the server has been shut down"))?;
            }
            (Message::Request(it), Some(_)) if it.method == "shutdown" => {
                (server, is_shut_down) = (None, true);
                send(Response::new_ok(it.id, ()))?;
            }
            (Message::Request(it), Some(server)) => server.answer(it)?,
            (Message::Notification(it), Some(server)) => server.hear(it),
            (Message::Request(it), None) if it.method == "initialize" => {
                match serde_json::from_value::<InitializeParams>(it.params) {
                    Ok(client) => {
                        let editors = client.locale.as_ref().and_then(|locale| locale.parse().ok());
                        server = Some(Server::new(&client, asked.or(editors).unwrap_or(system)));
                        send(Response::new_ok(it.id, server::introduction()))?;
                    }
                    Err(cause) => send(refusal(it.id, ErrorCode::InvalidParams, &cause.to_string()))?,
                }
            }
            (Message::Request(it), None) => {
                send(refusal(it.id, ErrorCode::ServerNotInitialized, "`initialize` must come first"))?;
            }
            (Message::Notification(_) | Message::Response(_), _) => {}
        }
    }
}
