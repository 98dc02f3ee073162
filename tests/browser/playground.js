// What the playground's tests share.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILD, PATIENCE_MS, testPage } from "./browser.js";

export const PLAYGROUND = `${BUILD}/book/en/playground.html`;

export function stpe(input, ...words) {
  const options = { input, encoding: "utf8", stdio: "pipe" };
  return execFileSync(`${BUILD}/stpe`, [...words, "--lang", "en"], options);
}

export function urlOf(address) {
  return pathToFileURL(resolve(PLAYGROUND)).href + address;
}

// Waits until nothing on the page is still being worked out, in either browser.
export function settled(page) {
  return page.waitForSelector(
    "body:has([aria-busy]):not(:has([aria-busy=true]))",
    { timeout: PATIENCE_MS },
  );
}

export async function open(page, fields) {
  await page.evaluate(
    (address) =>
      new Promise((done) => {
        addEventListener("hashchange", done, { once: true });
        location.hash = address;
      }),
    `#${new URLSearchParams({ v: 1, ...fields })}`,
  );
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export const textOn = (page) => page.locator("textarea").inputValue();

export function shows(page, text) {
  return page.waitForFunction(
    (text) => document.querySelector("textarea")?.value === text,
    text,
  );
}

export async function type(page, text) {
  await page.locator("textarea").fill(text);
  await settled(page);
}

export const stateOf = (page) =>
  page.locator(".game").getAttribute("data-state");

export const positionOn = (page) =>
  page.locator(".turn h3, .choices, .log").allTextContents();

// A click that does not wait for the figure to stop gliding.
export async function press(page, words) {
  await page
    .locator(".turn button", { hasText: words })
    .first()
    .dispatchEvent("click");
  await settled(page);
}

export function testEditor(name, body, options = {}) {
  testPage(name, PLAYGROUND, options, async (page) => {
    await settled(page);
    await body(page);
  });
}

export function testGame(name, level, body, options = {}) {
  testPage(name, PLAYGROUND, options, async (page) => {
    await open(page, { level });
    await body(page);
  });
}
