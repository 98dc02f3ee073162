// Every page of the real book.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { BUILD, LAPTOP, PHONE, search, testPage } from "./browser.js";
import { checkFigures } from "./figures.js";
import { checkHeadings, checkTables, checkWidth, resize } from "./layout.js";

const SITE = `${BUILD}/book`;
const pages = readdirSync(SITE, { recursive: true }).filter((path) =>
  /^(en|zh)\/.*\.html$/.test(path),
);

// Each is given a page with its answers unfolded, once at each size.
const LAYOUT_CHECKS = [checkWidth, checkTables, checkHeadings, checkFigures];

async function tryStepper(stepper) {
  await stepper.press("Home");
  const first = await stepper.locator(".frame").innerHTML();
  await stepper.press("End");
  assert.notEqual(await stepper.locator(".frame").innerHTML(), first);
}

async function tryEveryStepper(page) {
  for (const fold of await page
    .locator(":is(.answer, .folded-steps) > details > summary")
    .all())
    await fold.click();
  const steppers = await page.locator(".stepper:not(.playground *)").all();
  assert.equal(
    steppers.length,
    await page.locator(".figure.steps, .folded-steps").count(),
  );
  for (const stepper of steppers) await tryStepper(stepper);
}

for (const path of pages.sort()) {
  testPage(path, `${SITE}/${path}`, {}, async (page) => {
    // A translation has the same runs, so one stepper stands for them all.
    if (path.startsWith("en/")) await tryEveryStepper(page);
    else if (await page.locator(".figure.steps:visible").count())
      await tryStepper(page.locator(".figure.steps .stepper:visible").first());

    const title = await page.locator("h1").innerText();
    const found = await search(page, title);
    assert.ok(
      found.some((url) => path.endsWith(url.split("#")[0])),
      "search misses the page",
    );

    await page.keyboard.press("Escape");

    await page
      .locator(".answer > details")
      .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await checkHeadings(page);
    for (const size of [LAPTOP, PHONE]) {
      await resize(page, size);
      for (const check of LAYOUT_CHECKS) await check(page);
    }
  });
}
