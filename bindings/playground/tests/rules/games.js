// The table's worker with no browser, on every example and recipe in turns.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { examples } from "../../examples.js";
import { dist, source } from "../harness.js";

const MOVES = 12;

test("whatever the table offers can be previewed, played and taken back", async () => {
  const table = await source("peleja", "./table/game.ts", "./table/scene.ts", "./table/advice.ts");
  const { Content, Game, sceneOf, sheetOf, targetsOf, foresee } = table;
  await table.init(readFileSync(join(dist, "peleja.wasm")));

  function offered(game, { prompt }) {
    if (prompt.kind === "question") return prompt.options.map((_, option) => ({ kind: "answer", option }));
    if (prompt.kind === "over") return prompt.goesOn ? [{ kind: "onward" }] : [];
    const uses = prompt.options.flatMap(({ id }) =>
      targetsOf(game, id).units.filter(({ whyNot }) => !whyNot).map(({ unit }) => ({ kind: "use", ability: id, aim: { unit } })),
    );
    return uses.length > 0 ? uses : [...prompt.destinations.slice(-2).map((to) => ({ kind: "walk", to })), { kind: "end" }];
  }

  const kinds = new Set();
  for (const [entry, names] of Object.entries(examples.fileNames)) {
    const game = Game.start(new Content({ entry, files: Object.fromEntries(names.map((name) => [name, examples.texts[name]])) }));
    if (game.battle.standing.realtime) continue;
    for (let count = 0; count < MOVES; count++) {
      while (game.isEnginesTurn) game.advance(false);
      const scene = sceneOf(game);
      assert.notEqual(scene.prompt.kind, "failed", `${entry}: ${scene.prompt.message}`);
      sheetOf(game, scene.units[count % scene.units.length].number);
      const moves = offered(game, scene);
      const move = moves[count % moves.length];
      if (!move) break;
      kinds.add(move.kind);
      assert.equal(foresee(game, move).whyNot, undefined, entry);
      game.make(move);
      game.undo();
      assert.deepEqual(sceneOf(game).prompt, scene.prompt, entry);
      game.make(move);
    }
  }
  assert.ok(["use", "walk", "end", "answer"].every((kind) => kinds.has(kind)), [...kinds].join());
});
