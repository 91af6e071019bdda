import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, peleja, press, record, textOf, textsOf, visit } from "../browser.js";

/** Steps through every frame, and gives the hits and heals that the stage showed, in order. */
function amountsOnStage(page) {
  return page.evaluate(() => {
    const seen = new Map();
    while (document.querySelector(".verdict").hidden) {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      for (const button of document.querySelectorAll(".stage .amount:not(.refusal)")) {
        seen.set(Number(button.dataset.entry), button.textContent);
      }
    }
    return [...seen].sort(([one], [other]) => one - other).map(([, text]) => text);
  });
}

export default function rules(browser) {
  for (const example of ["arena", "raid"]) {
    test(`the ${example} shows every hit and heal from start to end, and ends as the engine says`, async () => {
      const { file, result } = record(`examples/${example}.json`);
      const amounts = result.events
        .filter(({ type }) => type === "damage" || type === "heal")
        .map(({ type, amount, crit }) => `${type === "heal" ? "+" : ""}${amount}${crit ? "!" : ""}`);
      await visit(browser, file, async (page) => {
        assert.ok(amounts.length > 50);
        assert.deepEqual(await amountsOnStage(page), amounts);
        assert.match(await textOf(page, ".verdict"), new RegExp(`^Winner: ${result.winner}$`, "i"));
        for (const { resources, stats, statuses } of Object.values(result.units)) {
          assert.equal(await textOf(page, ".sheet .figure"), `${resources.health} / ${stats.max_health}`);
          assert.equal(await page.locator(".sheet .status").count(), statuses.length);
          await press(page, "]");
        }
      });
    });

    test(`the ${example} plays to its end by itself`, () =>
      visit(browser, record(`examples/${example}.json`).file, async (page) => {
        await page.getByLabel("Speed").selectOption("16");
        await page.getByLabel("Play", { exact: true }).click();
        await page.locator(".verdict").waitFor({ timeout: 120_000 });
        assert.match(await textOf(page, ".step"), /^Step (\d+) of \1$/);
        assert.ok(await page.getByLabel("Play", { exact: true }).isVisible());
      }));
  }

  test("in turns the board shows the order, whose turn it is, and the actions left", async () => {
    const { file, result } = record("examples/raid.json");
    const turns = result.events.filter(({ type, round }) => type === "turn_started" && round === 1);
    const places = turns.map(({ actor }) => Object.keys(result.units).indexOf(actor));
    await visit(browser, file, async (page) => {
      await press(page, "ArrowRight", 2);
      const order = await page.locator(".place").evaluateAll((all) => all.map((place) => Number(place.dataset.unit)));
      assert.deepEqual(order.filter((unit) => places.includes(unit)), places);
      assert.equal(await page.locator(".card.acting").getAttribute("data-unit"), String(places[0]));
      assert.deepEqual(await textsOf(page, ".pips"), ["Main◆", "Utility◆"]);
      while ((await page.locator(".pips.spent").count()) === 0) await press(page, "ArrowRight");
      assert.equal(await page.locator(".card.acting").getAttribute("data-unit"), String(places[0]));
    });
  });

  test("a replay gives the same page as the run, and --html changes nothing that is printed", () => {
    const [replay, first, second] = ["raid.replay", "first.html", "second.html"].map((name) => join(folder, name));
    for (const flags of [[], ["--json"], ["--explain"]]) {
      const printed = peleja("run", "examples/raid.json", "--record", replay, "--html", first, ...flags).stdout;
      assert.equal(printed, peleja("run", "examples/raid.json", ...flags).stdout);
    }
    assert.equal(peleja("replay", replay, "--html", second).status, 0);
    assert.ok(readFileSync(first).equals(readFileSync(second)));
    assert.match(peleja("replay", replay, "--html", second, "--set", "seed=2").stderr, /cannot go with/);
  });

  test("a page that cannot be written is an error that names it", () => {
    const { status, stderr } = peleja("run", "examples/raid.json", "--html", join(folder, "nowhere/page.html"));
    assert.equal(status, 2);
    assert.match(stderr, /page\.html.*its folder does not exist/);
  });
}
