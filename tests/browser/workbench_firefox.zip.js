import assert from "node:assert/strict";
import { testInFirefox } from "./firefox.js";
import { ZIP, siftUp, typeAndCheck } from "./workbench.js";

testInFirefox(
  "an exercise is solved, and the other edition has the work",
  `${ZIP}/zh/workbench.html#sift-up`,
  async (page) => {
    assert.equal(await page.evaluate(typeAndCheck, siftUp()), "pass");
    await page.goto(page.url().replace("/zh/", "/en/"));
    await page.waitForSelector('[href="#sift-up"][data-state=done]');
  },
);
