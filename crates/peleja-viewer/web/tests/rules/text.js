import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, open, press, record, scenarioFile, textOf, visit } from "../browser.js";

const NAME = "</script><b>";
// Every address is a file that does not exist, so that a fault here would still reach no host.
const MARKUP = `"><img src=missing.png onerror=alert(1)><!-- {team} $&`;
const COLORS = ["red;background:url(missing.png)", "url(missing.png)", "</style><script>alert(2)</script>", "var(--text)"];

function hostile(mode) {
  const looks = (place) => ({ display_name: NAME, description: MARKUP, color: COLORS[place], icon: place % 2 ? MARKUP : "missing.png" });
  const effects = [{ type: "damage", amount: 30, damage_type: "odd" }, { type: "apply_status", status_id: MARKUP }];
  return scenarioFile(`${mode}-{seed}&amp;`, {
    mode,
    damage_types: { odd: looks(0) },
    statuses: { [MARKUP]: { ...looks(1), influences: [{ channel: "damage_taken", bucket: "flat", value: 1 }] } },
    abilities: { hit: { ...looks(2), cooldown: 1, effects } },
    units: { one: { ...looks(3), resources: { health: 100 }, abilities: ["hit"] }, other: { ...looks(0), resources: { health: 70 } } },
    teams: { [MARKUP]: [{ unit: "one" }], [NAME]: [{ unit: "other", at: [3, 0] }] },
  });
}

export default function rules(browser) {
  for (const mode of ["turns", "realtime"]) {
    test(`${mode}: names, colours and icons stay text, and fetch nothing`, () =>
      visit(browser, record(hostile(mode)).file, async (page) => {
        assert.equal(await page.title(), `${mode}-{seed}&amp; · Peleja`);
        await press(page, "]");
        await page.locator(".kind-damage .amount").nth(1).click();
        assert.ok((await textOf(page, ".breakdown")).includes(`${NAME} +1`));
        await press(page, "Escape");
        await page.locator(".sheet .status").click();
        assert.equal(await textOf(page, ".details h2"), NAME);
        assert.equal(await textOf(page, ".details p"), MARKUP);
        assert.equal(await page.locator("img").count(), 0);
        assert.equal(await page.locator("script").count(), 2);
        const styles = await page.locator("[style]").evaluateAll((all) => all.map((each) => each.getAttribute("style")));
        assert.doesNotMatch(styles.join(), /url|script|var\(/);
        await press(page, "End");
        assert.equal(await textOf(page, ".verdict"), `Winner: ${MARKUP}`);
      }));
  }

  test("an emoji is drawn as the icon", () => {
    const teams = { a: [{ id: "wolf", icon: "🐺", resources: { health: 1 } }], b: [{ id: "ogre", resources: { health: 1 } }] };
    const { file } = record(scenarioFile("emoji", { mode: "turns", max_rounds: 1, teams }));
    return visit(browser, file, async (page) => assert.equal(await textOf(page, ".card .avatar"), "🐺"));
  });

  test("a damaged page says so", async () => {
    const damaged = join(folder, "damaged.html");
    writeFileSync(damaged, readFileSync(record("examples/raid.json").file, "utf8").replace(/(octet-stream">.{400}).{400}/, "$1"));
    const page = await open(browser, damaged);
    await page.getByText("This page cannot be opened").waitFor();
    await page.close();
  });
}
