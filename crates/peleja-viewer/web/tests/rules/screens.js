// The viewer on phones, on a laptop, and in the playground's frame.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, open, press, record, resize, scenarioFile, textOf, textsOf, visit } from "../browser.js";

const SCREENS = [[360, 640], [390, 760], [830, 540], [1280, 720]].map(([width, height]) => ({ width, height }));

/** Steps through the battle. Gives what was hidden at any step: a card, the acting unit's place, or a control. */
function hiddenAtSomeStep(page, cards) {
  return page.evaluate((cards) => {
    const hidden = new Set();
    const isInside = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 && inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    const screen = { top: 0, left: 0, right: innerWidth, bottom: innerHeight };
    while (document.querySelector(".verdict").hidden) {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      for (const part of document.querySelectorAll(`${cards}, .place.acting, .caption p, .transport > *`)) {
        const boxes = [screen, part.closest(".sides, .order, .panel").getBoundingClientRect()];
        if (!boxes.every((box) => isInside(part.getBoundingClientRect(), box))) hidden.add(`${part.className} ${part.textContent}`);
      }
      for (const { dataset } of document.querySelectorAll(".present.kind-damage .amount")) {
        if (!document.querySelector(`.card [data-entry="${dataset.entry}"]`)) hidden.add(`the target of entry ${dataset.entry}`);
      }
      if (document.querySelector(".pips") && !(document.querySelector(".card.acting") && document.querySelector(".place.acting"))) hidden.add("who acts");
    }
    return [...hidden];
  }, cards);
}

/** The texts of those of these elements that are cut short. */
const clipped = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2).map((it) => it.textContent));

export default function rules(browser) {
  const boss = record("examples/mesa/chefe.json", "--lang", "pt-BR").file;

  test("at every step and size, each card, the acting unit's place and the controls are in view", () =>
    visit(browser, boss, async (page) => {
      for (const screen of SCREENS) {
        await resize(page, screen);
        await press(page, "Home");
        assert.deepEqual(await hiddenAtSomeStep(page, ".card"), [], `${screen.width} px`);
        assert.equal(await page.locator(".card").count(), 7);
        assert.deepEqual(await clipped(page, "h1, .tally span, .side h2, .card .name, .legend span, .lanes, .lane .label, .words, .sides"), []);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        assert.ok((await page.locator(".step").boundingBox()).height < 20, "the step counter is one line");
        assert.ok((await page.locator(".transport select").boundingBox()).width > 55, "the speed can be read");
      }
    }));

  test("of armies too large for the screen, whoever acts and whoever is hit have cards, and the end is the engine's", () => {
    const side = (id) => [{ id, count: 55, resources: { health: 6 }, abilities: ["stab"], tactics: [{ use: "stab", prefer: "random" }] }];
    const abilities = { stab: { effects: [{ type: "damage", amount: "1d6" }] } };
    const { file, result } = record(scenarioFile("armies", { mode: "turns", max_rounds: 1, abilities, teams: { a: side("ant"), b: side("bee") } }));
    return visit(browser, file, async (page) => {
      assert.deepEqual(await hiddenAtSomeStep(page, ".card.acting, .card:has(.amount)"), []);
      assert.match(await textOf(page, ".team .more"), /^and \d+ more$/);
      const health = Object.values(result.units).reduce((sum, { resources }) => sum + resources.health, 0);
      const [ants, bees] = await textsOf(page, ".legend b");
      assert.equal(Number(ants) + Number(bees), health);
    }, SCREENS[0]);
  });

  test("on a phone a tap on a card shows its sheet, until it is closed", () =>
    visit(browser, boss, async (page) => {
      const card = page.locator(".card", { hasText: "Cuca" });
      await card.click();
      const { y, height } = await page.locator(".sheet .gauge").first().boundingBox();
      assert.ok(y > 0 && y + height < SCREENS[1].height);
      assert.equal(await textOf(page, ".sheet .figure"), "130 / 130");
      await page.getByLabel("Fechar").click();
      await page.locator(".card", { hasText: "Maga" }).click();
      assert.equal(await textOf(page, ".sheet .figure"), "26 / 26");
      await press(page, "Escape");
      assert.equal(await page.locator(".raised").count(), 0);
    }, SCREENS[1]));

  test("the marks lead to every death exactly, and name who dies", () => {
    const { file, result } = record("examples/arena.json");
    const steps = new Set(result.events.filter(({ type }) => type === "died").map(({ time }) => Math.round(time * 20) + 1));
    return visit(browser, file, async (page) => {
      for (const screen of [SCREENS[0], SCREENS[3]]) {
        await resize(page, screen);
        await press(page, "Home");
        const reached = new Set();
        for (const mark of await page.locator(".death").all()) {
          await mark.scrollIntoViewIfNeeded();
          const [{ x, y, width, height }, title] = [await mark.boundingBox(), await mark.getAttribute("title")];
          for (let click = 0; click < Number((await mark.textContent()) || 1); click++) {
            await page.mouse.click(x + width / 2, y + height / 2);
            const [step, named] = await textsOf(page, ".step, .deaths .label");
            reached.add(Number(step.split(" ")[1]));
            if (click === 0) assert.ok(named.startsWith(`† ${title.split(" dies")[0]}`), `${named}: ${title}`);
          }
        }
        assert.deepEqual(reached, steps);
      }
    });
  });

  test("every status lane of a unit is shown, however many", () => {
    const names = Array.from({ length: 12 }, (_, place) => `ancient_curse_of_the_deep_${place}`);
    const teams = { a: [{ id: "boss", resources: { health: 1 }, statuses: names }], b: [{ id: "hero", resources: { health: 1 } }] };
    const statuses = Object.fromEntries(names.map((name) => [name, {}]));
    return visit(browser, record(scenarioFile("lanes", { mode: "turns", max_rounds: 1, statuses, teams })).file, async (page) => {
      for (const screen of SCREENS) {
        await resize(page, screen);
        assert.equal(await page.locator(".lane").count(), names.length);
        assert.deepEqual(await clipped(page, ".timeline, .lanes, .lane .label"), []);
      }
    });
  });

  test("with scripts off the page says so, and has the start and the end of the log", async () => {
    const host = join(folder, "mail.html");
    writeFileSync(host, `<!doctype html><iframe sandbox srcdoc="${readFileSync(record("examples/arena.json").file, "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"></iframe>`);
    const page = await open(browser, host);
    const text = await page.frameLocator("iframe").locator("noscript").innerText();
    assert.match(text, /^arena\s+Open this file in a browser with JavaScript[^]* deals [^]*…\n.*(Legion|Horde)/);
    await page.close();
  });
}
