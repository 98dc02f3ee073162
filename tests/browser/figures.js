// What must hold of every figure on a page, at any width.
import assert from "node:assert/strict";

const SMALLEST_PIXELS = 10;

// Runs in the page.
function measureFigures() {
  const pixels = (text) =>
    parseFloat(getComputedStyle(text).fontSize) *
    (text.getScreenCTM?.().a ?? 1);
  return [...document.querySelectorAll(".picture")]
    .filter((picture) => picture.checkVisibility())
    .map((picture) => ({
      name: `${picture.closest("[id]")?.id} ${picture.className}`,
      smallest: Math.min(
        ...[...picture.querySelectorAll("text, span")].map(pixels),
      ),
      spills: picture.scrollWidth > picture.clientWidth,
      hidesSilently: [...picture.querySelectorAll(".viewport")].some(
        (view) =>
          view.scrollWidth > view.clientWidth + 2 &&
          ![...view.parentElement.querySelectorAll("button")].some((arrow) =>
            arrow.checkVisibility(),
          ),
      ),
    }));
}

// A figure is laid out in the frame after the one that gives it its width.
export function settle(page) {
  return page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++)
      await new Promise(requestAnimationFrame);
  });
}

// Unfolds the figures that are folded.
export async function checkFigures(page) {
  await page
    .locator("details:has(.picture)")
    .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await settle(page);
  const figures = await page.evaluate(measureFigures);
  assert.deepEqual(
    figures.filter(
      ({ smallest, spills, hidesSilently }) =>
        smallest < SMALLEST_PIXELS - 0.01 || spills || hidesSilently,
    ),
    [],
  );
}
