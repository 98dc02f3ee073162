// Figures and the stepper on small screens, and across reloads.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { BUILD, SAMPLE, testPage, visit } from "./browser.js";
import { checkFigures, settle } from "./figures.js";
import { PLAYGROUND, open, settled } from "./playground.js";

const UPRIGHT = { width: 390, height: 760 };
const ON_ITS_SIDE = { width: 760, height: 390 };
const ON_A_PHONE = { viewport: UPRIGHT, hasTouch: true };
const FRONT = `${BUILD}/book/en/index.html`;

const countOf = (page) => page.locator(".stepper .count").first().innerText();

async function forEachStep(page, look) {
  await page.locator(".stepper").press("Home");
  const total = Number((await countOf(page)).split("/")[1]);
  for (let step = 0; step < total; step++) {
    await settled(page);
    await look();
    await page.keyboard.press("ArrowRight");
  }
}

// Whether the reader can see the point at these fractions of its box.
const isSeen = (locator, across, down) =>
  locator.evaluate(
    (part, [across, down]) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const top = document.elementFromPoint(
        x + width * across,
        y + height * down,
      );
      return part.contains(top);
    },
    [across, down],
  );

testPage(
  "on a phone, the frame holds still and the cursor stays in view",
  SAMPLE,
  ON_A_PHONE,
  async (page) => {
    const heights = new Set();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await forEachStep(page, async () => {
      const { height, cursor } = await page
        .locator(".stepper")
        .evaluate((stepper) => ({
          height: stepper.querySelector(".frame").offsetHeight,
          cursor: stepper.querySelector(".cursor").getBoundingClientRect().x,
        }));
      heights.add(height);
      assert.ok(80 < cursor && cursor < UPRIGHT.width - 24, `at ${cursor}`);
    });
    assert.equal(heights.size, 1);
  },
);

for (const name of ["crowd", "wheel", "delay-scheduler", "names", "extremes"])
  test(`stpe view can be read on a phone: ${name}`, async () => {
    const file = `${BUILD}/view-test-${name}.html`;
    execFileSync(`${BUILD}/stpe`, [
      "view",
      `tests/figures/${name}.scn`,
      "-o",
      file,
    ]);
    await visit(file, ON_A_PHONE, async (page) => {
      await checkFigures(page);
      await page.keyboard.press("End");
      await checkFigures(page);
    });
  });

testPage(
  "the sentence and the frame stay on screen together when the phone is turned",
  FRONT,
  ON_A_PHONE,
  async (page) => {
    await page
      .locator(".stepper")
      .evaluate((stepper) => stepper.scrollIntoView({ behavior: "instant" }));
    for (const viewport of [UPRIGHT, ON_ITS_SIDE, UPRIGHT]) {
      await settle(page);
      await page.setViewportSize(viewport);
      await page.waitForFunction(() => {
        const [head, frame] = [".head", ".frame"].map((part) =>
          document.querySelector(`.stepper ${part}`).getBoundingClientRect(),
        );
        return (
          head.top >= 0 &&
          head.bottom <= frame.top + 1 &&
          frame.bottom <= innerHeight
        );
      });
      assert.ok(await isSeen(page.locator(".stepper .sentence"), 0.5, 0.2));
    }
  },
);

testPage(
  "a frame that is taller than the screen keeps its sentence in view",
  `${BUILD}/book/en/03-heap.html`,
  ON_A_PHONE,
  async (page) => {
    const stepper = page.locator("[data-scenario$='grow.scn'] .stepper");
    await stepper
      .locator(".frame .thread")
      .evaluate((card) =>
        card.scrollIntoView({ behavior: "instant", block: "end" }),
      );
    assert.ok(await isSeen(stepper.locator(".sentence"), 0.5, 0.5));
    assert.equal(
      await stepper.locator(".frame .node.cell:not(.region)").count(),
      24,
    );
  },
);

testPage(
  "a tap enlarges a figure, and another shows all of it",
  SAMPLE,
  ON_A_PHONE,
  async (page) => {
    await page.locator(".stepper .frame .sheet").tap();
    const drawing = page.locator(".enlarged .picture svg");
    assert.ok((await drawing.boundingBox()).width > 2 * UPRIGHT.width);
    await page.locator(".enlarged .picture").tap();
    assert.ok((await drawing.boundingBox()).width <= UPRIGHT.width);
    await page.locator(".enlarged .close").tap();
    await drawing.waitFor({ state: "detached" });
  },
);

