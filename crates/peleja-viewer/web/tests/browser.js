// What the tests share: making a page with the peleja command, and opening it in a browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const root = resolve(import.meta.dirname, "../../../..");
export const folder = mkdtempSync(join(tmpdir(), "peleja-viewer-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function peleja(...words) {
  const program = resolve(root, process.env.PELEJA ?? "target/release/peleja");
  const result = spawnSync(program, words, { cwd: root, env: { ...process.env, LC_ALL: "C" }, encoding: "utf8", maxBuffer: 1 << 30 });
  assert.ifError(result.error);
  return result;
}

export function scenarioFile(name, scenario) {
  const file = join(folder, `${name}.json`);
  writeFileSync(file, JSON.stringify(scenario));
  return file;
}

let pages = 0;

/** The page of a scenario, and what `--json` says of the same battle. */
export function record(scenario, ...flags) {
  const file = join(folder, `${basename(scenario)}-${pages++}.html`);
  const { status, stdout, stderr } = peleja("run", scenario, "--json", "--html", file, ...flags);
  assert.notEqual(status, 2, stderr);
  return { file, result: JSON.parse(stdout) };
}

function program(name, variable) {
  const found = process.env[variable] ?? process.env.PATH.split(delimiter).map((place) => join(place, name)).find(existsSync);
  assert.ok(found, `put ${name} on PATH, or name it in ${variable}`);
  return found;
}

export function launch() {
  return chromium.launch({ executablePath: program("chromium", "CHROMIUM"), args: ["--disable-gpu", "--disable-quic"] });
}

/** That channel drives an unpatched Firefox. Playwright 1.65 sends it a command that Debian's does not know. */
export function launchFirefox() {
  // The tests open only files, and its own services have nobody to call.
  const firefoxUserPrefs = { "network.dns.disabled": true };
  return firefox.launch({ executablePath: program("firefox-esr", "FIREFOX"), channel: "moz-firefox", firefoxUserPrefs });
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

/** Sets the size of the window, and waits until the page has laid itself out again. */
export async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}
