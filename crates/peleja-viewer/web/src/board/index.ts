/** A battle in turns: the initiative order, what the step did, the map if there is one, and a card for each unit. */

import { arena } from "../arena";
import { element, update } from "../dom";
import { sentence, type Scene } from "../parts";
import { hasAmount, type Entry } from "../recording/battle";
import { Kind } from "../recording/format";
import { initiative } from "./initiative";
import { sides } from "./sides";

export function board(scene: Scene): HTMLElement {
  const { battle, player } = scene;
  const caption = element("p");
  let drawn: number | undefined;
  player.watch(() => {
    if (drawn === (drawn = player.frame)) return;
    const lead = leadOf(battle.entriesIn(player.frame));
    update(caption, ...(lead ? sentence(scene, lead) : []));
  });
  const heading = [initiative(scene), element("div", { class: "caption" }, caption)];
  const cards = sides(scene);
  return element("div", { class: "board" }, ...heading, battle.paper ? element("div", { class: "table" }, arena(scene), cards) : cards);
}

function leadOf(entries: Entry[]): Entry | undefined {
  return entries.find(({ kind }) => kind === Kind.Action) ?? entries.find(({ kind }) => hasAmount(kind)) ?? entries[0];
}
