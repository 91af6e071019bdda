// The built playground in Chromium and Firefox, used as a person would.
import "./rules/results.js";
import "./rules/files.js";
import "./rules/keeping.js";
import "./rules/page.js";
import "./rules/playing.js";
import "./rules/games.js";
