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
          assert.deepEqual(await results(page), ["100", "130", "195", "146.25", "147", "147"]);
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

  /** The knight does these to the ogre, which has 5 of 30 health and a shield of 3. Dice have one side, so that they are known. */
  const blows = (name, effects) =>
    record(scenarioFile(name, {
      mode: "turns",
      max_rounds: 1,
      rules: { base_crit_chance: 0 },
      stats: { strength: 4 },
      statuses: { ward: { shield: { amount: 3 } } },
      abilities: { blow: { effects } },
      teams: {
        heroes: [{ id: "knight", resources: { health: 50 }, stats: { agility: 1 }, abilities: ["blow"] }],
        monsters: [{ id: "ogre", count: 2, resources: { health: { max: 30, start: 5 } }, statuses: ["ward"] }],
      },
    })).file;
  const rowsOf = async (page, table) => (await page.locator(`${table} tr`).evaluateAll((all) => all.map(({ cells }) => [...cells].map((cell) => cell.textContent).join(" | "))));

  test("a killing hit goes from its roll and its formula to the log's number, and then tells where that went", () =>
    visit(browser, blows("killing", [{ type: "damage", amount: "6d1 + actor.strength" }]), async (page) => {
      await page.locator(".kind-damage .amount").click();
      assert.deepEqual(await rowsOf(page, ".breakdown"), ["Rolled 6d1 | 6", "Knight's Strength: base 4 | 4", "6d1 + Strength | 10", "Total | 10"]);
      assert.deepEqual(await rowsOf(page, ".shares"), ["Absorbed by Ward | 3", "More than was left (overkill) | 2", "Health lost | 5"]);
    }));

  test("a heal of many has the roll that they share, its own, and not another's", () => {
    const heal = { type: "heal", amount: "blessing + luck" };
    const group = { type: "group", target: "all_enemies", let: { blessing: "25d1" }, let_each: { luck: "2d1" }, effects: [heal] };
    return visit(browser, blows("blessing", [group]), async (page) => {
      await page.locator(".kind-heal .amount").nth(1).click();
      assert.deepEqual(await rowsOf(page, ".breakdown"), ["Rolled 25d1 (“blessing”) | 25", "Rolled 2d1 (“luck”) | 2", "“blessing” + “luck” | 27", "Total | 27"]);
      assert.deepEqual(await rowsOf(page, ".shares"), ["More than was missing (overheal) | 2", "Health restored | 25"]);
    });
  });

  test("an interruption names the status that caused it", () => {
    const scenario = scenarioFile("interrupted", {
      mode: "realtime",
      max_seconds: 1,
      statuses: { dazed: { description: "Seeing stars.", action_constraints: [{}] } },
      abilities: { bolt: { windup: 2, effects: [{ type: "damage", amount: 1 }] } },
      teams: { heroes: [{ id: "mage", resources: { health: 5 }, abilities: ["bolt"] }], monsters: [{ id: "ogre", resources: { health: 5 } }] },
      script: [{ at: 0.5, actor: "ogre", target: "mage", effects: [{ type: "apply_status", status_id: "dazed" }] }],
    });
    return visit(browser, record(scenario).file, async (page) => {
      await page.locator(".log .refusal").click();
      assert.equal(await textOf(page, ".reason"), "prevented by Dazed");
      assert.match(await textOf(page, ".details"), /DazedSeeing stars\./);
    });
  });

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
      await press(page, "]");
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
