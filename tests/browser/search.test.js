// The search, over the real book.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BUILD, DESKTOP, PHONE, search, testPage } from "./browser.js";
import { isOnScreen } from "./layout.js";

const SITE = `${BUILD}/book`;
const SEED = Number(process.env.SEED ?? 1);
const PHRASES_IN_AN_EDITION = 25;

const lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

async function openFirstResult(page, query) {
  await search(page, query);
  const url = await page
    .locator(".finder a")
    .first()
    .evaluate(({ href }) => href);
  // The closing dialog gives the focus back to the last search's mark first.
  await page
    .locator("mark.found")
    .evaluateAll((marks) => marks.forEach((mark) => mark.classList.add("old")));
  await page.keyboard.press("Enter");
  await page.waitForURL(url);
  await page.locator("mark.found:not(.old):focus").waitFor();
}

async function assertLandedOn(page, phrase) {
  const marks = page.locator("mark.found");
  const marked = (await marks.allTextContents()).join("");
  assert.equal(lettersOf(marked), lettersOf(phrase));
  assert.ok(await isOnScreen(marks.first()), `"${phrase}" is out of sight`);
}

const FIRST_RESULTS = {
  en: {
    "siftDown()": "03-heap.html#sift_down",
    "spurious wakeup": "04-waiting.html#spurious",
    "min-heap": "03-heap.html#rule",
    "Leader-Follower": "06-leader.html#one-alarm",
    "chapter 6": "06-leader.html",
    cancel: "07-futures.html#cancel",
    take: "06-leader.html#stpe_queue_take",
    offer: "06-leader.html#stpe_queue_offer",
    "DelayedWorkQueue.take()": "06-leader.html#stpe_queue_take",
    '"about two wake-ups a task, however large"': "06-leader.html#recap",
    伪唤醒: "04-waiting.html#spurious",
  },
  zh: {
    leader线程: "06-leader.html",
    第6章: "06-leader.html",
    第十四章: "14-wheel.html",
    ｌｅａｄｅｒ: "06-leader.html#one-alarm",
    "虚假唤醒？": "04-waiting.html#spurious",
    伪唤醒: "04-waiting.html#spurious",
    核心线程数为0: "09-workers.html#zero",
    定时任务: "01-first-schedule.html",
    延迟队列: "06-leader.html#take",
    小根堆: "03-heap.html#rule",
    take: "06-leader.html#stpe_queue_take",
  },
};

for (const [edition, expected] of Object.entries(FIRST_RESULTS))
  testPage(
    `what readers type leads to the right place: ${edition}`,
    `${SITE}/${edition}/glossary.html`,
    {},
    async (page) => {
      const found = {};
      for (const query of Object.keys(expected))
        [found[query]] = await search(page, query);
      assert.deepEqual(found, expected);
    },
  );

testPage(
  "a phrase is in the snippet, and the page opens at it",
  `${SITE}/en/glossary.html`,
  {},
  async (page) => {
    const phrase = "The pool has quietly become";
    await search(page, `“${phrase}”`);
    const first = page.locator(".finder a").first();
    assert.equal(await first.locator("mark").textContent(), phrase);
    await openFirstResult(page, phrase);
    await assertLandedOn(page, phrase);
    // The same address again, from elsewhere on the page.
    await page.evaluate(() => scrollTo(0, 0));
    await openFirstResult(page, phrase);
    await assertLandedOn(page, phrase);
  },
);

testPage(
  "words that lie in different sections find their page",
  `${SITE}/en/glossary.html`,
  {},
  async (page) => {
    const [first] = await search(page, "daylight Micrometer replicas");
    assert.match(first, /^13-production/);
    await openFirstResult(page, "daylight Micrometer replicas");
    assert.ok(await isOnScreen(page.locator("mark.found").first()));
    assert.deepEqual(await search(page, "daylight Micrometer xylophone"), []);
  },
);

testPage(
  "pinyin that is being composed is not reported as missing",
  `${SITE}/zh/glossary.html`,
  {},
  async (page) => {
    await search(page, "堆");
    await page.locator(".finder input").fill("");
    const status = page.locator(".finder [role=status]");
    const input = await page.context().newCDPSession(page);
    const text = "xu'jia'huan'xing";
    await input.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    assert.equal(await page.locator(".finder input").inputValue(), text);
    assert.equal(await status.textContent(), "");
    await input.send("Input.insertText", { text: "虚假唤醒" });
    assert.match(await status.textContent(), /^找到/);
  },
);

// Read from the pages, and not from the index that is being tried.
async function textOfEdition(page, edition) {
  const passages = [];
  let whole = "";
  for (const file of readdirSync(`${SITE}/${edition}`).sort()) {
    if (!file.endsWith(".html")) continue;
    const html = readFileSync(`${SITE}/${edition}/${file}`, "utf8");
    const [all, ...texts] = await page.evaluate(
      (html) => {
        const main = new DOMParser()
          .parseFromString(html, "text/html")
          .querySelector("main");
        for (const part of main.querySelectorAll(
          ".quiz, .twin, .contents, .edit-run, nav",
        ))
          part.remove();
        const leaves = main.querySelectorAll(
          ":is(p, li, td):not(:has(p, li, div))",
        );
        return [main, ...leaves].map(({ textContent }) => textContent);
      },
      html.replace(/<(script|svg)[^]*?<\/\1>/g, ""),
    );
    whole += lettersOf(all);
    passages.push(...texts.map((text) => ({ file, text })));
  }
  return { passages, whole };
}

// Six words, or ten Chinese characters. One that the book repeats has no one
// right answer, and is drawn again.
function drawPhrases({ passages, whole }, edition) {
  let state = SEED;
  const pick = (list) =>
    list[(state = (state * 48271) % 0x7fffffff) % list.length];
  const shape =
    edition === "en"
      ? /(?:\S+\s+){5}\S+/g
      : /(?:\p{sc=Han}\P{sc=Han}*){9}\p{sc=Han}/gu;
  const candidates = passages.flatMap(({ file, text }) =>
    (text.match(shape) ?? []).map((phrase) => ({
      file,
      phrase: phrase.replace(/\s+/g, " "),
    })),
  );
  const drawn = new Set();
  while (drawn.size < PHRASES_IN_AN_EDITION) {
    const candidate = pick(candidates);
    if (whole.split(lettersOf(candidate.phrase)).length === 2)
      drawn.add(candidate);
  }
  // Those of one page together, to spare loading it again.
  return [...drawn].sort((a, b) => a.file.localeCompare(b.file));
}

for (const [edition, viewport] of [
  ["en", DESKTOP],
  ["zh", PHONE],
])
  testPage(
    `phrases drawn by seed ${SEED} come first, and land on screen: ${edition}`,
    `${SITE}/${edition}/glossary.html`,
    { viewport },
    async (page) => {
      const text = await textOfEdition(page, edition);
      for (const { file, phrase } of drawPhrases(text, edition)) {
        await openFirstResult(page, phrase);
        const { href } = pathToFileURL(`${SITE}/${edition}/${file}`);
        assert.equal(page.url().split("#")[0], href, phrase);
        await assertLandedOn(page, phrase);
      }
    },
  );
