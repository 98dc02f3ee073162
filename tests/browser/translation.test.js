// Wherever a Chinese reader is shown source, its comments are in Chinese.
import assert from "node:assert/strict";
import { BUILD, testPage } from "./browser.js";
import { open, settled } from "./playground.js";

const SITE = `${BUILD}/book`;
// The comment in offer, in each language.
const CHINESE = "// leader 是按旧队首限时等待的";
const ENGLISH = "// The leader's alarm is set for the old head";

const carriedSources = async (page) =>
  (await page.locator("script.stepper-sources").allTextContents()).join();

for (const [edition, comment, other, opening] of [
  ["zh", CHINESE, ENGLISH, "# 150 ms 时来了新的队首"],
  ["en", ENGLISH, CHINESE, "# At 150 ms the leader"],
]) {
  testPage(
    `${edition}: listings, patches, scenarios and steppers`,
    `${SITE}/${edition}/06-leader.html`,
    {},
    async (page) => {
      for (const [language, words] of [
        ["c", comment],
        ["diff", comment],
        ["scenario", opening],
      ])
        assert.ok(
          await page.locator(`pre.${language}`, { hasText: words }).count(),
        );
      assert.ok((await carriedSources(page)).includes(comment));
      assert.ok(!(await page.content()).includes(other));
    },
  );

  testPage(
    `${edition}: the playground's source`,
    `${SITE}/${edition}/playground.html`,
    {},
    async (page) => {
      await settled(page);
      await open(page, { scenario: "0ms schedule a after=1s\n" });
      const stepper = page.locator(".stepper").first();
      await stepper.press("Home");
      // The third step is in offer.
      await stepper.press("ArrowRight");
      await stepper.press("ArrowRight");
      await stepper.locator(".source", { hasText: comment }).waitFor();
    },
  );
}
