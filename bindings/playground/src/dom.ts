/** The viewer's way of building elements, in which a string is never markup. */

export { element, icon, percent, update } from "../../../crates/peleja-viewer/web/src/dom";
import { element } from "../../../crates/peleja-viewer/web/src/dom";

export function button(label: string, act: () => void, kind = "button"): HTMLButtonElement {
  return Object.assign(element("button", { class: kind, type: "button" }, label), { onclick: act });
}

export function download(name: string, text: string): void {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
