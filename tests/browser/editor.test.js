// The playground's editor, and the WebAssembly behind it.
/* global Engine, CORRECT */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { BUILD, PHONE, SAMPLE, testPage } from "./browser.js";
import { brokenWords } from "./layout.js";
import {
  open,
  press,
  settled,
  stateOf,
  stpe,
  testEditor,
  textOn,
  type,
  urlOf,
} from "./playground.js";

const read = (path) => readFileSync(path, "utf8");
const summaryOn = (page) => page.locator(".outcome code").textContent();
const statusOn = (page) => page.locator(".editor .status span").textContent();

// gcc and clang give a hook that spans several lines different numbers.
function lessLines({ summary, steps }) {
  return { summary, steps: steps.map((step) => ({ ...step, line: 0 })) };
}

// Each run is a scenario and a token.
function runInWorker(page, runs) {
  return page.evaluate(async (runs) => {
    const engine = new Engine();
    const answers = [];
    for (const run of runs) {
      const { summary, steps } = await engine.call(
        CORRECT,
        "run_source",
        ...run,
      );
      answers.push({ summary, steps });
    }
    return answers;
  }, runs);
}

testEditor(
  "it opens on an example that has run, and so does each",
  async (page) => {
    const examples = page.getByLabel("Choose an example");
    const count = await examples.locator("option:not([hidden])").count();
    assert.ok(count > 1);
    for (let index = 1; index <= count; index++) {
      if (index > 1) {
        const before = await textOn(page);
        await examples.selectOption({ index });
        await page.waitForFunction(
          (before) => document.querySelector("textarea").value !== before,
          before,
        );
        await settled(page);
      }
      assert.equal(
        await summaryOn(page),
        stpe(await textOn(page), "run", "--summary", "-"),
      );
      await page.locator(".editor .frame svg").first().waitFor();
      assert.equal(await page.locator(".editor .timeline .drawn").count(), 1);
    }
    await page.setViewportSize(PHONE);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.width,
    );
  },
);

testEditor("every conformance case gives its native summary", async (page) => {
  const files = readdirSync("tests/conformance", { recursive: true })
    .filter((name) => name.endsWith(".scn"))
    .map((name) => `tests/conformance/${name}`);
  assert.ok(files.length > 50);
  const answers = await runInWorker(
    page,
    files.map((file) => [read(file), ""]),
  );
  files.forEach((file, index) =>
    assert.equal(
      answers[index].summary,
      stpe("", "run", "--summary", file),
      file,
    ),
  );
});

testEditor("the explorer's tokens replay as they do natively", async (page) => {
  const scenario =
    "executor workers=2\n0ms schedule a takes=5ms\n0ms schedule b by=two\n" +
    "0ms cancel a interrupt=yes by=two\n0ms shutdown by=three\n";
  const found = stpe(scenario, "explore", "--schedules", "2000", "-");
  const tokens = [...found.matchAll(/--replay (x[^)\s]*)/g)].map(
    (match) => match[1],
  );
  assert.ok(tokens.length > 2);
  const answers = await runInWorker(
    page,
    tokens.map((token) => [scenario, token]),
  );
  const folder = `${BUILD}/browser-replay`;
  tokens.forEach((token, index) => {
    stpe(scenario, "draw", "--replay", token, "-", "-o", folder);
    assert.deepEqual(
      lessLines(answers[index]),
      lessLines({
        summary: stpe(scenario, "run", "--summary", "--replay", token, "-"),
        steps: JSON.parse(read(`${folder}/steps.json`)),
      }),
    );
  });
  await open(page, { scenario, replay: tokens.at(-1) });
  assert.equal(await summaryOn(page), answers.at(-1).summary);
  await open(page, { scenario, replay: "nonsense" });
  assert.match(await statusOn(page), /not a token/);
});

// People have kept addresses like this one. Never change it.
testEditor("version 1 of the address", async (page) => {
  const address = "#v=1&scenario=0ms+schedule+%E5%BF%83%2B+after%3D1s%0A2s+end";
  const scenario = "0ms schedule 心+ after=1s\n2s end";
  await type(page, scenario);
  assert.equal(page.url(), urlOf(address));
  await page.goto("about:blank");
  await page.goto(urlOf(address));
  await settled(page);
  assert.equal(await textOn(page), scenario);
  assert.equal(await summaryOn(page), "task 心+ starts=1000ms state=done\n");

  await page.goto(urlOf("#v=2&scenario=abc"));
  await page.getByText("newer playground").waitFor();
  assert.equal(page.url(), urlOf("#v=2&scenario=abc"));
});

testEditor("a name from the address stays text", async (page) => {
  const name = "<img/src/onerror>";
  await open(page, {
    scenario: `0ms schedule ${name} after=1s by=${name}\n0ms show`,
  });
  assert.ok((await summaryOn(page)).includes(`task ${name} starts=1000ms`));
  await page
    .locator(".editor .frame text", { hasText: "<img" })
    .first()
    .waitFor();
  assert.equal(await page.locator("img").count(), 0);
  await open(page, { scenario: `0ms ${name}`, replay: name });
  assert.ok(
    (await page.locator("#scenario-error").textContent()).includes(name),
  );
  assert.equal(await page.locator("img").count(), 0);
});

