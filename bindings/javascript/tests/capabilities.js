import { Battle, Content, Recorder } from "peleja";
import { duel, expect, fails, field, files, knightsTurn, test, texts } from "./fixtures.js";

test("content tells its clock and its definitions", () => {
  const content = new Content(files());
  expect([content.isScenario, content.isEndless, content.seed, content.tickRate, content.roundSeconds], [true, false, 7n, 10, 6]);
  expect(content.describe("ability", "lança", "pt-BR").includes("10 de dano"), true);
  const { displayName, metadata } = content.definition("ability", "lança");
  expect([displayName, metadata], ["Lança ⚔", { sound: "clang" }]);
  expect(content.definitions("damage_type").some((type) => type.id === "frost"), true);
});

test("a file is a text, bytes or a buffer", () => {
  const bytes = new TextEncoder().encode(texts["content.json"]);
  for (const file of [bytes, bytes.slice().buffer]) {
    expect(new Content({ entry: "duel.json", files: { ...texts, "content.json": file } }).tickRate, 10);
  }
});

test("a scenario runs to its end and starts over", () => {
  const [battle, knight] = duel();
  expect([battle.standing.outcome, battle.standing.isOver], [null, false]);
  const end = battle.run();
  expect([end.outcome, end.winner, end.round, end.isOver, end.realtime], ["win", "heroes", 5, true, false]);
  expect(battle.units().map((unit) => `${unit.definition} ${unit.health}`), ["knight 60", "orc 0"]);
  expect([battle.teams(), battle.hasTag(knight, "human")], [["heroes", "monsters"], true]);
  expect(battle.state().hash, battle.checksum());
  battle.reset(2n ** 64n - 1n);
  expect([battle.standing.seed, battle.state().seed, battle.standing.steps], [2n ** 64n - 1n, "18446744073709551615", 0]);
});

test("a unit's row has every field", () => {
  const [battle, , orc] = field("archer");
  expect(battle.unit(orc), {
    handle: orc, target: null, position: { x: 9, y: 0 }, health: 80, maxHealth: 80, shield: 0, activityDue: -1, number: 0,
    definition: "orc", team: "monsters", activity: "",
    alive: true, arrived: true, canAct: true, canMove: true, hostControlled: true, channelling: false, control: "host",
    owner: null, intentTarget: null, intent: "", downed: false, hostMoved: true, size: 1,
  });
});

test("fields are in camelCase, and the users' own keys stay as written", () => {
  const battle = new Battle(Content.fromJson(`{
    "mode": "turns", "stats": {"dark_luck": 2}, "statuses": {"old_scar": {"metadata": {"hit_sound": {"file_name": 1}}}},
    "teams": {"a": [{"id": "old_man", "resources": {"health": 1}}], "b": [{"id": "metadata", "resources": {"health": 1}}]}
  }`));
  const unit = battle.unitNamed("metadata");
  battle.apply(unit, unit, { type: "apply_status", status: "old_scar" });
  const { units } = battle.state();
  expect([units.old_man.stats.dark_luck, units.metadata.statuses[0].statusId], [2, "old_scar"]);
  expect(battle.content().definition("status", "old_scar").metadata, { hit_sound: { file_name: 1 } });
});

test("actions come with the reason for each refusal", () => {
  const [battle, knight, orc] = knightsTurn();
  battle.apply(knight, knight, { type: "apply_status", status: "fear" });
  const [lance, , , smite] = battle.actions(knight);
  expect([lance.ability, lance.target, lance.reason, lance.text, lance.isLegal], ["lança", null, "constrained", "apavorado", false]);
  expect([smite.target, smite.reason, smite.isLegal], [orc, null, true]);
  const order = { actor: knight, ability: "lança", target: orc };
  const verdict = battle.check(order);
  expect([verdict.status, verdict.ability, verdict.target, verdict.atPoint], ["fear", "lança", orc, false]);
  expect([battle.whyNot(order), battle.whyNot({ ...order, ability: "smite" })], ["apavorado", null]);
  expect([...battle.unusable(knight)], [["lança", "apavorado"]]);
  const { reason, status, text } = fails("refused", () => battle.submit(order));
  expect([reason, status, text], ["constrained", "fear", "apavorado"]);
});

