import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { DESKTOP, findChromium } from "./settings.js";

export * from "./settings.js";

// It starts with the first test that needs it.
let launched;

function launch() {
  return (launched ??= chromium.launch({ executablePath: findChromium() }));
}

after(async () => (await launched)?.close());

// Opens a file, and fails on any error or any request that leaves the machine.
export async function visit(file, options, body) {
  const browser = await launch();
  const context = await browser.newContext({ viewport: DESKTOP, ...options });
  const page = await context.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on(
    "console",
    (message) => message.type() === "error" && problems.push(message.text()),
  );
  await page.route(/^(?!file:|data:)/, (route) => {
    problems.push(`requested ${route.request().url()}`);
    return route.abort();
  });
  try {
    await page.goto(pathToFileURL(file).href);
    await body(page);
  } finally {
    await context.close();
    assert.deepEqual(problems, []);
  }
}

export function testPage(name, file, options, body) {
  test(name, () => visit(file, options, body));
}

// Each result's page and section.
export async function search(page, query) {
  if (!(await page.locator(".finder").isVisible()))
    await page.keyboard.press("/");
  await page.locator(".finder input").fill(query);
  await page.locator(".finder [role=status]:not(:empty)").waitFor();
  return page
    .locator(".finder a")
    .evaluateAll((links) =>
      links.map((link) =>
        link.getAttribute("href").replace(/#in=([^&]*).*/, "#$1"),
      ),
    );
}
