// Making, opening, renaming and downloading files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { command, counted, downloaded, duel, onDisk, open, pick, press, root, rule, see, source, textsOf, typeLine, write } from "../harness.js";

const fromRepository = (path) => readFileSync(join(root, path));
const bytes = (text) => new TextEncoder().encode(text);
const answer = (page, text) => page.once("dialog", (dialog) => dialog.accept(text));
const unpacked = async (page) => unzipSync((await downloaded(page, "Project", "Download as a ZIP")).bytes);

rule("a file that nothing includes says so", "design/cookbook/weak.json", async (page) => {
  answer(page, "cookbook/extra.json");
  await command(page, "File", "New file…");
  await write(page, '{"unitz": {}}');
  await see(page, ".status", "Not in use");
  await see(page, ".fault", "Nothing includes this file");
  await press(page, "weak.json");
  await see(page, ".status", "1 warning");

  await write(page, duel.replace('"mode"', '"include": ["extra.json"], "mode"'));
  await page.locator(".fault", { hasText: "extra.json:1:2" }).click();
  const file = await downloaded(page, "File", "Download this file");
  assert.deepEqual([file.name, String(file.bytes)], ["extra.json", '{"unitz": {}}']);
  answer(page);
  await command(page, "File", "Delete");
  await see(page, ".fault", "weak.json:");
  assert.deepEqual(await textsOf(page, ".tab"), ["weak.json1"]);
});

rule("the archive has the folders and the bytes of the files, and opens again", "design/spreadsheet/ambush.json", async (page) => {
  await press(page, "monsters.csv");
  await typeLine(page, "# notas");
  const files = await unpacked(page);
  assert.deepEqual(Object.keys(files).sort(), ["abilities.csv", "ambush.json", "monsters.csv"].map((name) => `spreadsheet/${name}`));
  assert.deepEqual(Buffer.from(files["spreadsheet/abilities.csv"]), fromRepository("examples/spreadsheet/abilities.csv"));
  const table = String(fromRepository("examples/spreadsheet/monsters.csv"));
  assert.equal(String(Buffer.from(files["spreadsheet/monsters.csv"])), table.replace("\uFEFF", `\uFEFF# notas${/\r?\n/.exec(table)}`));

  await pick(page, "Project", "Open files or a ZIP…", join(onDisk({ "ambush.zip": zipSync(files) }), "ambush.zip"));
  await see(page, "#example:has(optgroup[label='Your projects'])");
  await see(page, ".status", "No errors");
  assert.deepEqual(await unpacked(page), files);
});

rule("a folder with a workbook and a map opens, outlives a reload, and can be renamed", "design/cookbook/weak.json", async (page) => {
  const campaign = ["rules.json", "beasts.xlsx"].map((name) => [`data/${name}`, fromRepository(`crates/peleja/tests/fixtures/campaign/${name}`)]);
  const game = String(fromRepository("bindings/fixtures/yard.json")).replace('"yard.tmx"', '"maps/yard.tmx"').replace('"mode"', '"include": "data", "max_seconds": 1, "mode"');
  const folder = onDisk({ ...Object.fromEntries(campaign), "game.json": game, "maps/yard.tmx": fromRepository("bindings/fixtures/yard.tmx"), "maps/stone.png": "" });
  await pick(page, "Project", "Open a folder…", folder);
  await press(page, "beasts.xlsx");
  await see(page, ".no-text", "spreadsheet program");
  answer(page, "tables/all");
  await command(page, "File", "Rename its folder…");
  await press(page, "yard.tmx");
  answer(page, "pátio.tmx");
  await command(page, "File", "Rename…");
  await see(page, ".progress", "interval");

  await page.reload();
  await see(page, ".progress", "interval");
  assert.equal(await page.locator("#example option:checked").textContent(), "my game");
  assert.equal(await page.locator(".fault:not(.warning), .tab.unused").count(), 0);
  const files = await unpacked(page);
  assert.deepEqual(Object.keys(files).sort(), ["game.json", "pátio.tmx", "tables/all/beasts.xlsx", "tables/all/rules.json"]);
  assert.deepEqual(Buffer.from(files["tables/all/beasts.xlsx"]), campaign[1][1]);
  assert.equal(String(Buffer.from(files["game.json"])), game.replace("maps/yard", "pátio").replace('"data"', '"tables/all"'));

  answer(page);
  await command(page, "Project", "Delete from this browser");
  await page.locator("optgroup[label='Your projects']").waitFor({ state: "detached" });
});

