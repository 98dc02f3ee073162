// WebKit stands in for Safari. Its driver speaks plain WebDriver, and needs a display.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PATIENCE_MS } from "./settings.js";
import { ZIP, siftUp, typeAndCheck } from "./workbench.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test(
  "in WebKit, an exercise is solved",
  { timeout: 2 * PATIENCE_MS },
  async (context) => {
    const port = await freePort();
    const driver = spawn(
      "xvfb-run",
      ["-a", "WebKitWebDriver", `--port=${port}`],
      {
        detached: true,
        stdio: "ignore",
      },
    );
    context.after(() => process.kill(-driver.pid));
    const address = `http://127.0.0.1:${port}`;
    const post = async (path, body) => {
      const response = await fetch(address + path, {
        method: "POST",
        body: JSON.stringify(body),
      });
      const { value } = await response.json();
      assert.ok(response.ok, JSON.stringify(value));
      return value;
    };
    while (!(await fetch(`${address}/status`).catch(() => null))) {
      assert.equal(driver.exitCode, null, "WebKitWebDriver did not start");
      await setTimeout(100);
    }

    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };
    const session = `/session/${(await post("/session", { capabilities })).sessionId}`;
    const url = `${pathToFileURL(`${ZIP}/zh/workbench.html`)}#sift-up`;
    await post(`${session}/url`, { url });
    const script = `(${typeAndCheck})(arguments[0]).then(arguments[1])`;
    assert.equal(
      await post(`${session}/execute/async`, { script, args: [siftUp()] }),
      "pass",
    );
  },
);
