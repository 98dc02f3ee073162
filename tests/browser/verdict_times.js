// Times the verdict on each solution, in a terminal and in Chromium: FOLDER
//
// FOLDER is as for tests/workbench/parity.js. A right answer is the slowest,
// since it goes through every check.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { BUILD, PATIENCE_MS, findChromium } from "./settings.js";
import { exercises } from "../workbench/exercises.js";

const [folder] = process.argv.slice(2);
const solutionOf = (name) => `${folder}/${name}.pass.1.answer`;
const written = exercises.filter(({ kind }) => kind !== "predict");

const seconds = (value) => `${value.toFixed(1)} s`;

async function timeOf(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

function report(label, times) {
  const sorted = Object.entries(times).sort(([, a], [, b]) => a - b);
  const [[, median], [name, most]] = [
    sorted[sorted.length >> 1],
    sorted.at(-1),
  ];
  console.log(
    `${label}: median ${seconds(median)}, slowest ${seconds(most)} (${name})`,
  );
}

async function timeTerminal() {
  const [wall, processor] = [{}, {}];
  const places = `BUILD=${BUILD} WORK_ROOT=${folder} EXERCISE_SCRATCH=${folder}`;
  for (const { name, chapter } of written) {
    cpSync(solutionOf(name), `${folder}/${chapter}/work/${name}.c`);
    const line = `make exercise EX=${name} ${places} > /dev/null && times`;
    wall[name] = await timeOf(() => {
      const used = String(execFileSync("sh", ["-c", line]));
      processor[name] = [...used.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
        (sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest),
        0,
      );
    });
  }
  report("make exercise, wall time", wall);
  report("make exercise, processor time", processor);
}

async function timeWorkbench() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const address = pathToFileURL(`${BUILD}/book/en/workbench.html`);
  const type = async (name) => {
    await page.goto(`${address}#${name}`);
    await page.locator(`[href="#${name}"][aria-current=true]`).waitFor();
    await page
      .getByRole("textbox", { name: "Your answer" })
      .fill(readFileSync(solutionOf(name), "utf8"));
  };
  const check = async () => {
    await page.getByRole("button", { name: "Check", exact: true }).click();
    const verdict = page.locator("[data-verdict]");
    assert.equal(await verdict.getAttribute("data-verdict"), "pass");
  };

  const first = await timeOf(() => type("sift-up").then(check));
  console.log(`Workbench, from opening to a first verdict: ${seconds(first)}`);
  const later = {};
  for (const { name } of written) {
    await type(name);
    later[name] = await timeOf(check);
  }
  report("Workbench, later verdicts", later);
  await browser.close();
}

console.log(
  `Cores: ${availableParallelism()}, load at the start: ${loadavg()[0].toFixed(1)}`,
);
await timeTerminal();
await timeWorkbench();