rule("an added file replaces its namesake only if the user agrees", "design/cookbook/weak.json", async (page) => {
  const file = join(onDisk({ "weak.json": duel }), "weak.json");
  const asked = page.waitForEvent("dialog");
  await pick(page, "File", "Add files…", file);
  await (await asked).dismiss();
  assert.doesNotMatch(await page.locator(".cm-content").textContent(), /stab/);
  answer(page);
  await pick(page, "File", "Add files…", file);
  await counted(page, "64.8%");
}, { firefox: true });

test("what cannot be opened is refused with the reason", async () => {
  const { read, entryAmong } = await source("./project/disk.ts");
  const file = (name, content) => Object.assign(new File([content], name), { webkitRelativePath: "" });
  await assert.rejects(read([file("a.zip", "no archive")]), /a.zip could not be read/);
  await assert.rejects(read([file("a.png", "")]), /no content/);
  await assert.rejects(read([file("a.zip", zipSync({ "a.json": new Uint8Array(33 << 20) }, { level: 1 }))]), /too much/);
  const inside = await read([file("a.zip", zipSync({ "../out.json": bytes("{}"), ".git/a.json": bytes("{}"), "in\\a.csv": bytes("") }))]);
  assert.deepEqual([...inside.keys()], ["in/a.csv"]);
  assert.throws(() => entryAmong(inside), /starts from a JSON file/);
});

test("an edit keeps a file's mark and line ends, and bytes that are no text are not edited", async () => {
  const { bytesOf, textOf } = await source("./project/files.ts");
  for (const before of [bytes("\uFEFFa\r\nç"), new Uint8Array(Buffer.from("\uFEFFa\r\nç", "utf16le"))]) {
    assert.equal(textOf(before), "a\nç");
    assert.deepEqual(bytesOf("b\nç", before), bytes("\uFEFFb\r\nç"));
  }
  assert.equal(textOf(new Uint8Array(Buffer.from("força", "latin1"))), undefined);
});

test("renaming mends the paths that lead to a file and from it, and no other text", async () => {
  const { renamed, isFree } = await source("./project/renaming.ts");
  const texts = { "a.json": '{"include": ["units"], "units": {}, "battles": ["b.json"]}', "b.json": '{"include": "units/u.csv"}', "units/u.csv": "" };
  const before = { entry: "a.json", files: new Map(Object.entries(texts).map(([name, text]) => [name, bytes(text)])) };
  const after = (from, to) => [...renamed(before, from, to).files.values()].slice(0, 2).map((file) => String(Buffer.from(file)));
  assert.deepEqual(after("units", "cast"), ['{"include": ["cast"], "units": {}, "battles": ["b.json"]}', '{"include": "cast/u.csv"}']);
  assert.deepEqual(after("b.json", "act/c.json"), ['{"include": ["units"], "units": {}, "battles": ["act/c.json"]}', '{"include": "../units/u.csv"}']);
  assert.equal(renamed(before, "a.json", "z.json").entry, "z.json");
  assert.deepEqual(["B.json", "units", "a.json/x.json", "c.json"].map((name) => isFree(before, name)), [false, false, false, true]);
});

rule("every example loads with the files that it is given, and uses them all", "design/cookbook/weak.json", async (page) => {
  const entries = await page.locator("#example option").evaluateAll((options) => options.map(({ value }) => value));
  // The check plays the cookbook, whose recipes are one file each.
  const others = entries.filter((entry) => !entry.startsWith("cookbook/"));
  assert.ok(others.includes("games/sino/aventura.json") && entries.length > others.length);
  for (const entry of others) {
    await open(page, entry);
    assert.equal(await page.locator(".status:not(:empty)").textContent(), "No errors", entry);
  }
});
