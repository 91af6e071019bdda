/**
 * A list in which only the rows near the view exist, so that its length costs nothing.
 *
 * A row is as tall as its words need, which is known only once it is drawn. So the scroll bar counts every row as
 * the shortest, and the rows are laid around one point: scrolled 30% of the way, the place 30% down the list is
 * 30% down the view. That is exact at both ends, and smooth between them.
 */

import { clamp, element } from "../dom";

/** The least height of a row, as `panels.css` has it. */
const ROW_PIXELS = 34;
/** Browsers cap an element's height. */
const MOST_PIXELS = 8_000_000;
/** Rows drawn past each edge of the view, for Tab to reach. */
const SPARE = 4;
/** The row to show is brought to about this far down the view. */
const FOCUS = 0.7;
const MOST_TRIES = 4;

export class LongList {
  private readonly rows = element("div", { class: "rows" });
  private readonly spacer = element("div", { class: "spacer" }, this.rows);
  readonly root = element("div", { class: "scroller", tabindex: -1 }, this.spacer);
  /** By place. A row that stays in view stays the same element, and so keeps the focus. */
  private readonly drawn = new Map<number, HTMLElement>();
  private length = 0;

  /** `refresh` brings a row up to date whenever the list is drawn. */
  constructor(
    private readonly make: (place: number) => HTMLElement,
    private readonly refresh: (row: HTMLElement) => void,
    onResize: () => void,
  ) {
    this.root.addEventListener("scroll", () => this.draw());
    this.root.addEventListener("focusin", ({ target }) => target instanceof Element && target.matches(":focus-visible") && this.reveal(target));
    new ResizeObserver(onResize).observe(this.root);
  }

  reset(length: number): void {
    this.length = length;
    this.drawn.clear();
    this.rows.replaceChildren();
  }

  /** Scrolls so that a row is in view, with more of those before it than of those after. */
  show(place: number): void {
    const { root } = this;
    if (!this.drawn.has(place)) {
      this.draw();
      root.scrollTop = (root.scrollHeight - root.clientHeight) * ((place + 0.5) / this.length);
    }
    this.draw();
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const row = this.drawn.get(place)?.getBoundingClientRect();
      const miss = row ? row.top + row.height / 2 - root.getBoundingClientRect().top - FOCUS * root.clientHeight : 0;
      const before = root.scrollTop;
      if (Math.abs(miss) > ROW_PIXELS / 2) root.scrollTop += miss / this.gearing;
      if (root.scrollTop === before) return;
      this.draw();
    }
  }

  draw(): void {
    const { length, root } = this;
    const height = root.clientHeight;
    // A short list is drawn whole, and scrolls like any other.
    if (length * ROW_PIXELS < 2 * height) {
      this.keep(0, length);
      this.rows.style.top = "0";
      this.spacer.style.height = `${this.rows.offsetHeight}px`;
      return;
    }
    const whole = Math.min(length * ROW_PIXELS, MOST_PIXELS);
    this.spacer.style.height = `${whole}px`;
    const { scrollTop } = root;
    const share = clamp(scrollTop / Math.max(1, whole - height), 0, 1);
    const anchor = Math.min(Math.floor(share * length), length - 1);
    const reach = (pixels: number) => Math.ceil(pixels / ROW_PIXELS) + SPARE;
    this.keep(Math.max(0, anchor - reach(share * height)), Math.min(length, anchor + 1 + reach((1 - share) * height)));
    const row = this.drawn.get(anchor);
    const offset = row ? row.offsetTop + (share * length - anchor) * row.offsetHeight : 0;
    this.rows.style.top = `${scrollTop + share * height - offset}px`;
  }

  /** About how many pixels of rows one pixel of scrolling passes. */
  private get gearing(): number {
    const { clientHeight, scrollHeight } = this.root;
    const real = (this.rows.offsetHeight / this.drawn.size) * this.length;
    return Math.max(1, (real - clientHeight) / Math.max(1, scrollHeight - clientHeight));
  }

  /** For Tab, which must always find more rows ahead. */
  private reveal(focused: Element): void {
    const [{ top, bottom }, view] = [focused.getBoundingClientRect(), this.root.getBoundingClientRect()];
    if (top >= view.top && bottom <= view.bottom) return;
    for (const [place, row] of this.drawn) if (row.contains(focused)) return this.show(place);
  }

  private keep(first: number, end: number): void {
    for (const [place, row] of this.drawn) {
      if (place >= first && place < end) continue;
      row.remove();
      this.drawn.delete(place);
    }
    let next: HTMLElement | null = null;
    for (let place = end - 1; place >= first; place--) {
      const row: HTMLElement = this.drawn.get(place) ?? this.rows.insertBefore(this.make(place), next);
      this.drawn.set(place, row);
      this.refresh(row);
      next = row;
    }
  }
}
