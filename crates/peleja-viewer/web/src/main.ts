/** Opens the recording that is in the page, and lays out the views. */

import { arena } from "./arena";
import { board } from "./board";
import { element, onClick } from "./dom";
import { listenToKeys } from "./keyboard";
import { Looks } from "./looks";
import { Details } from "./panels/details";
import { header, notices, verdict } from "./panels/header";
import { inspector } from "./panels/inspector";
import { Log } from "./panels/log";
import { Player } from "./player";
import { Battle } from "./recording/battle";
import { readRecording } from "./recording/format";
import { inflate, Reader } from "./recording/packing";
import { timeline } from "./timeline";
import { say } from "./words";

async function open(): Promise<void> {
  const packed = document.getElementById("recording")?.textContent ?? "";
  const battle = new Battle(readRecording(new Reader(await inflate(packed))));
  const scene = { battle, looks: new Looks(battle), player: new Player(battle) };
  const log = new Log(scene);
  const stage = element("section", { class: "stage panel" }, (battle.header.realtime ? arena : board)(scene), verdict(scene));
  const main = element("main", {}, stage, timeline(scene), inspector(scene), log.root);
  const page = element("div", { class: "page" }, header(scene), notices(scene), main);
  onClick(page, "unit", (unit, _, { target }) => {
    // A number or a status on a card opens its own details.
    if (target instanceof Element && target.closest("[data-entry], [data-instance]")) scene.player.select(unit);
    else scene.player.inspect(unit);
  });
  const details = new Details(scene, page);
  listenToKeys(scene, page, log, details);
  document.title = `${battle.header.title} · Peleja`;
  splash.replaceWith(page, details.root);
  scene.player.redraw();
}

const splash = element("p", { class: "splash" }, say("opening"));
document.body.append(splash);
open().catch((cause: unknown) => (splash.textContent = say("unreadable", { cause: String(cause) })));
