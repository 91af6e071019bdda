// Languages, phones, users' text, and an engine that does not come.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertFits, browser, counted, dist, duel, mishaps, PHONE, press, rule, see, source, textsOf, typeLine, viewer, write } from "../harness.js";

const RECIPE = "design/cookbook/weak.json";

rule("the page speaks the browser's language, and a change of it loses nothing", RECIPE, async (page) => {
  await write(page, duel);
  await counted(page, "64,8%");
  await viewer(page).locator("html[lang=pt-BR] main").waitFor();
  await press(page, "Fixar estas taxas");
  await press(page, "Próxima semente");
  await typeLine(page, "// nota");

  await page.selectOption("#language", "en");
  await see(viewer(page), "header", /seed 6/i);
  assert.equal(await page.getByLabel("Seed").inputValue(), "6");
  assert.deepEqual(await textsOf(page, ".was"), ["was 64.8%", "was 32.9%"]);
  await page.locator(".cm-content").focus();
  for (let count = 0; count < 10; count++) await page.keyboard.press("ControlOrMeta+z");
  await see(page, ".cm-content", "// Weak");
  await page.reload();
  await see(page, ".views", "Design");
}, { locale: "pt-BR" });

rule("the engine's errors follow the page's language", RECIPE, async (page) => {
  await write(page, '{"unitz": {}}');
  await see(page, ".fault", "não existe campo `unitz`");
  await page.selectOption("#language", "en");
  await see(page, ".fault", "unknown field `unitz`");
}, { locale: "pt-BR" });

test("each message has the same blanks in both languages", async () => {
  const [{ english }, { portuguese }] = await Promise.all([source("./words/en.ts"), source("./words/pt-BR.ts")]);
  const blanks = (text) => text.match(/\{\w+\}/g)?.sort();
  for (const [message, text] of Object.entries(english)) assert.deepEqual(blanks(portuguese[message]), blanks(text), message);
});

rule("a phone's page never scrolls sideways", RECIPE, async (page) => {
  await typeLine(page, "// nota");
  await write(page, duel.replace('"red"', `"${"vermelho".repeat(12)}"`));
  await counted(page, "%");
  await press(page, "Pin these rates");
  for (const language of ["en", "pt-BR"]) {
    await page.selectOption("#language", language);
    for (const width of [390, 360]) {
      await page.setViewportSize({ width, height: 740 });
      for (const menu of await page.locator(".menu summary").all()) {
        await menu.click();
        const { x } = await page.locator(".menu[open] > div").boundingBox();
        assert.ok(x >= 0);
        await assertFits(page);
        await page.keyboard.press("Escape");
      }
    }
  }
  await write(page, `{"${"campo".repeat(40)}": 1}`);
  await see(page, ".fault", "campo");
  await assertFits(page);
}, { viewport: PHONE.viewport, firefox: true });

rule("users' text stays text", RECIPE, async (page) => {
  const markup = "<img src=x></script><b>";
  await write(page, duel.replace('"red"', JSON.stringify(markup)).replace('"id": "ana"', `"id": "ana", "display_name": "${markup}"`));
  await see(page, ".team .name", markup);
  await see(viewer(page), "main", markup);
  assert.equal(await viewer(page).locator("img").count(), 0);
  await press(page, "Play");
  await see(page, ".unit", markup);
  await see(page, ".log", markup);
  assert.equal(await page.locator(".room img").count(), 0);
  await press(page, "Design");
  await write(page, duel.replace('"seed"', JSON.stringify(markup)));
  await see(page, ".fault", markup);
  assert.equal(await page.locator("img:not(.cm-widgetBuffer)").count(), 0);
});

rule("each way that the engine fails to come has its own advice, and can be tried again", RECIPE, async (page) => {
  const failures = [
    ["/peleja.wasm", (response) => response.writeHead(503).end(), "Try again in a moment"],
    ["/peleja.wasm", (response) => response.writeHead(404).end(), "must copy peleja.wasm"],
    ["/peleja.wasm", (response) => response.destroy(), "Check your connection"],
    ["/peleja.wasm", (response) => response.end("<!doctype html>"), "not the engine"],
    ["/design.js", (response) => response.destroy(), "Check your connection"],
  ];
  for (const [path, failure, advice] of failures) {
    mishaps.clear();
    mishaps.set(path, failure);
    await press(page, "Try again");
    await see(page, ".crash", advice);
  }
  mishaps.clear();
  await press(page, "Try again");
  await see(page, ".expectation", "Met");
}, { mayFail: true, before: () => mishaps.set("/peleja.wasm", (response) => response.destroy()) });

test("opened as a file, the page says that it needs a server", async () => {
  const page = await (await browser("Chromium")).newPage({ locale: "en-US" });
  await page.goto(pathToFileURL(join(dist, "index.html")).href);
  await see(page, ".crash", "web server");
  await page.close();
});
