/** Play, pause, steps and speed. */

import { element, icon, update } from "../dom";
import type { Scene } from "../parts";
import { SPEEDS } from "../player";
import { moment, number, say, type Message } from "../words";

export function transport({ battle, player }: Scene): HTMLElement {
  const control = (message: Message, picture: Parameters<typeof icon>[0], act: () => void) => {
    const button = element("button", { class: "control", title: say(message), "aria-label": say(message) }, icon(picture));
    button.addEventListener("click", act);
    return button;
  };
  const play = control("play", "play", () => player.toggle());
  play.classList.add("primary");
  const [now, step] = [element("strong", { class: "now" }), element("span", { class: "step" })];
  const speed = element("select", { "aria-label": say("speed") }, ...SPEEDS.map((value) => element("option", { value }, `${number(value)}×`)));
  speed.addEventListener("change", () => player.setSpeed(Number(speed.value)));

  player.watch(() => {
    play.title = play.ariaLabel = say(player.playing ? "pause" : "play");
    update(play, icon(player.playing ? "pause" : "play"));
    update(now, moment(battle, player.frame));
    update(step, say("step", { step: battle.step(player.frame), steps: battle.step(battle.lastFrame) }));
    if (Number(speed.value) !== player.speed) speed.value = String(player.speed);
  });
  return element(
    "div",
    { class: "transport" },
    control("toStart", "start", () => player.seek(0)),
    control("stepBack", "back", () => player.seek(player.frame - 1)),
    play,
    control("stepForward", "forward", () => player.seek(player.frame + 1)),
    control("toEnd", "end", () => player.seek(battle.lastFrame)),
    element("div", { class: "when" }, now, step),
    speed,
  );
}
