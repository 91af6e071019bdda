//! Hands each message to the part that deals with it, and checks projects in between.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use lsp_server::{ErrorCode, Notification, Request, Response, ResponseError};
use lsp_types::notification::{
    DidChangeTextDocument, DidChangeWatchedFiles, DidChangeWorkspaceFolders, DidCloseTextDocument,
    DidOpenTextDocument, DidSaveTextDocument, Notification as Notice, PublishDiagnostics,
};
use lsp_types::request::{
    CodeActionRequest, Completion, GotoDefinition, HoverRequest, PrepareRenameRequest, References, Rename,
    Request as Question,
};
use lsp_types::{InitializeParams, Uri};
use peleja::Language;
use serde_json::{Value, json};

use super::diagnostics::Published;
use super::transport::send;
use super::words::Words;
use super::workspace::Workspace;
use super::{completion, hover, names, rename};

/// While the other projects that load an edited file are checked, this is how long its diagnostics may wait.
const LONGEST_WAIT: Duration = Duration::from_millis(50);

pub struct Server {
    workspace: Workspace,
    published: Published,
    words: Words,
    /// When the checks that are under way began.
    checking_since: Option<Instant>,
}

/// The answer to `initialize`.
pub fn introduction() -> Value {
    json!({
        "serverInfo": { "name": "peleja", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "textDocumentSync": { "openClose": true, "change": lsp_types::TextDocumentSyncKind::FULL, "save": true },
            "completionProvider": { "triggerCharacters": ["\"", ".", "(", "/"] },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "renameProvider": { "prepareProvider": true },
            "codeActionProvider": { "codeActionKinds": [lsp_types::CodeActionKind::QUICKFIX] },
            "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
        },
    })
}

fn error(code: ErrorCode, message: impl ToString) -> ResponseError {
    ResponseError { code: code as i32, message: message.to_string(), data: None }
}

/// `answer` may refuse, with a reason for the user.
fn reply<Q: Question>(
    params: Value,
    answer: impl FnOnce(Q::Params) -> Result<Q::Result, String>,
) -> Result<Value, ResponseError> {
    let params = serde_json::from_value(params).map_err(|cause| error(ErrorCode::InvalidParams, cause))?;
    let result = answer(params).map_err(|reason| error(ErrorCode::RequestFailed, reason))?;
    serde_json::to_value(result).map_err(|cause| error(ErrorCode::InternalError, cause))
}

/// A notification has no answer, so a malformed one is only logged.
fn act<N: Notice>(params: Value, action: impl FnOnce(N::Params)) {
    serde_json::from_value(params).map_or_else(|cause| eprintln!("{}: {cause}", N::METHOD), action);
}

impl Server {
    pub fn new(client: &InitializeParams, language: Language) -> Self {
        // Clients that know nothing of several folders still give this one.
        #[expect(deprecated)]
        let root = client.root_uri.iter();
        let folders = client.workspace_folders.iter().flatten().map(|folder| &folder.uri);
        let folders: Vec<&Uri> = folders.chain(root).collect();
        let mut workspace = Workspace::default();
        workspace.change_folders(&folders, &[]);
        Self { workspace, published: Published::default(), words: Words::new(language), checking_since: None }
    }

    pub fn answer(&mut self, Request { id, method, params }: Request) -> io::Result<()> {
        if method == CodeActionRequest::METHOD {
            while self.has_work() {
                self.work()?;
            }
        }
        // A bug met in one request must not cost the user all the others.
        let result = catch_unwind(AssertUnwindSafe(|| self.result(&method, params)));
        let response_result = result.unwrap_or_else(|_| Err(error(ErrorCode::InternalError, method)));
        send(Response { id, response_result })
    }

    fn result(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        // An edit that is worked out from old files would spoil the new ones.
        if method == Rename::METHOD {
            self.workspace.look_soon();
        }
        self.workspace.settle();
        let Self { workspace, published, words, .. } = &*self;
        match method {
            Completion::METHOD => reply::<Completion>(params, |it| {
                Ok(completion::at(&it.text_document_position, workspace, words))
            }),
            HoverRequest::METHOD => reply::<HoverRequest>(params, |it| {
                Ok(hover::at(&it.text_document_position_params, workspace, words))
            }),
            GotoDefinition::METHOD => reply::<GotoDefinition>(params, |it| {
                Ok(names::definition(&it.text_document_position_params, workspace))
            }),
            References::METHOD => reply::<References>(params, |it| Ok(names::references(&it, workspace))),
            PrepareRenameRequest::METHOD => {
                reply::<PrepareRenameRequest>(params, |it| rename::prepare(&it, workspace, words))
            }
            Rename::METHOD => reply::<Rename>(params, |it| rename::edit(&it, workspace, words)),
            CodeActionRequest::METHOD => {
                reply::<CodeActionRequest>(params, |it| Ok(published.fixes(&it, words)))
            }
            _ => Err(error(ErrorCode::MethodNotFound, method)),
        }
    }

    pub fn hear(&mut self, Notification { method, params }: Notification) {
        let workspace = &mut self.workspace;
        match &*method {
            DidOpenTextDocument::METHOD => act::<DidOpenTextDocument>(params, |it| {
                let document = it.text_document;
                workspace.edit(document.uri, document.version, document.text);
            }),
            DidChangeTextDocument::METHOD => act::<DidChangeTextDocument>(params, |mut it| {
                if let Some(whole) = it.content_changes.pop().filter(|change| change.range.is_none()) {
                    workspace.edit(it.text_document.uri, it.text_document.version, whole.text);
                }
            }),
            DidCloseTextDocument::METHOD => {
                act::<DidCloseTextDocument>(params, |it| workspace.close(&it.text_document.uri));
            }
            DidChangeWorkspaceFolders::METHOD => act::<DidChangeWorkspaceFolders>(params, |it| {
                let [added, removed] = [&it.event.added, &it.event.removed]
                    .map(|all| all.iter().map(|it| &it.uri).collect::<Vec<_>>());
                workspace.change_folders(&added, &removed);
            }),
            DidSaveTextDocument::METHOD | DidChangeWatchedFiles::METHOD => workspace.look_soon(),
            _ => {}
        }
    }

    fn has_work(&self) -> bool {
        self.workspace.has_news() || self.checking_since.is_some()
    }

    /// How long it can wait for a message before it has something else to do.
    pub fn patience(&self) -> Duration {
        if self.has_work() { Duration::ZERO } else { self.workspace.time_to_next_look() }
    }

    /// Checks one project at most, so that a request waits for no more than that.
    pub fn work(&mut self) -> io::Result<()> {
        self.workspace.settle();
        if self.workspace.take_news() {
            self.checking_since = Some(Instant::now());
        }
        let Some(since) = self.checking_since else { return Ok(()) };
        let is_done = self.workspace.check_one();
        if is_done {
            self.checking_since = None;
        } else if since.elapsed() < LONGEST_WAIT {
            return Ok(());
        }
        let changes = self.published.renew(&self.workspace, is_done, &self.words);
        changes.into_iter().try_for_each(|it| send(Notification::new(PublishDiagnostics::METHOD.into(), it)))
    }
}
