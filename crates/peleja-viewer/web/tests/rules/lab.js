// The pages of sim, sweep, tune, compare, weights and matrix.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, peleja, scenarioFile, textOf, textsOf, visit } from "../browser.js";

const MARKUP = `</script><b id="x">'&{{7*7}}`;
const PHONE = { width: 360, height: 700 };
const HEALTH = "units.hero.resources.health";

const duel = (amount) => ({
  mode: "turns",
  stats: { strength: 0 },
  abilities: { stab: { display_name: MARKUP, effects: [{ type: "damage", amount }] } },
  units: {
    hero: { resources: { health: 20 }, stats: { strength: 1 }, abilities: ["stab"] },
    ogre: { resources: { health: 22 }, stats: { strength: 1 }, abilities: ["stab"] },
  },
  teams: { [MARKUP]: [{ unit: "hero" }], foes: [{ unit: "ogre" }] },
});
const file = scenarioFile("lab-duel", duel("1d6 + actor.strength"));
const percent = (rate) => `${(rate * 100).toFixed(1)}%`;

let pages = 0;
function ask(command, scenario, ...flags) {
  const page = join(folder, `lab-${pages++}.html`);
  const { status, stdout, stderr } = peleja(command, scenario, "--runs", "500", "--json", "--html", page, ...flags);
  assert.notEqual(status, 2, stderr);
  return { page, result: JSON.parse(stdout) };
}

/** For each page: its flags, a part of its answer, and the mark that its first chart has for each row. */
const QUESTIONS = [
  ["sim", [], (result) => percent(result.teams.foes.win_rate), "dot"],
  ["sweep", ["--vary", `${HEALTH}=16..28:4`], (result) => percent(result.cells[3].teams[MARKUP].win_rate), "dot"],
  ["sweep", ["--vary", `${HEALTH}=18,24`, "--vary", "units.ogre.stats.strength=0..2:1"], (result) => percent(result.cells[3].teams[MARKUP].win_rate), "cell"],
  ["sweep", ["--vary", `units.hero.display_name=${MARKUP},Ana`], () => "with every value", "dot"],
  ["tune", ["--vary", `${HEALTH}=10..40:1`, "--win-rate", "60%", "--tolerance", "5%"], (result) => `Set ${HEALTH} to ${result.value}.`, "dot"],
  ["compare", ["--patch", `${HEALTH}=28`], (result) => `to ${percent(result.teams[0].win_rate.after)}`, "dot"],
  ["weights", ["--stat", "strength", "--stat", "max_health"], () => "a point of strength", "dot"],
  ["matrix", ["--squads"], (result) => `foes wins the most, ${percent(result.standings[0].win_rate)}`, "cell"],
];

