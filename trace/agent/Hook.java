package stpe.agent;

import static stpe.agent.Point.Value.ARGUMENT_1;
import static stpe.agent.Point.Value.ARGUMENT_2;
import static stpe.agent.Point.Value.LAST_ARGUMENT;
import static stpe.agent.Point.Value.PARAMETER_1;
import static stpe.agent.Point.Value.PARAMETER_2;
import static stpe.agent.Point.Value.RECEIVER;
import static stpe.agent.Point.Value.RESULT;
import static stpe.agent.Point.after;
import static stpe.agent.Point.before;
import static stpe.agent.Point.entry;
import static stpe.agent.Point.exit;
import static stpe.agent.Point.thrown;
import static stpe.agent.Point.write;

/**
 * The one table of hooks. Of a point's values, the objects reach the probe as
 * `first` and `second`, and the rest as `number` and `otherNumber`. A JDK that
 * lacks any of these points is one that we do not understand.
 */
enum Hook {
  // The heap. These and the next hold the queue's lock.
  GROW(write("DelayedWorkQueue.grow", "queue")),
  INSERT(write("DelayedWorkQueue.offer", "size", PARAMETER_1)),
  PLACE_UP(
      before("DelayedWorkQueue.offer", "setIndex",
          ARGUMENT_1, PARAMETER_1, ARGUMENT_2),
      before("DelayedWorkQueue.siftUp", "setIndex",
          ARGUMENT_1, PARAMETER_2, ARGUMENT_2)),
  PLACE_DOWN(before("DelayedWorkQueue.siftDown", "setIndex",
      ARGUMENT_1, PARAMETER_2, ARGUMENT_2)),
  TAKE_HEAD(entry("DelayedWorkQueue.finishPoll", PARAMETER_1)),
  REMOVE(after("DelayedWorkQueue.remove", "indexOf", RESULT)),
  FILL_HOLE(before("DelayedWorkQueue.finishPoll|remove", "siftDown",
      ARGUMENT_2, ARGUMENT_1)),
  CLEAR(write("DelayedWorkQueue.clear", "size")),

  // Waiting.
  LEADER(write("DelayedWorkQueue.offer|take|poll", "leader")),
  AWAIT(before("DelayedWorkQueue.take", "await")),
  AWAIT_NANOS(before("DelayedWorkQueue.take|poll", "awaitNanos", ARGUMENT_1)),
  WAKE(after("DelayedWorkQueue.take|poll", "await|awaitNanos")),
  NEW_HEAD(before("DelayedWorkQueue.offer", "signal", RECEIVER)),
  HAND_OVER(before("DelayedWorkQueue.take|poll", "signal", RECEIVER)),
  UNLOCK(before("DelayedWorkQueue.take|poll", "unlock")),

  // A task's way in.
  NEW_TASK(before(Hook.SCHEDULING, "decorateTask", ARGUMENT_2, ARGUMENT_1)),
  DECORATE(after(Hook.SCHEDULING, "decorateTask", ARGUMENT_2, RESULT)),
  REJECT(entry("ThreadPoolExecutor.reject", PARAMETER_1)),
  CANNOT_RUN(
      before("ScheduledFutureTask.run", "cancel", RECEIVER),
      before("ScheduledThreadPoolExecutor.delayedExecute|reExecutePeriodic",
          "cancel", RECEIVER)),
  DROP(
      before("ScheduledThreadPoolExecutor.onShutdown", "remove", ARGUMENT_1),
      before("ScheduledThreadPoolExecutor.onShutdown", "cancel", RECEIVER)),

