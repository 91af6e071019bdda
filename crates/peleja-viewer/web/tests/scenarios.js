// Battles that more than one file plays.
import { join } from "node:path";
import { root, scenarioFile } from "./browser.js";

const SQUADS = {
  legion: ["legionary", "legionary", "legionary", "paladin", "archer", "archer", "frost_mage", "storm_caller", "medic", "ballista"],
  horde: ["raider", "raider", "raider", "troll", "stalker", "dart_hunter", "dart_hunter", "harpooner", "bomber", "shaman"],
};

/** The arena example's units, 100 a side, with the health for all of them to fight to the end. */
export function crowd(seconds) {
  const side = (kinds, direction) =>
    Array.from({ length: 100 }, (_, place) => ({
      unit: kinds[place % 10],
      id: `${kinds[place % 10]}_${place + 1}`,
      resources: { health: 1000 * seconds },
      at: [direction * (8 + 1.5 * (place % 10)), 4 * Math.floor(place / 10) - 18 + (place % 3)],
    }));
  return scenarioFile(`crowd-${seconds}`, {
    mode: "realtime",
    include: [join(root, "examples/content/arena")],
    max_seconds: seconds,
    teams: { legion: side(SQUADS.legion, -1), horde: side(SQUADS.horde, 1) },
  });
}
