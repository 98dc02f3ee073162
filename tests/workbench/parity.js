// Checks answers in WebAssembly, by the page's own scripts: FOLDER [PERCENT [SEED]]
//
// FOLDER holds NAME.CAUSE.N.answer for every answer that `make test-exercises`
// holds to that same cause natively. The seed picks which are tried.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { exercises } from "./exercises.js";
import { Checker } from "./page_in_node.js";

const SECONDS_FOR_A_RUN = 600;
const [folder, percent = "100", seed = "1"] = process.argv.slice(2);

const isChosen = (file) =>
  createHash("sha256").update(`${seed} ${file}`).digest().readUInt32BE() % 100 <
  Number(percent);
const files = readdirSync(folder).filter(isChosen);

const checker = new Checker(SECONDS_FOR_A_RUN);
let failures = 0;
for (const file of files) {
  const [, name, expected] = file.match(/^([^.]*)\.(.*)\.[^.]*\.answer$/);
  const exercise = exercises.find((each) => each.name === name);
  const answer = readFileSync(`${folder}/${file}`, "utf8");
  const { passed, cause, report, figures } = await checker.check(
    exercise,
    answer,
  );
  const got = passed ? "pass" : cause;
  const last = figures?.steps?.at(-1);
  const isDrawnRight = !last || (last.kind === "fault") !== passed;
  if (got === expected && isDrawnRight) continue;
  console.log(
    `FAIL ${file}: ${got === expected ? "its last step is wrong" : got}\n${report}`,
  );
  failures++;
}
console.log(
  `Answers checked in WebAssembly: ${files.length}, failures: ${failures}`,
);
process.exit(failures || !files.length ? 1 : 0);
