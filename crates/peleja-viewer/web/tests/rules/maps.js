// Maps in the viewer, and on the page of sim.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, peleja, press, record, scenarioFile, textOf, textsOf, visit } from "../browser.js";

const MARKUP = `</script><img src=missing.png onerror=alert(1)>`;
const MAGENTA = "#ff40ff";
const ROWS = Array(7).fill(".........");
const unit = (id, at, more) => ({ id, at, resources: { health: 100 }, ...more });

const battle = (name, more, ...flags) =>
  record(scenarioFile(name, { mode: "turns", max_rounds: 2, map: { rows: ROWS }, teams: { blue: [unit("mage", "b4")], red: [unit("ogre", "i7")] }, ...more }), ...flags).file;

/** Points at each of these places of the canvas, and gives the tooltip and the pixel of each. */
function survey(page, step = 9) {
  return page.locator("canvas[role=img], .chart canvas:not(.swatch)").first().evaluate((canvas, step) => {
    const [box, { data }, found] = [canvas.getBoundingClientRect(), canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height), []];
    for (let y = 0; y < canvas.height; y += step) {
      for (let x = 0; x < canvas.width; x += step) {
        canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: box.left + x, clientY: box.top + y }));
        const pixel = [...data.subarray(4 * (y * canvas.width + x), 4 * (y * canvas.width + x + 1))];
        const tip = canvas.title || canvas.parentElement.value?.tip;
        if (tip) found.push({ x, y, tip, cell: /^[a-z]+\d+/.exec(tip.split("\n").at(-1))?.[0], pixel });
      }
    }
    return found;
  }, step);
}

/** The cells of which more than that share passes the test. */
async function cellsWhere(page, passes, share = 0.5) {
  const counts = new Map();
  for (const point of await survey(page)) {
    const [passed, all] = counts.get(point.cell) ?? [0, 0];
    counts.set(point.cell, [passed + Number(passes(point)), all + 1]);
  }
  return [...counts].filter(([, [passed, all]]) => passed > share * all).map(([cell]) => cell).sort();
}

const isMagenta = ({ pixel: [red, green, blue] }) => red > green + 60 && blue > green + 60;
const rowOfLog = (page, words) => page.locator(".log").getByText(words).first().click();