test("an order is previewed, played with real dice and explained", () => {
  const [battle, knight, orc] = knightsTurn();
  const order = { actor: knight, ability: "smite", target: orc };
  const [{ damage, deathChance }] = battle.preview(order).units;
  expect([damage.expected, deathChance], [23.5, 0]);
  battle.setDetail("explanations");
  battle.submit({ ...order, rolls: [4], critical: true, reaching: [orc] });
  const hit = battle.events().find((event) => event.kind === "damage");
  expect([hit.amount, hit.critical, hit.direct, hit.target, hit.cause], [36, true, true, orc, "smite"]);
  expect(battle.eventsInFull().at(-1).explanation.at(-1).result, 36);
  expect([battle.resources(knight)[1], battle.abilities(knight)[1].charges], [{ value: 0, maximum: 10, name: "mana", hidden: false }, 1]);
  battle.setInitiative([]);
  expect(battle.initiative(), [knight]);
  battle.endTurn();
  fails("not_now", () => battle.endTurn());
});

test("the game applies effects and has a stat explained", () => {
  const [battle, archer, orc] = field("archer");
  battle.apply(archer, archer, { type: "apply_status", status: "might", stacks: 2 });
  battle.apply(archer, archer, { type: "modify_status", status: "might", duration: 2.5 });
  const [might] = battle.statuses(archer);
  expect([might.stacks, might.duration, might.source, battle.stat(archer, "damage_multiplier")], [2, 2.5, archer, 2]);
  expect(battle.explain(archer, "damage_multiplier").at(-1).status, "might");
  battle.apply(archer, archer, { type: "remove_status", status: "might" });
  battle.setBaseStat(archer, "damage_multiplier", 3);
  battle.apply(archer, orc, { type: "ability", ability: "lança" });
  battle.apply(archer, orc, { type: "heal", amount: 4 });
  battle.apply(archer, orc, { type: "modify_resource", resource: "health", amount: -0.000001 });
  expect([battle.events()[0].amount, battle.unit(orc).health], [-0.000001, 53.999999]);
  battle.apply(archer, orc, { type: "damage", amount: 99 });
  expect(battle.unit(orc).alive, false);
  battle.apply(archer, orc, { type: "revive" });
  expect(battle.unit(orc).health, 80);
});

test("a game places units and reports its own collisions", () => {
  const [battle, archer, orc] = field("archer");
  battle.setMover(orc, "host");
  battle.placeAll([orc], [{ x: 3, y: 4 }]);
  expect(battle.unit(orc).position.y, 4);
  battle.place(orc, { x: 9000.1, y: -1 });
  expect([battle.nameOf(orc), battle.unit(orc).position], ["Grão", { x: 9000.1, y: -1 }]);
  battle.submit({ actor: archer, ability: "arrow", target: orc });
  battle.step();
  battle.submit({ actor: archer, ability: "cloud", target: { x: 0, y: 0.5 } });
  battle.step();
  battle.apply(archer, { x: 3, y: 3 }, { type: "ability", ability: "cloud" });
  expect(battle.zones().map((zone) => zone.position), [{ x: 0, y: 0.5 }, { x: 3, y: 3 }]);
  const [arrow] = battle.projectiles();
  expect([arrow.motion, arrow.cause], ["homing", "arrow"]);
  battle.reportHit(arrow.id, orc);
  expect(battle.unit(orc).health, 73);
});

