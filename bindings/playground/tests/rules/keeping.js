// No edit is lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { command, counted, duel, open, openTab, press, rule, see, source, textsOf, typeLine, write } from "../harness.js";

const RECIPE = "design/cookbook/weak.json";

rule("edits outlive a reload and a visit to another example, until it is restored", RECIPE, async (page) => {
  await write(page, duel);
  await open(page, "cookbook/aura.json");
  await open(page, "cookbook/weak.json");
  await page.reload();
  await counted(page, "64.8%");
  page.on("dialog", (dialog) => dialog.accept());
  await command(page, "Project", "Restore the example");
  await see(page, ".expectation", "Met");
  await page.reload();
  assert.doesNotMatch(await page.locator(".cm-content").textContent(), /stab/);
});

rule("two tabs see each other's edits, and undo takes back only one's own", RECIPE, async (one) => {
  const two = await openTab(one.context(), RECIPE);
  await typeLine(one, "// one");
  await see(two, ".cm-line:nth-child(2)", "// Weak");
  // At once: half of a line that begins as the next does could have been put in at several places.
  await two.bringToFront();
  await two.locator(".cm-content").focus();
  await two.keyboard.press("ControlOrMeta+Home");
  await two.keyboard.insertText("// two\n");
  await see(one, ".cm-line:nth-child(2)", /^\/\/ one$/);
  await one.bringToFront();
  for (let count = 0; count < 7; count++) await one.keyboard.press("ControlOrMeta+z");
  await see(two, ".cm-line:nth-child(2)", /^\/\/ Weak/);
  await two.reload();
  await see(two, ".cm-line:nth-child(1)", /^\/\/ two$/);
  assert.deepEqual(await textsOf(two, ".tab"), ["weak.json"]);
}, { firefox: true });

rule("a tab that has heard nothing of another's edit keeps both", RECIPE, async (one) => {
  const two = await openTab(one.context(), RECIPE);
  await write(one, "// one");
  await see(one, ".status", "error");
  await write(two, "// two");
  await see(two, ".fault", "Another tab changed cookbook/weak.json");
  await one.reload();
  await see(one, ".cm-content", "// two");
  await press(one, "weak.json.other-tab.txt");
  await see(one, ".cm-content", "// one");
}, { before: (context) => context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {})) });

test("joining two tabs' work drops nothing that either wrote", async () => {
  const { merge } = await source("./project/merging.ts");
  const contents = (text) => ({ entry: "a", files: new Map([["a", Uint8Array.of(0)], ...(text ? [["b", Buffer.from(text)]] : [])]) });
  const versions = [undefined, "old", "mine", "theirs"];
  for (const base of versions.slice(0, 2)) {
    for (const [mine, theirs] of versions.flatMap((one) => versions.map((other) => [one, other]))) {
      const kept = [...merge(contents(base), contents(mine), contents(theirs)).files.values()].slice(1).map(String);
      const written = [...new Set([mine, theirs].filter((text) => text && text !== base))];
      assert.deepEqual(kept, written.length > 0 ? written : mine && theirs ? [base] : [], `${base}, ${mine}, ${theirs}`);
    }
  }
});

rule("a browser that keeps nothing says so, holds the edits, and warns before the page closes", RECIPE, async (page) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.locator(".cm-content").click();
  await write(page, duel);
  await open(page, "cookbook/aura.json");
  await open(page, "cookbook/weak.json");
  await see(page, ".keeping", "did not keep");
  await counted(page, "64.8%");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.accept();
});

rule("the edits that the first release kept are taken over", RECIPE, async (page) => {
  const key = "peleja-playground:files:cookbook/weak.json";
  await page.evaluate(([name, text]) => localStorage.setItem(name, JSON.stringify([["cookbook/weak.json", text]])), [key, duel]);
  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await see(page, ".cm-content", "stab");
    assert.equal(await page.evaluate((name) => localStorage.getItem(name), key), null);
  }
});
