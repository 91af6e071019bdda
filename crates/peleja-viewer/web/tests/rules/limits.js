import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, peleja, press, record, scenarioFile, textOf, textsOf, visit } from "../browser.js";
import { crowd } from "../scenarios.js";

export default function rules(browser) {
  test("five minutes of 200 fighting units are whole in under 20 MB, and the log reaches its last row", async () => {
    const { file, result } = record(crowd(300));
    assert.ok(statSync(file).size < 20e6);
    assert.ok(Object.values(result.units).every(({ alive }) => alive));
    await visit(browser, file, async (page) => {
      assert.equal(await page.locator(".notice").count(), 0);
      await press(page, "End");
      assert.equal(await textOf(page, ".now"), "5:00.00");
      const rows = await textsOf(page, ".row");
      assert.ok(rows.length < 50);
      assert.match(rows.at(-1), /Time is up/);
      const [row, scroller] = [await page.locator(".row").last().boundingBox(), await page.locator(".scroller").boundingBox()];
      assert.ok(Math.abs(row.y + row.height - scroller.y - scroller.height) < 4);
    });
  });

  test("a battle with more units than a page follows says so", () => {
    const side = (id) => [{ id, count: 2600, resources: { health: 1 }, spacing: [0, 1] }];
    const file = scenarioFile("horde", { mode: "realtime", max_seconds: 0.1, teams: { a: side("ant"), b: side("bee") } });
    return visit(browser, record(file).file, async (page) => assert.match(await textOf(page, ".notice"), /Only the first 5000 are drawn/));
  });

  test("a battle longer than a page holds is cut, says how it ended, and stays under 20 MB", async () => {
    // Every unit's health is a new, long number on every tick, which fills a recording fastest.
    const resources = { health: { max: 9e9, start: 1, regen: 1234.567891 } };
    const side = (id) => [{ id, count: 500, resources, spacing: [0, 1] }];
    const scenario = scenarioFile("long", { mode: "realtime", max_seconds: 400, teams: { a: side("ant"), b: side("bee") } });
    const file = join(folder, "long.html");
    assert.equal(peleja("run", scenario, "--html", file).status, 0);
    assert.ok(statSync(file).size < 20e6);
    await visit(browser, file, async (page) => {
      await press(page, "End");
      const shown = await textOf(page, ".now");
      assert.ok((await textOf(page, ".notice")).endsWith(`up to ${shown}, and went on to 6:40.00. Time ran out`));
      assert.equal(await textOf(page, ".verdict"), "The recording ends here");
    });
  });
}