test("a game learns where to walk, queues orders and gets a log", () => {
  const [battle, knight, orc] = field("knight");
  battle.step();
  expect(battle.approach(knight), { target: orc, distance: 2 });
  battle.queue({ actor: knight, ability: "smite", target: orc });
  battle.step();
  expect(battle.events()[0].definition, "smite");
  battle.apply(knight, orc, { type: "hazard", amount: 13 });
  expect(battle.narrate("pt-BR").map((line) => line.includes("13 de dano")), [true]);
  expect(battle.labelOf(knight).startsWith("Knight"), true);
});

test("a long list comes whole while the module's memory grows", () => {
  const [battle] = field("archer");
  const spawned = Array.from({ length: 20000 }, () => battle.spawn("archer", { team: "heroes" }));
  expect([battle.units().length, battle.units().at(-1).handle], [20002, spawned.at(-1)]);
  battle.free();
});

test("snapshots, clones, saves and replays end as the battle does", () => {
  const [battle] = duel();
  battle.startRecording();
  const first = battle.snapshot();
  while (battle.step().steps < 5);
  const [midway, snapshot] = [battle.checksum(), battle.snapshot(first)];
  const copies = [battle.clone(), Battle.load(battle.save()), Battle.fromReplay(battle.replay().buffer)];
  battle.run();
  for (const copy of copies) {
    expect(copy.checksum(), midway);
    expect([copy.run().winner, copy.checksum()], ["heroes", battle.checksum()]);
  }
  battle.restore(snapshot);
  expect([battle.checksum(), battle.standing.isOver], [midway, false]);
});

test("a running battle takes revised content", () => {
  const [battle, knight, orc] = knightsTurn();
  battle.reload(battle.content().revise(files({ "abilities.lança.effects.0.amount": 15 })));
  battle.submit({ actor: knight, ability: "lança", target: orc });
  expect(battle.unit(orc).health, 30);
});

test("a recorder makes the viewer's page of what it has recorded", () => {
  const [battle] = duel();
  const recorder = new Recorder(battle, { title: "Duelo", language: "pt-BR" });
  const before = recorder.toHtml();
  while (!battle.step().isOver) recorder.record(battle);
  expect([before.includes('<html lang="pt-BR">'), recorder.toHtml().length > before.length], [true, true]);
});

test("content tells its warnings", () => {
  const [{ code, file, line, column, message, help }] = Content.fromJson(texts["ambush.json"]).warnings();
  expect([code, file, line, column > 1, message.length > 0, help.length > 0], ["percent_multiplier", "content.json", 5, true, true, true]);
});

test("a patch reaches a save, and upgrades its statuses if asked", () => {
  const healthAfterABlow = (battle) => {
    battle.apply(battle.unitNamed("knight"), battle.unitNamed("orc"), { type: "damage", amount: 10 });
    return battle.unit(battle.unitNamed("orc")).health;
  };
  const [battle, knight] = duel();
  battle.apply(knight, knight, { type: "apply_status", status: "might" });
  const patched = new Content(files({ "statuses.might.influences.0.value": "100%" }));
  const kept = Battle.loadWith(battle.save(), patched);
  expect(healthAfterABlow(kept), 30);
  expect(healthAfterABlow(Battle.loadWith(battle.save(), patched, { upgradeStatuses: true })), 25);
  kept.startRecording();
  kept.reload(patched, { upgradeStatuses: true });
  expect(healthAfterABlow(Battle.fromReplay(kept.replay())), 10);
  const before = battle.snapshot();
  battle.reload(patched, { upgradeStatuses: true });
  battle.restore(before);
  expect(healthAfterABlow(battle), 30);
});

test("full events tell of extra attacks and of who gave each shield", () => {
  const battle = new Battle(Content.fromJson(texts["ambush.json"]));
  const events = [];
  while (battle.step().round === 1) events.push(...battle.eventsInFull());
  const [{ statusId, source, amount }] = events.find((event) => event.shields).shields;
  expect([statusId, source, amount], ["ward", "ana", 7]);
  expect([events.find((event) => event.shieldGiven).shieldGiven, events.find((event) => event.extraAttack).actor], [7, "ana"]);
});

