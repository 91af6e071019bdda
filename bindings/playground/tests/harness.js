// What the tests share: the built playground on a server, and a person's ways of using it.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { launch, launchFirefox, serve } from "../../javascript/tests/browser.js";

export const dist = join(import.meta.dirname, "../dist");
export const root = join(import.meta.dirname, "../../..");
export const duel = readFileSync(join(import.meta.dirname, "duel.json"), "utf8");
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** By path, what the server does in place of giving a file. */
export const mishaps = new Map();
export const address = await serve(dist, (path, response) => mishaps.get(path)?.(response) ?? false);

const scratch = mkdtempSync(join(tmpdir(), "peleja-playground-"));
const LAUNCHERS = { Chromium: launch, Firefox: launchFirefox };
const launched = new Map();
export const browser = (name) => launched.get(name) ?? launched.set(name, LAUNCHERS[name]()).get(name);
after(async () => {
  for (const one of launched.values()) await (await one).close();
  rmSync(scratch, { recursive: true });
});

/**
 * A test on a fresh profile, during which the page has no error and asks nothing of another server.
 * `start` is what follows the `#` of the address. The options are Playwright's, and `firefox` runs it there too.
 */
export function rule(title, start, check, { firefox, before, mayFail, ...options } = {}) {
  for (const name of firefox ? ["Chromium", "Firefox"] : ["Chromium"]) {
    test(`${title}${name === "Firefox" ? ", in Firefox" : ""}`, async () => {
      const context = await (await browser(name)).newContext({ viewport: { width: 1280, height: 800 }, locale: "en-US", ...options });
      const troubles = [];
      context.setDefaultTimeout(Number(process.env.PATIENCE ?? 90) * 1000);
      context.on("weberror", (error) => troubles.push(error.error().stack));
      context.on("console", (message) => message.type() === "error" && !mayFail && troubles.push(message.text()));
      context.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(address) || troubles.push(request.url()));
      try {
        await before?.(context);
        await check(await openTab(context, start));
        assert.deepEqual(troubles, []);
      } finally {
        mishaps.clear();
        await context.close();
      }
    });
  }
}

export async function openTab(context, start) {
  const page = await context.newPage();
  await page.goto(`${address}/index.html${start && `#${start}`}`);
  await page.locator("header").waitFor();
  return page;
}

/** Modules of the page's source that need no browser, as one. */
export function source(...paths) {
  const stdin = { contents: paths.map((path) => `export * from "${path}";`).join(""), resolveDir: join(dist, "../src") };
  const { outputFiles } = buildSync({ stdin, bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

export const see = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
export const textsOf = (page, selector) => page.locator(selector).allTextContents();
export const viewer = (page) => page.frameLocator(".frames > iframe:only-child");
export const press = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).first().click();
export const counted = (page, rate) => see(page, ".odds:has(.progress:text('interval')) .rate", rate);

export async function command(page, menu, name) {
  await page.locator(".menu summary", { hasText: menu }).click();
  await press(page, name);
}

export async function open(page, id) {
  await page.selectOption("#example", id);
  await page.waitForFunction((end) => location.hash.endsWith(end), id);
}

export async function write(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Key by key, at the start of the open file. */
export async function typeLine(page, line) {
  await page.bringToFront();
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type(`${line}\n`);
}

/** Gives the folder that it has written them to. */
export function onDisk(files) {
  const folder = join(mkdtempSync(join(scratch, "disk-")), "my game");
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function pick(page, menu, name, paths) {
  await command(page, menu, name);
  await page.locator("input[type=file]").setInputFiles(paths);
}

export async function downloaded(page, menu, name) {
  const [saved] = await Promise.all([page.waitForEvent("download"), command(page, menu, name)]);
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}

export async function assertFits(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  assert.equal(overflow, 0, "the page scrolls sideways");
}
