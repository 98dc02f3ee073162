// Every way that a reader's work could be lost in the browser.
import assert from "node:assert/strict";
import { BUILD, search, testPage } from "./browser.js";
import { isOnScreen } from "./layout.js";
import {
  PLAYGROUND,
  open,
  positionOn,
  press,
  reload,
  settled,
  shows,
  stateOf,
  testEditor,
  testGame,
  textOn,
  type,
  urlOf,
} from "./playground.js";

async function typeMore(page, text) {
  await page.locator("textarea").press("Control+End");
  await page.keyboard.type(text);
  await settled(page);
  return textOn(page);
}

async function openDraft(page, words) {
  await page.getByRole("button", { name: "Your drafts" }).click();
  await page.locator(".draft .plain", { hasText: words }).click();
}

for (const key of ["Control+z", "x"])
  testEditor(`a draft outlives Back and then ${key}`, async (page) => {
    const example = await textOn(page);
    const mine = await typeMore(page, "# one\n# two");
    await page.goBack();
    await shows(page, example);
    await page.locator("textarea").press(key);
    await reload(page);
    await openDraft(page, "# one");
    await shows(page, mine);
  });

testEditor("a draft outlives a reload, an example and Back", async (page) => {
  const example = await textOn(page);
  const mine = "0ms schedule mine";
  // The reload comes before the address has caught up.
  await page.locator("textarea").fill(mine);
  await page.reload();
  await shows(page, mine);
  await page.getByLabel("Choose an example").selectOption({ index: 1 });
  await shows(page, example);
  await page.goBack();
  await shows(page, mine);
  await page.goBack();
  await shows(page, example);
});

testEditor(
  "a draft outlives a paste over it, and another tab",
  async (page) => {
    await type(page, "0ms schedule first");
    await type(page, "0ms schedule second");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await settled(other);
    await typeMore(other, "-there");
    await other.close();
    await typeMore(page, "-here");
    await page.getByRole("button", { name: "Your drafts (3)" }).click();
    assert.deepEqual(await page.locator(".draft code").allTextContents(), [
      "0ms schedule second-here",
      "0ms schedule second-there",
      "0ms schedule first",
    ]);
  },
);

testEditor("a draft is deleted only once the reader agrees", async (page) => {
  await type(page, "0ms schedule mine");
  const drafts = page.getByRole("button", { name: "Your drafts" });
  for (const [answer, left] of [
    ["dismiss", 1],
    ["accept", 0],
  ]) {
    page.once("dialog", (dialog) => dialog[answer]());
    await drafts.click();
    await page.getByLabel("Delete this draft").click();
    assert.equal(await drafts.count(), left);
  }
});

testEditor("full storage is reported, and the address serves", async (page) => {
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1)
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {
        continue;
      }
  });
  const mine = await typeMore(page, "# mine");
  await page.getByText("will not keep this draft").waitFor();
  await reload(page);
  assert.equal(await textOn(page), mine);
});

testEditor("the skip link and the search leave the address", async (page) => {
  await type(page, "0ms schedule mine");
  const url = page.url();
  await page.getByText("Skip to the text").press("Enter");
  assert.equal(await page.locator("main:focus").count(), 1);
  assert.equal(page.url(), url);
  await search(page, "Playground");
  await page.keyboard.press("Enter");
  await page.waitForURL((next) => next.href !== url);
  await page.goBack();
  await shows(page, "0ms schedule mine");
});

testGame(
  "moves outlive a reload, hints and all",
  "no-recheck",
  async (page) => {
    const positions = [await positionOn(page)];
    while ((await stateOf(page)) === "playing") {
      await press(page, "Hint");
      await press(page, await page.locator(".advised b").textContent());
      positions.push(await positionOn(page));
    }
    assert.ok(positions.length > 3);
    await reload(page);
    while (positions.length > 1) {
      assert.deepEqual(await positionOn(page), positions.pop());
      await press(page, "Undo");
    }
    await reload(page);
    assert.deepEqual(await positionOn(page), positions[0]);
  },
);