testEditor("an error is shown at its line", async (page) => {
  await type(page, "executor\n\n0ms shedule a");
  assert.match(
    await page.locator("#scenario-error").textContent(),
    /^Line 3: .*shedule.*schedule/,
  );
  assert.deepEqual(
    await page.locator("#scenario-error code").allTextContents(),
    ["shedule", "schedule"],
  );
  assert.equal(await page.locator(".faulty").textContent(), "0ms shedule a\n");
  await type(page, "");
  assert.equal(
    await page.locator(".faulty, #scenario-error:not(:empty)").count(),
    0,
  );
});

testEditor(
  "a runaway can be stopped, and otherwise ends with a message",
  async (page) => {
    const runaway = "0ms fixed-rate x every=1ns\n1d end";
    // The click comes in the same turn as the run's start, however fast that is.
    await page.evaluate((text) => {
      const area = document.querySelector("textarea");
      area.value = text;
      area.dispatchEvent(new Event("input"));
      area.dispatchEvent(new Event("blur"));
      document.querySelector(".editor .stop:not([hidden])").click();
    }, runaway);
    await settled(page);
    assert.equal(await statusOn(page), "Stopped.");
    await type(page, `${runaway}\n`);
    assert.match(await statusOn(page), /more than its budget/);
    await type(page, "0ms fixed-rate x every=1ms\n1s end");
    assert.match(await statusOn(page), /the first 1000 steps/);
    assert.match(await summaryOn(page), /,1000ms state=pending/);
  },
);

testEditor("a scenario with notes runs, and shows each one", async (page) => {
  const notes = page.locator(".text-box .notes");
  await type(page, "0ms schedule a#1 after=1s\nin a show\n1s end\n2s show");
  assert.match(
    await notes.textContent(),
    /^Line 1: Note: # starts.*\nLine 4: Note: this line never runs.*$/,
  );
  assert.match(await summaryOn(page), /^0ms in a show/);
  await type(page, "0ms schedule a\nin a schedule a");
  assert.equal(await notes.textContent(), "");
  assert.match(await statusOn(page), /more than its budget/);
});

testEditor(
  "a summary never wraps inside a number",
  async (page) => {
    await type(page, "0ms fixed-rate x every=1234ms\n60s end");
    assert.deepEqual(await brokenWords(page, ".outcome code"), []);
  },
  { viewport: PHONE },
);

testEditor(
  "a script that fails to load is named, and tried again",
  async (page) => {
    // A script with no such file would also put an error in the console.
    await page.evaluate(() => {
      document.head.append = (script) => {
        delete document.head.append;
        setTimeout(() => script.dispatchEvent(new Event("error")));
      };
    });
    await open(page, { level: "no-recheck" });
    const status = await page.locator(".game .status").textContent();
    assert.match(status, /no-recheck\.js could not be loaded/);
    await press(page, "Start again");
    assert.equal(await stateOf(page), "playing");
  },
);

testEditor("arrow keys move through Save, and save nothing", async (page) => {
  const downloads = [];
  page.on("download", (download) =>
    downloads.push(download.suggestedFilename()),
  );
  await page.getByRole("button", { name: "Save…" }).focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"])
    await page.keyboard.press(key);
  await Promise.all([
    page.waitForEvent("download"),
    page.keyboard.press("Enter"),
  ]);
  assert.deepEqual(downloads, ["frame.dot"]);
});

testEditor("the scenario and its figures can be saved", async (page) => {
  const saved = async (file) => {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save…" }).click();
    await page.locator(`button[value="${file}"]`).click();
    assert.equal((await download).suggestedFilename(), file);
    return read(await (await download).path());
  };
  const folder = `${BUILD}/browser-saved`;
  stpe(await saved("scenario.scn"), "draw", "-", "-o", folder);
  await page.locator(".editor .stepper").press("Home");
  assert.equal(await saved("frame.dot"), read(`${folder}/frame-0001.dot`));
  assert.equal(await saved("timeline.dot"), read(`${folder}/timeline.dot`));
  assert.match(await saved("timeline.svg"), /<svg[^]*worker-1[^]*<\/svg>/);
});

testPage(
  "a chapter's figure opens in the editor",
  `${BUILD}/book/en/03-heap.html`,
  {},
  async (page) => {
    const figures = page.locator("[data-scenario]");
    assert.equal(
      await figures.getByText("Edit this run").count(),
      await figures.count(),
    );
    const figure = figures.filter({ visible: true }).first();
    const file = await figure.getAttribute("data-scenario");
    await figure.getByText("Edit this run").click();
    await settled(page);
    assert.equal(await textOn(page), read(file));
  },
);

testPage(
  "a book with no playground has no way into one",
  SAMPLE,
  {},
  async (page) => {
    assert.ok((await page.locator(".figure[data-scenario]").count()) > 0);
    assert.equal(await page.locator("a[href*=playground], .quiz").count(), 0);
  },
);
