// Playing against the engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assertFits, duel, PHONE, press, root, rule, see, textsOf, write } from "../harness.js";

const RECIPE = "design/cookbook/weak.json";
const instantly = (context) => context.addInitScript(() => window === top && location.host && localStorage.setItem("peleja-playground:instant", "true"));
const choose = (page, kind, name) => page.locator(`.${kind} .choice`, { hasText: name }).first().click();
const health = (page, name) => page.locator(".unit", { hasText: name }).locator(".figure");
const confirm = (page) => page.locator(".dock .primary").click();

async function play(page, scenario) {
  await write(page, typeof scenario === "string" ? scenario : JSON.stringify({ mode: "turns", rules: { base_crit_chance: 0 }, ...scenario }));
  await press(page, "Play");
  await see(page, ".dock[data-prompt=turn]");
}

async function use(page, ability, foreseen = "") {
  await choose(page, "options", ability);
  await see(page, ".foresight", foreseen);
  await confirm(page);
}

async function pickCell(page, x, y, columns) {
  const size = (await page.locator(".paper").boundingBox()).width / columns;
  await page.locator(".paper").click({ position: { x: (x + 0.5) * size, y: (y + 0.5) * size } });
}

const hit = (amount, more) => ({ effects: [{ type: "damage", amount }], ...more });
const unit = (id, points, more) => ({ id, resources: { health: points }, ...more });

rule("a visitor plays the raid by its hints, takes it back, and finds it after a reload", "play/raid.json", async (page) => {
  await see(page, ".notes", "turn");
  const opening = await textsOf(page, ".log p, .unit");
  await press(page, "Hint");
  await choose(page, "hints", /Hint · ~\d+% to win/);
  await confirm(page);
  await see(page, ".log .fresh", " uses ");
  await press(page, "Undo");
  await page.locator(".log .fresh").first().waitFor({ state: "detached" });
  assert.equal((await textsOf(page, ".log p")).at(-1), opening.at(-1));

  await press(page, "End the turn");
  await see(page, ".log .fresh", "turn");
  await see(page, ".dock[data-prompt=turn]");
  const log = await textsOf(page, ".log p");
  await page.selectOption("#language", "pt-BR");
  await see(page, ".notes", "Vez de");
  await see(page, ".log", "Rodada 1");
  await page.selectOption("#language", "en");
  await page.reload();
  await see(page, ".dock[data-prompt=turn]");
  assert.deepEqual(await textsOf(page, ".log p"), log);
}, { firefox: true });

rule("each target has its preview, and a game master has dice, rulings and the last word", RECIPE, async (page) => {
  await play(page, {
    abilities: { stab: hit("1d6") },
    teams: { red: [unit("ana", 30, { abilities: ["stab"], stats: { agility: 1 } })], blue: [unit("bia", 3), unit("cris", 50)] },
  });
  await choose(page, "options", "Stab");
  await see(page, ".targets .choice", "Bia1–6 damage (mean 3.5), 67% to die");
  await page.locator(".unit", { hasText: "Cris" }).click();
  await page.locator(".rulings summary").click();
  await page.getByLabel("Total of each roll").pressSequentially("4");
  await page.getByLabel("Critical").selectOption("true");
  await see(page, ".foresight", "Cris: 6 damage");
  await confirm(page);
  await health(page, "Cris").getByText("44/50").waitFor();

  await page.locator(".unit", { hasText: "Bia" }).click();
  await page.getByLabel("Health").pressSequentially("3");
  await press(page, "Take");
  await health(page, "Bia").getByText("Dead").waitFor();
  await press(page, "Give");
  await health(page, "Bia").getByText("3/3").waitFor();
  await page.getByLabel("Statuses").selectOption("poison");
  await press(page, "Apply");
  await press(page, /^Remove Poison/);
  await page.locator(".unit .chip").waitFor({ state: "detached" });
  await press(page, "Close");

  await press(page, "Setup");
  await page.getByLabel("Red").selectOption("search:20");
  await press(page, "Close");
  await see(page, ".verdict", "The winner: Red");
}, { before: instantly });

