// The lab's charts and tables on a phone.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folder, peleja, scenarioFile, textOf, textsOf, visit } from "../browser.js";

const PHONE = { width: 360, height: 700 };
const [HEALTH, ODDS] = ["units.hero_of_the_northern_marches.resources.health", "constants.odds_of_a_fumble"];

// The hero wins with its first blow unless it fumbles.
const file = scenarioFile("charts", {
  mode: "turns",
  constants: { odds_of_a_fumble: 0.5 },
  abilities: {
    smite: { effects: [{ type: "damage", amount: 9, chance: "1 - odds_of_a_fumble" }] },
    crush: { effects: [{ type: "damage", amount: 99 }] },
  },
  units: {
    hero_of_the_northern_marches: { resources: { health: 5 }, stats: { agility: 1 }, abilities: ["smite"] },
    ogre: { display_name: "The Ogre Who Guards the Old Bridge of the South", resources: { health: 5 }, abilities: ["crush"] },
  },
  teams: { heroes: [{ unit: "hero_of_the_northern_marches" }], foes: [{ unit: "ogre" }] },
});

function pageOf(command, ...flags) {
  const page = join(folder, `charts-${command}.html`);
  assert.equal(peleja(command, file, "--runs", "600", "--html", page, ...flags).status, 0);
  return page;
}

async function assertOnScreen(locator) {
  const { x, width } = await locator.boundingBox();
  assert.ok(x >= 0 && x + width <= PHONE.width, `${await locator.textContent()} is at ${x} to ${x + width}`);
}

export default function rules(browser) {
  const grid = pageOf("sweep", "--vary", `${HEALTH}=5,6`, "--vary", `${ODDS}=0,0.004,0.2,0.4,0.6,0.8,0.996,1`);

  test("a heat map says never or always only of what is, and names both axes in full", () =>
    visit(browser, grid, async (page) => {
      const figures = (await textsOf(page, '[aria-label="text"] text')).slice(0, 8);
      assert.deepEqual([...figures.slice(0, 2), ...figures.slice(-2)], ["100", ">99", "<1", "0"]);
      assert.equal(await textOf(page, ".axes"), `↓ ${HEALTH}→ ${ODDS}`);
    }, PHONE));

  test("a grid's table has its rates on the screen", async () => {
    for (const made of [grid, pageOf("matrix")]) {
      await visit(browser, made, async (page) => {
        await page.locator(".heat summary").click();
        await assertOnScreen(page.locator(".heat tbody td:nth-child(3)").first());
      }, PHONE);
    }
  });

  test("every kind of chart has tips, and they stay on the screen", async () => {
    for (const made of [grid, pageOf("sim"), pageOf("tune", "--vary", `${ODDS}=0..1:0.25`, "--win-rate", "50%", "--tolerance", "9%", "--brief")]) {
      await visit(browser, made, async (page) => {
        for (const figure of (await page.locator("figure:visible").all()).slice(0, 3)) {
          const isOfBars = (await figure.getAttribute("class")) === "bars";
          const marks = figure.locator(isOfBars ? "line" : "circle, rect");
          await figure.locator(".chart").scrollIntoViewIfNeeded();
          const { x, y, width, height } = await marks.first().evaluate((mark) => mark.getBoundingClientRect().toJSON());
          await page.mouse.move(x + width / 2, y + height / 2);
          await figure.locator(".tip").waitFor();
          await assertOnScreen(figure.locator(".tip"));
        }
      }, PHONE);
    }
  });
}
