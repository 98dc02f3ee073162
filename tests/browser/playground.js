// What the playground's tests share.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILD, PATIENCE_MS } from "./settings.js";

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
