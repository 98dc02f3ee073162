// What the Chinese edition adds. book.test.js tries each of its pages.
import assert from "node:assert/strict";
import { BUILD, PHONE, search, testPage } from "./browser.js";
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
    assert.match(
      await page.locator(".stepper").first().textContent(),
      /安排 对账 在 70ms 执行一次/,
    );
  },
);

testPage(
  "search finds a Chinese word in its chapter",
  `${SITE}/zh/index.html`,
  {},
  async (page) => {
    const found = await search(page, "虚假唤醒");
    assert.ok(found.includes("04-waiting.html#spurious"), String(found));
  },
);