testGame("moves outlive a link and Back", "if-for-while", async (page) => {
  const followAndReturn = async () => {
    const [position, url] = [await positionOn(page), page.url()];
    await page.locator(".choices a").click();
    await page.waitForURL((next) => next.href !== url);
    await page.goBack();
    await settled(page);
    assert.deepEqual(await positionOn(page), position);
  };
  await press(page, "Wake worker-1");
  assert.equal(await stateOf(page), "won");
  await followAndReturn();
  await press(page, "correct code");
  await followAndReturn();

  await open(page, { level: "no-recheck" });
  await reload(page);
  await page.locator(".levels .won").click();
  await page.locator(".game[data-state=won]").waitFor();
});

testGame(
  "an address's moves are played as far as they go",
  "no-recheck",
  async (page) => {
    await open(page, { level: "if-for-while", moves: "1" });
    assert.equal(await stateOf(page), "won");
    assert.equal(await page.locator(".levels .won").count(), 0);
    for (const moves of ["0 99 0", "0 -1", "0 <img>", "0 length"]) {
      await open(page, { level: "no-recheck", moves });
      assert.match(await page.locator(".turn h3").textContent(), /^Move 2,/);
      assert.match(
        await page.locator(".game .status").textContent(),
        /not offer/,
      );
    }
  },
);

testPage(
  "a quiz's question, answer and marking outlive a reload",
  `${BUILD}/book/en/03-heap.html`,
  {},
  async (page) => {
    const quiz = page.locator(".quiz");
    await quiz.getByText("Ask me a question").click();
    await quiz.locator("input").fill("a b");
    await quiz.locator("input").press("Enter");
    await quiz.locator(".marking[data-grade]").waitFor();
    await quiz.locator("input").fill("half an ans");
    const before = await quiz.innerText();
    // A jump within the page begins a new entry in the history.
    await page
      .locator(".sidebar")
      .getByText("Exercises", { exact: true })
      .click();
    await page.reload();
    await quiz.locator(".marking[data-grade]").waitFor();
    assert.equal(await quiz.innerText(), before);
    assert.equal(await quiz.locator("input").inputValue(), "half an ans");
    assert.ok(await isOnScreen(page.locator("#exercises")));
  },
);

// As the first release left them in readers' browsers. Never change these.
const RELEASED = {
  "stpe-draft": String.raw`{"scenario":"0ms schedule 对账 after=70ms\n1s end","address":"#v=1&scenario=0ms+schedule+%E5%AF%B9%E8%B4%A6+after%3D70ms%0A1s+end"}`,
  "stpe-levels-won": '{"if-for-while":true,"jdk-8358601":true}',
  "stpe-theme": "dark",
};
const RELEASED_LEVELS = [
  "offer-does-not-signal",
  "no-hand-over",
  "if-for-while",
  "offer-keeps-leader",
  "unlocks-before-waiting",
  "worker-before-task",
  "no-recheck",
  "interrupt-not-cleared",
  "no-second-look",
  "late-interrupt",
  "jdk-8358601",
];

testPage(
  "what the release stored or linked to opens",
  PLAYGROUND,
  {},
  async (page) => {
    await page.evaluate((kept) => Object.assign(localStorage, kept), RELEASED);
    await reload(page);
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    await type(page, "0ms schedule newer");
    await openDraft(page, "对账");
    await shows(page, "0ms schedule 对账 after=70ms\n1s end");

    await page.goto(
      urlOf(
        "#v=1&scenario=0ms+schedule+a%0A0ms+cancel+a+by%3Dtwo&replay=x-2.16t3",
      ),
    );
    await page.getByText("follows the schedule x-2.16t3").waitFor();

    for (const level of RELEASED_LEVELS) {
      await open(page, { level });
      assert.match(await page.locator(".turn h3").textContent(), /^Move 1,/);
    }
    assert.deepEqual(
      await page
        .locator(".levels .won")
        .evaluateAll((links) => links.map(({ hash }) => hash)),
      ["#v=1&level=if-for-while", "#v=1&level=jdk-8358601"],
    );
  },
);
