// Which line of Java takes a step. Line numbers change with each JDK, so a line
// is known by a few of its characters.
/* exported actingRule, actingLine */

/**
 * @typedef {[RegExp, RegExp, number?]} ActingRule The keys of the steps that it
 *   is for; the line; and which of the lines that match, as Array.at counts.
 */

const ANY_STEP = /^/;
/** @type {ActingRule[]} */
const QUEUE_WAITS = [
  [/^wait\.empty/, /\.await/],
  [/^wait\.(follow|keep-alive|untimed)/, /\.await/, 1],
  [/^wait\.lead/, /\.await/, 2],
  [/^leader\.lead/, /leader = /],
  [/^leader\./, /leader = /, 1],
  [/^signal\./, /signal\(/],
];
/** @type {ActingRule[]} */
const FUTURE_RUNS = [
  [/^run\.skip/, /!= NEW/],
  [/^run\./, /call\(/],
];
/** @type {ActingRule[]} */
const SCHEDULING = [[ANY_STEP, /decorateTask/]];
/** @type {ActingRule[]} */
const INTERRUPTING = [[/^interrupt\./, /\.interrupt\(/]];
/** @type {ActingRule[]} */
const SIFTS = [
  [/^heap\.sift/, /\[k\] = /],
  [ANY_STEP, /\[k\] = /, 1],
];
/** @type {ActingRule[]} */
const TIMER_SIFTS = [
  [/^heap\.sift/, /tmp/],
  [/^heap\.end-(top|leaf)/, /while/],
  [ANY_STEP, /break/],
];

/** @type {Record<string, ActingRule[]>} The first that fits is used. */
const ACTING_RULES = {
  "DelayedWorkQueue.take": QUEUE_WAITS,
  "DelayedWorkQueue.poll(long, TimeUnit)": QUEUE_WAITS,
  "DelayedWorkQueue.offer(Runnable)": [
    [/^heap\.(insert-first|end-top)/, /\[0\] = /],
    [/^heap\./, /size = /],
    [/^leader\./, /leader = /],
    [/^signal\./, /signal\(/],
  ],
  "DelayedWorkQueue.grow": [[ANY_STEP, /copyOf/]],
  "DelayedWorkQueue.clear": [[ANY_STEP, /size = /]],
  "DelayedWorkQueue.siftUp": SIFTS,
  "DelayedWorkQueue.siftDown": SIFTS,
  "DelayedWorkQueue.finishPoll": [
    [/^heap\.fill-hole/, /siftDown/],
    [ANY_STEP, /--size/],
  ],
  "DelayedWorkQueue.remove(Object)": [
    [/^heap\.fill-hole/, /siftDown/],
    [ANY_STEP, /setIndex/],
  ],

  "ConditionObject.await()": [[ANY_STEP, /park\(|managedBlock/]],
  "ConditionObject.awaitNanos": [[ANY_STEP, /parkNanos/]],
  "ConditionObject.doSignal": [[ANY_STEP, /enqueue|transferFor/]],
  "Object.notify": [[ANY_STEP, /notify/]],
  "Thread.interrupt": [[ANY_STEP, /interrupt0/, -1]],
  "Thread.sleep(long)": [[ANY_STEP, /sleep\w*\(/, -1]],

  "FutureTask.run": FUTURE_RUNS,
  "FutureTask.runAndReset": FUTURE_RUNS,
  "FutureTask.set": [[ANY_STEP, /NORMAL/]],
  "FutureTask.setException": [[ANY_STEP, /EXCEPTIONAL/]],
  "FutureTask.cancel": [
    [/^interrupt\.delivered/, /INTERRUPTED/],
    [/^interrupt\./, /interrupt\(/],
    [ANY_STEP, /CANCELLED/],
  ],
  "FutureTask.awaitDone": [
    [/^get\.wait$/, /park\(/],
    [ANY_STEP, /parkNanos\(/],
  ],
  "FutureTask.handlePossibleCancellationInterrupt": [[ANY_STEP, /while/]],

  "ScheduledFutureTask.ScheduledFutureTask(Callable, long, long)": [
    [/^task\.schedule/, /\.time = /],
  ],
  "ScheduledFutureTask.ScheduledFutureTask(Runnable, V, long, long, long)": [
    [ANY_STEP, /\.time = /],
  ],
  "ScheduledFutureTask.setNextRunTime": [
    [/^task\.next-rate/, /time \+=/],
    [ANY_STEP, /time = /],
  ],
  "ScheduledFutureTask.run": [[/^task\.cannot-run/, /cancel\(/]],
  "ScheduledThreadPoolExecutor.decorateTask(Runnable, ...)": [
    [ANY_STEP, /return/],
  ],
  "ScheduledThreadPoolExecutor.schedule(Runnable, long, TimeUnit)": SCHEDULING,
  "ScheduledThreadPoolExecutor.scheduleAtFixedRate": SCHEDULING,
  "ScheduledThreadPoolExecutor.scheduleWithFixedDelay": SCHEDULING,
  "ScheduledThreadPoolExecutor.delayedExecute": [
    [/^task\.cannot-run/, /cancel\(/],
    [/^task\.reject/, /reject\(/],
  ],
  "ScheduledThreadPoolExecutor.reExecutePeriodic": [
    [/^task\.cannot-run/, /canRunIn/],
  ],
  "ScheduledThreadPoolExecutor.onShutdown": [[ANY_STEP, /isPeriodic/]],

  "ThreadPoolExecutor.reject": [[ANY_STEP, /handler/]],
  "ThreadPoolExecutor.addWorker": [[ANY_STEP, /\.start\(/]],
  "ThreadPoolExecutor.addWorkerFailed": [[ANY_STEP, /decrement/]],
  "ThreadPoolExecutor.runWorker": INTERRUPTING,
  "ThreadPoolExecutor.interruptIdleWorkers(boolean)": INTERRUPTING,
  "Worker.interruptIfStarted": INTERRUPTING,
  "ThreadPoolExecutor.getTask": [
    [/^pool\.no-more-work/, /return/],
    [/^pool\.not-needed/, /return/, 1],
  ],
  "ThreadPoolExecutor.processWorkerExit": [[ANY_STEP, /\.remove\(/]],
  "ThreadPoolExecutor.advanceRunState": [[ANY_STEP, /ctlOf/]],
  "ThreadPoolExecutor.tryTerminate": [
    [/^pool\.tidying/, /ctlOf/],
    [/^pool\.terminated/, /ctlOf/, 1],
    [/^signal\./, /signalAll/],
  ],
  "ThreadPoolExecutor.awaitTermination": [
    [/^wait\./, /awaitNanos/],
    [ANY_STEP, /false/],
  ],

  "Timer.Timer(String, boolean)": [[ANY_STEP, /start\(/]],
  "Timer.sched": [
    [/^signal\./, /notify/],
    [ANY_STEP, /SCHEDULED/],
  ],
  "TimerTask.cancel": [[ANY_STEP, /CANCELLED/]],
  "TimerThread.mainLoop": [
    [/^wait\.empty/, /wait\(/],
    [/^wait\./, /wait\(/, 1],
    [/^run\.skip/, /CANCELLED/],
    [/^run\./, /run\(/],
  ],
  "TimerThread.run": [
    [/^timer\./, /false/],
    [ANY_STEP, /mainLoop/],
  ],
  "TaskQueue.add": [
    [/^timer\.grow/, /copyOf/],
    [ANY_STEP, /\+\+size/],
  ],
  "TaskQueue.fixUp": TIMER_SIFTS,
  "TaskQueue.fixDown": TIMER_SIFTS,
  "TaskQueue.removeMin": [[ANY_STEP, /\[1\] = /]],
  "TaskQueue.quickRemove": [[ANY_STEP, /\[i\] = /]],
  "TaskQueue.rescheduleMin": [[ANY_STEP, /\[1\]/]],
  "TaskQueue.heapify": [[ANY_STEP, /fixDown/]],
  "TaskQueue.clear": [[ANY_STEP, /null/]],

  "DelayScheduler.pend": [[ANY_STEP, /Exchange/]],
  "DelayScheduler.signal": [
    [/^delay\.unpark/, /unpark/],
    [ANY_STEP, /active/],
  ],
  "DelayScheduler.run": [
    [/^delay\./, /loop\(/],
    [ANY_STEP, /tryStop/],
  ],
  "DelayScheduler.loop": [
    [/^delay\.deactivate/, /ACTIVE/],
    [/^delay\.(un)?park|^wake\./, /park\(/],
    [/^delay\.take/, /getAndSet/],
    [/^delay\.discard/, /\.status/],
    [/^heap\.insert/, /n\+\+/],
    [/^heap\.sift/, /\[k\] = /],
    [/^heap\.end/, /\[k\] = /, 1],
    [/^heap\.remove/, /Index = -1/],
    [/^heap\.take/, /Index = -1/, 1],
  ],
  "DelayScheduler.replace": [
    [/^heap\.fill-hole/, /--n/],
    [/^heap\.sift/, /\[k\] = /],
    [/^heap\.end/, /\[k\] = /, 1],
    [ANY_STEP, /Index = -1/],
  ],
  "DelayScheduler.tryStop": [[ANY_STEP, /SetCancelled/]],
  "ForkJoinPool.startDelayScheduler": [[ANY_STEP, /\.start\(/]],
  "ForkJoinPool.scheduleDelayedTask": [
    [/^delay\.refuse/, /throw/],
    [ANY_STEP, /scheduleDelayed/],
  ],
  "ForkJoinPool.executeEnabledScheduledTask": [[ANY_STEP, /push\(/]],
  "ForkJoinPool.submitWithTimeout": [[ANY_STEP, /scheduleDelayed/]],
};

/**
 * A thread wakes in the line where it went to sleep.
 * @param {Step[]} steps
 * @param {number} index
 * @returns {string} The key that tells the step's line.
 */
function keyOfLine(steps, index) {
  const { key = "", thread } = steps[index];
  if (!/^wake\.|^get\.done/.test(key)) return key;
  while (index-- > 0) {
    const { key = "", thread: sleeper } = steps[index];
    if (sleeper === thread && /^wait\.|^get\.wait/.test(key)) return key;
  }
  return key;
}

/**
 * @param {Step[]} steps
 * @param {number} index A step that has a `java`.
 * @returns {{label: string, rule?: ActingRule}} The label picks the overload.
 */
function actingRule(steps, index) {
  const { java = "" } = steps[index];
  const key = keyOfLine(steps, index);
  const overloads = Object.keys(ACTING_RULES).filter(
    (label) => label.split("(")[0] === java,
  );
  for (const label of overloads) {
    const rule = ACTING_RULES[label].find(([keys]) => keys.test(key));
    if (rule) return { label, rule };
  }
  return { label: overloads[0] ?? java };
}

/**
 * @param {JavaMember} method
 * @param {ActingRule} rule
 * @returns {number | undefined} The line's number in its file.
 */
function actingLine(method, [, pattern, which = 0]) {
  return withoutComments(method.text)
    .split("\n")
    .flatMap((line, at) => (pattern.test(line) ? [method.first + at] : []))
    .at(which);
}
