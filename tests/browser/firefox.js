// Smoke tests in Firefox. Playwright drives only its own build of it, so a
// `page` here is Puppeteer's.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { DESKTOP, PATIENCE_MS, findProgram } from "./settings.js";

let browser;

before(async () => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath:
      process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
    // As a reader has it. Puppeteer would let all files share one storage.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
    defaultViewport: DESKTOP,
    timeout: PATIENCE_MS,
  });
});

after(() => browser.close());

// Opens a file, which may end in #ADDRESS, and fails on any error.
export function testInFirefox(name, place, body) {
  test(`in Firefox, ${name}`, async () => {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack));
    const [file, address] = place.split(/(?=#)/);
    try {
      await page.goto(pathToFileURL(file).href + (address ?? ""));
      await body(page);
    } finally {
      await page.close();
      assert.deepEqual(problems, []);
    }
  });
}
