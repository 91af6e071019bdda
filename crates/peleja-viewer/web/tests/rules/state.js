import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folder, peleja, press, record, scenarioFile, textOf, textsOf, visit } from "../browser.js";

const skirmish = (name, more) =>
  scenarioFile(name, {
    mode: "realtime",
    max_seconds: 5,
    teams: {
      heroes: [{ id: "knight", resources: { health: 100 } }],
      monsters: [{ id: "ogre", resources: { health: 100 }, at: [10, 0] }],
    },
    ...more,
  });
const onKnight = (at, effect) => ({ at, actor: "ogre", target: "knight", effects: [effect] });

/** The middle of the canvas's pixels of this colour, as shares of its size, or null if there are none. */
function whereIs(page, color) {
  return page.locator("canvas").evaluate((canvas, wanted) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [sum, count] = [0, 0];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      const isWanted = data[4 * pixel + 3] > 100 && wanted.every((value, part) => Math.abs(data[4 * pixel + part] - value) < 8);
      if (isWanted) [sum, count] = [sum + (pixel % canvas.width), count + 1];
    }
    return count > 0 ? sum / count / canvas.width : null;
  }, color);
}

export default function rules(browser) {
  test("a unit is shown with the team that it fights for, the downed do not stand, and allies win together", () => {
    const unit = (id, more) => ({ id, resources: { health: 10 }, ...more });
    const doing = (round, target, effect) => ({ round, actor: "witch", target, effects: [effect] });
    const file = scenarioFile("sides", {
      mode: "turns",
      statuses: { dying: { downed: true }, secret: { hidden: true } },
      teams: {
        coven: [unit("witch", { statuses: ["secret"] }), unit("page", { when_downed: "dying" })],
        guild: [unit("smith")],
        monsters: [unit("ogre")],
      },
      alliances: [["coven", "guild"]],
      script: [doing(1, "page", { type: "damage", amount: 10 }), doing(2, "ogre", { type: "change_team" })],
    });
    return visit(browser, record(file).file, async (page) => {
      await press(page, "Home");
      assert.deepEqual(await textsOf(page, ".tally b"), ["2/2", "1/1", "1/1"]);
      await press(page, "End");
      assert.deepEqual(await textsOf(page, ".tally b"), ["2/3", "1/1", "0/0"]);
      assert.deepEqual(await textsOf(page, ".side:first-child .name"), ["Witch", "Page", "Ogre"]);
      assert.deepEqual(await textsOf(page, ".card.downed .name"), ["Page"]);
      assert.deepEqual(await textsOf(page, ".card .chip"), ["Dying"]);
      assert.deepEqual(await textsOf(page, ".side h2"), ["Coven · allied with Guild", "Guild · allied with Coven", "Monsters"]);
      assert.equal(await textOf(page, ".verdict"), "Winner: Coven + Guild");
    });
  });

  test("a suppressed instance is shown as such until it takes over", () => {
    const script = [
      onKnight(0, { type: "apply_status", status_id: "slow", duration: 4 }),
      onKnight(1, { type: "apply_status", status_id: "mire" }),
    ];
    const effects = { mire: { type: "slow", duration: 1, speed_reduction: "80%" } };
    return visit(browser, record(skirmish("suppressed", { effects, script })).file, async (page) => {
      const titles = await page.locator(".lane .stretch").evaluateAll((all) => all.map((stretch) => stretch.title));
      assert.deepEqual(titles, [
        "Slow · Active\n0:00.00 – 0:01.00",
        "Slow · Suppressed\n0:01.00 – 0:02.00",
        "Slow · Active\n0:02.00 – 0:04.00",
        "Mire · Active\n0:01.00 – 0:02.00",
      ]);
      await press(page, "Shift+ArrowRight");
      assert.deepEqual(await textsOf(page, ".sheet .suppressed"), ["Slow3 s"]);
      await page.locator(".sheet .suppressed").click();
      assert.match(await textOf(page, ".details"), /StateSuppressed.*SourceOgre/);
      await press(page, "Shift+ArrowRight");
      assert.deepEqual(await textsOf(page, ".sheet .status:not(.suppressed)"), ["Slow2 s"]);
    });
  });

  test("an aura comes and goes with no event", () =>
    visit(browser, record("examples/cookbook/aura.json").file, async (page) => {
      await press(page, "]");
      for (const statuses of [["Inspired"], [], ["Inspired"], []]) {
        assert.deepEqual(await textsOf(page, ".sheet .status"), statuses);
        await press(page, "Shift+ArrowRight");
      }
    }));

  test("regeneration shows with no event", () => {
    const teams = {
      heroes: [{ id: "troll", resources: { health: { max: 100, start: 50, regen: 10 } } }],
      monsters: [{ id: "ogre", resources: { health: 100 } }],
    };
    return visit(browser, record(skirmish("regeneration", { teams })).file, async (page) => {
      await press(page, "Shift+ArrowRight", 2);
      assert.equal(await textOf(page, ".sheet .figure"), "70 / 100");
    });
  });

  test("summons and reinforcements are counted only while they are there", async () => {
    for (const [recipe, tallies] of [
      ["raise_skeletons", { 0: ["1/1", "3/3"], 1: ["3/3", "1/3"], 3: ["1/1", "1/3"] }],
      ["poison_cloud", { 3: ["1/1", "2/2"], 4: ["1/1", "3/3"] }],
    ]) {
      await visit(browser, record(`examples/cookbook/${recipe}.json`).file, async (page) => {
        for (const [second, expected] of Object.entries(tallies)) {
          await press(page, "Home");
          await press(page, "Shift+ArrowRight", Number(second));
          assert.deepEqual(await textsOf(page, ".tally b"), expected);
        }
      });
    }
  });

  test("a projectile crosses the arena in the colour of its damage, and then its area goes off", () => {
    const blast = { type: "area", radius: 2, effects: [{ type: "damage", amount: 5, damage_type: "rose" }] };
    const file = skirmish("flight", {
      damage_types: { rose: { color: "#ff80e0" } },
      abilities: { shot: { charges: 1, windup: 1, effects: [{ type: "projectile", speed: 4, effects: [blast] }] } },
      teams: {
        heroes: [{ id: "archer", resources: { health: 100 }, abilities: ["shot"] }],
        monsters: [{ id: "ogre", resources: { health: 100 }, at: [10, 0] }],
      },
    });
    return visit(browser, record(file).file, async (page) => {
      const rose = () => whereIs(page, [0xff, 0x80, 0xe0]);
      assert.equal(await rose(), null);
      await press(page, "ArrowRight", 16);
      assert.match(await textOf(page, ".doing"), /Winding up Shot/);
      const places = [await rose()];
      for (let second = 0; second < 3; second++) {
        await press(page, "Shift+ArrowRight");
        places.push(await rose());
      }
      assert.ok(places.every((place, index) => place > (places[index - 1] ?? 0) + 0.03), String(places));
      assert.equal(await page.locator(".numbers .amount").evaluate((amount) => getComputedStyle(amount).color), "rgb(255, 128, 224)");
      await press(page, "End");
      assert.equal(await rose(), null);
    });
  });

  test("a failed step is shown, from a run and from its replay", async () => {
    const script = [onKnight(1, { type: "damage", amount: "1 / (target.health - 100)" })];
    const [replay, replayed] = [join(folder, "failure.replay"), join(folder, "replayed.html")];
    const { file, result } = record(skirmish("failure", { script }), "--record", replay);
    peleja("replay", replay, "--html", replayed);
    for (const each of [file, replayed]) {
      await visit(browser, each, async (page) => {
        assert.equal(await textOf(page, ".notice"), `A step failed after 0:00.95, and was undone: ${result.error}`);
        await press(page, "End");
        assert.equal(await textOf(page, ".verdict"), "A step failed");
      });
    }
  });
}
