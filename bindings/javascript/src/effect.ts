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

/** @internal Its name, amount, stacks and duration, as the module takes them. */
export function partsOf(effect: Effect): [string?, number?, number?, number?] {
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
