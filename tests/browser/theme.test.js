import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, SAMPLE, search, testPage } from "./browser.js";
import { isOnScreen } from "./layout.js";

const styleOf = (locator, property) =>
  locator
    .first()
    .evaluate((node, name) => getComputedStyle(node)[name], property);

testPage(
  "search finds prose, Chinese, and names in either style",
  SAMPLE,
  {},
  async (page) => {
    for (const query of ["SPURIOUS wake", "虚假唤醒"])
      assert.deepEqual(await search(page, query), [
        "01-sample.html#words-to-find",
      ]);
    assert.deepEqual(await search(page, "(<img src=x>["), []);
    for (const query of ["sift_up", "siftUp"])
      assert.equal((await search(page, query))[0], "01-sample.html#sift_up");
    await page.keyboard.press("Enter");
    await page.waitForURL(/#sift_up$/);
    assert.equal(await page.locator(".finder").isVisible(), false);
  },
);

testPage(
  "the theme follows the system until the reader chooses",
  SAMPLE,
  { colorScheme: "dark" },
  async (page) => {
    const colours = async () => [
      await styleOf(page.locator("body"), "backgroundColor"),
      await styleOf(page.locator(".frame svg polygon"), "fill"),
    ];
    assert.deepEqual(await colours(), ["rgb(22, 24, 29)", "rgb(28, 31, 38)"]);
    await page.locator("button.theme").click();
    await page.reload();
    assert.deepEqual(await colours(), [
      "rgb(253, 252, 250)",
      "rgb(255, 255, 255)",
    ]);
  },
);

test("every colour of the figures has a twin for the dark", () => {
  const styles = readFileSync("trace/view/colours.css", "utf8");
  const palette = readFileSync("trace/draw/palette.c", "utf8").match(
    /"#\w{6}"/g,
  );
  assert.deepEqual(
    palette.filter((colour) => !styles.includes(`[fill=${colour}]`)),
    [],
  );
});

testPage(
  "a copy button copies the file as it is",
  SAMPLE,
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    await page.locator("pre.scenario + button").click();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(
      copied,
      readFileSync("tests/conformance/earlier-task-wakes-leader.scn", "utf8"),
    );
  },
);

testPage(
  "on a phone the contents open from a button",
  SAMPLE,
  { viewport: PHONE },
  async (page) => {
    const link = page.locator(".sidebar").getByText("Words to find");
    assert.equal(await link.isVisible(), false);
    await page.locator("button.menu").click();
    await link.click();
    assert.match(page.url(), /#words-to-find$/);
    assert.equal(await link.isVisible(), false);
  },
);

testPage(
  "a tap beside the open contents only closes them",
  SAMPLE,
  { viewport: PHONE, hasTouch: true },
  async (page) => {
    const fold = page.locator(".answer > details > summary");
    await fold.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await fold.boundingBox();
    const tapFold = () => page.touchscreen.tap(x + width - 5, y + height / 2);
    await page.locator("button.menu").tap();
    await tapFold();
    await page.locator(".sidebar").waitFor({ state: "hidden" });
    assert.equal(await page.locator(".answer > [open]").count(), 0);
    await tapFold();
    await page.locator(".answer > [open]").waitFor();
  },
);

testPage(
  "search unfolds the answer that it finds",
  SAMPLE,
  {},
  async (page) => {
    await search(page, "this answer");
    await page.keyboard.press("Enter");
    assert.ok(await isOnScreen(page.locator(".answer mark.found:focus")));
  },
);

testPage(
  "without JavaScript, stills stand in and answers unfold",
  SAMPLE,
  { javaScriptEnabled: false },
  async (page) => {
    assert.equal(await page.locator(".stills img:visible").count(), 3);
    assert.equal(await page.getByText("This answer.").isVisible(), false);
    await page.getByText("Show the answer").click();
    assert.equal(await page.getByText("This answer.").isVisible(), true);
  },
);

testPage("in print, stills replace the stepper", SAMPLE, {}, async (page) => {
  assert.equal(await page.locator(".stills img:visible").count(), 0);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(".stepper:visible").count(), 0);
  const drawn = await page
    .locator(".stills img:visible")
    .evaluateAll(
      (stills) => stills.filter((still) => still.naturalWidth > 0).length,
    );
  assert.equal(drawn, 3);
});
