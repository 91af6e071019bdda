/** The keyboard shortcuts, and the card that lists them. */

import { clamp, element, onClick } from "./dom";
import type { Details } from "./panels/details";
import type { Log } from "./panels/log";
import type { Scene } from "./parts";
import { SPEEDS } from "./player";
import { say, type Message } from "./words";

interface Shortcut {
  /** Of a pair, the first goes back and the second forward. */
  keys: string[];
  caps: string[];
  withShift?: boolean;
  does: Message;
  act: (direction: number) => void;
}

function shortcuts({ battle, player }: Scene, log: Log): Shortcut[] {
  const leap = (direction: number) => {
    if (battle.header.realtime) return player.seek(battle.frameAt(battle.clock(player.frame) + direction + 1e-6));
    const round = direction > 0 ? battle.round(player.frame) + 1 : battle.round(player.frame - 1);
    player.seek(battle.recording.frames.find("round", round - 1) + 1);
  };
  const pace = (direction: number) => player.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(player.speed) + direction, 0, SPEEDS.length - 1)] ?? 1);
  const cycle = (direction: number) => player.select(((player.selected?.number ?? 0) + direction + battle.units.length) % battle.units.length);
  return [
    { keys: [" "], caps: [say("spaceKey")], does: "playOrPause", act: () => player.toggle() },
    { keys: ["ArrowLeft", "ArrowRight"], caps: ["←", "→"], does: "oneStep", act: (direction) => player.seek(player.frame + direction) },
    { keys: ["ArrowLeft", "ArrowRight"], caps: ["Shift ←", "Shift →"], withShift: true, does: "leap", act: leap },
    { keys: ["ArrowUp", "ArrowDown"], caps: ["↑", "↓"], does: "oneEntry", act: (direction) => player.seek(log.neighbour(direction)) },
    { keys: ["Home", "End"], caps: ["Home", "End"], does: "startOrEnd", act: (direction) => player.seek(direction * battle.lastFrame) },
    { keys: ["-", "+", "="], caps: ["−", "+"], does: "slowerOrFaster", act: pace },
    { keys: ["[", "]"], caps: ["[", "]"], does: "otherUnit", act: cycle },
  ];
}

export function listenToKeys(scene: Scene, page: HTMLElement, log: Log, details: Details): void {
  const all = shortcuts(scene, log);
  onClick(page, "help", (_, anchor) => {
    const rows = all.map(({ caps, does }) =>
      element("tr", {}, element("td", {}, say(does)), element("td", {}, ...caps.map((cap) => element("kbd", {}, cap)))),
    );
    details.open(anchor, say("shortcuts"), element("table", {}, ...rows));
  });

  // What the pointer has just used gives up the focus, so that Space and the arrows go on driving the playback.
  let isPointing = false;
  document.addEventListener("pointerdown", () => (isPointing = true));
  document.addEventListener("change", ({ target }) => isPointing && target instanceof HTMLSelectElement && target.blur());
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") isPointing = false;
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement && !isPointing;
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement || pressesButton) return;
    if (event.key === "?") return page.querySelector<HTMLElement>("[data-help]")?.click();
    const shortcut = all.findLast(({ keys, withShift }) => keys.includes(event.key) && (event.shiftKey || !withShift));
    if (!shortcut) return;
    event.preventDefault();
    details.root.togglePopover(false);
    shortcut.act(event.key === shortcut.keys[0] ? -1 : 1);
  });
}
