// Prints the size and the opening time of five minutes of 200 fighting units.
import { statSync } from "node:fs";
import { launch, open, record, textOf } from "./browser.js";
import { crowd } from "./scenarios.js";

const RUNS = 5;

const { file, result } = record(crowd(300));
const browser = await launch();
const [times, processorTimes] = [[], []];
let entries;
for (let run = 0; run < RUNS; run++) {
  const page = await open(browser, file);
  // From the start of the navigation to the frame after the first that has the views.
  const opened = await page.waitForFunction(() => document.querySelector(".row") && performance.now());
  times.push(await opened.jsonValue());
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const { metrics } = await session.send("Performance.getMetrics");
  processorTimes.push(1000 * metrics.find(({ name }) => name === "ProcessTime").value);
  entries = await textOf(page, ".count");
  await page.close();
}
await browser.close();
const median = (all) => `${(all.sort((one, other) => one - other)[RUNS >> 1] / 1000).toFixed(2)} s`;
console.log(`${result.events.length} events, log of ${entries}, ${(statSync(file).size / 1e6).toFixed(1)} MB`);
console.log(`opens in ${median(times)}, with ${median(processorTimes)} of the tab's processor time (medians of ${RUNS})`);
