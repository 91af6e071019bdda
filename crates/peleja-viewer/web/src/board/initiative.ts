/** The round, the actions that the acting unit has left, and the order of turns, which follows that unit. */

import { classes, element, update } from "../dom";
import { avatar, type Scene } from "../parts";
import { NONE } from "../recording/packing";
import { number, say, type Message } from "../words";

const MOST_PIPS = 6;

export function initiative(scene: Scene): HTMLElement {
  const { battle, player } = scene;
  const [round, strip] = [element("div", { class: "round" }), element("div", { class: "order" })];
  // `scrollIntoView` would also scroll the page that embeds this one.
  const follow = () => {
    const place = strip.querySelector(".acting") ?? strip.querySelector(".place:not(.done)") ?? strip.lastElementChild;
    if (place instanceof HTMLElement) strip.scrollLeft = place.offsetLeft - (strip.clientWidth - place.offsetWidth) / 3;
  };
  new ResizeObserver(follow).observe(strip);
  let drawn: number | undefined;
  player.watch(() => {
    if (drawn === (drawn = player.frame)) return;
    const turn = battle.turn(player.frame);
    const order = battle.recording.lists.list(turn.order);
    const places = order.map((number, place) => {
      const unit = battle.units[number];
      if (!unit) return element("span", { class: "more" }, "…");
      const isActing = number === turn.acting;
      const name = classes("place", isActing && "acting", !isActing && place < order.length - turn.upcoming && "done");
      return element("button", { class: name, title: unit.label, "data-unit": number }, avatar(scene, unit), element("span", {}, unit.label));
    });
    const budget = turn.acting === NONE ? [element("h2", {}, say("initiative"))] : [pips("main", turn.main), pips("utility", turn.utility)];
    update(round, element("strong", {}, say("round", { round: battle.round(player.frame) })), ...budget);
    update(strip, ...places);
    follow();
  });
  return element("div", { class: "initiative" }, round, strip);
}

function pips(kind: Message, count: number): HTMLElement {
  const title = say("actionsLeft", { kind: say(kind), count });
  const dots = count > MOST_PIPS ? number(count) : "◆".repeat(count) || "–";
  return element("span", { class: classes("pips", count === 0 && "spent"), title }, say(kind), element("b", {}, dots));
}
