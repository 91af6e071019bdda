/** The page is drawn from plain objects. Whoever changes one asks for it to be drawn again. */

let draw = () => {};
let isDue = false;

export function drawWith(drawing: () => void): void {
  draw = drawing;
  redraw();
}

export function redraw(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}
