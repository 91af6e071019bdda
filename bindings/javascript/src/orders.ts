/** Writing an order into the module's battle, whose next call then uses it. */

import * as keys from "./keys.js";
import type { Order } from "./options.js";
import type * as wasm from "./peleja.js";
import type { Position, UnitId } from "./values.js";

/** @internal */
export function aim(battle: wasm.Battle, target: UnitId | Position): void {
  if (typeof target !== "object") return battle.aim_at_unit(target);
  const { x, y } = keys.position(target);
  battle.aim_at_point(x, y);
}

/** @internal */
export function draft(battle: wasm.Battle, order: Order): wasm.Battle {
  const { actor, ability, target, rolls, critical, reaching } = keys.order(order);
  battle.draft(actor, ability);
  aim(battle, target);
  if (rolls || reaching || critical !== undefined) {
    battle.rule(Float64Array.from(rolls ?? []), critical, reaching && BigUint64Array.from(reaching));
  }
  return battle;
}
