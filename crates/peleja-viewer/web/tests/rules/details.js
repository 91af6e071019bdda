import assert from "node:assert/strict";
import { test } from "node:test";
import { press, record, scenarioFile, textOf, textsOf, visit } from "../browser.js";

const duel = (mode, moments) =>
  scenarioFile(`duel-${mode}`, {
    mode,
    max_rounds: 2,
    max_seconds: 1.5,
    rules: { base_crit_chance: 0 },
    items: { oak_staff: { influences: [{ channel: "damage_multiplier", bucket: "increased", value: "50%" }] } },
    statuses: { gagged: { description: "No words.", action_constraints: [{ reason: "cannot speak" }] } },
    abilities: { bolt: { effects: [{ type: "damage", amount: 100, bonus: "30%", damage_type: "magic" }] } },
    teams: {
      heroes: [{ id: "mage", resources: { health: 50 }, items: ["oak_staff"], abilities: ["bolt"], tactics: [] }],
      monsters: [{ id: "ogre", resources: { health: 900 }, stats: { damage_reduction: "25%" }, at: [4, 0] }],
    },
    script: [
      { ...moments[0], actor: "mage", use: "bolt", target: "ogre" },
      { ...moments[1], actor: "mage", effects: [{ type: "apply_status", status_id: "gagged" }] },
      { ...moments[1], actor: "mage", use: "bolt", target: "ogre" },
    ],
  });

export default function rules(browser) {
  const modes = { turns: [{ round: 1 }, { round: 2 }], realtime: [{ at: 0 }, { at: 1 }] };
  const results = (page) => textsOf(page, ".breakdown tr:not(.derived) td:last-child");

  for (const [mode, moments] of Object.entries(modes)) {
    test(`${mode}: a number opens its breakdown, on the stage and in the log`, () =>
      visit(browser, record(duel(mode, moments)).file, async (page) => {
        await page.locator(".kind-damage time").click();
        for (const place of [".stage", ".log"]) {
          await page.locator(`${place} .amount`).first().click();
          assert.deepEqual(await results(page), ["100", "130", "195", "146.25", "147"]);
          assert.match(await textOf(page, ".details"), /Oak Staff \+50%/);
          await press(page, "Escape");
          assert.ok(await page.locator(".details").isHidden());
        }
      }));

    test(`${mode}: a refusal opens its reason`, () =>
      visit(browser, record(duel(mode, moments)).file, async (page) => {
        await page.locator(".kind-refusal time").click();
        await page.locator(".stage .refusal").click();
        assert.equal(await textOf(page, ".reason"), "cannot speak");
        assert.match(await textOf(page, ".details"), /Gagged.*No words\./);
      }));
  }

  test("the sheet follows a unit's items and form", () => {
    const changes = [{ type: "equip", item: "axe" }, { type: "transform", unit: "bear" }];
    const scenario = scenarioFile("gear", {
      mode: "turns",
      max_rounds: 2,
      items: { club: { slot: "hand" }, axe: { slot: "hand" } },
      units: { bear: { resources: { health: 90 } } },
      teams: { heroes: [{ id: "druid", resources: { health: 30 }, items: ["club"] }], monsters: [{ id: "ogre", resources: { health: 9 } }] },
      script: [{ round: 2, actor: "druid", target: "druid", effects: changes }],
    });
    return visit(browser, record(scenario).file, async (page) => {
      assert.deepEqual(await textsOf(page, ".sheet .chip"), ["Club"]);
      await press(page, "End");
      assert.deepEqual(await textsOf(page, ".sheet .chip"), ["Bear", "Axe"]);
    });
  });

  test("a stat opens its derivation, and health the last thing that changed it", () =>
    visit(browser, record(duel("turns", modes.turns)).file, async (page) => {
      await page.getByRole("button", { name: "Damage Multiplier" }).click();
      assert.deepEqual(await results(page), ["1", "1.5"]);
      await press(page, "End");
      await page.getByRole("button", { name: "753 / 900" }).click();
      assert.equal(await textOf(page, ".total b"), "147");
    }));

  test("an ability opens what it does, in the engine's words", () =>
    visit(browser, record(duel("turns", modes.turns)).file, async (page) => {
      await page.getByRole("button", { name: "Bolt", exact: true }).click();
      assert.match(await textOf(page, ".details p"), /100.*magic damage/);
    }));

  test("in Portuguese the page, the log and the numbers are all Portuguese", () =>
    visit(browser, record(duel("realtime", modes.realtime), "--lang", "pt-BR").file, async (page) => {
      await page.locator(".kind-damage .amount").click();
      assert.equal(await page.locator("html").getAttribute("lang"), "pt-BR");
      assert.match(await textOf(page, ".step"), /^Passo 1 de/);
      assert.match(await textOf(page, ".kind-damage"), /^0:00,00.*dano/);
      assert.ok((await results(page)).includes("146,25"));
    }));
}