testPage(
  "a tap on the timeline moves the stepper, and its arrow only scrolls",
  SAMPLE,
  ON_A_PHONE,
  async (page) => {
    const first = await countOf(page);
    await page.locator(".stepper .timeline .next").tap();
    assert.equal(await countOf(page), first);
    await page.locator(".stepper .timeline.cut .hides-left").tap();
    assert.notEqual(await countOf(page), first);
  },
);

for (const width of [1280, 1440])
  testPage(
    `at ${width} px the front page opens on the leader's code, unwrapped`,
    FRONT,
    { viewport: { width, height: 900 } },
    async (page) => {
      await settle(page);
      assert.match(
        await page.locator(".source pre").innerText(),
        /leader = this_thread/,
      );
      const heights = await page
        .locator(".source .line")
        .evaluateAll((lines) => lines.map((line) => line.offsetHeight));
      assert.ok(Math.max(...heights) < 1.5 * Math.min(...heights));
      assert.ok(await isSeen(page.locator(".source .java"), 0.99, 0.5));
    },
  );

testPage(
  "hooks are hidden until they are asked for",
  SAMPLE,
  {},
  async (page) => {
    const source = page.locator(".source pre");
    await forEachStep(page, async () =>
      assert.doesNotMatch(await source.innerText(), /TRACE/),
    );
    await page.getByLabel("Steps to show").selectOption("leader");
    await page.getByLabel("Show hooks").check();
    assert.match(await source.innerText(), /TRACE/);
  },
);

testPage("Home in the filter is the filter's own", SAMPLE, {}, async (page) => {
  await page.locator(".stepper").press("End");
  const last = await countOf(page);
  await page.getByLabel("Steps to show").press("Home");
  assert.equal(await countOf(page), last);
});

testPage(
  "the step and the filter outlast a reload and Back, but not a new visit",
  SAMPLE,
  {},
  async (page) => {
    const [first, address] = [await countOf(page), page.url()];
    await page.getByLabel("Steps to show").selectOption("leader");
    await page.getByLabel("Next step").click();
    const left = await countOf(page);
    await page.reload();
    assert.equal(await countOf(page), left);
    await page.goto(new URL("index.html", address).href);
    await page.goBack();
    assert.equal(await countOf(page), left);
    await page.goForward();
    await page.goto(address);
    assert.equal(await countOf(page), first);
  },
);

const TWO_TASKS = "0ms schedule a after=2s\n0ms schedule b after=1s\n";

testPage(
  "the playground keeps its filter through an edit, and its step through a reload",
  PLAYGROUND,
  {},
  async (page) => {
    await settled(page);
    await open(page, { scenario: TWO_TASKS });
    const filter = page.getByLabel("Steps to show");
    await filter.selectOption("no-sifts");
    // The first of these has no sift, and so does not offer the filter.
    for (const text of ["0ms schedule a\n", `${TWO_TASKS}0ms schedule c\n`]) {
      await page.locator("textarea").fill(text);
      await settled(page);
    }
    assert.equal(await filter.inputValue(), "no-sifts");
    await page.locator(".stepper").press("End");
    const last = await countOf(page);
    await page.reload();
    await settled(page);
    assert.equal(await countOf(page), last);
  },
);

testPage(
  "a long Chinese name stands in the middle of its box",
  PLAYGROUND,
  {},
  async (page) => {
    await settled(page);
    await open(page, { scenario: "0ms schedule 生成每日对账报表 after=1s\n" });
    await page.getByLabel("Steps to show").selectOption("leader");
    await page.locator(".stepper").press("Home");
    await settled(page);
    const offset = await page.locator(".frame .task").evaluate((task) => {
      const [box, name] = ["path", "text"].map((part) =>
        task.querySelector(part).getBBox(),
      );
      return name.x + name.width / 2 - (box.x + box.width / 2);
    });
    assert.ok(Math.abs(offset) < 1, `it is off by ${offset}`);
  },
);
