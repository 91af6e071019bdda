/** The viewer's page, in a frame that can reach nothing of the playground. */

import { button, download, element, update } from "./dom";
import { say } from "./words";

export class Screen {
  readonly root: HTMLElement;
  /** Of the battle to watch. Undefined is the scenario's own. */
  seed: bigint | undefined;
  readonly #field = element("input", { inputmode: "numeric", pattern: "\\s*\\d{0,19}\\s*" });
  readonly #message = element("p", { class: "splash" }, say("starting"));
  readonly #frames = element("div", { class: "frames" }, this.#message);
  #shown: { page: string; seed: bigint } | undefined;

  constructor(onSeed: () => void) {
    const choose = (digits: string) => {
      this.#field.value = digits;
      if (!this.#field.reportValidity()) return;
      this.seed = digits.trim() === "" ? undefined : BigInt(digits);
      onSeed();
    };
    this.#field.onchange = () => choose(this.#field.value);
    const heading = element(
      "div",
      { class: "heading" },
      element("h2", {}, say("battle")),
      element("label", {}, say("seed"), this.#field),
      button(say("nextSeed"), () => choose(String((this.seed ?? this.#shown?.seed ?? 0n) + 1n)), "quiet"),
      button(say("downloadPage"), () => this.#shown && download("battle.html", this.#shown.page), "quiet"),
    );
    this.root = element("section", { class: "screen panel" }, heading, this.#frames);
  }

  /** The old frame stays until the new one has loaded, so that nothing flashes. */
  show(page: string, seed: bigint): void {
    this.#field.placeholder = String(seed);
    this.root.classList.remove("outdated");
    if (page === this.#shown?.page) return;
    this.#shown = { page, seed };
    const frame = element("iframe", { class: "loading", sandbox: "allow-scripts", title: say("battle"), srcdoc: page });
    frame.onload = () => {
      while (frame.previousSibling) frame.previousSibling.remove();
      frame.classList.remove("loading");
    };
    this.#frames.append(frame);
  }

  /** Dims the battle of older content until there is a new one. */
  showWaiting(hasFaults: boolean): void {
    this.root.classList.add("outdated");
    update(this.#message, say(hasFaults ? "waitingForFix" : "playing"));
  }
}
