// What the workbench's tests share. They open the unpacked zip.
import { BUILD } from "./settings.js";

export const ZIP = process.env.SITE ?? `${BUILD}/unpacked/stpe-book`;

// sift_up, with `first` before its loop, and `step` at the end of each round.
export const siftUp = (first = "", step = "k = parent;") =>
  `static void sift_up(stpe_heap *heap, int k, stpe_slot key) {
  ${first}
  while (k > 0) {
    int parent = (k - 1) / 2;
    if (!comes_before(key, heap->slots[parent])) break;
    place(heap, k, heap->slots[parent]);
    ${step}
  }
  place(heap, k, key);
}`;

// These run in the page, whatever drives the browser.

export async function typeAndCheck(answer) {
  const found = async (selector) => {
    while (!document.querySelector(selector))
      await new Promise((resolve) => setTimeout(resolve, 50));
    return document.querySelector(selector);
  };
  const box = await found(".exercise:not([hidden]) [role=textbox]");
  box.focus();
  getSelection().selectAllChildren(box);
  document.execCommand("insertText", false, answer);
  await found("[aria-current=true][data-state=started]");
  document.querySelector(".answer-desk .primary").click();
  const ended = await found("[data-verdict], .status[data-kind=failure]");
  if (ended.dataset.verdict) await found(".run .frame svg");
  return ended.dataset.verdict ?? ended.textContent;
}
