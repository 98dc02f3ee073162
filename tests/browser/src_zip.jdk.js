// A reader chooses a real src.zip, or a wrong one, in a page on their disk.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { BUILD, PHONE, testPage, visit } from "./browser.js";
import { EXECUTOR, SRC_ZIP, linesOf } from "./jdks.js";
import { PLAYGROUND, settled } from "./playground.js";

const WORK = `${BUILD}/test-src-zip`;
rmSync(WORK, { recursive: true, force: true });
mkdirSync(WORK);

const book = (page) => `${BUILD}/book/${page}.html`;
const open = (page, file) => page.goto(pathToFileURL(file).href);
const twinOf = (page, label) =>
  page.locator(`.listing[data-twins*="${label}"] .twin`).first();

async function choose(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await page.locator(".src-zip .actions button").first().click();
  await (await chooser).setFiles(file);
}

async function load(page, asker, file) {
  await asker.click();
  await choose(page, file);
  await page.locator(".src-zip").waitFor({ state: "detached" });
}

// What the pane marks must be the line of the file that its heading names.
async function markedLine(stepper, jdk) {
  const [name, line] = (await stepper.locator(".path").innerText()).split(":");
  const text = (await stepper.locator(".marked").textContent()).trim();
  assert.equal(text, linesOf(jdk, `java/util/concurrent/${name}`)[line].trim());
  return { line: Number(line), text };
}

testPage(
  "25's methods stand beside the C, on each page, until they are forgotten",
  book("en/03-heap"),
  {},
  async (page) => {
    const listing = page.locator('.listing[data-twins*="siftUp"]').first();
    const href = await listing.locator("a.java").getAttribute("href");
    const [first, last] = href
      .match(/#L(\d+)-L(\d+)$/)
      .slice(1)
      .map(Number);
    await load(page, listing.locator(".twin button"), SRC_ZIP[25]);
    assert.deepEqual(
      (await listing.locator(".twin .line").allInnerTexts()).map((line) =>
        line.trim(),
      ),
      linesOf(25, EXECUTOR)
        .slice(first, last + 1)
        .map((line) => line.trim()),
    );
    const [c, java] = await Promise.all(
      (await listing.locator(".panel").all()).map((it) => it.boundingBox()),
    );
    assert.ok(java.y === c.y && java.x > c.x);
    assert.equal(await page.locator(".twin summary:focus").count(), 1);
    assert.equal(await page.locator(".twin > button, .differs").count(), 0);

    await open(page, book("zh/06-leader"));
    const take = twinOf(page, "DelayedWorkQueue.take");
    assert.match(await take.textContent(), /与 25 相同[^]*awaitNanos/);
    await take.locator("details").evaluate((fold) => (fold.open = true));
    await take.locator("button.text").click();
    await page.getByRole("button", { name: "清除", exact: true }).click();
    await open(page, book("en/03-heap"));
    assert.equal(await page.locator(".twin .line").count(), 0);
    assert.doesNotMatch(
      await page.evaluate(() => localStorage["stpe-jdk"]),
      /sift/,
    );
  },
);

testPage(
  "on a phone, 8 says where it differs, and 17 replaces it",
  book("en/02-time"),
  { viewport: PHONE },
  async (page) => {
    const twin = twinOf(page, "triggerTime");
    await load(page, twin.locator("button"), SRC_ZIP[8]);
    assert.match(
      await twin.innerText(),
      /JDK 8u\d+ · differs from 25[^]*146 years/,
    );
    const { scrollWidth } = await page.evaluate(() => ({
      scrollWidth: document.documentElement.scrollWidth,
    }));
    assert.equal(scrollWidth, PHONE.width);
    const differenceAt = (label) =>
      page.evaluate(`readersJdk.differenceAt("${label}")`);
    for (const [label, words] of Object.entries({
      "DelayedWorkQueue.siftUp": /^$/,
      "FutureTask.cancel": /writes FutureTask.cancel differently/,
      "FutureTask.state()": /has no FutureTask.state/,
      "DelayScheduler.loop": /new in JDK 25/,
      "ScheduledThreadPoolExecutor.reExecutePeriodic": /never done/,
      "ScheduledThreadPoolExecutor.onShutdown": /due too/,
      "ScheduledThreadPoolExecutor.canRunInCurrentRunState": /due too/,
      "ScheduledThreadPoolExecutor.scheduleWithFixedDelay": /starves/,
      "ScheduledThreadPoolExecutor.ScheduledThreadPoolExecutor(int)": /spins/,
    }))
      assert.match(await differenceAt(label), words, label);

    await load(page, twin.locator("button.text"), SRC_ZIP[17]);
    assert.match(await twin.innerText(), /JDK 17\.0\.[^]*146 years/);
    assert.equal(
      await differenceAt("ScheduledThreadPoolExecutor.onShutdown"),
      "",
    );
  },
);

for (const jdk of [8, 25])
  testPage(
    `the steppers of the book and the playground mark ${jdk}'s line`,
    book("en/index"),
    {},
    async (page) => {
      const stepper = page.locator(".stepper").first();
      await stepper.getByRole("button", { name: "Java", exact: true }).click();
      assert.match(
        await stepper.locator("pre a").getAttribute("href"),
        /#L\d+-L\d+$/,
      );
      await load(page, stepper.locator("pre button"), SRC_ZIP[jdk]);
      assert.match((await markedLine(stepper, jdk)).text, /^leader = this/);
      await page.keyboard.press("ArrowRight");
      assert.match((await markedLine(stepper, jdk)).text, /awaitNanos/);

      await open(page, PLAYGROUND);
      await settled(page);
      await stepper.getByLabel("Steps to show").selectOption("leader");
      await page.locator(".stepper[data-kind=leader]").waitFor();
      assert.match((await markedLine(stepper, jdk)).text, /^leader = /);
      await stepper.getByRole("button", { name: "C", exact: true }).click();
      assert.match(await stepper.locator(".marked").innerText(), /->leader = /);
    },
  );

function zipOf(name, files, ...options) {
  const folder = `${WORK}/${name}.d`;
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, text);
  }
  execFileSync("zip", ["-qr", ...options, `../${name}`, "."], { cwd: folder });
  return readFileSync(`${WORK}/${name}`);
}

