import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { BUILD, PATIENCE_MS, PHONE, testPage } from "./browser.js";
import { ZIP, siftUp } from "./workbench.js";

const PAGE = `${ZIP}/en/workbench.html`;
const box = (page) => page.getByRole("textbox", { name: "Your answer" });
const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).click();
const shows = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor();

async function open(page, name) {
  page.setDefaultTimeout(PATIENCE_MS);
  await page.evaluate((hash) => (location.hash = hash), name);
  await page.locator(`[href="#${name}"][aria-current=true]`).waitFor();
  await box(page).waitFor();
}

async function check(page, answer) {
  await box(page).fill(answer);
  await press(page, "Check");
  const verdict = page.locator("[role=status][data-verdict]");
  return `${await verdict.getAttribute("data-verdict")}: ${await verdict.textContent()}`;
}

testPage(
  "a chapter leads to an exercise, which is solved",
  `${ZIP}/en/03-heap.html`,
  {},
  async (page) => {
    page.setDefaultTimeout(PATIENCE_MS);
    assert.equal(await page.locator("code.command:visible").count(), 0);
    await page.locator('.try-first a[href$="#sift-up"]').click();

    assert.match(
      await check(page, siftUp("int n = null;")),
      /^fail.*does not compile/,
    );
    await shows(page, ".cm-lintRange-error", "null");
    assert.doesNotMatch(
      await check(page, "int sift_up(long k) { free(k, k); }"),
      /answer_/i,
    );
    assert.match(
      await check(page, siftUp("int nowhere(void); nowhere();")),
      /nowhere is used/,
    );
    assert.match(
      await check(page, siftUp("int *p = NULL; *p = 1;")),
      /NULL.*sift-up.c:2/s,
    );
    assert.match(
      await check(page, siftUp("int zero = 0; k /= zero;")),
      /division by zero/,
    );
    assert.match(
      await check(page, siftUp("int n = INT_MAX; n += k;")),
      /overflowed/,
    );
    assert.match(await check(page, siftUp("for (;;) {}")), /never ends/);
    assert.match(
      await check(page, siftUp("sift_up(heap, k, key);")),
      /calling itself/,
    );
    assert.match(
      await check(page, siftUp("key.task->heap_index = !malloc(8);")),
      /leaks/,
    );

    const printing = siftUp('printf("<b>%d</b>\\n", k);', "k = parent; break;");
    assert.match(
      await check(page, printing),
      /^fail.*smallest input.*<b>1<\/b>/s,
    );
    await shows(page, ".run .source", "printf");

    assert.match(await check(page, siftUp()), /^pass/);
    await page.locator('[href="#sift-up"][data-state=done]').waitFor();

    await open(page, "offer");
    assert.doesNotMatch(
      await check(page, "int stpe_queue_offer(stpe_queue queue) { return 0; }"),
      /answer_/i,
    );
    const keepsLock = `stpe_status stpe_queue_offer(stpe_queue *queue, stpe_delayed *task) {
    stpe_lock(&queue->lock);
    return stpe_heap_insert(&queue->heap, task);
  }`;
    assert.match(await check(page, keepsLock), /^fail.*lock/s);

    await page.setViewportSize(PHONE);
    assert.ok(
      await page.evaluate(
        () => document.documentElement.scrollWidth <= innerWidth,
      ),
    );
  },
);

test("the zip has the licences of the compiler and its C library", () => {
  const licences = readFileSync(`${ZIP}/workbench/licences.txt`, "utf8");
  for (const name of ["@yowasp/clang", "binaryen", "wasi-libc"])
    assert.ok(licences.includes(`==== ${name}`), name);
});

testPage(
  "a prediction has hints, a solution and a fresh question",
  PAGE,
  {},
  async (page) => {
    await open(page, "predict-heap");
    await press(page, "Hint");
    assert.equal(await page.locator(".hint").count(), 1);
    await press(page, "Solution");
    const solution = (await page.locator(".solution pre").textContent()).trim();
    assert.match(await check(page, solution), /^pass/);
    await press(page, "New question");
    await page.locator(".solution").waitFor({ state: "detached" });
    assert.match(await check(page, solution), /^fail/);
  },
);

testPage(
  "work outlasts a reload, Back, a second tab, a reset and the other edition",
  PAGE,
  {},
  async (page) => {
    await open(page, "sift-up");
    await box(page).fill("");
    await box(page).pressSequentially("// one");
    await page.reload();
    await open(page, "insert");
    await page.goBack();
    await shows(page, ".cm-content", "// one");

    await box(page).fill("// two");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await shows(other, ".cm-content", "// two");
    await box(other).fill("// three");
    await shows(page, ".cm-content", "// three");
    await other.close();

    await press(page, "Reset");
    await shows(page, ".cm-content", "not_written_yet");
    const backups = page.locator(".answer-desk details").first();
    assert.deepEqual(await backups.locator("pre").allTextContents(), [
      "// three\n",
      "// two\n",
    ]);
    await backups.locator("summary").click();
    await page.getByRole("button", { name: "Restore" }).last().click();
    await page.locator("a.edition").click();
    await shows(page, ":lang(zh) .cm-content", "// two");
  },
);

testPage(
  "an older write that lands late undoes no typing",
  PAGE,
  {},
  async (page) => {
    const key = "stpe-work-sift-up";
    await open(page, "sift-up");
    await box(page).fill("// old");
    const old = await page.evaluate((key) => localStorage[key], key);
    await box(page).fill("// new");
    await page.evaluate(
      ([key, old]) => {
        localStorage[key] = old;
        dispatchEvent(new StorageEvent("storage", { key }));
      },
      [key, old],
    );
    assert.equal(await box(page).textContent(), "// new");
    assert.match(await page.evaluate((key) => localStorage[key], key), /new/);
  },
);

testPage(
  "the page says so if the browser will not store the work",
  PAGE,
  {},
  async (page) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await open(page, "sift-up");
    await box(page).fill("// mine");
    await shows(page, "[role=alert]", "will not store");
    await open(page, "insert");
    await open(page, "sift-up");
    await shows(page, ".cm-content", "// mine");
  },
);

testPage(
  "make exercise checks an export, and an import keeps what it replaces",
  PAGE,
  {},
  async (page) => {
    await open(page, "sift-up");
    await box(page).fill(siftUp());
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Export"),
    ]);
    const folder = `${BUILD}/exported-work`;
    rmSync(folder, { recursive: true, force: true });
    execFileSync("unzip", ["-q", await download.path(), "-d", folder]);
    const places = [
      `WORK_ROOT=${folder}/chapters`,
      `EXERCISE_SCRATCH=${folder}/scratch`,
    ];
    const made = spawnSync("make", [
      "exercise",
      "EX=sift-up",
      `BUILD=${BUILD}`,
      ...places,
    ]);
    assert.equal(made.status, 0, String(made.stdout));

    const choose = (name, buffer) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name, mimeType: "application/octet-stream", buffer });
    await box(page).fill("// newer");
    await choose("work.zip", readFileSync(await download.path()));
    await shows(page, ".cm-content", "comes_before");
    assert.match(
      await page.locator(".answer-desk details").first().textContent(),
      /\/\/ newer/,
    );

    await choose("sift-up.c", Buffer.from("\uFEFF// from Notepad\r\n"));
    await shows(page, ".cm-content", /^\/\/ from Notepad$/);
    await choose("sift-up.c", Buffer.from("\uFEFF// wide", "utf16le"));
    await shows(page, "[role=alert]", "not in UTF-8");
    await choose("work.zip", Buffer.from("no zip"));
    await shows(page, "[role=alert]", "not a zip");
  },
);
