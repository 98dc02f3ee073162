// The lines that are linked to, and those that are marked, in real JDKs.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { EXECUTOR, SRC_ZIP, linesOf } from "./jdks.js";
import { readSrcZipAt, view } from "./page_scripts.js";
import { BUILD } from "./settings.js";

const index = readFileSync("trace/view/jdk_index.js", "utf8")
  .split("\n")
  .map((row) => row.split("\t"))
  .filter((row) => row.length > 1);
const labels = index.map(([label]) => label);

const NEW_IN_25 = /^(DelayScheduler|ForkJoinPool)/;

const runs = [`${BUILD}/runs/en`, `${BUILD}/bugs`].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith("steps.json"))
    .map((file) => JSON.parse(readFileSync(`${folder}/${file}`, "utf8"))),
);

test("each link spans its method, from its name to its last brace", () => {
  assert.ok(index.length > 100);
  for (const [label, file, first, last] of index) {
    const lines = linesOf(25, file).slice(first, Number(last) + 1);
    const name = label.split("(")[0].split(".").at(-1);
    const head = lines.find(
      (line) => !/^\s*@\w+(\(.*\))?( *\/\/.*)?$/.test(line),
    );
    assert.match(head, new RegExp(`\\b${name}\\b`), label);
    const closing = `${head.match(/^ */)[0]}}`;
    if (lines.at(-1) !== closing) assert.match(lines.at(-1), /[;}]$/, label);
    assert.ok(!lines.slice(0, -1).includes(closing), label);
  }
});

for (const jdk of Object.keys(SRC_ZIP)) {
  const { version, members } = await readSrcZipAt(SRC_ZIP[jdk], labels);

  function lineOf(steps, at) {
    const { label, rule } = view.actingRule(steps, at);
    const method = view.findMember(members, label);
    return method && rule && view.actingLine(method, rule);
  }

  test(`JDK ${jdk} is known by its version`, () =>
    assert.match(version, new RegExp(`^(1\\.)?${jdk}\\.0[._]\\d`)));

  test(`in JDK ${jdk}, every step of the book has a line`, () => {
    const unmarked = new Set();
    for (const steps of runs)
      for (const [at, { java, key }] of steps.entries()) {
        const isTooNew = jdk < 25 && NEW_IN_25.test(java);
        if (java && !isTooNew && !lineOf(steps, at))
          unmarked.add(`${java} ${key}`);
      }
    assert.ok(runs.length > 100);
    assert.deepEqual([...unmarked], []);
  });

  test(`in JDK ${jdk}, every rule finds a line`, () => {
    for (const [label, rules] of Object.entries(view.ACTING_RULES)) {
      if (jdk < 25 && NEW_IN_25.test(label)) continue;
      const method = view.findMember(members, label);
      for (const rule of rules)
        assert.ok(view.actingLine(method, rule), `${label} ${rule}`);
    }
  });

  test(`in JDK ${jdk}, lines that look alike are told apart`, () => {
    const lines = linesOf(jdk, EXECUTOR);
    for (const [method, key, lineAbove] of [
      ["take", "wait.empty", /first == null/],
      ["take", "wait.follow", /leader != null/],
      ["take", "wait.lead", /try/],
      ["take", "leader.lead", /currentThread/],
      ["take", "leader.resign", /leader == /],
      ["poll", "wait.empty-timed", /else/],
      ["poll", "wait.keep-alive", /nanos < delay/],
      ["poll", "wait.lead", /try/],
      ["siftUp", "heap.sift-up", /break/],
      ["siftDown", "heap.end-leaf", /}/],
    ]) {
      const step = { java: `DelayedWorkQueue.${method}`, thread: "a", key };
      const line = lineOf([step], 0);
      assert.match(lines[line - 1], lineAbove, `${method} ${key}`);
      const other = { ...step, thread: "b", key: "wait.other" };
      const wake = { ...step, key: "wake.signal" };
      if (key.startsWith("wait"))
        assert.equal(lineOf([step, other, wake], 2), line);
    }
  });
}
