// What the tests share: making a page with the peleja command, and opening it in Chromium.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = resolve(import.meta.dirname, "../../../..");
export const folder = mkdtempSync(join(tmpdir(), "peleja-viewer-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function peleja(...words) {
  const program = resolve(root, process.env.PELEJA ?? "target/release/peleja");
  const result = spawnSync(program, words, { cwd: root, encoding: "utf8", maxBuffer: 1 << 30 });
  assert.ifError(result.error);
  return result;
}

export function scenarioFile(name, scenario) {
  const file = join(folder, `${name}.json`);
  writeFileSync(file, JSON.stringify(scenario));
  return file;
}

/** The page of a scenario, and what `--json` says of the same battle. */
export function record(scenario, ...flags) {
  const file = join(folder, `${basename(scenario)}${flags.length}.html`);
  const { status, stdout, stderr } = peleja("run", scenario, "--json", "--html", file, ...flags);
  assert.notEqual(status, 2, stderr);
  return { file, result: JSON.parse(stdout) };
}

export function launch() {
  const found = process.env.PATH.split(delimiter).map((place) => join(place, "chromium")).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? found;
  assert.ok(executablePath, "put chromium on PATH, or name it in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A tab whose `troubles` are its errors, its dialogs, and its requests for anything but `file`. */
export async function open(browser, file, viewport = { width: 1440, height: 900 }) {
  const page = await browser.newPage({ viewport, offline: true });
  const [address, troubles] = [pathToFileURL(file).href, []];
  page.on("pageerror", (error) => troubles.push(error.stack));
  // What the page's own policy blocks is logged as an error, so the policy cannot hide an attempt.
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => request.url() !== address && troubles.push(request.url()));
  page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
  await page.goto(address);
  return Object.assign(page, { troubles });
}

/** Opens the page, runs `check` on it, and requires that nothing went wrong meanwhile. */
export async function visit(browser, file, check, viewport) {
  const page = await open(browser, file, viewport);
  try {
    await page.locator("main").waitFor();
    await check(page);
    assert.deepEqual(page.troubles, []);
  } finally {
    await page.close();
  }
}

export async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

export const textOf = (page, selector) => page.locator(selector).first().textContent();
export const textsOf = (page, selector) => page.locator(selector).allTextContents();
