// The tip of a chart. It is outside the drawing, so that it can wrap, and stay on a narrow screen.
import { clamp } from "../dom";

/** What a drawing is pointed at, as Plot tells it: in its `value`, with an `input` event. */
export type Pointed = Element & { value?: { tip: string } | null };

const GAP = 14;

export function showTips(figure: HTMLElement, holder: HTMLElement): void {
  const tip = Object.assign(document.createElement("div"), { className: "tip", hidden: true });
  figure.append(tip);
  let pointer = { x: 0, y: 0 };
  const show = (): void => {
    const drawing: Pointed | null = holder.firstElementChild;
    tip.textContent = drawing?.value?.tip ?? "";
    tip.hidden = tip.textContent === "";
    // Where it last stood could make it wrap more than it must.
    tip.style.left = "0";
    const { left, top, width } = figure.getBoundingClientRect();
    // Above the pointer, where a finger does not cover it.
    const above = pointer.y - GAP - tip.offsetHeight;
    tip.style.top = `${(above >= 0 ? above : pointer.y + GAP) - top}px`;
    tip.style.left = `${clamp(pointer.x - left - tip.offsetWidth / 2, 0, width - tip.offsetWidth)}px`;
  };
  for (const name of ["pointerenter", "pointermove"] as const) {
    holder.addEventListener(name, ({ clientX, clientY }) => (pointer = { x: clientX, y: clientY }), { capture: true });
  }
  holder.addEventListener("input", show);
  holder.addEventListener("click", show);
  holder.addEventListener("pointerleave", ({ pointerType }) => (tip.hidden ||= pointerType === "mouse"));
  // A finger leaves nothing, so its tip stays until the next touch elsewhere.
  document.addEventListener("pointerdown", ({ target }) => (tip.hidden ||= !holder.contains(target as Node)));
}
