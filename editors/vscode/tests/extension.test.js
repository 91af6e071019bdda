// Runs the extension against stand-ins for VS Code and its language client.

const assert = require("node:assert/strict");
const os = require("node:os");
const test = require("node:test");
const esbuild = require("esbuild");
const manifest = require("../package.json");

function load(settings, starts = () => Promise.resolve()) {
  const seen = { servers: [], errors: [], commands: {} };
  const modules = {
    vscode: {
      commands: { registerCommand: (name, run) => (seen.commands[name] = run) },
      window: { showErrorMessage: (text) => seen.errors.push(text) },
      workspace: {
        onDidChangeConfiguration: () => {},
        getConfiguration: () => ({ get: (name, usual) => settings[name] ?? usual }),
      },
    },
    "vscode-languageclient/node": {
      LanguageClient: class {
        constructor(_id, _name, server) {
          seen.servers.push((this.server = server));
        }
        start = starts;
        dispose = async () => (this.server.isStopped = true);
      },
    },
  };
  const bundle = esbuild.buildSync({
    entryPoints: ["src/extension.ts"],
    format: "cjs",
    platform: "node",
    write: false,
  });
  const extension = {};
  new Function("module", "require", bundle.outputFiles[0].text)(extension, (name) => modules[name] ?? require(name));
  return { ...seen, activate: () => extension.exports.activate({ subscriptions: [] }) };
}

test("a workspace cannot choose the program, and must be trusted for it to run", () => {
  assert.equal(manifest.capabilities.untrustedWorkspaces.supported, false);
  assert.equal(manifest.contributes.configuration.properties["peleja.path"].scope, "machine");
});

test("the server starts outside the workspace, in the language that is set", async () => {
  const extension = load({ path: "/opt/peleja", language: "pt-BR" });
  await extension.activate();
  const expected = { command: "/opt/peleja", args: ["lsp", "--lang=pt-BR"], options: { cwd: os.homedir() } };
  assert.deepEqual(extension.servers, [expected]);
});

test("restarts leave one server running", async () => {
  const extension = load({});
  await Promise.all([extension.activate(), extension.commands["peleja.restart"](), extension.commands["peleja.restart"]()]);
  assert.deepEqual(extension.servers.map((server) => server.isStopped), [true, true, undefined]);
});

test("a program that does not start is reported", async () => {
  const extension = load({}, () => Promise.reject(new Error("ENOENT")));
  await extension.activate();
  assert.match(extension.errors.join(), /peleja\.path/);
});
