import static java.util.concurrent.TimeUnit.HOURS;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/**
 * Prints each workload's elapsed time and processor time for a task, in
 * microseconds. The second is the whole JVM's, so it includes the agent's
 * thread and the collector.
 */
final class Cost {
  private static final int ROUNDS = 5;
  private static final int BATCHES = 50;
  private static final int BATCH = 500;
  private static final int STACK_DEPTH = 40;
  /** Longer than the agent waits before it writes. */
  private static final long SETTLING_MILLIS = 120;
  private static final OperatingSystemMXBean SYSTEM =
      (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

  private final ScheduledThreadPoolExecutor pool =
      new ScheduledThreadPoolExecutor(1);
  private final Random random = new Random(1);

  private static final class Job implements Runnable {
    @Override
    public void run() {
    }
  }

  public static void main(String[] arguments) throws Exception {
    Cost cost = new Cost();
    cost.pool.setRemoveOnCancelPolicy(true);
    cost.measureAll(); // Each new workload sends the JIT back to work.
    System.out.print(cost.measureAll());
    cost.pool.shutdownNow();
  }

  private String measureAll() throws Exception {
    String rows = row("class", () -> pool.submit(new Job()))
        + row("lambda", () -> pool.submit(() -> { }));
    for (int i = 0; i < 1000; i++) {
      pool.schedule(new Job(), later(), HOURS);
    }
    rows += row("timeout",
        () -> pool.schedule(new Job(), later(), HOURS).cancel(false));
    // A periodic task's line is always looked up, however many come.
    rows += row("look-up", () -> pool
        .scheduleAtFixedRate(() -> { }, later(), 1, HOURS).cancel(false));
    pool.getQueue().clear();
    return rows;
  }

  private int later() {
    return 1 + random.nextInt(1000);
  }

  private String row(String name, Callable<?> task) throws Exception {
    long[] elapsed = new long[ROUNDS];
    long[] processor = new long[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      long before = SYSTEM.getProcessCpuTime();
      long start = System.nanoTime();
      for (int batch = 0; batch < BATCHES; batch++) {
        submitFrom(STACK_DEPTH, task);
        pool.submit(new Job()).get();
      }
      elapsed[round] = System.nanoTime() - start;
      Thread.sleep(SETTLING_MILLIS);
      processor[round] = SYSTEM.getProcessCpuTime() - before;
    }
    return name + " " + microsEach(elapsed) + " " + microsEach(processor)
        + "\n";
  }

  /** In the median round. */
  private static double microsEach(long[] nanos) {
    Arrays.sort(nanos);
    return nanos[ROUNDS / 2] / 1000.0 / (BATCHES * BATCH);
  }

  private static void submitFrom(int depth, Callable<?> task) throws Exception {
    if (depth > 0) {
      submitFrom(depth - 1, task);
      return;
    }
    for (int i = 0; i < BATCH; i++) {
      task.call();
    }
  }
}
