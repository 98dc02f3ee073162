import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { BUILD, SAMPLE, testPage, visit } from "./browser.js";

const steps = JSON.parse(
  readFileSync(
    `${BUILD}/runs/en/tests/conformance/earlier-task-wakes-leader/steps.json`,
    "utf8",
  ),
);

const countOf = (page) => page.locator(".stepper .count").innerText();
const goTo = (page, index) =>
  page.locator(".stepper input[type=range]").fill(String(index + 1));

testPage(
  "buttons, keys and the slider move through the run",
  SAMPLE,
  {},
  async (page) => {
    await page.getByLabel("Previous step").click({ force: true });
    assert.equal(await countOf(page), `1 / ${steps.length}`);
    await page.getByLabel("Next step").click();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await countOf(page), `3 / ${steps.length}`);
    await goTo(page, 6);
    await page.keyboard.press("ArrowRight");
    assert.equal(await countOf(page), `8 / ${steps.length}`);
  },
);

testPage(
  "the sentence, the timeline and the line of C move together",
  SAMPLE,
  {},
  async (page) => {
    await page.getByLabel("Show hooks").check();
    for (const step of steps) {
      const shown = await page.locator(".stepper").evaluate((stepper) => ({
        sentence: stepper.querySelector(".sentence").textContent,
        cursor: parseFloat(stepper.querySelector(".cursor").style.left),
        marked: [...stepper.querySelectorAll(".marked")].map((line) =>
          line.textContent.trimEnd(),
        ),
      }));
      assert.ok(
        shown.sentence.startsWith(step.time) &&
          shown.sentence.endsWith(step.sentence),
      );
      assert.ok(Math.abs(shown.cursor - step.position * 100) < 0.01);
      if (!step.file) assert.deepEqual(shown.marked, []);
      else
        assert.ok(
          shown.marked.includes(
            readFileSync(step.file, "utf8").split("\n")[step.line - 1],
          ),
        );
      await page.keyboard.press("ArrowRight");
    }
  },
);

testPage("a task glides to its new slot", SAMPLE, {}, async (page) => {
  await goTo(page, steps.findIndex((step) => step.kind === "sift") - 1);
  const moves = await page.getByLabel("Next step").evaluate(async (next) => {
    next.click();
    await null;
    return document
      .getAnimations()
      .filter(
        ({ effect }) =>
          effect.target.matches("[data-id^=task-]") &&
          effect.getKeyframes()[0].transform,
      ).length;
  });
  assert.ok(moves > 0);
});

testPage(
  "the filters skip sifts, or keep only changes of leader",
  SAMPLE,
  {},
  async (page) => {
    const leaders = steps.filter((step) => step.kind === "leader");
    await page.getByLabel("Steps to show").selectOption("no-sifts");
    assert.equal(
      await countOf(page),
      `1 / ${steps.filter((step) => step.kind !== "sift").length}`,
    );
    await page.getByLabel("Steps to show").selectOption("leader");
    await page.getByLabel("Next step").click();
    assert.equal(await countOf(page), `2 / ${leaders.length}`);
    assert.ok(
      (await page.locator(".sentence").textContent()).endsWith(
        leaders[1].sentence,
      ),
    );
  },
);

testPage("play runs to the end and stops", SAMPLE, {}, async (page) => {
  await page.clock.install();
  await goTo(page, steps.length - 4);
  await page.getByLabel("Play").click();
  await page.clock.runFor(60_000);
  assert.equal(await countOf(page), `${steps.length} / ${steps.length}`);
  assert.equal(await page.getByLabel("Pause").count(), 0);
});

function view(scenario, file, env = process.env) {
  rmSync(file, { force: true });
  return spawnSync(resolve(BUILD, "stpe"), ["view", "-", "-o", file], {
    input: scenario,
    encoding: "utf8",
    env,
  });
}

test("stpe view writes a page on which any name stays text", async () => {
  const names = ["<img/src/onerror>", "</script><!--", '"\\N&amp;', "心跳"];
  const file = `${BUILD}/view-test.html`;
  const lines = names.map(
    (name) => `0ms schedule ${name} after=1s by=${name}\n`,
  );
  assert.equal(view(lines.join(""), file).status, 0);
  await visit(file, {}, async (page) => {
    let told = "";
    const total = Number((await countOf(page)).split("/")[1]);
    for (let step = 0; step < total; step++) {
      told += await page.locator(".sentence").textContent();
      assert.equal(await page.locator("img").count(), 0);
      await page.keyboard.press("ArrowRight");
    }
    assert.equal(await countOf(page), `${total} / ${total}`);
    assert.deepEqual(
      names.filter((name) => !told.includes(name)),
      [],
    );
    assert.equal(await page.locator(".leader .drawn svg").count(), 1);
    await page.getByLabel("Steps to show").selectOption("leader");
    assert.match(await page.locator(".source pre").innerText(), /leader = /);
  });
});

test("without dot, stpe view says so and writes nothing", () => {
  const file = `${BUILD}/view-test-no-dot.html`;
  const { status, stderr } = view("0ms schedule a\n", file, {
    PATH: resolve(BUILD),
  });
  assert.equal(status, 2);
  assert.match(stderr, /install Graphviz/);
  assert.equal(existsSync(file), false);
});

test("stpe view will not write over its own scenario", () => {
  const file = `${BUILD}/view-test.scn`;
  writeFileSync(file, "0ms schedule a\n");
  const { status } = spawnSync(`${BUILD}/stpe`, ["view", file, "-o", file]);
  assert.equal(status, 2);
  assert.equal(readFileSync(file, "utf8"), "0ms schedule a\n");
});
