// The review: its folded answers, the reader's marks, and the printed sheet.
import assert from "node:assert/strict";
import { BUILD, PHONE, testPage } from "./browser.js";

const review = (edition) => `${BUILD}/book/${edition}/review.html`;
const mark = (page, name) => page.locator(`#q-${name} .mark input`);
const filter = (page) => page.locator(".review-bar button");
const count = (page) => page.locator(".review-bar [role=status]").innerText();
const shown = (page) =>
  page
    .locator(".question:visible")
    .evaluateAll((boxes) => boxes.map((box) => box.id));

for (const edition of ["en", "zh"]) {
  testPage(
    `${edition}: each question folds an answer, a follow-up and a run`,
    review(edition),
    {},
    async (page) => {
      const total = await page.locator(".question").count();
      assert.ok(total >= 30);
      const whole = "details:not([open]):has(p > strong):has(a[href*='#'])";
      assert.equal(await page.locator(`.question ${whole}`).count(), total);
    },
  );

  testPage(
    `${edition}: the summary prints alone, on one sheet`,
    review(edition),
    {},
    async (page) => {
      await page.evaluate(() => (window.print = () => {}));
      const sheets = async (format) => {
        const pdf = (await page.pdf({ format })).toString("latin1");
        return pdf.match(/\/Type\s*\/Page\b/g).length;
      };
      for (const format of ["A4", "Letter"]) {
        await page.locator(".sheet .box-title button").click();
        assert.equal(await sheets(format), 1);
      }
      assert.ok((await sheets("A4")) > 5, "the next print is the whole page");
    },
  );
}

testPage(
  "missed questions come back folded, after a reload and in the other edition",
  review("zh"),
  { viewport: PHONE },
  async (page) => {
    const all = await shown(page);
    assert.ok(await filter(page).isDisabled());
    await page.locator("#q-take summary").click();
    await mark(page, "take").check();
    await mark(page, "ctl").check();
    await filter(page).click();
    assert.deepEqual(await shown(page), ["q-take", "q-ctl"]);
    assert.equal(await page.locator(".question details[open]").count(), 0);
    assert.equal(await page.locator("main > h3:visible").count(), 2);

    await mark(page, "ctl").uncheck();
    assert.deepEqual(await shown(page), ["q-take", "q-ctl"]);
    await filter(page).click();
    assert.deepEqual(await shown(page), all);

    await page.reload();
    assert.ok(await mark(page, "take").isChecked());
    await page.goto(page.url().replace("/zh/", "/en/"));
    assert.equal(await count(page), `Missed: 1 of ${all.length}`);
    await filter(page).click();
    assert.deepEqual(await shown(page), ["q-take"]);

    await page.evaluate(() => (location.hash = "q-wheel"));
    await page.locator("#q-wheel").waitFor();
  },
);

testPage(
  "a mark keeps those that another tab has made",
  review("en"),
  {},
  async (page) => {
    await page.evaluate(() => localStorage.setItem("stpe-missed", "q-aqs"));
    await mark(page, "take").check();
    await page.reload();
    await filter(page).click();
    assert.deepEqual(await shown(page), ["q-take", "q-aqs"]);
  },
);

testPage(
  "where storage is refused, marks last for the page",
  review("en"),
  {},
  async (page) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("refused", "SecurityError");
        },
      }),
    );
    await page.reload();
    await mark(page, "take").check();
    await mark(page, "ctl").check();
    await filter(page).click();
    assert.deepEqual(await shown(page), ["q-take", "q-ctl"]);
  },
);
