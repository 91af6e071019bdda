/** The terrain of each cell of the map, in any frame. */

import type { Recording } from "./format";

export class Cells {
  /** Row by row. */
  readonly terrains: Uint32Array;
  /** How many of the recording's changes have been made. */
  private made = 0;

  constructor(
    private readonly recording: Recording,
    count: number,
  ) {
    const { start } = recording;
    this.terrains = new Uint32Array(count);
    for (let row = 0, cell = 0; row < start.rows; row++) this.terrains.fill(start.get("terrain", row), cell, (cell += start.get("length", row)));
  }

  /** Makes or undoes changes until the cells are as in that frame, and names each that it touches. */
  seek(frame: number, touched: (cell: number) => void): void {
    const { changes } = this.recording;
    const set = (row: number, column: "before" | "after") => {
      this.terrains[changes.get("cell", row)] = changes.get(column, row);
      touched(changes.get("cell", row));
    };
    const wanted = changes.find("frame", frame) + 1;
    while (this.made < wanted) set(this.made++, "after");
    while (this.made > wanted) set(--this.made, "before");
  }
}
