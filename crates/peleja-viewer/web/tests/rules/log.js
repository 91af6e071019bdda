// Reading the log, and going through it by keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { press, record, resize, visit } from "../browser.js";

/** The lowest contrast of any text under these elements, by the formula of WCAG 2. */
function lowestContrast(page, selector) {
  return page.locator(selector).evaluateAll((roots) => {
    const paint = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    const luminance = (layers) => {
      for (const [color, opacity] of layers) Object.assign(paint, { fillStyle: color, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
      const [red, green, blue] = [...paint.getImageData(0, 0, 1, 1).data].map((part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const texts = roots.flatMap((root) => [...root.querySelectorAll(":not(.avatar)")]).filter((it) => it.firstChild instanceof Text);
    return Math.min(...texts.map((text) => {
      const styles = [];
      for (let around = text; around; around = around.parentElement) styles.unshift(getComputedStyle(around));
      const grounds = styles.map(({ backgroundColor }) => [backgroundColor, 1]);
      const opacity = styles.reduce((product, style) => product * style.opacity, 1);
      return luminance([...grounds, [styles.at(-1).color, opacity]]) / luminance(grounds);
    }));
  });
}

/** Whether it is wholly in the log's view. */
const isInView = (locator) =>
  locator.evaluate((part) => {
    const [inner, outer] = [part, part.closest(".scroller")].map((it) => it.getBoundingClientRect());
    return inner.top >= outer.top - 2 && inner.bottom <= outer.bottom + 2;
  });

export default function rules(browser) {
  const { file } = record("examples/raid.json", "--lang", "pt-BR");

  test("rows to come, past turns and the dead can be read", () =>
    visit(browser, file, async (page) => {
      await press(page, "Shift+ArrowRight", 2);
      await press(page, "ArrowRight", 9);
      assert.ok((await page.locator(".future").count()) > 0 && (await page.locator(".done").count()) > 0);
      assert.ok((await lowestContrast(page, ".row, .place")) >= 4.5);
      await press(page, "End");
      assert.ok((await lowestContrast(page, ".card.dead")) >= 4.5);
    }));

  test("rows are as tall as their sentences, and the log still follows the battle and reaches both ends", () =>
    visit(browser, file, async (page) => {
      for (const width of [360, 1280]) {
        await resize(page, { width, height: 720 });
        await press(page, "Home");
        for (let round = 0; round < 5; round++) {
          await press(page, "Shift+ArrowRight");
          assert.ok(await isInView(page.locator(".present").last()));
          const overflows = (all) => all.some((words) => words.scrollHeight > words.closest(".row").clientHeight);
          assert.ok(!(await page.locator(".words").evaluateAll(overflows)));
        }
        await press(page, "End");
        assert.ok(await isInView(page.locator(".row").last()));
        await page.locator(".scroller").evaluate((scroller) => (scroller.scrollTop = 0));
        await page.locator('.row[data-frame="1"]').first().waitFor();
        assert.ok(await isInView(page.locator(".row").first()));
      }
    }));

  test("Tab goes through the log in order and back, past a breakdown that it opens", () =>
    visit(browser, file, async (page) => {
      const focus = () => page.evaluate(() => `${document.activeElement.className}: ${document.activeElement.closest(".row")?.textContent}`);
      await page.locator(".filters .chip").last().focus();
      const met = [];
      for (let count = 0; count < 45; count++) {
        await press(page, "Tab");
        met.push(await focus());
      }
      assert.ok(await isInView(page.locator(":focus")));
      assert.ok(met.every((stop) => /^(entry|amount).*: R\d/.test(stop)), met.join("\n"));
      for (const stop of met.slice(0, -1).toReversed()) {
        await press(page, "Shift+Tab");
        assert.equal(await focus(), stop);
      }
      const amount = met.findIndex((stop) => stop.startsWith("amount"));
      await press(page, "Tab", amount);
      await press(page, "Enter");
      assert.ok(await page.locator(".details :focus").isVisible());
      await press(page, "Tab");
      assert.equal(await focus(), met[amount + 1]);
    }, { width: 1280, height: 600 }));
}
