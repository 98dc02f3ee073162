// The findings under a stepper: in the book, in stpe view and in the playground.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BUILD, PHONE, testPage, visit } from "./browser.js";
import { open, stpe, testEditor } from "./playground.js";

const STARVED = readFileSync("chapters/casebook/starved.scn", "utf8");

const sentencesOf = (scenario) =>
  [...stpe(scenario, "explain", "-").matchAll(/^\d+\. (.*)/gm)].map(
    (match) => match[1],
  );

async function checkStarved(stepper) {
  assert.deepEqual(
    await stepper.locator(".findings .what").allInnerTexts(),
    sentencesOf(STARVED),
  );
  await stepper.locator("select").selectOption("leader");
  await stepper.locator(".findings button").click();
  await stepper
    .locator(".sentence", { hasText: /^1000ms.*beat.*600ms late/ })
    .waitFor();
}

testPage(
  "a finding in the book jumps to its step, and links to its section",
  `${BUILD}/book/en/casebook.html`,
  { viewport: PHONE },
  async (page) => {
    await page.locator(".folded-steps summary").first().click();
    const stepper = page.locator(".stepper").first();
    await stepper.locator(".findings > summary").click();
    await checkStarved(stepper);
    assert.equal(
      await stepper.locator(".findings a").getAttribute("href"),
      "13-production.html#sizing",
    );
  },
);

test("stpe view has the same findings", async () => {
  const file = `${BUILD}/browser-findings.html`;
  stpe(STARVED, "view", "-", "-o", file);
  await visit(file, {}, (page) => checkStarved(page.locator(".stepper")));
});

testEditor("the playground's findings cover the whole run", async (page) => {
  await open(page, { scenario: STARVED });
  await checkStarved(page.locator(".stepper"));

  const scenario = "0ms fixed-rate beat every=1ms fails=400";
  await open(page, { scenario });
  assert.deepEqual(
    await page.locator(".findings .what").allInnerTexts(),
    sentencesOf(scenario),
  );
  assert.equal(await page.locator(".findings button").count(), 0);

  await open(page, { scenario: "0ms schedule a" });
  assert.equal(await page.locator(".findings").count(), 0);
});
