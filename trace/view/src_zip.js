// Reads the methods that the book names out of a JDK's src.zip.
/* exported readSrcZip */

/**
 * @typedef {object} JdkSource
 * @property {string} version As java.version has it, or as much as is known.
 * @property {string[]} labels What was looked for.
 * @property {JavaMember[]} members
 */

// A recording from a JVM may stop in any method of these.
const RECORDED_FILES = [
  "java/util/concurrent/ScheduledThreadPoolExecutor.java",
  "java/util/concurrent/ThreadPoolExecutor.java",
  "java/util/concurrent/FutureTask.java",
];
const JDK_FILES = [
  ...RECORDED_FILES,
  ...[
    "lang/Object",
    "lang/System",
    "lang/Thread",
    "util/Timer",
    "util/TimerTask",
    "util/concurrent/AbstractExecutorService",
    "util/concurrent/DelayQueue",
    "util/concurrent/DelayScheduler",
    "util/concurrent/Delayed",
    "util/concurrent/ExecutorCompletionService",
    "util/concurrent/ExecutorService",
    "util/concurrent/Executors",
    "util/concurrent/ForkJoinPool",
    "util/concurrent/ForkJoinTask",
    "util/concurrent/Future",
    "util/concurrent/RejectedExecutionHandler",
    "util/concurrent/ThreadFactory",
    "util/concurrent/TimeUnit",
    "util/concurrent/locks/AbstractQueuedSynchronizer",
    "util/concurrent/locks/LockSupport",
    "util/concurrent/locks/ReentrantLock",
  ].map((name) => `java/${name}.java`),
];

/**
 * @param {ZipEntry[]} entries
 * @param {string} file
 * @returns {ZipEntry | undefined} After JDK 8, it is in its module's folder.
 */
function entryFor(entries, file) {
  return entries.find(({ path }) => `/${path}`.endsWith(`/${file}`));
}

/**
 * @param {ZipEntry[]} entries Of a zip that lacks the executor's source.
 * @returns {Unusable}
 */
function whatItIsInstead(entries) {
  const inner = entryFor(entries, "src.zip");
  if (inner) return new Unusable("source.whole-jdk", { path: inner.path });
  const isCompiled = entries.some(({ path }) => path.endsWith(".class"));
  return new Unusable(isCompiled ? "source.compiled" : "source.no-executor");
}

/**
 * @param {Zip} zip
 * @param {ZipEntry[]} entries
 * @returns {Promise<string>}
 */
async function versionOf(zip, entries) {
  const stated =
    entryFor(entries, "java/lang/VersionProps.java") ??
    entryFor(entries, "sun/misc/Version.java");
  const [, version] =
    (stated ? await zip.text(stated) : "").match(
      /\b(?:VERSION_NUMBER|java_version)\s*=\s*"(\d[\w.]*)/,
    ) ?? [];
  if (version) return version;
  // Not every vendor ships those files.
  return entries.some(({ path }) => path.includes("java.base/")) ? "9+" : "8";
}

/**
 * @param {Blob} file
 * @param {string[]} labels
 * @returns {Promise<JdkSource>} Or throws an Unusable.
 */
async function readSrcZip(file, labels) {
  const zip = new Zip(file);
  const entries = await zip.entries();
  if (!entryFor(entries, RECORDED_FILES[0])) throw whatItIsInstead(entries);
  const members = [];
  for (const path of JDK_FILES) {
    const entry = entryFor(entries, path);
    if (!entry) continue;
    for (const member of membersOf(path, await zip.text(entry)))
      if (
        RECORDED_FILES.includes(path) ||
        labels.some((label) => isNamedBy(member, label))
      )
        members.push(member);
  }
  if (!findMember(members, "DelayedWorkQueue.take"))
    throw new Unusable("source.no-executor");
  return { version: await versionOf(zip, entries), labels, members };
}
