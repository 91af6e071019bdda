// A game in TypeScript, checked against the installed package's declarations and never run.
import { Battle, Content, PelejaError, type UnitId } from "peleja";

export function play(text: string): number {
  using battle = new Battle(Content.fromJson(text), { seed: 1n });
  const sprites = new Map<UnitId, string>(battle.units().map((unit) => [unit.handle, unit.definition]));
  const knight = battle.unitNamed("knight");

  // @ts-expect-error: a unit is not any number
  battle.unit(1n);
  // @ts-expect-error: a heal has an amount
  battle.apply(knight, knight, { type: "heal" });
  // @ts-expect-error: there is no such kind of event
  battle.events().filter((event) => event.kind === "damaged");
  // @ts-expect-error: a battle is no snapshot
  battle.restore(battle);
  // @ts-expect-error: the module's own object is private
  void battle.raw;

  try {
    battle.submit({ actor: knight, ability: "cloud", target: { x: 1, y: 2 } });
  } catch (error) {
    if (error instanceof PelejaError && error.code === "load") return error.diagnostics.length;
  }
  const lost = battle.eventsInFull().map((event) => (event.type === "damage" ? event.lost + (event.shields?.[0].amount ?? 0) : 0));
  return sprites.size + Math.max(...lost);
}
