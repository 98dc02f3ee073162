// "You are the scheduler", played by clicking.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BUILD, LAPTOP, PHONE, testPage } from "./browser.js";
import { isOnScreen } from "./layout.js";
import {
  open,
  press,
  settled,
  stateOf,
  testGame,
  urlOf,
} from "./playground.js";

const levels = readFileSync("book/playground/levels.txt", "utf8")
  .match(/^[a-z].*/gm)
  .map((row) => row.split(/ +/));
const MOST_MOVES = 20;

const logOf = (page) => page.locator(".log li").allTextContents();

testGame(
  "hints win each level, and the same moves do no harm to the correct code",
  levels[0][0],
  async (page) => {
    assert.ok(levels.length >= 8);
    for (const [index, [name, chapter]] of levels.entries()) {
      assert.equal(page.url(), urlOf(`#v=1&level=${name}`));
      for (let moves = 0; (await stateOf(page)) === "playing"; moves++) {
        assert.ok(moves < MOST_MOVES, `${name} takes too many clicks`);
        await press(page, "Hint");
        const move = await page.locator(".advised b").textContent();
        assert.ok(
          (await page.locator(".game .status").textContent()).includes(
            `: ${move}.`,
          ),
        );
        await page.locator(".advised").dispatchEvent("click");
        await settled(page);
      }
      assert.equal(await stateOf(page), "won", name);
      assert.equal(
        await page.locator(".log [data-kind=fault]").count(),
        1,
        name,
      );
      assert.equal(
        await page.locator(".choices a").getAttribute("href"),
        `${chapter}.html`,
      );

      await press(page, "correct code");
      assert.match(
        await page.locator(".choices").textContent(),
        /^Every invariant holds/,
        name,
      );
      assert.equal(
        await page.locator(".log [data-kind=fault]").count(),
        0,
        name,
      );
      if (index + 1 === levels.length) break;
      await press(page, "Next level");
      await page
        .getByRole("heading", { name: `Level ${index + 2}:` })
        .waitFor();
      await settled(page);
    }
    await page.reload();
    await settled(page);
    assert.equal(await page.locator(".levels .won").count(), levels.length);
  },
);

testGame(
  "JDK-8358601 can be won unaided, on a phone",
  "jdk-8358601",
  async (page) => {
    await press(page, "Run alice");
    await press(page, "Let alice go on");
    assert.match(
      await page.locator(".move.go-on").textContent(),
      /puts job in slot 0.*stpe_queue_offer.*stpe_lock\(&queue->lock\)/,
    );
    await press(page, "Pause alice, and run bob");
    await press(page, "Pause bob, and run alice");
    await press(page, "Let alice go on");
    await press(page, "Pause alice, and run bob");
    assert.equal(await stateOf(page), "won");
    assert.match(
      (await logOf(page)).at(-1),
      /job is still in the queue of a terminated pool/,
    );
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.width,
    );
  },
  { viewport: PHONE },
);

testGame(
  "a level can be lost, and moves taken back",
  "if-for-while",
  async (page) => {
    const opening = await logOf(page);
    await press(page, "Move the clock");
    while ((await stateOf(page)) === "playing") await press(page, /./);
    assert.equal(await stateOf(page), "lost");
    const lost = page.url();
    await press(page, "with a hint");
    assert.match(await page.locator(".advised:focus").textContent(), /^Wake/);
    await page.goto(lost);
    await page.locator(".game[data-state=lost][aria-busy=false]").waitFor();
    await press(page, "Undo");
    assert.equal(await stateOf(page), "playing");
    await press(page, "Hint");
    assert.match(
      await page.locator(".game .status").textContent(),
      /found no win/,
    );
    await press(page, "Start again");
    assert.deepEqual(await logOf(page), opening);
    await press(page, "Wake worker-1");
    assert.equal(await stateOf(page), "won");

    await open(page, { level: "<img/src/onerror>" });
    await page.getByText("does not have").waitFor();
  },
);

for (const viewport of [LAPTOP, PHONE])
  testGame(
    `the way to the next level is in sight at ${viewport.width} px`,
    "if-for-while",
    async (page) => {
      const next = page.getByRole("button", { name: "Next level" });
      await page.locator(".move.wake").click();
      await settled(page);
      assert.ok(await isOnScreen(next));
      await page.getByText("on the correct code").click();
      await settled(page);
      assert.ok(await isOnScreen(next));
      await next.click();
      await page.locator("h2:focus", { hasText: "Level 4" }).waitFor();
      await settled(page);
      assert.ok(await isOnScreen(page.locator(".briefing h2")));
      assert.ok(await isOnScreen(page.locator(".goal")));
    },
    { viewport },
  );

testGame("a double click makes one move", "no-recheck", async (page) => {
  await page.locator(".move").first().click();
  await settled(page);
  const { x, y } = await page.locator(".move").first().boundingBox();
  await page.mouse.move(x + 9, y + 9);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settled(page);
  assert.match(await page.locator(".turn h3").textContent(), /^Move 2,/);
});

testPage(
  "a planted bug's figure leads to its level",
  `${BUILD}/book/en/06-leader.html`,
  {},
  async (page) => {
    await page.getByText("Play this bug").first().dispatchEvent("click");
    await page.locator(".game[data-state=playing]").waitFor();
  },
);