export default function rules(browser) {
  test("a page in Portuguese has that language's words and numbers in its charts too", async () => {
    const { page: made } = ask("compare", file, "--patch", `${HEALTH}=28`, "--lang", "pt-BR");
    await visit(browser, made, async (page) => {
      assert.equal(await page.getAttribute("html", "lang"), "pt-BR");
      const drawn = await textsOf(page, ".chart text");
      for (const pattern of [/^média$/, /^rodadas$/, /^[+-]\d+ p\.p\.$/, /^[+-]\d+,\d+$/]) assert.ok(drawn.some((text) => pattern.test(text)), `${pattern}`);
      assert.deepEqual(drawn.filter((text) => /\d\.\d| pp$/.test(text)), []);
    });
  });

  for (const [command, flags, answerIn, mark] of QUESTIONS) {
    test(`${[command, ...flags].join(" ")}: answers first, charts every row, fits a phone and keeps text as text`, async () => {
      const { page: made, result } = ask(command, file, ...flags);
      await visit(browser, made, async (page) => {
        const answer = await textOf(page, "h1");
        assert.ok(answer.includes(answerIn(result)), answer);
        const figure = page.locator("figure").first();
        const marks = await figure.locator(`[aria-label="${mark}"]`).first().locator("> *").count();
        assert.ok(marks > 0);
        assert.equal(marks, await figure.locator("tbody tr").count());
        assert.equal(await page.locator("figure:visible:not(:has(svg))").count(), 0);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
        const text = await textOf(page, "main");
        assert.ok(text.includes(MARKUP));
        assert.doesNotMatch(text, /NaN|undefined|&lt;/);
        assert.equal(await page.locator("#x").count(), 0);
      }, PHONE);
    });
  }

  test("a dot stands at its win rate on the axis, and pointing at it tells its row", async () => {
    const { page: made, result } = ask("sim", file);
    await visit(browser, made, async (page) => {
      const chart = page.locator(".chart").first();
      const middleOf = async (mark) => {
        const { x, y, width, height } = await mark.boundingBox();
        return [x + width / 2, y + height / 2];
      };
      const ticks = chart.locator('[aria-label="x-axis tick label"] text');
      const [[never], [always], [x, y]] = await Promise.all([ticks.first(), ticks.last(), chart.locator("circle").first()].map(middleOf));
      assert.ok(Math.abs((x - never) / (always - never) - result.teams.foes.win_rate) < 0.005);
      await page.mouse.move(x, y);
      await page.locator("figure").first().getByText(`Win rate: ${percent(result.teams.foes.win_rate)}`).waitFor();
    });
  });

  test("a page follows the reader's dark mode, and draws a folded chart once it is opened", async () => {
    await visit(browser, ask("sim", file).page, async (page) => {
      const brightness = (selector, property) =>
        page.locator(selector).first().evaluate((element, name) => Number(/\d+/.exec(getComputedStyle(element)[name])), property);
      assert.ok((await brightness("body", "backgroundColor")) > 200 && (await brightness("svg text", "fill")) < 60);
      await page.emulateMedia({ colorScheme: "dark" });
      assert.ok((await brightness("body", "backgroundColor")) < 60 && (await brightness("svg text", "fill")) > 200);
      await page.locator(".unit > summary").last().click();
      await page.locator(".unit").last().locator("svg").first().waitFor();
    });
  });

  test("the answer and the tables need no script", async () => {
    const { page: made, result } = ask("sim", file, "--brief");
    const page = await browser.newPage({ javaScriptEnabled: false, offline: true });
    await page.goto(pathToFileURL(made).href);
    assert.ok((await textsOf(page, "td")).includes(percent(result.teams[MARKUP].win_rate)));
    await page.close();
  });

  for (const [rule, question, words] of [
    ["tune says when no value gets there", ["tune", file, "--vary", `${HEALTH}=5..8:1`, "--win-rate", "90%"], "No value of .* that was tried"],
    ["tune shows a jump", ["tune", file, "--vary", `${HEALTH}=5,90`, "--win-rate", "50%"], "jumps over it"],
    ["compare of a file with itself shows nothing", ["compare", file, file], "Nothing changed"],
    ["failed battles are told beside the answer", ["sim", scenarioFile("lab-failing", duel("1 / (actor.strength - 1)"))], "500 battles failed"],
    ["a battle in real time is measured in seconds", ["sim", file, "--set", "mode=realtime", "--set", "max_seconds=5"], "seconds on average"],
  ]) {
    test(rule, () => visit(browser, ask(...question).page, async (page) => assert.match(await textOf(page, "header"), new RegExp(words))));
  }

  test("a page never replaces a scenario, and a missing folder is told before any battle", () => {
    const before = readFileSync(file, "utf8");
    for (const [out, cause] of [[file, /content file/], [join(folder, "nowhere", "page.html"), /folder does not exist/]]) {
      const { status, stdout, stderr } = peleja("sim", file, "--html", out);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, cause);
    }
    assert.equal(readFileSync(file, "utf8"), before);
  });
}
