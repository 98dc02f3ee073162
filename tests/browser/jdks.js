// The real JDKs that the *.jdk.js tests need. .ci/run installs them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

const { JDK8_HOME, JDK17_HOME, JAVA_HOME } = process.env;

export const SRC_ZIP = {
  8: `${JDK8_HOME}/src.zip`,
  17: `${JDK17_HOME ?? "/usr/lib/jvm/openjdk-17"}/lib/src.zip`,
  25: `${JAVA_HOME}/lib/src.zip`,
};

for (const path of Object.values(SRC_ZIP))
  assert.ok(
    existsSync(path),
    `There is no ${path}. Set JDK8_HOME, JDK17_HOME, and JAVA_HOME for 25.`,
  );

export const EXECUTOR = "java/util/concurrent/ScheduledThreadPoolExecutor.java";

const unzipped = new Map();

// By unzip, and not by the code under test. Line N is at index N.
export function linesOf(jdk, file) {
  const key = `${jdk} ${file}`;
  if (!unzipped.has(key)) {
    const inside = Number(jdk) === 8 ? file : `java.base/${file}`;
    const text = execFileSync("unzip", ["-p", SRC_ZIP[jdk], inside]);
    unzipped.set(key, ["", ...String(text).split("\n")]);
  }
  return unzipped.get(key);
}
