// node chromium.js PROJECT drive | test FIXTURES | example, where PROJECT has the package and a copy of this folder.
import { launch, serve } from "./browser.js";
import { obey } from "./host.js";

const [project, ...words] = process.argv.slice(2);
const [address, browser] = await Promise.all([serve(project), launch()]);
try {
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  if (words[0] === "example") {
    const verdict = page.waitForEvent("console", (message) => message.text().includes(" win "));
    await page.goto(`${address}/node_modules/peleja/example/index.html`);
    console.log((await verdict).text());
  } else {
    await page.goto(`${address}/tests/index.html`);
    // As one text each way, because Playwright is slow with long arrays.
    const inPage = async (request) => {
      const [file, name, values] = JSON.parse(request);
      return JSON.stringify((await (await import(`./${file}`))[name](...values)) ?? null);
    };
    await obey(words, async (...request) => JSON.parse(await page.evaluate(inPage, JSON.stringify(request))));
  }
} finally {
  await browser.close();
}
