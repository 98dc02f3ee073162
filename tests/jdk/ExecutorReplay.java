import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;

/** A scenario's lines as calls on a ScheduledThreadPoolExecutor. */
final class ExecutorReplay extends PoolReplay {
  private final ScheduledThreadPoolExecutor pool;

  ExecutorReplay(Scenario scenario) {
    super(scenario);
    Line first = scenario.firstLine();
    pool = new ScheduledThreadPoolExecutor((int) first.number("workers"));
    set(first);
  }

  @Override
  ScheduledThreadPoolExecutor pool() {
    return pool;
  }

  @Override
  void performOwn(Call call) throws InterruptedException {
    if (call.line.verb.equals("purge")) {
      pool.purge();
    } else {
      super.performOwn(call);
    }
  }

  @Override
  void set(Line line) {
    for (String key : line.options.keySet()) {
      boolean yes = line.yes(key);
      switch (key) {
        case "workers":
          pool.setCorePoolSize((int) line.number(key));
          break;
        case "max-workers":
          pool.setMaximumPoolSize((int) line.number(key));
          break;
        case "remove-on-cancel":
          pool.setRemoveOnCancelPolicy(yes);
          break;
        case "delayed-after-shutdown":
          pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(yes);
          break;
        case "periodic-after-shutdown":
          pool.setContinueExistingPeriodicTasksAfterShutdownPolicy(yes);
          break;
        case "keep-alive":
          pool.setKeepAliveTime(line.number(key), NANOSECONDS);
          break;
        case "core-timeout":
          pool.allowCoreThreadTimeOut(yes);
          break;
        case "on-reject":
          pool.setRejectedExecutionHandler(handler(line.options.get(key)));
          break;
        default: // `by` and `settle` are not the pool's.
          break;
      }
    }
  }

  private static RejectedExecutionHandler handler(String policy) {
    switch (policy) {
      case "caller-runs":
        return new ThreadPoolExecutor.CallerRunsPolicy();
      case "discard":
        return new ThreadPoolExecutor.DiscardPolicy();
      case "discard-oldest":
        return new ThreadPoolExecutor.DiscardOldestPolicy();
      default:
        return new ThreadPoolExecutor.AbortPolicy();
    }
  }

  @Override
  String counts() {
    return "workers=" + pool.getPoolSize()
        + " active=" + pool.getActiveCount()
        + " completed=" + pool.getCompletedTaskCount()
        + " queue=" + namesOf(pool.getQueue().toArray());
  }
}