// As on Windows, in a folder of its own, and with no file that gives a version.
const executor = linesOf(8, EXECUTOR).slice(1).join("\r\n");
const small = zipOf("small.zip", { [`src/${EXECUTOR}`]: `\uFEFF${executor}` });
const upload = (buffer) => ({ name: "<b>it.zip", mimeType: "", buffer });

function withByteChanged(bytes, at) {
  const changed = Buffer.from(bytes);
  changed[at] ^= 1;
  return changed;
}

testPage(
  "a wrong or damaged file is named as such, and the good one stays",
  book("en/03-heap"),
  {},
  async (page) => {
    const twin = twinOf(page, "siftUp");
    await load(page, twin.locator("button"), upload(small));
    assert.match(await twin.innerText(), /JDK 8 · the same as in 25/);
    await twin.locator("button.text").click();
    const only = { [EXECUTOR]: executor };
    const stored = zipOf("stored.zip", only, "-0");
    for (const [buffer, cause] of [
      [Buffer.alloc(0), "is empty"],
      [Buffer.from(executor), "is not a zip file"],
      [readFileSync(SRC_ZIP[25]).subarray(0, 1e6), "is cut short"],
      [withByteChanged(small, 5000), `is damaged at src/${EXECUTOR}`],
      [withByteChanged(stored, 5000), `is damaged at ${EXECUTOR}`],
      [withByteChanged(small, small.indexOf("PK\x01\x02")), "list of files"],
      [zipOf("other.zip", { "javafx/Node.java": "" }), "has no source of"],
      [zipOf("blank.zip", { [EXECUTOR]: "class X {" }), "has no source of"],
      [zipOf("a.jar", { "java/A.class": "" }), "compiled classes"],
      [
        zipOf("jdk.zip", { "jdk/lib/src.zip": small }),
        "choose jdk/lib/src.zip",
      ],
      [zipOf("secret.zip", only, "-P", "word"), "has a password"],
      [zipOf("bzip2.zip", only, "-Z", "bzip2"), "was packed again"],
      [zipOf("huge.zip", { [EXECUTOR]: " ".repeat(3e6) }), "is over 2 MB"],
    ]) {
      await page
        .locator(".src-zip [role=status]")
        .evaluate((it) => it.replaceChildren());
      await choose(page, upload(buffer));
      const told = await page
        .locator(".src-zip .failure:not(:empty)")
        .innerText();
      assert.ok(told.includes(cause) && told.includes("<b>it.zip"), told);
    }
    await page.reload();
    assert.match(await twin.innerText(), /void siftUp/);
  },
);

test("if storage is full, the page says so and still shows the Java", () =>
  visit(book("en/03-heap"), {}, async (page) => {
    await page.evaluate(() => {
      for (let size = 1 << 23; size > 100; size >>= 1)
        try {
          localStorage[`filler-${size}`] = "x".repeat(size);
        } catch {
          continue;
        }
    });
    await twinOf(page, "siftUp").locator("button").click();
    await choose(page, upload(small));
    assert.match(
      await page.locator(".src-zip .failure").innerText(),
      /storage is full/,
    );
    assert.match(await twinOf(page, "siftUp").textContent(), /void siftUp/);
  }));

test("a JVM's recording opens on Java, and marks the line that ran", () => {
  const recording = "chapters/13-production/java/shop.events";
  const file = `${WORK}/shop.html`;
  execFileSync(`${BUILD}/stpe`, ["view", recording, "--pool", "2", "-o", file]);
  return visit(file, {}, async (page) => {
    const stepper = page.locator(".stepper");
    const { steps } = JSON.parse(
      readFileSync(file, "utf8").match(/"stepper-run">(.*?)<\/script>/s)[1],
    );
    const goTo = (at) => stepper.locator("[type=range]").fill(String(at + 1));
    const leads = steps.findIndex(({ key }) => key === "leader.lead");
    await goTo(leads);
    assert.match(await stepper.locator(".path").innerText(), /\.java:\d+$/);
    await load(page, stepper.locator("pre button"), SRC_ZIP[25]);
    const oneOfEachLine = new Map(steps.map(({ line }, at) => [line, at]));
    oneOfEachLine.delete(undefined);
    assert.ok(oneOfEachLine.size > 10);
    for (const [line, at] of oneOfEachLine) {
      await goTo(at);
      assert.equal((await markedLine(stepper, 25)).line, line);
    }

    await load(
      page,
      stepper.getByRole("button", { name: "JDK 25" }),
      SRC_ZIP[8],
    );
    await goTo(leads);
    assert.match((await markedLine(stepper, 8)).text, /^leader = this/);
    assert.match(
      await stepper.locator(".differs").innerText(),
      /recorded on JDK 25/,
    );
    for (const at of oneOfEachLine.values()) {
      await goTo(at);
      await markedLine(stepper, 8);
    }
  });
});
