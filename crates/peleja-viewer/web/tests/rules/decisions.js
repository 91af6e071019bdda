import assert from "node:assert/strict";
import { test } from "node:test";
import { record, scenarioFile, textOf, textsOf, visit } from "../browser.js";

// The heroes' tactics poke, and then the ogre kills. Only smiting wins.
const lastChance = (mode, count) =>
  scenarioFile(`last-chance-${mode}`, {
    mode,
    rules: { base_crit_chance: 0, extra_attack_ratio: null },
    abilities: {
      poke: { effects: [{ type: "damage", amount: 1 }] },
      smite: { display_name: "<b>Smite", effects: [{ type: "damage", amount: 50 }] },
      crush: { ...(mode === "realtime" && { windup: 0.5 }), effects: [{ type: "damage", target: "all_enemies", amount: 50 }] },
    },
    units: { hero: { resources: { health: 10 }, stats: { agility: 9 }, abilities: ["poke", "smite"] } },
    teams: { heroes: [{ unit: "hero", count }], monsters: [{ id: "ogre", resources: { health: 40 }, abilities: ["crush"] }] },
  });

const SEARCH = ["--player", "heroes=search:200"];

export default function rules(browser) {
  test("in turns a decision opens every option, with its chance and its playouts, and the chosen one marked", () =>
    visit(browser, record(lastChance("turns", 1), ...SEARCH).file, async (page) => {
      await page.locator(".kind-decision time").first().click();
      for (const place of [".stage", ".log"]) {
        assert.equal(await textOf(page, `${place} .decision`), "100% to win");
        await page.locator(`${place} .decision`).first().click();
        assert.deepEqual(await textsOf(page, ".chosen .advice"), ["<b>Smite on Ogre"]);
        assert.deepEqual((await textsOf(page, ".advice")).sort(), ["<b>Smite on Ogre", "Poke on Ogre", "end the turn"]);
        assert.deepEqual(await textsOf(page, ".considered td:nth-child(2)"), ["100%", "0%", "0%"]);
        assert.ok((await textsOf(page, ".considered td:last-child")).every((playouts) => Number(playouts) > 0));
        await page.keyboard.press("Escape");
      }
    }));

  test("in real time a decision is a group's stance, and the filters find it for each of its units", () =>
    visit(browser, record(lastChance("realtime", 3), ...SEARCH, "--lang", "pt-BR").file, async (page) => {
      await page.getByRole("button", { name: "Decisões" }).click();
      await page.locator(".log select").selectOption({ label: "Hero 3" });
      assert.match(await textOf(page, ".row .words"), /^Escolha para Hero 1 e mais 2: (priorizar <b>Smite|poupar Poke)/);
      await page.locator(".log .decision").first().click();
      assert.match(await textOf(page, ".chosen"), /escolhida100%/);
      await page.keyboard.press("Escape");
      await page.locator(".log select").selectOption({ label: "Ogre" });
      assert.equal(await page.locator(".row").count(), 0);
    }));

  test("a battle with no search has no filter for decisions", () =>
    visit(browser, record(lastChance("turns", 1)).file, async (page) => {
      assert.equal(await page.getByRole("button", { name: "Decisions" }).count(), 0);
    }));
}
