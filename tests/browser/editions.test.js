// What the Chinese edition adds. book.test.js tries each of its pages.
import assert from "node:assert/strict";
import { BUILD, PHONE, testPage } from "./browser.js";
import { open, settled } from "./playground.js";

const SITE = `${BUILD}/book`;

testPage(
  "the first page offers both editions",
  `${SITE}/index.html`,
  { viewport: PHONE },
  async (page) => {
    for (const [name, language] of [
      ["中文版", "zh-Hans"],
      ["English", "en-GB"],
    ]) {
      await page.getByRole("link", { name }).click();
      await page.locator(`html[lang=${language}] .front`).waitFor();
      await page.goBack();
    }
  },
);

testPage(
  "the switch keeps the page and the section",
  `${SITE}/en/01-first-schedule.html`,
  {},
  async (page) => {
    const switchAt = async (id, name, url) => {
      await page.locator(id).evaluate((heading) => heading.scrollIntoView());
      await page.getByRole("link", { name, exact: true }).click();
      await page.waitForURL(url);
    };
    await switchAt("#frames", "中文", /zh\/01-first-schedule.html#frames$/);
    assert.equal(await page.locator("#frames").innerText(), "看懂一帧");
    assert.match(await page.locator(".still").first().textContent(), /睡下/);
    await switchAt("#late", "English", /en\/01-first-schedule.html#late$/);
  },
);

testPage(
  "the playground keeps its scenario, and speaks Chinese",
  `${SITE}/en/playground.html`,
  {},
  async (page) => {
    await settled(page);
    await open(page, { scenario: "0ms schedule 对账 after=70ms\n" });
    await page.getByRole("link", { name: "中文", exact: true }).click();
    await page.waitForURL(/zh\/playground.html#/);
    await settled(page);
    await page.locator(".stepper").first().press("Home");
    await settled(page);
    assert.match(
      await page.locator(".stepper").first().textContent(),
      /安排 对账 在 70ms 执行一次/,
    );
  },
);

testPage(
  "the switch keeps every section, however short",
  `${SITE}/en/library.html`,
  {},
  async (page) => {
    const ids = await page
      .locator("main > :is(h2, h3)")
      .evaluateAll((headings) => headings.map(({ id }) => id));
    assert.ok(ids.length > 5);
    const link = page.locator("a.edition");
    for (const id of ids) {
      await page.evaluate((id) => (location.hash = id), id);
      await link.dispatchEvent("pointerdown");
      assert.equal(
        await link.getAttribute("href").then((href) => href.split("#")[1]),
        id,
      );
    }
  },
);
