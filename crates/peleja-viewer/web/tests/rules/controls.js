import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, open, press, record, textOf, textsOf, visit } from "../browser.js";

export default function rules(browser) {
  const { file, result } = record("examples/arena.json");
  const stepOf = async (page) => Number((await textOf(page, ".step")).split(" ")[1]);
  const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

  test("a step forward and a step back give the same picture again", () =>
    visit(browser, file, async (page) => {
      await press(page, "Shift+ArrowRight", 7);
      assert.equal(await textOf(page, ".now"), "0:07.00");
      const [step, before] = [await stepOf(page), await picture(page)];
      await page.getByLabel("One step forward").click();
      assert.equal(await stepOf(page), step + 1);
      assert.ok((await picture(page)) !== before);
      await page.getByLabel("One step back").click();
      assert.ok((await picture(page)) === before);
    }));

  test("the keys play, pause, change the speed and go to either end", () =>
    visit(browser, file, async (page) => {
      await page.getByLabel("To the start").click();
      await press(page, "Space");
      await page.waitForFunction(() => !/^Step [01] /.test(document.querySelector(".step").textContent));
      await press(page, "Space");
      assert.ok(await page.getByLabel("Play", { exact: true }).isVisible());
      await press(page, "+", 2);
      assert.equal(await page.getByLabel("Speed").inputValue(), "4");
      await press(page, "End");
      assert.ok(await page.locator(".verdict").isVisible());
      await press(page, "Home");
      assert.equal(await stepOf(page), 0);
      await press(page, "?");
      assert.match(await textOf(page, ".details"), /Play or pause/);
    }));

  test("the scrubber and the chart both seek", () =>
    visit(browser, file, async (page) => {
      for (const [selector, share] of [[".ruler input", 0.5], [".chart svg", 0.25]]) {
        const { x, y, width, height } = await page.locator(selector).boundingBox();
        await page.mouse.click(x + width * share, y + height / 2);
        assert.ok(Math.abs((await stepOf(page)) / (result.time * 20) - share) < 0.02, selector);
      }
    }));

  test("the log filters by kind and by unit, and a row leads to its moment", () =>
    visit(browser, file, async (page) => {
      const deaths = result.events.filter(({ type }) => type === "died");
      await page.getByRole("button", { name: "Deaths" }).click();
      assert.match(await textOf(page, ".count"), new RegExp(`^${deaths.length} of`));
      const { target, time } = deaths[0];
      await page.getByLabel("Filter by unit").selectOption(String(Object.keys(result.units).indexOf(target)));
      const own = deaths.filter((death) => death.target === target || death.actor === target);
      assert.equal((await textsOf(page, ".row")).length, own.length);
      await page.locator(".row time").first().click();
      assert.equal(await stepOf(page), Math.round(time * 20) + 1);
    }));

  test("a click on a token selects its unit, and a drag leaves the camera to the user", () =>
    visit(browser, record("examples/cookbook/aura.json").file, async (page) => {
      const { x, y, width, height } = await page.locator("canvas").boundingBox();
      const canvas = page.locator("canvas");
      for (let left = x + 5; !/Ogre/.test((await canvas.getAttribute("title")) ?? ""); left += 15) {
        assert.ok(left < x + width, "the ogre is on the middle line");
        await page.mouse.move(left, y + height / 2);
      }
      await page.mouse.down();
      await page.mouse.up();
      assert.equal(await page.getByLabel("Unit", { exact: true }).inputValue(), "2");
      const before = await picture(page);
      await page.mouse.down();
      await page.mouse.move(x + 50, y + 50);
      await page.mouse.up();
      assert.ok((await picture(page)) !== before);
      await page.getByText("Follow the fight").click();
      assert.ok((await picture(page)) === before);
    }));

  test("a phone's screen needs no scrolling sideways", async () => {
    for (const example of [file, record("examples/raid.json").file]) {
      const fits = async (page) => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
      await visit(browser, example, fits, { width: 390, height: 800 });
    }
  });

  test("the page works as the srcdoc of a sandboxed frame", async () => {
    const host = join(folder, "host.html");
    writeFileSync(host, '<!doctype html><iframe sandbox="allow-scripts" width="1300" height="800"></iframe>');
    const page = await open(browser, host);
    await page.locator("iframe").evaluate((frame, html) => (frame.srcdoc = html), readFileSync(file, "utf8"));
    const inner = page.frameLocator("iframe");
    await inner.getByLabel("To the end").click();
    assert.match(await inner.locator(".verdict").textContent(), /^Winner/);
    await inner.locator(".present.kind-damage .amount, .present.kind-critical .amount").last().click();
    await inner.locator(".breakdown").waitFor();
    assert.deepEqual(page.troubles, []);
    await page.close();
  });
}
