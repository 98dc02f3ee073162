// The playground's tabs for Scenario.java and for a reader's recording.
import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUILD, PHONE, testPage } from "./browser.js";
import { open, settled, stpe, testEditor, textOn, type } from "./playground.js";

const JVM = "chapters/13-production/java/shop.events";
const SHORT = stpe("0ms schedule a after=1s", "record", "-", "-o", "-");
// Its first 12,000 steps are all at 0 ms, and fill the heap with 3,000 tasks.
const CROWDED = `0ms schedule job count=3000 after=1s spread=3s
0ms schedule hog after=2500500us takes=100ms`;

const view = (page) => page.locator(".recording-view");
const sentenceOn = (page) => view(page).locator(".sentence");
const extentOn = (page) => view(page).locator(".extent").textContent();
const failureOn = (page) =>
  view(page).locator(".status[data-kind=failure] > span").textContent();

async function pick(page, name, content) {
  const file = content === undefined ? name : fileOf(name, content);
  await view(page).locator("input[type=file]").first().setInputFiles(file);
  await settled(page);
}

function fileOf(name, content) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(content) };
}

async function click(page, name) {
  await view(page).locator("button", { hasText: name }).last().click();
  await settled(page);
}

function testRecording(name, body, options) {
  testEditor(
    name,
    async (page) => {
      await open(page, { tab: "recording" });
      await body(page);
    },
    options,
  );
}

testPage(
  "a figure leads to its Java, to copy or to save",
  `${BUILD}/book/en/03-heap.html`,
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    const figures = page.locator(".figure[data-scenario]");
    const links = figures.getByText("In Java", { exact: true });
    assert.equal(await links.count(), await figures.count());
    const file = await figures.first().getAttribute("data-scenario");
    await links.first().click();
    await settled(page);
    const java = stpe("", "java", file);
    const shown = page.locator(".java-view pre code").first();
    assert.equal(await shown.textContent(), java);

    await page.getByRole("button", { name: "Copy", exact: true }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, java);
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save Scenario.java" }).click();
    const saved = await saving;
    assert.equal(saved.suggestedFilename(), "Scenario.java");
    assert.equal(readFileSync(await saved.path(), "utf8"), java);

    await page.getByRole("link", { name: "Edit a scenario" }).click();
    await settled(page);
    assert.equal(await textOn(page), readFileSync(file, "utf8"));
  },
);

testEditor("the Java tab says what it cannot do", async (page) => {
  const status = page.locator(".java-view .status");
  await type(page, "0ms schedule <b>\n1s pause for=1s");
  await page.getByRole("link", { name: "Java", exact: true }).click();
  await settled(page);
  assert.match(await status.textContent(), /Line 2: Java cannot stop/);
  assert.match(await page.locator(".java-view").textContent(), /Task\("<b>"/);
  await open(page, { scenario: "0ms shedule a", tab: "java" });
  assert.match(await status.textContent(), /Line 1: Unknown verb/);
  assert.ok(await page.getByText("Save Scenario.java").isHidden());
});

testEditor("a dropped recording opens, and the draft stays", async (page) => {
  const draft = "0ms schedule mine after=7s";
  await page.locator("textarea").fill(draft);
  const dataTransfer = await page.evaluateHandle((events) => {
    const carried = new DataTransfer();
    carried.items.add(new File([events], "run.events"));
    return carried;
  }, SHORT);
  await page.dispatchEvent("textarea", "drop", { dataTransfer });
  await view(page).locator(".frame svg").first().waitFor();
  await settled(page);
  assert.match(await view(page).textContent(), /Nothing went wrong/);
  const rows = await view(page).locator(".log li").allTextContents();
  const squeezed = (line) => line.replaceAll(" ", "");
  const narration = stpe(SHORT, "run", "-").trimEnd().split("\n");
  assert.deepEqual(rows.map(squeezed), narration.map(squeezed));

  await page.getByRole("link", { name: "Edit a scenario" }).click();
  await settled(page);
  assert.equal(await textOn(page), draft);
});

testRecording(
  "a JVM's recording opens at its findings, on a phone",
  async (page) => {
    await pick(page, JVM);
    const found = await view(page).locator(".findings .what").allTextContents();
    const explained = stpe("", "explain", JVM).match(/(?<=^\d+\. ).*/gm);
    assert.deepEqual(found, explained);
    const pools = view(page).getByLabel("Pool", { exact: true });
    const first = await pools.inputValue();
    await click(page, "Go to its step");
    assert.notEqual(await pools.inputValue(), first);
    await pools.selectOption(first);
    await settled(page);
    assert.ok((await extentOn(page)).startsWith(first.split(" ")[1]));
    const width = await page.evaluate(() => document.body.scrollWidth);
    assert.ok(width <= PHONE.width);
  },
  { viewport: PHONE },
);

testRecording("the reader picks a stretch of a long one", async (page) => {
  const path = `${BUILD}/crowded.events`;
  stpe(CROWDED, "record", "-", "-o", path);
  await pick(page, path);
  await sentenceOn(page)
    .getByText(/starts job-\d+, .* late/)
    .waitFor();
  const first = Number((await extentOn(page)).match(/\d+/)[0]);
  await click(page, "Later");
  assert.match(await extentOn(page), new RegExp(`^steps ${first + 1000} to`));

  const goFrom = async (time) => {
    await view(page).locator("form input").fill(time);
    await click(page, /^Go$/);
  };
  await goFrom("0");
  await click(page, "Later");
  assert.match(await extentOn(page), /^steps 1001 to 2000 .* 0ms to 0ms$/);
  await view(page).locator(".log li").nth(5).click();
  assert.match(await view(page).locator(".count").textContent(), /^\D*6\D/);
  await goFrom("soon");
  assert.match(await failureOn(page), /soon is not a time/);
  await goFrom("1h");
  assert.match(await failureOn(page), /Nothing happens .* from 1h on/);
});

testRecording("a wrong or damaged file is told why", async (page) => {
  await pick(page, "good.events", `\uFEFF${SHORT.replaceAll("\n", "\r\n")}`);
  const extent = await extentOn(page);
  const huge = `${BUILD}/huge.events`;
  writeFileSync(huge, "");
  truncateSync(huge, 257 * 2 ** 20);
  for (const [name, content, cause] of [
    ["a.events", "", /a.events is empty/],
    ["a.log", "INFO started\n", /a.log:1: this is no recording/],
    ["a.scn", "0ms schedule a", /is a scenario/],
    ["a.events.gz", gzipSync(SHORT), /not UTF-16 or an archive/],
    ["a.events", Buffer.from(SHORT, "utf16le"), /not UTF-16/],
    ["a.events", SHORT.replace("events 1", "events 9"), /version 9/],
    ["a.events", SHORT.replace(" insert ", " <i> "), /:\d+: .* "<i>"/],
    [huge, undefined, /257 MB, and this page opens up to 256/],
  ]) {
    await pick(page, name, content);
    assert.match(await failureOn(page), cause);
    assert.equal(await extentOn(page), extent);
  }
  truncateSync(huge, 0);
  await pick(page, "cut.events", SHORT.slice(0, -200));
  assert.match(await view(page).textContent(), /cut.events:\d+: .* cut short/);
  assert.notEqual(await extentOn(page), extent);
});
