// Win rates, expectations, faults and the viewer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { counted, duel, press, rule, see, source, textsOf, viewer, write } from "../harness.js";

const RECIPE = "design/cookbook/weak.json";

rule("the win rates and their intervals are those of peleja sim", RECIPE, async (page) => {
  await write(page, duel);
  await counted(page, "64.8%");
  assert.deepEqual(await textsOf(page, ".rate"), ["64.8%", "32.9%"]);
  assert.deepEqual(await textsOf(page, ".interval"), ["62.7% to 66.9%", "30.9% to 35.0%"]);
  assert.deepEqual(await textsOf(page, ".others"), ["Out of time 2.3%"]);

  await write(page, duel.replace('"health": 12', '"health": 900').replace('"max_rounds": 4', '"max_rounds": 40'));
  await counted(page, "100.0%");
  assert.deepEqual(await textsOf(page, ".interval"), ["99.81% to 100.00%", "0.00% to 0.19%"]);
  await see(viewer(page), "main", "900");
  assert.ok(await page.locator(".cm-focused").isVisible(), "the editor keeps the keyboard");
});

rule("allies both win, and a campaign ends as its last battle does", RECIPE, async (page) => {
  await write(page, duel.replace('"teams": {', '"alliances": [["red", "pink"]], "teams": {"pink": [{"id": "cris", "resources": {"health": 99}}],'));
  await counted(page, "%");
  const [pink, red] = await textsOf(page, ".rate");
  assert.ok(pink === red && red !== "0.0%");

  await write(page, duel.replace('"teams"', '"battles": [{"id": "one", "teams": {}}, {"id": "two", "teams": {}}], "teams"'));
  await see(page, ".progress", "2,000 campaigns");
  assert.deepEqual(await textsOf(page, ".rate"), ["9.6%", "88.4%"]);
});

test("a rate has the digits that the command prints", async () => {
  const { share } = await source("./words/figures.ts");
  const printed = { 0: "0.0%", 1: "0.1%", 3: "0.1%", 125: "6.2%", 375: "18.8%", 1043: "52.1%", 1045: "52.2%", 1999: ">99.9%", 2000: "100.0%" };
  for (const [wins, text] of Object.entries(printed)) assert.equal(share(wins / 2000), text, `${wins} wins`);
  assert.equal(share(0.0001), "<0.1%");
});

rule("a first visit has something to try, and typing never moves the baseline", "", async (page) => {
  await press(page, "Change the boss's health");
  for (const key of ["ArrowRight", "Backspace", "Backspace", "Backspace"]) await page.keyboard.press(key);
  await counted(page, "100.0%");
  await page.keyboard.type("800");
  await see(viewer(page), "main", "1800");
  await see(page, ".was", "was 52.1%");
  await counted(page, "6.5%");
  assert.deepEqual(await textsOf(page, ".was"), ["was 52.1%", "was 47.9%"]);
}, { firefox: true });

rule("pinned rates are the baseline, after a reload too, until they are unpinned", RECIPE, async (page) => {
  await write(page, duel);
  await counted(page, "64.8%");
  await press(page, "Pin these rates");
  await write(page, duel.replace('"health": 12', '"health": 900').replace('"max_rounds": 4', '"max_rounds": 40'));
  await counted(page, "100.0%");
  await page.reload();
  await counted(page, "100.0%");
  assert.deepEqual(await textsOf(page, ".was"), ["was 64.8%", "was 32.9%"]);
  await press(page, "Unpin");
  await see(page, ".baseline", "the example");
});

rule("a recipe shows its expectations, and no bars of 0.0%", RECIPE, async (page) => {
  await see(page, ".rates", "stops at its time limit");
  await see(page, ".expectation", "✓ Met");
  assert.equal(await page.locator(".rate, .expectation .bad").count(), 0);

  await write(page, duel.replace('"teams"', '"expect": [{"that": "ana.max_health == 12"},\n{"value": "bia.max_health", "equals": 3}],\n"teams"'));
  await see(page, ".expectations summary", "1 of 2");
  await page.locator(".expectation", { hasText: /Not met.*Expected 3; got 10/ }).click();
  assert.match(await page.evaluate(() => String(getSelection())), /^{"value": "bia.max_health"/);
});

rule("the viewer shows the seed that is asked for", RECIPE, async (page) => {
  await write(page, duel);
  await see(viewer(page), "header", /seed 5/i);
  await press(page, "Next seed");
  await see(viewer(page), "header", /seed 6/i);
  await page.getByLabel("Seed").fill("77");
  await page.keyboard.press("Enter");
  await see(viewer(page), "header", /seed 77/i);
});

rule("a fault is underlined where it is, until it is fixed", RECIPE, async (page) => {
  await see(page, ".expectation", "Met");
  await write(page, duel.replace('"id": "bia", "resources"', '"id": "bia", "icon": "🐺🐺", "resourcez"'));
  await see(page, ".fault", 'Did you mean "resources"?');
  assert.ok((await textsOf(page, ".fault code")).includes("weak.json:7:42"));
  assert.ok((await textsOf(page, ".cm-lintRange-error")).includes('"resourcez"'));
  await see(page, ".window.outdated");

  await page.locator(".fault", { hasText: "weak.json:7:42" }).click();
  await page.keyboard.insertText('"resources"');
  await counted(page, "64.8%");
  await page.locator(".outdated").first().waitFor({ state: "detached" });
  assert.equal(await page.locator(".fault, .cm-lintRange-error").count(), 0);
});

rule("a fault in an included table leads to its cell", "design/spreadsheet/ambush.json", async (page) => {
  await press(page, "monsters.csv");
  await write(page, 'id;extends;display_name;health;abilities\ngoblin;monster;"a;\nb";70;club\nxamã;goblin;;5;clubb\nogro;goblin;;9;club');
  await press(page, "ambush.json");
  await page.locator(".fault", { hasText: "monsters.csv:3:5" }).click();
  assert.deepEqual(await textsOf(page, ".tab[aria-current=true]"), ["monsters.csv1"]);
  assert.deepEqual(await textsOf(page, ".cm-lintRange-error"), ["clubb"]);
});

rule("an edit ends the work on the text before it", RECIPE, async (page) => {
  await see(page, ".progress", "interval");
  await write(page, duel.replace('"max_rounds": 4', '"max_rounds": 1000000').replaceAll(/"health": \d+/g, '"health": 90000000'));
  while (page.workers().length < 2) await page.waitForEvent("worker");
  await Promise.all([...page.workers().map((worker) => worker.waitForEvent("close", { timeout: 60_000 })), write(page, duel)]);
  await counted(page, "64.8%");
});

rule("content that fails, never ends or is no scenario says so", RECIPE, async (page) => {
  await write(page, duel.replace('"1d6"', '"1 / (1d2 - 1)"'));
  await see(page, ".rates .bad", /Failed .* seed 5: .*zero/);
  await see(viewer(page), ".notice.failure", "zero");
  await write(page, duel.replace('"max_rounds": 4', '"ends": "never"'));
  await see(page, ".rates", "never ends");
  await write(page, "{}");
  await see(page, ".fault", "not a scenario");
});
