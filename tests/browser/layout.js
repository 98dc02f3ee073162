// Measures what the browser has laid out.
import assert from "node:assert/strict";

// In ems: five Chinese characters, or about ten letters.
const NARROWEST_COLUMN = 5;

// Waits too for the scripts that follow the page's size.
export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++)
      await new Promise(requestAnimationFrame);
  });
}

export async function checkWidth(page) {
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize().width,
  );
}

// A column may be narrow only if none of its cells has to wrap.
export async function checkTables(page) {
  const cells = await page.locator("main :is(td, th)").evaluateAll((cells) =>
    cells
      .filter((cell) => cell.checkVisibility())
      .map((cell) => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        const text = range.getBoundingClientRect();
        const style = getComputedStyle(cell);
        const room =
          cell.clientWidth -
          parseFloat(style.paddingLeft) -
          parseFloat(style.paddingRight);
        const frame = cell.closest(".table").getBoundingClientRect();
        return {
          words: cell.textContent,
          ems: room / parseFloat(style.fontSize),
          wraps: text.height > 1.5 * parseFloat(style.lineHeight),
          isCutOff: text.right > frame.right + 1,
        };
      }),
  );
  assert.deepEqual(
    cells.filter(
      ({ ems, wraps, isCutOff }) =>
        isCutOff || (wraps && ems < NARROWEST_COLUMN),
    ),
    [],
    `cells too narrow, or out of sight, at ${page.viewportSize().width} px`,
  );
}

// The words in those elements that lie on more than one line.
export function brokenWords(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    const { lang } = document.documentElement;
    const segmenter = new Intl.Segmenter(lang, { granularity: "word" });
    const broken = [];
    for (const element of elements) {
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      for (let text; (text = texts.nextNode());)
        for (const { segment, index, isWordLike } of segmenter.segment(
          text.data,
        )) {
          const range = document.createRange();
          range.setStart(text, index);
          range.setEnd(text, index + segment.length);
          const tops = [...range.getClientRects()].map(({ top }) => top);
          if (isWordLike && new Set(tops).size > 1) broken.push(segment);
        }
    }
    return broken;
  });
}

export async function checkHeadings(page) {
  assert.deepEqual(
    await brokenWords(page, "main :is(h1, h2, h3, h4)"),
    [],
    `a heading breaks inside a word at ${page.viewportSize().width} px`,
  );
}

// Whether a reader sees it: it is in the window, and nothing lies over it.
export function isOnScreen(locator) {
  return locator.evaluate((element) => {
    const [{ left, top, width, height }] = element.getClientRects();
    const seen = document.elementFromPoint(left + width / 2, top + height / 2);
    return element.contains(seen);
  });
}
