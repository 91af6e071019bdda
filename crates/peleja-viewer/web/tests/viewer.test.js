// One browser of each kind serves every file of rules.
import { after, describe } from "node:test";
import { launch, launchFirefox } from "./browser.js";

// Firefox gets the rules on which browsers can differ: layout, focus and pointing.
const BROWSERS = [
  ["Chromium", launch, ["examples", "controls", "details", "decisions", "state", "maps", "text", "limits", "lab", "screens", "log", "charts"]],
  ["Firefox", launchFirefox, ["screens", "log", "charts"]],
];

for (const [kind, start, names] of BROWSERS) {
  describe(kind, async () => {
    const browser = await start();
    after(() => browser.close());
    for (const name of names) {
      const { default: rules } = await import(`./rules/${name}.js`);
      describe(name, () => rules(browser));
    }
  });
}
