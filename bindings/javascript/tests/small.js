// node small.js FIXTURES: tests the small build, and prints how many tests passed and the module's size under Brotli.
import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { Content, Recorder } from "peleja";
import { duel, expect, fails, files, test } from "./fixtures.js";
import { textsIn } from "./host.js";
import { runSuite } from "./suite.js";

const LEFT_OUT = /the small build has no|lacks the feature `tiled`/;

test("a tool that is left out says so", () => {
  const content = new Content(files());
  for (const use of [() => content.warnings(), () => content.checkExpectations(), () => new Recorder(duel()[0], { title: "" })]) {
    expect(fails("invalid", use).message.endsWith("build the package without --small"), true);
  }
  const withATable = { entry: "a.json", files: { "a.json": '{"include": ["units.csv"]}', "units.csv": "id\norc" } };
  expect(/`spreadsheets` feature/.test(fails("load", () => new Content(withATable)).message), true);
});

test("a load error has its cause, its place and its suggestion", () => {
  const { message } = fails("load", () => new Content({ entry: "a.json", files: { "a.json": '{\n  "unitz": {}}' } }));
  expect(message, "error: unknown field `unitz`\n --> a.json:2:3\n  = did you mean `units`?");
});

const passed = await runSuite(textsIn(process.argv[2]), (error) => LEFT_OUT.test(error.message));
const module = readFileSync(new URL(import.meta.resolve("peleja/peleja.wasm")));
console.log(passed.length, brotliCompressSync(module).length);
