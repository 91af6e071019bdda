// The built playground in Chromium, used as a person would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { launch, serve } from "../../javascript/tests/browser.js";

const dist = join(import.meta.dirname, "../dist");
const duel = readFileSync(join(import.meta.dirname, "duel.json"), "utf8");
const [address, browser] = await Promise.all([serve(dist), launch()]);
after(() => browser.close());

/** A test on a fresh profile, during which the page has no error and asks nothing of another server. */
function rule(title, example, check, options = {}) {
  test(title, async () => {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, locale: "en-US", ...options });
    const [page, troubles] = [await context.newPage(), []];
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => troubles.push(error.stack));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.on("request", (request) => request.url().startsWith(address) || troubles.push(request.url()));
    try {
      await page.goto(`${address}/index.html`);
      await page.selectOption("#example", example);
      await check(page);
      assert.deepEqual(troubles, []);
    } finally {
      await context.close();
    }
  });
}

async function write(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

const see = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const textsOf = (page, selector) => page.locator(selector).allTextContents();
const viewer = (page) => page.frameLocator(".frames > iframe:only-child");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function counted(page, firstRate) {
  await see(page, ".odds:has(.progress:text('interval')) .rate", firstRate);
}

rule("the win rates and their intervals are those of peleja sim", "cookbook/weak.json", async (page) => {
  await write(page, duel);
  await counted(page, "64.8%");
  assert.deepEqual(await textsOf(page, ".rate"), ["64.8%", "32.9%"]);
  assert.deepEqual(await textsOf(page, ".interval"), ["62.7% to 66.9%", "30.9% to 35.0%"]);
  assert.deepEqual(await textsOf(page, ".others"), ["Out of time 2.3%"]);

  await write(page, duel.replace('"health": 12', '"health": 900').replace('"max_rounds": 4', '"max_rounds": 40'));
  await counted(page, "100.0%");
  assert.deepEqual(await textsOf(page, ".was"), ["was 64.8%", "was 32.9%"]);
  await see(viewer(page), "main", "900");
  assert.ok(await page.locator(".cm-focused").isVisible(), "the editor keeps the keyboard");
});

test("a rate is 0% or 100% only if it is exactly that", async () => {
  const words = buildSync({ entryPoints: [join(dist, "../src/words.ts")], bundle: true, format: "esm", write: false });
  const { share } = await import(`data:text/javascript,${encodeURIComponent(words.outputFiles[0].text)}`);
  assert.deepEqual([0, 0.0001, 0.9995, 1].map(share), ["0.0%", "0.1%", "99.9%", "100.0%"]);
});

rule("the viewer shows the seed that is asked for", "raid.json", async (page) => {
  await see(viewer(page), "main", "Ash Tyrant");
  await press(page, "Next seed");
  await see(viewer(page), "header", /seed 2/i);
  await page.getByLabel("Seed").fill("77");
  await page.keyboard.press("Enter");
  await see(viewer(page), "header", /seed 77/i);
});

rule("a fault is underlined where it is, until it is fixed", "cookbook/weak.json", async (page) => {
  await write(page, duel.replace('"id": "bia", "resources"', '"id": "bia", "icon": "🐺🐺", "resourcez"'));
  await see(page, ".fault", 'Did you mean "resources"?');
  assert.equal((await textsOf(page, ".fault code"))[0], "weak.json:7:42");
  assert.ok((await textsOf(page, ".cm-lintRange-error")).includes('"resourcez"'));
  assert.equal(await page.locator(".outdated").count(), 2);

  await page.locator(".fault").first().click();
  await page.keyboard.insertText('"resources"');
  await counted(page, "64.8%");
  assert.equal(await page.locator(".fault, .cm-lintRange-error, .outdated").count(), 0);
});

rule("a fault in an included table leads to its cell", "spreadsheet/ambush.json", async (page) => {
  await press(page, "monsters.csv");
  await write(page, 'id;extends;display_name;health;abilities\ngoblin;monster;"a;\nb";70;club\nxamã;goblin;;5;clubb\nogro;goblin;;9;club');
  await press(page, "ambush.json");
  await page.locator(".fault", { hasText: "monsters.csv:3:5" }).click();
  assert.deepEqual(await textsOf(page, ".tab[aria-current]"), ["monsters.csv1"]);
  assert.deepEqual(await textsOf(page, ".cm-lintRange-error"), ["clubb"]);
});

rule("a file can be added, included, downloaded and deleted", "raid.json", async (page) => {
  page.on("dialog", (dialog) => dialog.accept("content/raid/extra.json"));
  await press(page, "New file");
  await write(page, '{"unitz": {}}');
  await see(page, ".fault", "extra.json:1:2");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.deepEqual([saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")], ["extra.json", '{"unitz": {}}']);
  await press(page, "Delete");
  await see(page, ".status", "No errors");
});

rule("edits outlive a reload and a visit to another example, until it is restored", "cookbook/weak.json", async (page) => {
  await write(page, duel);
  await page.selectOption("#example", "cookbook/aura.json");
  await page.selectOption("#example", "cookbook/weak.json");
  await page.reload();
  await counted(page, "64.8%");
  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "Restore example");
  await page.reload();
  assert.doesNotMatch(await page.locator(".cm-content").textContent(), /stab/);
});

rule("a browser that keeps nothing says so, and the page holds the edits", "cookbook/weak.json", async (page) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await write(page, duel);
  await page.selectOption("#example", "cookbook/aura.json");
  await page.selectOption("#example", "cookbook/weak.json");
  await see(page, ".keeping", "did not keep");
  await counted(page, "64.8%");
});

rule("an edit ends the work on the text before it", "cookbook/weak.json", async (page) => {
  await counted(page, "%");
  await write(page, duel.replace('"max_rounds": 4', '"max_rounds": 1000000').replaceAll(/"health": \d+/g, '"health": 90000000'));
  await see(page, ".odds.outdated .progress", "0 of 2,000");
  await Promise.all([page.workers().at(-1).waitForEvent("close", { timeout: 60_000 }), write(page, duel)]);
  await counted(page, "64.8%");
});

rule("content that fails, never ends or is no scenario says so", "cookbook/weak.json", async (page) => {
  await write(page, duel.replace('"1d6"', '"1 / (1d2 - 1)"'));
  await see(page, ".teams .bad", /Failed .* seed 5: .*zero/);
  await see(viewer(page), ".notice.failure", "zero");
  await write(page, duel.replace('"max_rounds": 4', '"ends": "never"'));
  await see(page, ".teams", "never ends");
  await write(page, "{}");
  await see(page, ".fault", "not a scenario");
});

rule("users' text stays text", "cookbook/weak.json", async (page) => {
  const markup = "<img src=x></script><b>";
  await write(page, duel.replace('"red"', JSON.stringify(markup)).replace('"id": "ana"', `"id": "ana", "display_name": "${markup}"`));
  await see(page, ".team .name", markup);
  await see(viewer(page), "main", markup);
  assert.equal(await viewer(page).locator("img").count(), 0);
  await write(page, duel.replace('"seed"', JSON.stringify(markup)));
  await see(page, ".fault", markup);
  assert.equal(await page.locator("img:not(.cm-widgetBuffer)").count(), 0);
});

rule(
  "the page and the viewer speak the browser's language, or the one chosen",
  "cookbook/weak.json",
  async (page) => {
    await write(page, duel);
    await counted(page, "64,8%");
    await viewer(page).locator("html[lang=pt-BR] main").waitFor();
    await page.selectOption("#language", "en");
    await page.reload();
    await counted(page, "64.8%");
  },
  { locale: "pt-BR" },
);

rule("every example loads with the files that it is given", "raid.json", async (page) => {
  const entries = await page.locator("#example option").evaluateAll((options) => options.map(({ value }) => value));
  // The check plays the cookbook, whose recipes are one file each.
  const others = entries.filter((entry) => !entry.startsWith("cookbook/"));
  assert.ok(others.length >= 7 && entries.length > others.length);
  for (const entry of others) {
    await page.selectOption("#example", entry);
    assert.equal(await page.locator(".status:not(:empty)").textContent(), "No errors", entry);
  }
});

test("opened as a file, the page says that it needs a server", async () => {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(pathToFileURL(join(dist, "index.html")).href);
  await see(page, ".crash", "web server");
  await page.close();
});
