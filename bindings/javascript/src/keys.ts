/** Refusing the keys that a call does not know, which JavaScript would quietly ignore. */

import { requireEngine } from "./engine.js";
import { PelejaError } from "./error.js";
import type { BattleOptions, Order, RecorderOptions, ReloadOptions, Setup, Sources, SpawnOptions } from "./options.js";
import { refuse_key } from "./peleja.js";
import type { Position } from "./values.js";

/** Every key of a type and no other, so that the compiler keeps the two alike. */
export type Keys<T> = Record<keyof T, true>;

/** Gives back an object, unless it has a key that is not known. */
export function only<T>(given: T, known: Readonly<Record<string, true>>, what: string): T {
  for (const key in asRecord(given, what)) {
    if (known[key] === true) continue;
    requireEngine();
    refuse_key(what, key, Object.keys(known));
  }
  return given;
}

/** Gives back an object. Anything else would pass for one with no keys. */
export function asRecord<T>(given: T, what: string): T {
  if (typeof given === "object" && given !== null && !(Symbol.iterator in given)) return given;
  throw new PelejaError("invalid", `${what} must be an object with keys`);
}

function checker<T>(what: string, known: Keys<T>): (given: T) => T {
  return (given) => only(given, known, what);
}

export const battleOptions = checker<BattleOptions>("a battle's options", { seed: true });
export const reloadOptions = checker<ReloadOptions>("a reload's options", { upgradeStatuses: true });
export const recorderOptions = checker<RecorderOptions>("a recorder's options", { title: true, language: true });
export const spawnOptions = checker<SpawnOptions>("a spawn's options", { team: true, at: true, name: true, stats: true, loadout: true });
export const sources = checker<Sources>("the sources", { entry: true, files: true, overrides: true });

export const setup = checker<Setup>("a setup", {
  mode: true,
  teams: true,
  seed: true,
  maxRounds: true,
  maxSeconds: true,
  hostMoves: true,
  endless: true,
});

export const order = checker<Order>("an order", {
  actor: true,
  ability: true,
  target: true,
  rolls: true,
  critical: true,
  reaching: true,
});

const POSITION: Keys<Position> = { x: true, y: true };

/** An instance of a game's own class, such as a vector or a sprite, may have any other fields. */
export function position(given: Position): Position {
  for (const key in given) {
    if (key !== "x" && key !== "y") return given.constructor === Object ? only(given, POSITION, "a position") : given;
  }
  return given;
}
