// Runs `peleja lsp` for the JSON and CSV files of a trusted workspace. The server tells which of them are content.

import * as os from "node:os";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;
/** Starts and stops wait for each other, so that no server is left running unseen. */
let lastChange = Promise.resolve();

export function activate(context: vscode.ExtensionContext): Promise<void> {
  context.subscriptions.push(
    vscode.commands.registerCommand("peleja.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("peleja") && restart()),
  );
  return restart();
}

export function deactivate(): Promise<void> {
  return (lastChange = lastChange.then(stop));
}

function restart(): Promise<void> {
  return (lastChange = lastChange.then(stop).then(start));
}

async function stop(): Promise<void> {
  // It fails only if the server is gone already.
  await client?.dispose().catch(() => undefined);
  client = undefined;
}

async function start(): Promise<void> {
  const settings = vscode.workspace.getConfiguration("peleja");
  const command = settings.get("path", "peleja");
  const language = settings.get<string>("language", "editor");
  const args = language === "editor" ? ["lsp"] : ["lsp", `--lang=${language}`];
  // Windows looks for a program in the working folder first, so that must not be the workspace.
  const options = { cwd: os.homedir() };
  const documentSelector = [{ scheme: "file", pattern: "**/*.{json,jsonc,csv}" }];
  client = new LanguageClient("peleja", "Peleja", { command, args, options }, { documentSelector });
  await client.start().catch(() => {
    void vscode.window.showErrorMessage("Peleja's language server did not start. Is the setting peleja.path right?");
  });
}