  // Its runs, and its future.
  RUN(before("FutureTask.run|runAndReset", "call")),
  RUN_END(
      after("FutureTask.run|runAndReset", "call"),
      before("FutureTask.run|runAndReset", "setException", ARGUMENT_1)),
  RETIRE(exit("FutureTask.run|runAndReset")),
  NEXT_RUN(write("ScheduledFutureTask.setNextRunTime", "time")),
  SET(after("FutureTask.set", Hook.SWAP, RESULT)),
  SET_EXCEPTION(after("FutureTask.setException", Hook.SWAP, RESULT)),
  CANCEL(after("FutureTask.cancel", Hook.SWAP, RESULT, PARAMETER_1)),
  INTERRUPT_RUNNER(before("FutureTask.cancel", "interrupt", RECEIVER)),
  CANCEL_END(exit("FutureTask.cancel", RESULT, PARAMETER_1)),
  AWAIT_CANCELLER(
      before("FutureTask.handlePossibleCancellationInterrupt", "yield")),
  GET_WAIT(entry("FutureTask.awaitDone", PARAMETER_1, PARAMETER_2)),
  GET_END(exit("FutureTask.awaitDone", RESULT)),
  GET_INTERRUPTED(thrown("FutureTask.awaitDone")),
  READ(
      entry("FutureTask.report"),
      exit("FutureTask.exceptionNow").optional()),

  // A pool, and its workers.
  NEW_POOL(exit("ScheduledThreadPoolExecutor.<init>")),
  SIZES(
      write("ThreadPoolExecutor.setCorePoolSize", "corePoolSize"),
      write("ThreadPoolExecutor.setMaximumPoolSize", "maximumPoolSize")),
  ADD_WORKER(before("ThreadPoolExecutor.addWorker", "start",
      LAST_ARGUMENT, PARAMETER_2)),
  WORKER_FAILED(entry("ThreadPoolExecutor.addWorkerFailed")),
  WORKER_BEGIN(entry("ThreadPoolExecutor.runWorker")),
  NO_MORE_WORK(after("ThreadPoolExecutor.getTask", "decrementWorkerCount")),
  NOT_NEEDED(after("ThreadPoolExecutor.getTask",
      "compareAndDecrementWorkerCount", RESULT)),
  WORKER_EXIT(exit("ThreadPoolExecutor.processWorkerExit")),
  INTERRUPT_WORKER(
      before("ThreadPoolExecutor.interruptIdleWorkers|runWorker", "interrupt",
          RECEIVER),
      before("Worker.interruptIfStarted", "interrupt", RECEIVER)),
  SHUTDOWN(after("ThreadPoolExecutor.advanceRunState", "compareAndSet",
      RESULT, PARAMETER_1)),
  TIDYING(before("ThreadPoolExecutor.tryTerminate", "terminated")),
  TERMINATED(before("ThreadPoolExecutor.tryTerminate", "signalAll", RECEIVER)),
  AWAIT_TERMINATION(
      before("ThreadPoolExecutor.awaitTermination", "awaitNanos", ARGUMENT_1)),
  TERMINATION_WAKE(after("ThreadPoolExecutor.awaitTermination", "awaitNanos")),
  AWAIT_END(exit("ThreadPoolExecutor.awaitTermination", RESULT)),
  AWAIT_INTERRUPTED(thrown("ThreadPoolExecutor.awaitTermination"));

  private static final String SCHEDULING = "ScheduledThreadPoolExecutor."
      + "schedule|scheduleAtFixedRate|scheduleWithFixedDelay";
  /** JDK 8 has the second. */
  private static final String SWAP = "compareAndSet|compareAndSwapInt";

  final Point[] points;

  Hook(Point... points) {
    this.points = points;
  }

  boolean isInQueue() {
    return compareTo(NEW_TASK) < 0;
  }

  /** The array has a hole then. */
  boolean isAmidSift() {
    return this == PLACE_UP || this == PLACE_DOWN || this == FILL_HOLE;
  }

  /** It follows hard on another hook, so the clock need not be read again. */
  boolean sharesTime() {
    return isAmidSift() || this == SET;
  }

  boolean isInPool() {
    return compareTo(NEW_POOL) >= 0;
  }
}
