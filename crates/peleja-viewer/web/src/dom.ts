/** Building and updating elements. Strings only ever become text nodes and attribute values. */

export type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, string | number | false | undefined>;

function fill<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) made.setAttribute(name, String(value));
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function vector(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** Makes the children look like these by changing the nodes in place, so that focus, hover and a click under way survive. */
export function update(parent: Node, ...wanted: Child[]): void {
  const nodes = wanted.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));
  nodes.forEach((node, place) => {
    const present = parent.childNodes[place];
    if (!present) parent.appendChild(node);
    else if (present.nodeName !== node.nodeName) present.replaceWith(node);
    else if (!present.isEqualNode(node)) copy(node, present);
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
}

function copy(from: Node, to: Node): void {
  if (!(from instanceof Element && to instanceof Element)) {
    to.nodeValue = from.nodeValue;
    return;
  }
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  update(to, ...from.childNodes);
}

/** Handles clicks on whatever under `root` has the attribute `data-NAME`, whose value is a number. */
export function onClick(root: HTMLElement, name: string, handle: (value: number, clicked: Element, event: Event) => void): void {
  root.addEventListener("click", (event) => {
    const clicked = event.target instanceof Element ? event.target.closest(`[data-${name}]`) : null;
    if (clicked) handle(Number(clicked.getAttribute(`data-${name}`)), clicked, event);
  });
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function percent(part: number, whole: number): string {
  return `${whole > 0 ? clamp((100 * part) / whole, 0, 100).toFixed(3) : 0}%`;
}

const ICONS = {
  play: "M7 4.5v15l12.5-7.5z",
  pause: "M6.5 5h4v14h-4zM13.5 5h4v14h-4z",
  start: "M5 6h2v12H5zM13 6v12l-6-6zM20 6v12l-6-6z",
  end: "M17 6h2v12h-2zM11 6v12l6-6zM4 6v12l6-6z",
  back: "M15 6h2.5v12H15zM13 6v12l-8-6z",
  forward: "M6.5 6H9v12H6.5zM11 6v12l8-6z",
  close: "M6.4 5 5 6.4l5.6 5.6L5 17.6 6.4 19l5.6-5.6 5.6 5.6 1.4-1.4-5.6-5.6L19 6.4 17.6 5 12 10.6z",
  brand: "M3 3h4l9.5 9.5-2 2zM3 3v4l9.5 9.5 2-2zM21 3h-4l-4 4 4 4 4-4zM7 13l4 4-2 1-4 4-3-3 4-4zM18 13l1.5 1.5-1 1.5 3.5 3.5-2.5 2.5-3.5-3.5-1.5 1L13 18z",
};

export function icon(name: keyof typeof ICONS): SVGElement {
  return vector("svg", { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" }, vector("path", { d: ICONS[name] }));
}
