// The programs that the tests drive.
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { findProgram, run, ToolError } from "../../wasm/toolchain/shell.js";
import { runPackage } from "./packages.js";

/** @param {(string | undefined)[]} paths */
const firstPresent = (...paths) => paths.find((path) => path && existsSync(path));

export const findChromium = () =>
  firstPresent(
    process.env.HMM_TRELLIS_CHROMIUM,
    // The headless shell opens a page in half the time.
    findProgram(["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  );

export const findFirefox = () =>
  firstPresent(
    process.env.HMM_TRELLIS_FIREFOX,
    findProgram(["firefox-esr", "firefox"]),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  );

const NEEDED = [
  { name: "a C++20 compiler", find: () => findProgram(["c++", "g++", "clang++"]), debian: "g++" },
  // The tests of what fits on a screen measure formulas in Liberation Serif.
  { name: "Chromium", find: findChromium, debian: "chromium-headless-shell fonts-liberation" },
  { name: "Firefox", find: findFirefox, debian: "firefox-esr" },
  { name: "pdflatex", find: () => findProgram(["pdflatex"]), debian: "texlive-latex-recommended" },
];

/** Installs what it can without asking for a password, and names the rest. */
export function installTestPrograms() {
  const missing = () => NEEDED.filter(({ find }) => !find());
  const packages = () => missing().flatMap(({ debian }) => debian.split(" "));
  if (missing().length > 0 && process.getuid?.() === 0 && findProgram(["apt-get"])) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update", "-qq"], { env });
    run("apt-get", ["install", "-qq", "--no-install-recommends", ...packages()], { env });
  }
  if (missing().some(({ find }) => find !== findChromium)) {
    const names = missing().map(({ name }) => name);
    throw new ToolError(
      `The tests need ${names.join(", ")}. On Debian: sudo apt-get install ${packages().join(" ")}`,
    );
  }
  if (!findChromium()) runPackage("playwright-core", ["install", "--no-shell", "chromium"]);
}
