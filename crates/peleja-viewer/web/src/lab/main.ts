// Draws a chart for each figure of a lab page, from the rows of its table.
import { curve, histogram } from "./axes";
import type { Chart, Drawing, Point } from "./chart";
import { deaths } from "./deaths";
import { heat } from "./heat";
import { bars, intervals } from "./rows";
import { showTips } from "./tip";
import { words } from "./words";

const DRAWINGS: Record<Chart["kind"], Drawing> = { bars, curve, deaths, heat, histogram, intervals };

function pointsOf(figure: HTMLElement): Point[] {
  const headings = [...figure.querySelectorAll("thead th")].map((heading) => heading.textContent);
  return [...figure.querySelectorAll<HTMLTableRowElement>("tr[data-point]")].map((row) => {
    const lines = [...row.cells].map(({ textContent }, column) => (textContent && headings[column] ? `${headings[column]}: ${textContent}` : textContent));
    return { ...(JSON.parse(row.dataset.point ?? "") as Point), tip: lines.filter(Boolean).join("\n") };
  });
}

for (const figure of document.querySelectorAll<HTMLElement>("figure[data-chart]")) {
  const [chart, points] = [JSON.parse(figure.dataset.chart ?? "") as Chart, pointsOf(figure)];
  if (points.length === 0) continue;
  const holder = Object.assign(document.createElement("div"), {
    className: chart.kind === "heat" ? "chart scroller" : "chart",
    role: "img",
    ariaLabel: words.chartOf(figure.querySelector("h2")?.textContent ?? ""),
  });
  figure.querySelector("figcaption")?.after(holder);
  showTips(figure, holder);
  // Drawn at its real size and not scaled, so that text stays readable on a phone.
  let drawnWidth = 0;
  const draw = (): void => {
    const width = holder.clientWidth;
    if (width === 0 || width === drawnWidth) return;
    drawnWidth = width;
    holder.replaceChildren(DRAWINGS[chart.kind](chart, points, width));
  };
  draw();
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(holder);
}
