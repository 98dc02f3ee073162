// The scripts also work in Firefox, from file://.
import assert from "node:assert/strict";
import { testInFirefox } from "./firefox.js";
import { PLAYGROUND, settled, stpe } from "./playground.js";
import { BUILD } from "./settings.js";

const textOf = (page, selector) =>
  page.$eval(selector, ({ textContent }) => textContent);

testInFirefox(
  "a stepper steps",
  `${BUILD}/book/en/index.html`,
  async (page) => {
    await page.waitForSelector(".stepper .frame svg");
    const sentence = await textOf(page, ".stepper .sentence");
    await page.focus(".stepper");
    await page.keyboard.press("End");
    assert.notEqual(await textOf(page, ".stepper .sentence"), sentence);
    assert.match(await textOf(page, ".stepper .count"), /^(\d+) \/ \1$/);
  },
);

testInFirefox(
  "search opens a page at a phrase",
  `${BUILD}/book/en/glossary.html`,
  async (page) => {
    const phrase = "The pool has quietly become";
    await page.keyboard.press("/");
    await page.keyboard.type(phrase);
    await page.waitForSelector(".finder a");
    await Promise.all([page.waitForNavigation(), page.click(".finder a")]);
    const mark = await page.waitForSelector("mark.found:focus");
    assert.equal(
      (await textOf(page, "mark.found")).replace(/\s+/g, " "),
      phrase,
    );
    assert.ok(await mark.isIntersectingViewport());
  },
);

testInFirefox(
  "the playground runs what is typed, and keeps it",
  PLAYGROUND,
  async (page) => {
    await settled(page);
    const scenario = "0ms schedule 对账 after=70ms";
    await page.$eval("textarea", (area) => (area.focus(), area.select()));
    await page.keyboard.type(scenario);
    await page.reload();
    await settled(page);
    assert.equal(
      await textOf(page, ".outcome code"),
      stpe(scenario, "run", "--summary", "-"),
    );
    await page.waitForSelector(".editor .frame svg");
  },
);

testInFirefox(
  "a level is won",
  `${PLAYGROUND}#v=1&level=if-for-while`,
  async (page) => {
    await settled(page);
    await page.click(".move.wake");
    await page.waitForSelector(".game[data-state=won]");
  },
);
