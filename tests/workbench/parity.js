// Checks answers in WebAssembly, by the page's own scripts: FOLDER [PERCENT [SEED]]
//
// FOLDER holds NAME.CAUSE.N.answer for every answer that `make test-exercises`
// holds to that same cause natively. The seed picks which are tried.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { Checker } from "./page_in_node.js";

const SECONDS_FOR_A_RUN = 600;
const [folder, percent = "100", seed = "1"] = process.argv.slice(2);

const exercises = readdirSync("chapters")
  .filter((chapter) => /^\d/.test(chapter))
  .flatMap((chapter) => {
    const list = readFileSync(`chapters/${chapter}/exercises/list.txt`, "utf8");
    const found = [...list.matchAll(/^\[(.*)\]\n(\w+)/gm)];
    return found.map(([, name, kind]) => ({ name, kind, chapter }));
  });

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
  const before = process.cpuUsage();
  const { passed, cause, report, figures } = await checker.check(
    exercise,
    answer,
  );
  const { user, system } = process.cpuUsage(before);
  const got = passed ? "pass" : cause;
  const last = figures?.steps?.at(-1);
  const isDrawnRight = !last || (last.kind === "fault") !== passed;
  if (process.env.TIMES)
    console.log(
      `${file}: ${((user + system) / 1e6).toFixed(1)} s of processor time`,
    );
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