export default function rules(browser) {
  test("the legend says what each terrain does, in both languages, and users' text stays text", async () => {
    const legend = { "~": { id: "river", blocks: ["walking"] }, ",": { id: "mud", cost: 2, cover: 1, display_name: MARKUP }, "^": { id: "lava", on_enter: [{ type: "damage", amount: 1 }] } };
    const map = { rows: [".#~,^....", ...ROWS.slice(1)], legend, scale: 5, regions: { [MARKUP]: { from: "c1", to: "d2" } }, spots: { gate: { red: "e1" } } };
    await visit(browser, battle("legend", { map }), async (page) => {
      assert.deepEqual(await textsOf(page, ".terrains li"), ["Floor", "Wall", "Riverblocks walking", `${MARKUP}cover 1, costs 2`, "Lavahazard", "1 cell = 5"]);
      const tips = new Set((await survey(page)).map(({ tip }) => tip));
      for (const tip of ["b1 · Wall", `c1 · River: blocks walking · ${MARKUP}`, "e1 · Lava: hazard · gate (Red)"]) assert.ok(tips.has(tip), tip);
      const shapes = await page.locator(".swatch").evaluateAll((all) => all.map((it) => String(it.getContext("2d").getImageData(0, 0, 44, 44).data.filter((_, at) => at % 4 === 3))));
      assert.equal(new Set(shapes).size, 5, "no two differ by colour alone");
      assert.equal(await page.locator("img").count(), 0);
    });
    await visit(browser, battle("legend", { map }, "--lang", "pt-BR"), async (page) => {
      assert.deepEqual((await textsOf(page, ".terrains li")).slice(0, 3), ["Chão", "Parede", "Riverimpede andar"]);
    });
  });

  for (const [mode, when, duration] of [["turns", { round: 2 }, "1 round"], ["realtime", { at: 1 }, 1]]) {
    test(`${mode}: changed terrain comes and goes, also when seeking backwards`, () => {
      const ice = { type: "set_terrain", terrain: "ice", region: "pond", duration };
      const file = battle(`ice-${mode}`, {
        mode,
        ...(mode === "turns" ? { max_rounds: 4 } : { max_rounds: undefined, max_seconds: 3 }),
        terrains: { ice: { color: MAGENTA, cost: 2 } },
        map: { rows: ROWS, regions: { pond: { from: "d2", to: "e2" } } },
        script: [{ ...when, actor: "mage", effects: [ice] }],
      });
      return visit(browser, file, async (page) => {
        await press(page, "End");
        assert.deepEqual(await cellsWhere(page, isMagenta), []);
        await rowOfLog(page, "2 cells into");
        assert.deepEqual(await cellsWhere(page, isMagenta), ["d2", "e2"]);
        await press(page, "Home");
        assert.deepEqual(await cellsWhere(page, isMagenta), []);
      });
    });
  }

  const AREAS = [
    ["turns", "square", { shape: "cone", length: 2 }, ["c3", "c4", "c5", "d2", "d3", "d4", "d5", "d6"]],
    ["turns", "square", { shape: "line", length: 3 }, ["c4", "d4", "e4"]],
    ["turns", "hex", { radius: 1 }, ["e4", "f3", "f4", "f5", "g3", "g4", "g5"]],
    ["turns", "hex_even_rows", { radius: 1 }, ["e3", "e4", "e5", "f3", "f4", "f5", "g4"]],
    ["turns", "hex_odd_columns", { radius: 1 }, ["e4", "e5", "f3", "f4", "f5", "g4", "g5"]],
    ["turns", "hex_even_columns", { radius: 1 }, ["e3", "e4", "f3", "f4", "f5", "g3", "g4"]],
    ["realtime", "square", { shape: "rectangle", length: 3, width: 1 }, ["f3", "f4", "f5"]],
    ["realtime", "square", { shape: "line", length: 3.3 }, ["c4", "d4", "e4"]],
    ["realtime", "square", { shape: "cone", length: 2.5, angle: 60 }, ["c4", "d4"]],
  ];
  AREAS.forEach(([mode, grid, shape, cells], place) => {
    test(`${mode}, ${grid}: a zone that is a ${shape.shape ?? "circle"} is drawn where it lies`, () => {
      const zone = { type: "zone", ...shape, duration: 60, interval: 6, effects: [{ type: "damage", amount: 1 }] };
      const file = battle(`area-${place}`, {
        mode,
        ...(mode === "realtime" && { max_rounds: undefined, max_seconds: 1 }),
        map: { rows: ROWS, grid },
        abilities: { cloud: { target: "point", color: MAGENTA, effects: [zone] } },
        teams: { blue: [unit("mage", "b4", { abilities: ["cloud"], tactics: [] })], red: [unit("ogre", "i7")] },
        script: [{ ...(mode === "turns" ? { round: 1 } : { at: 0 }), actor: "mage", use: "cloud", target: "f4" }],
      });
      return visit(browser, file, async (page) => {
        await press(page, "End");
        assert.deepEqual(await cellsWhere(page, isMagenta, 0.6), cells);
      });
    });
  });

  test("in turns a unit walks round a wall cell by cell, leaves its trail, and the sheet names its cell", () => {
    const map = { rows: [".#.", ".#.", "..."] };
    const teams = { blue: [unit("mage", "a1", { stats: { move_speed: 9 } })], red: [unit("ogre", "c1")] };
    const file = battle("walk", { map, teams, script: [{ round: 1, actor: "mage", move: "c2" }] });
    const isBlue = ({ pixel: [red, , blue, opacity] }) => opacity > 150 && blue > red + 120;
    return visit(browser, file, async (page) => {
      assert.equal(await textOf(page, ".doing"), "Blue · a1");
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await press(page, "Space");
      const visited = new Set();
      while ((await textOf(page, ".doing")) === "Blue · a1") {
        await page.clock.runFor(50);
        const body = (await survey(page, 10)).filter(({ tip }) => tip.startsWith("Mage"));
        visited.add(body[body.length >> 1].cell);
      }
      assert.deepEqual([...visited], ["a1", "a2", "a3", "b3", "c3", "c2"]);
      await press(page, "Space");
      assert.equal(await textOf(page, ".doing"), "Blue · c2");
      assert.deepEqual((await cellsWhere(page, isBlue, 0)).filter((cell) => cell !== "c1"), ["a1", "a2", "a3", "b3", "c2", "c3"]);
    });
  });

  test("a large unit fills its cells", () => {
    const teams = { blue: [unit("mage", "a1")], red: [unit("ogre", "e4", { size: 2 })] };
    return visit(browser, battle("large", { teams }), async (page) => {
      assert.deepEqual(await cellsWhere(page, ({ tip }) => tip.startsWith("Ogre")), ["e4", "e5", "f4", "f5"]);
    });
  });

  test("a spot's name and a commander keep clear of the tower that stands there", () => {
    const blue = [unit("queen", "c4", { commander: true }), unit("tower", "c4", { stats: { radius: 1 } })];
    const map = { rows: ROWS, spots: { keep: "c4" } };
    const file = battle("keep", { mode: "realtime", max_rounds: undefined, max_seconds: 1, map, teams: { blue, red: [unit("ogre", "i7")] } });
    return visit(browser, file, async (page) => {
      const points = await survey(page, 4);
      const [tower, queen] = ["Tower", "Queen"].map((name) => points.filter(({ tip }) => tip.startsWith(name)));
      assert.ok(Math.min(...queen.map(({ x }) => x)) > Math.max(...tower.map(({ x }) => x)) - 4);
      await page.evaluate(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
          if (text === "keep") window.baseline = y;
          fillText.call(this, text, x, y);
        };
      });
      await press(page, "End");
      assert.ok((await page.evaluate(() => window.baseline)) - 10 > Math.max(...tower.map(({ y }) => y)));
    });
  });

  test("a map of 512 by 512 adds little to a page, and can be seen whole", () => {
    const rows = Array.from({ length: 512 }, (_, y) => Array.from({ length: 512 }, (_, x) => (x % 8 === 7 && (x * 7 + y * y) % 13 > 3 ? "#" : ".")).join(""));
    const file = battle("vast", { map: { rows } });
    assert.ok(statSync(file).size < statSync(battle("small")).size + 50_000);
    return visit(browser, file, async (page) => {
      const farthest = async () => Math.max(...(await survey(page)).map(({ cell }) => Number(/\d+/.exec(cell))));
      assert.ok((await farthest()) < 40);
      await page.getByText("Whole map").click();
      assert.ok((await farthest()) > 500);
    });
  });

  test("sim's page shows where each team's units die", () => {
    const fighter = (id, at) => unit(id, at, { resources: { health: 6 }, abilities: ["stab"] });
    const scenario = scenarioFile("deaths", {
      mode: "turns",
      abilities: { stab: { effects: [{ type: "damage", amount: "1d6" }] } },
      map: { rows: ["....#", "..~.."], legend: { "~": { id: MARKUP, cost: 2 } } },
      teams: { [MARKUP]: [fighter("ana", "b2")], foes: [fighter("bia", "d1")] },
    });
    const file = join(folder, "deaths.html");
    const { teams, deaths_by_cell: cells } = JSON.parse(peleja("sim", scenario, "--runs", "200", "--json", "--html", file).stdout);
    assert.deepEqual(cells[0], { team: MARKUP, cell: "b2", at: [1, 1], deaths: teams.foes.wins });
    return visit(browser, file, async (page) => {
      assert.deepEqual(await textsOf(page, "figure:has(canvas) h2"), [`Where units of ${MARKUP} die`, "Where units of foes die"]);
      assert.deepEqual(await textsOf(page, "figure:has(canvas) tbody th"), ["b2", "d1"]);
      assert.deepEqual(await cellsWhere(page, ({ pixel: [red, green] }) => red > green + 100), ["b2"]);
      assert.ok((await survey(page)).some(({ tip }) => tip === `b2: ${teams.foes.wins}`));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }, { width: 360, height: 700 });
  });
}