rule("cards are played, and a question about them is answered", RECIPE, async (page) => {
  const sift = { target: "self", effects: [{ type: "discard_cards", count: 1 }] };
  const ana = { id: "ana", resources: { health: 9, energy: { max: 2, regen: 2 } }, deck: { cards: { sift: 1, jab: 1, stab: 1, nuke: 1 } } };
  await play(page, {
    abilities: { sift, jab: hit(1), stab: hit(5, { cost: { energy: 2 } }), nuke: hit(99, { cost: { energy: 3 } }) },
    teams: { red: [ana], blue: [unit("bia", 5)] },
  });
  await see(page, ".card.illegal", "Nuke3");
  await use(page, "Sift");
  await see(page, ".notes", "Ana chooses a card to discard");
  await press(page, "Hint");
  await see(page, ".hints .best");
  await choose(page, "answers", "Jab");
  await see(page, ".notes", "Discards 2");
  await use(page, "Stab", "Bia: 5 damage, 100% to die");
  await see(page, ".verdict", "You win!");
  await assertFits(page);
}, { before: instantly, viewport: PHONE.viewport, firefox: true });

rule("on a map a walk shows its risks, an area shows whom it reaches, and both work by keyboard", RECIPE, async (page) => {
  await play(page, {
    terrains: { lava: { on_enter: [{ type: "damage", amount: 4 }] } },
    map: { rows: [".~....", "###..."], legend: { "~": "lava" } },
    abilities: { blast: { target: "point", range: 3, effects: [{ type: "area", radius: 1, ...hit(7) }] } },
    teams: { red: [unit("ana", 30, { at: "a1", abilities: ["blast"], stats: { move_speed: 3 } })], blue: [unit("bia", 50, { at: "f1" }), unit("cris", 50, { at: "f2" })] },
  });
  await pickCell(page, 0, 1, 6);
  await see(page, ".terrain", "a2: Wall");
  await pickCell(page, 2, 0, 6);
  await see(page, ".foresight", /Walk to c1.*Takes 2 of 3.*Hazards: b1 \(Lava\)/);
  await pickCell(page, 2, 0, 6);
  await health(page, "Ana").getByText("26/30").waitFor();

  await choose(page, "options", "Blast");
  await see(page, ".dock", "Pick a cell");
  await page.locator(".paper").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await see(page, ".foresight", /Blast at e1.*7 damage.*7 damage/);
  assert.equal(await page.locator(".token.reached").count(), 2);
  await page.keyboard.press("Enter");
  await health(page, "Cris").getByText("43/50").waitFor();
  await assertFits(page);
}, { before: instantly, viewport: PHONE.viewport, firefox: true });

rule("a campaign goes from battle to battle through the party's choices", RECIPE, async (page) => {
  const quest = readFileSync(join(root, "bindings/fixtures/quest.json"), "utf8");
  await play(page, quest.replace('"health": 30}', '"health": 10}, "stats": {"agility": 1}').replace('"id": "hero",', '"id": "hero", "stats": {"agility": 0},'));
  await see(page, ".top", "1/2 The Cellar");
  await use(page, "Hit");
  await press(page, "Go on");
  await see(page, ".answers", "Restores 5 health");
  await page.reload();
  await press(page, "Hint");
  await see(page, ".hints .best");
  await choose(page, "answers", "Sleep");
  await see(page, ".top", "2/2");
  await press(page, "Undo");
  await choose(page, "answers", "Sleep");
  await health(page, "Hero").getByText("85/100").waitFor();
  await use(page, "Hit");
  await press(page, "Go on");
  await see(page, ".verdict", "won every battle");
}, { before: instantly });

rule("a game that has begun waits for the user before it takes changed files", RECIPE, async (page) => {
  await play(page, duel);
  await use(page, "Stab");
  await see(page, ".log", "Ana uses Stab");
  await press(page, "Design");
  await write(page, duel.replace('"1d6"', '"1 / (actor.health - 10)"'));
  await press(page, "Play");
  await see(page, ".notice", "files have changed");
  await press(page, "Start again");
  await see(page, ".dock .bad", /cannot go on: .*zero/);
}, { before: instantly });

rule("what cannot be played says why", "play/arena.json", async (page) => {
  await see(page, ".nothing", "in real time");
  await press(page, "Design");
  await write(page, "{");
  await press(page, "Play");
  await press(page, "See the errors");
  await see(page, ".fault");
});

rule("the card game and the adventure fit a phone, in Portuguese", "play/games/lighthouse/act.json", async (page) => {
  await see(page, ".intent", "A seguir");
  await page.locator(".card:not(.illegal)").first().tap();
  await assertFits(page);
  await page.selectOption("#example", "games/sino/aventura.json");
  await see(page, ".dock", "casa acesa");
  await assertFits(page);
  const [map, dock] = await Promise.all([".paper", ".dock"].map((part) => page.locator(part).boundingBox()));
  assert.ok(map.x + map.width <= 360 && map.y + map.height <= dock.y && dock.y + dock.height <= 740);
}, { ...PHONE, before: instantly, locale: "pt-BR" });
