import { Battle, Content, Recorder, setMessageLanguage } from "peleja";
import { duel, expect, fails, field, files, test, throws } from "./fixtures.js";

test("faults in content come with their places", () => {
  const [fault] = fails("load", () => Content.fromJson('{\n"unitz": {}}')).diagnostics;
  expect([fault.file, fault.line, fault.column, fault.suggestion], ["content.json", 2, 1, "units"]);
  fails("invalid", () => new Content({ ...files(), entry: "missing.json" }));
  fails("no_scenario", () => new Battle(Content.fromJson("{}")));
});

test("errors, warnings and expectations are in the language that was set", () => {
  const unmet = new Content({ entry: "a.json", files: { "a.json": JSON.stringify({
    mode: "turns", max_rounds: 1, statuses: { idle: {} }, expect: [{ winner: "a" }],
    teams: { a: [{ id: "ana", resources: { health: 1 } }], b: [{ id: "bia", resources: { health: 1 } }] },
  }) } });
  const english = unmet.warnings();
  setMessageLanguage("pt-BR");
  try {
    const { message, diagnostics: [fault] } = fails("load", () => Content.fromJson('{"unitz": {}}'));
    expect([fault.message, fault.suggestion, message.includes(fault.message)], ["não existe campo `unitz`", "units", true]);
    expect(unmet.checkExpectations()[0].subject, "quem vence");
    const [warning] = unmet.warnings();
    expect([warning.code, warning.message === english[0].message], [english[0].code, false]);
    fails("invalid", () => setMessageLanguage("fr"));
  } finally {
    setMessageLanguage("en");
  }
});

test("a failed step names the unit to halt", () => {
  const [battle] = field("fool");
  const { actor, definition } = fails("failed", () => battle.step());
  battle.halt(actor);
  expect([definition, battle.step().steps], ["blunder", 1]);
});

test("stale and foreign units throw", () => {
  const [battle, , orc] = field("archer");
  battle.despawn(orc);
  fails("stale_handle", () => battle.statuses(orc));
  fails("foreign_handle", () => battle.unit(duel()[1]));
});

test("bad words, numbers and bytes throw", () => {
  const [battle, knight, orc] = duel();
  const before = battle.checksum();
  fails("unknown_name", () => battle.unitNamed("orc\0s"));
  fails("invalid", () => battle.setControl(knight, "player"));
  fails("invalid", () => battle.apply(knight, orc, { type: "damag", amount: 1 }));
  fails("invalid", () => battle.apply(knight, orc, { type: "heal" }));
  for (const count of [-1, 1.5, 2 ** 32, NaN]) {
    fails("invalid", () => battle.apply(knight, orc, { type: "apply_status", status: "might", stacks: count }));
    fails("invalid", () => battle.check({ actor: knight, ability: "smite", target: orc, rolls: [count] }));
  }
  for (const seed of [-1, 0.5, 2 ** 53, 2n ** 64n, "1"]) fails("invalid", () => battle.reset(seed));
  fails("invalid", () => battle.place(orc, { x: NaN, y: 0 }));
  fails("invalid", () => Battle.load("a save"));
  fails("unreadable", () => Battle.load(new Uint8Array()));
  expect(battle.checksum(), before);
});

test("an unknown key is refused with the nearest right one, wherever it is", () => {
  const [battle, knight, orc] = duel();
  const content = battle.content();
  const before = battle.checksum();
  const order = { actor: knight, ability: "smite", target: orc };
  const mistakes = [
    ["damageType", () => battle.apply(knight, orc, { type: "damage", amount: 1, damage_type: "fire" })],
    ["type", () => battle.apply(knight, orc, { typ: "heal", amount: 1 })],
    ["health", () => battle.apply(knight, orc, { type: "revive", helth: 1 })],
    ["overrides", () => new Content({ ...files(), override: {} })],
    ["overrides", () => content.revise({ ...files(), override: {} })],
    ["seed", () => new Battle(content, { sed: 1 })],
    ["hostMoves", () => Battle.empty(content, { mode: "turns", teams: ["a"], seed: 1, host_moves: true })],
    ["stats", () => battle.spawn("orc", { team: "heroes", stat: {} })],
    ["y", () => battle.spawn("orc", { team: "heroes", at: { x: 1, Y: 2 } })],
    ...["check", "submit", "queue", "preview"].map((call) => ["critical", () => battle[call]({ ...order, crit: true })]),
    ["upgradeStatuses", () => battle.reload(content, { upgrade_statuses: true })],
    ["upgradeStatuses", () => Battle.loadWith(battle.save(), content, { upgrade: true })],
    ["language", () => new Recorder(battle, { title: "", lang: "pt-BR" })],
  ];
  for (const [right, mistake] of mistakes) expect(/nearest is "(.*)"/.exec(fails("invalid", mistake).message)[1], right);
  const solid = { x: 1, y: 2, z: 3 };
  for (const mistake of [() => battle.place(orc, solid), () => battle.check({ ...order, target: solid })])
    expect(/it takes (.*)/.exec(fails("invalid", mistake).message)[1], "x, y");
  fails("unknown_name", () => battle.spawn("orc", { team: "heroes", stats: { maxHealth: 1 } }));
  fails("invalid", () => battle.spawn("orc", { team: "heroes", stats: new Map([["agility", 1]]) }));
  fails("invalid", () => new Battle(content, 5));
  expect(battle.checksum(), before);
});

test("a game's own vector is a position, whatever else it holds", () => {
  const [battle, , orc] = field("archer");
  class Sprite {
    x = 3;
    y = 4;
    frame = 0;
  }
  battle.place(orc, new Sprite());
  expect(battle.unit(orc).position, { x: 3, y: 4 });
});

test("an argument of the wrong type throws, and the battle goes on", () => {
  const [battle, knight] = duel();
  const mistakes = [() => battle.unitNamed(7), () => battle.unit(null), () => battle.stat(knight), () => battle.restore(battle)];
  for (const mistake of mistakes) expect(/^expected /.test(throws(mistake).message), true);
  expect(battle.run().winner, "heroes");
});

test("what has been freed throws", () => {
  const [battle] = duel();
  const [content, snapshot] = [battle.content(), battle.snapshot()];
  snapshot[Symbol.dispose]();
  fails("stale_handle", () => battle.restore(snapshot));
  content.free();
  fails("stale_handle", () => new Battle(content));
  expect(battle.step().steps, 1);
  battle.free();
  battle.free();
  fails("stale_handle", () => battle.step());
});
