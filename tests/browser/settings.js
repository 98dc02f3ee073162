// What the tests in every browser share.
import { execFileSync } from "node:child_process";

export const BUILD = process.env.BUILD ?? "build";
export const SAMPLE = `${BUILD}/sample-book/en/01-sample.html`;
export const DESKTOP = { width: 1440, height: 900 };
export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 720 };

// Far more than a runaway needs. It only keeps a hang from lasting for ever.
export const PATIENCE_MS = 180_000;

// The path of the first that is installed.
export function findProgram(...names) {
  const find = names.map((name) => `command -v ${name}`).join(" || ");
  return execFileSync("sh", ["-c", find], { encoding: "utf8" }).trim();
}

export const findChromium = () =>
  process.env.CHROMIUM ??
  findProgram("chromium-headless-shell", "chromium", "chromium-browser");
