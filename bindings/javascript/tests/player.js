// The requests of the check's protocol. Bytes come and go as plain arrays, which can cross into a browser's page.
import { Battle, Content, init } from "peleja";

const STEP_LIMIT = 10_000;
const files = {};

await init();

function hitsUntil(battle, steps) {
  let hits = 0;
  for (let { standing } = battle; !standing.isOver && standing.steps < steps; ) {
    standing = battle.step();
    hits += battle.events().filter((event) => event.kind === "damage").length;
  }
  return hits;
}

function answer(battle, earlierHits) {
  const hits = earlierHits + hitsUntil(battle, STEP_LIMIT);
  return `${battle.checksum()} ${battle.standing.steps} ${hits}`;
}

export function file(name, bytes) {
  files[name] = Uint8Array.from(bytes);
}

export function play(entry, steps) {
  const battle = new Battle(new Content({ entry, files }));
  const hits = hitsUntil(battle, steps);
  return { save: [...battle.save()], answer: answer(battle, hits) };
}

export function finish(save) {
  return answer(Battle.load(Uint8Array.from(save)), 0);
}
