// The chapters' quizzes ask and mark as `stpe quiz` does.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { BUILD, PHONE, testPage } from "./browser.js";
import { isOnScreen } from "./layout.js";
import { settled, stpe } from "./playground.js";

const SITE = `${BUILD}/book/en`;
const kinds = [...stpe("", "quiz").matchAll(/^(\w+) .*\(chapter (\d+)\)$/gm)];
assert.ok(kinds.length > 0);

const words = (text) => text.trim().split(/\s+/).join(" ");

for (const [, kind, chapter] of kinds) {
  const file = readdirSync(SITE).find(
    (name) => parseInt(name) === Number(chapter),
  );
  testPage(
    `the ${kind} quiz, in ${file}`,
    `${SITE}/${file}`,
    { viewport: PHONE },
    async (page) => {
      const quiz = page.locator(`.quiz[data-quiz=${kind}]`);
      const mark = async (answer) => {
        await quiz.locator("input").fill(answer);
        await quiz.locator("input").press("Enter");
        await settled(page);
        return quiz.locator(".marking").getAttribute("data-grade");
      };
      await page.evaluate(() => (Math.random = () => 0.5));
      await quiz.getByText("Ask me a question").click();
      await settled(page);
      const command = ["quiz", kind, "--seed", "50000"];
      assert.equal(
        await quiz.locator(".panel code").textContent(),
        stpe("", ...command, "--scenario").replace(/^#.*\n/, ""),
      );

      assert.equal(await mark("<img/src/onerror>"), "unreadable");
      assert.equal(await quiz.locator("img, a:visible").count(), 0);

      // The form's example has the right shape, once cut or padded to length.
      const example = words(await quiz.locator(".form").textContent())
        .split(": ")
        .at(-1)
        .split(" ");
      const guess = [1, 2, 3, 4, 5, 6, 7, 8]
        .map((length) =>
          Array.from({ length }, (_, at) => example[at % example.length]).join(
            " ",
          ),
        )
        .map((answer) => ({
          answer,
          ...spawnSync(`${BUILD}/stpe`, [
            ...command,
            "--lang",
            "en",
            "--answer",
            answer,
          ]),
        }))
        .find(({ status }) => status === 1);
      assert.equal(await mark(guess.answer), "wrong");
      const explanation = await quiz.locator(".marking").textContent();
      assert.ok(words(String(guess.stdout)).includes(words(explanation)));
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        PHONE.width,
      );

      assert.equal(
        await mark(explanation.match(/gives: (.*)\.\n/)[1]),
        "right",
      );
      assert.match(
        await quiz.locator("a").getAttribute("href"),
        /^playground\.html#v=1&scenario=./,
      );

      await mark(guess.answer);
      await quiz.getByText("Another question").click();
      await settled(page);
      assert.ok(await isOnScreen(quiz.locator(".panel .line").first()));
      assert.equal(await quiz.locator("input:focus").count(), 1);
    },
  );
}