test("an input is performed from JSON", () => {
  const [battle, , orc] = duel();
  battle.perform('{"apply": {"actor": 0, "target": {"unit": 1}, "effect": {"damage": {"amount": 5, "damage_type": "physical"}}}}');
  expect(battle.unit(orc).health, 40);
  fails("invalid", () => battle.perform('{"halt": {"unti": 1}}'));
});

test("a bot lists choices on a fork and follows a suggestion", () => {
  const [battle, knight, orc] = duel();
  battle.setTeamControl("heroes", "host");
  // Only a smite kills the orc before it kills the knight.
  battle.apply(knight, orc, { type: "damage", amount: 25 });
  battle.apply(knight, knight, { type: "damage", amount: 95 });
  expect(battle.runToDecision().acting, knight);
  expect(battle.choices(knight).map(({ ability, target }) => [ability, target]), [["lança", orc], ["smite", orc], ["", null]]);
  const [best, ...others] = battle.suggest(knight);
  expect([best.ability, best.target, best.winChance, others.length], ["smite", orc, 1, 2]);
  const fork = battle.fork(1);
  fork.choose(knight, best.number);
  expect([battle.unit(orc).alive, fork.unit(orc).alive], [true, false]);
  fails("not_now", () => battle.suggest(orc));
  fails("invalid", () => battle.suggest(knight, 0.5));

  battle.setControl(knight, "search:50");
  battle.setTeamControl("monsters", "random");
  expect(battle.units().map(({ control }) => control), ["search:50", "random"]);
  expect(battle.run().winner, "heroes");
});

test("content tells its files, its expectations and its names", () => {
  const content = new Content(files({ expect: '[{"winner": "heroes"}, {"value": "knight.health", "equals": 1}]' }));
  expect([content.files, content.party, content.battles()], [["content.json", "duel.json"], null, []]);
  expect(content.checkExpectations().map(({ passed, actual }) => [passed, actual]), [[true, "heroes"], [false, "60"]]);
  expect([content.nameOf("damage_type", "physical", "pt-BR"), content.statName("health", "pt-BR")], ["Físico", "Vida"]);
  expect(["ward", "dying"].map((id) => Content.fromJson(texts["coven.json"]).isHidden("status", id)), [true, false]);
  const quest = Content.fromJson(texts["quest.json"]);
  expect([quest.party, quest.battles()[0], quest.describeRests()[0].text], ["heroes", { id: "cellar", displayName: "The Cellar" }, "Restores 5 health."]);
});

test("a question comes in words", () => {
  const battle = new Battle(Content.fromJson(`{
    "mode": "turns", "abilities": {"sift": {"target": "self", "effects": [{"type": "discard_cards", "count": 1}]}, "jab": {}, "stab": {}},
    "teams": {"a": [{"id": "ana", "icon": "🐺", "resources": {"health": 1}, "deck": {"cards": {"sift": 1, "jab": 1, "stab": 1}, "shuffle": false}}],
              "b": [{"id": "bia", "resources": {"health": 1}}]}
  }`));
  battle.setTeamControl("a", "host");
  const { acting } = battle.runToDecision();
  expect([battle.question(), battle.definitionOf(acting).icon], [null, "🐺"]);
  battle.submit({ actor: acting, ability: "sift", target: acting });
  const { text, options } = battle.question();
  expect([text, options.map((option) => option.text)], ["Ana chooses a card to discard (Sift).", ["Jab", "Stab"]]);
});

test("rows are fresh copies, with the right handles and names among thousands of units", () => {
  const [battle] = field("archer");
  const spawned = Array.from({ length: 5000 }, (_, place) => battle.spawn(place % 2 ? "orc" : "knight", { team: "heroes" }));
  battle.units()[0].position.x = 77;
  const [orc, , ...rows] = battle.units();
  expect([orc.position.x, rows.map(({ handle }) => handle)], [9, spawned]);
  expect(rows.every(({ definition, team }, place) => definition === (place % 2 ? "orc" : "knight") && team === "heroes"), true);
});
