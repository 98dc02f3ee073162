// Firefox gives each page on a disk its own storage, yet it asks only once.
import { pathToFileURL } from "node:url";
import { testInFirefox } from "./firefox.js";
import { SRC_ZIP } from "./jdks.js";
import { BUILD } from "./settings.js";

const [FIRST, SECOND] = ["en/02-time", "zh/04-waiting"].map(
  (page) => `${BUILD}/book/${page}.html`,
);

testInFirefox(
  "src.zip is remembered and forgotten on every page",
  FIRST,
  async (page) => {
    const press = (selector) =>
      page.$eval(selector, (button) => button.click());
    await press(".twin > button");
    await (await page.$(".src-zip input")).uploadFile(SRC_ZIP[8]);
    await page.waitForSelector(".twin .line");

    await page.goto(pathToFileURL(SECOND).href);
    await page.waitForSelector(".twin .line");
    await press(".twin button.text");
    await press(".src-zip .actions button:nth-child(2)");
    await page.waitForSelector(".twin > button");

    await page.goto(pathToFileURL(FIRST).href);
    await page.waitForFunction(
      () => !localStorage["stpe-jdk"] && !document.querySelector(".twin .line"),
    );
  },
);
