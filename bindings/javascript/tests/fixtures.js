// What the tests share. They run as they are under Node.js and in a browser, so they use neither's library.
import { Battle, Content, PelejaError } from "peleja";

export const tests = [];
export const test = (title, body) => tests.push({ title, body });

/** The files of `bindings/fixtures`, by name. */
export const texts = {};

const shown = (value) => JSON.stringify(value, (_, part) => (typeof part === "bigint" || part === undefined ? `<${part}>` : part));

export function expect(actual, expected) {
  if (shown(actual) !== shown(expected)) throw new Error(`expected ${shown(expected)}, and got ${shown(actual)}`);
}

export function throws(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error(`nothing was thrown by ${action}`);
}

export function fails(code, action) {
  const error = throws(action);
  if (!(error instanceof PelejaError)) throw error;
  expect(error.code, code);
  return error;
}

export const files = (overrides) => ({ entry: "duel.json", files: texts, overrides });

export function duel() {
  const battle = new Battle(new Content(files()));
  return [battle, battle.unitNamed("knight"), battle.unitNumbered(1)];
}

export function knightsTurn() {
  const [battle, knight, orc] = duel();
  battle.setControl(knight, "host");
  while (!battle.step().waiting);
  return [battle, knight, orc];
}

/** In real time: a hero at the origin, and an idle orc with 80 health at (9, 0). */
export function field(hero) {
  const setup = { mode: "realtime", teams: ["heroes", "monsters"], seed: 1, hostMoves: true, endless: true };
  const battle = Battle.empty(new Content(files()), setup);
  const orc = battle.spawn("orc", { team: "monsters", at: { x: 9, y: 0 }, name: "Grão", stats: { max_health: 80 } });
  battle.setControl(orc, "host");
  return [battle, battle.spawn(hero, { team: "heroes" }), orc];
}
