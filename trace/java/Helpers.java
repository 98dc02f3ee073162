import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.math.BigInteger;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * What a Scenario.java may need below its main method. It gets only the members
 * that it uses. Each follows a comment that is its name alone, and may call for
 * those after it.
 */
final class Helpers {
  static ScheduledThreadPoolExecutor pool;

  private Helpers() {
  }

  //show
  static void show() {
    log("show -> state=" + state() + " workers=" + pool.getPoolSize()
        + " active=" + pool.getActiveCount()
        + " completed=" + pool.getCompletedTaskCount()
        + " queue=" + namesOf(pool.getQueue()));
  }

  //state
  static String state() {
    return pool.isTerminated() ? "terminated"
        : pool.isShutdown() ? "terminating" : "running";
  }

  //NamingExecutor
  static final Map<Runnable, String> NAMES = new ConcurrentHashMap<>();

  /** The queue holds futures, so this notes whose each one is. */
  static class NamingExecutor extends ScheduledThreadPoolExecutor {
    NamingExecutor(int corePoolSize) {
      super(corePoolSize);
    }

    @Override
    protected <V> RunnableScheduledFuture<V> decorateTask(Runnable task,
        RunnableScheduledFuture<V> future) {
      NAMES.put(future, ((Task) task).name);
      return future;
    }
  }

  static String namesOf(Collection<Runnable> futures) {
    return futures.isEmpty() ? "-"
        : futures.stream().map(NAMES::get).collect(Collectors.joining(","));
  }

  //Task
  /** Prints a line as each run starts, and then does its work. */
  static class Task implements Runnable {
    final String name;
    final Work work;
    int runs;

    Task(String name) {
      this(name, run -> { });
    }

    Task(String name, Work work) {
      this.name = name;
      this.work = work;
    }

    @Override
    public void run() {
      log(name + " starts");
      try {
        work.perform(++runs);
      } catch (InterruptedException e) {
        log(name + " is interrupted");
      } catch (RuntimeException e) {
        log(name + " throws " + e);
        throw e;
      }
    }
  }

  //Work
  interface Work {
    void perform(int run) throws InterruptedException;
  }

  //guarded
  static Work guarded(Work work) {
    return run -> {
      try {
        work.perform(run);
      } catch (RuntimeException e) {
        log("the guard swallows " + e);
      }
    };
  }

  //nth
  /** The first run is 1, and the last value repeats. */
  static long nth(int run, long... values) {
    return values[Math.min(run, values.length) - 1];
  }

  //spread
  /** after + spread * index / count, with no overflow. */
  static long spread(long after, long spread, int index, int count) {
    return BigInteger.valueOf(spread).multiply(BigInteger.valueOf(index))
        .divide(BigInteger.valueOf(count)).add(BigInteger.valueOf(after))
        .min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
  }

  //numbered
  static final Map<String, Integer> SUBMISSIONS = new ConcurrentHashMap<>();

  /** The later tasks of a name are name@2, name@3 and so on. */
  static String numbered(String name) {
    int count = SUBMISSIONS.merge(name, 1, Integer::sum);
    return count == 1 ? name : name + "@" + count;
  }

  //waitFor
  static final Set<String> REFUSED = ConcurrentHashMap.newKeySet();

  /** Waits until a task has been submitted, and then until it has ended. */
  static String waitFor(String name, Supplier<Future<?>> future)
      throws InterruptedException {
    while (future.get() == null && !REFUSED.contains(name)) {
      Thread.sleep(1);
    }
    Future<?> submitted = future.get();
    return submitted == null ? "rejected" : outcome(submitted::get);
  }

  //outcome
  interface Get {
    void call()
        throws InterruptedException, ExecutionException, TimeoutException;
  }

  /** Calls a future's get, and says how that ended. */
  static String outcome(Get get) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    try {
      get.call();
      return "done";
    } catch (ExecutionException e) {
      // A ForkJoinPool's task may wrap even its cancellation.
      return e.getCause() instanceof CancellationException ? "cancelled"
          : "failed";
    } catch (CancellationException e) {
      return "cancelled";
    } catch (TimeoutException e) {
      return "timeout";
    }
  }

  //sleepStubbornly
  static void sleepStubbornly(long time, TimeUnit unit) {
    stubbornly(time, unit, left -> {
      NANOSECONDS.sleep(left);
      return null;
    });
  }

  //stubbornly
  interface Wait<T> {
    T await(long nanosLeft) throws InterruptedException;
  }

  /** Ignores interrupts: after each it waits for the time that is left. */
  static <T> T stubbornly(long time, TimeUnit unit, Wait<T> wait) {
    long end = System.nanoTime() + unit.toNanos(time);
    while (true) {
      try {
        return wait.await(end - System.nanoTime());
      } catch (InterruptedException e) {
        log("ignores an interrupt");
      }
    }
  }

  //inThread
  interface Action {
    void perform() throws InterruptedException;
  }

  static Thread inThread(String name, Action action) {
    Thread thread = new Thread(() -> {
      try {
        action.perform();
      } catch (InterruptedException e) {
        log("is interrupted");
      }
    }, name);
    thread.start();
    return thread;
  }

  //advance
  static void advance(long time, TimeUnit unit) throws InterruptedException {
    unit.sleep(time);
    settle();
  }

  //settle
  /** Lets the other threads go first, so each line is a little later. */
  static void settle() throws InterruptedException {
    Thread.sleep(3);
  }

  //log
  static final String FORMAT = "%6dms  %-15s  %s%n";
  static final long START = startClock();

  /** A JVM's first lambda and printf are slow, so they come before 0 ms. */
  static long startClock() {
    Supplier<String> java = () -> "Java " + System.getProperty("java.version");
    System.out.printf(FORMAT, 0, "main", java.get());
    return System.nanoTime();
  }

  static void log(String what) {
    System.out.printf(FORMAT, NANOSECONDS.toMillis(System.nanoTime() - START),
        Thread.currentThread().getName(), what);
  }

  //START_DATE
  /** The wall clock at 0 ms, rounded up so that no task is early. */
  static final long START_DATE = System.currentTimeMillis() + 1;
}
