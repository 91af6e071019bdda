import { asRecord, only, type Keys } from "./keys.js";

/** Something for `Battle.apply` to do. It goes through the same rules as an effect in a file. */
export type Effect =
  /** All the effects of an ability, free of its legality, cost and cooldown: a hit of the game's own. */
  | { type: "ability"; ability: string }
  /** A direct hit, `physical` by default. */
  | { type: "damage"; amount: number; damageType?: string }
  /** Damage that is no one's blow, as from a trap: it takes no bonuses and is never critical. */
  | { type: "hazard"; amount: number; damageType?: string }
  | { type: "heal"; amount: number }
  /** Adds to a resource, or takes from it, with no modifiers. */
  | { type: "modify_resource"; resource: string; amount: number }
  /** A duration is in the status's own unit, and -1 is permanent. */
  | { type: "apply_status"; status: string; stacks?: number; duration?: number }
  /** Sets the stacks or the duration of a status that the target has. */
  | { type: "modify_status"; status: string; stacks?: number; duration?: number }
  /** Removes every instance of a status. */
  | { type: "remove_status"; status: string }
  /** Brings back a dead unit, with this much health or else all of it. */
  | { type: "revive"; health?: number };

const KEYS: { [Kind in Effect as Kind["type"]]: Keys<Kind> } = {
  ability: { type: true, ability: true },
  damage: { type: true, amount: true, damageType: true },
  hazard: { type: true, amount: true, damageType: true },
  heal: { type: true, amount: true },
  modify_resource: { type: true, resource: true, amount: true },
  apply_status: { type: true, status: true, stacks: true, duration: true },
  modify_status: { type: true, status: true, stacks: true, duration: true },
  remove_status: { type: true, status: true },
  revive: { type: true, health: true },
};

/** For an effect of no known type, in which `type` itself may be what is misspelt. */
const ANY_KEYS = Object.fromEntries(Object.values(KEYS).flatMap((known) => Object.entries(known)));

/** @internal Its name, amount, stacks and duration, as the module takes them. */
export function partsOf(effect: Effect): [string?, number?, number?, number?] {
  const { type } = asRecord(effect, "an effect");
  if (Object.hasOwn(KEYS, type)) only(effect, KEYS[type], `an effect of the type "${type}"`);
  else only(effect, ANY_KEYS, "an effect");
  switch (effect.type) {
    case "ability":
      return [effect.ability];
    case "damage":
    case "hazard":
      return [effect.damageType ?? "physical", effect.amount];
    case "heal":
      return [undefined, effect.amount];
    case "modify_resource":
      return [effect.resource, effect.amount];
    case "apply_status":
    case "modify_status":
      return [effect.status, undefined, effect.stacks, effect.duration];
    case "remove_status":
      return [effect.status];
    case "revive":
      return [undefined, effect.health];
    default:
      return [];
  }
}
