import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.ScheduledThreadPoolExecutor;

/** Chapter 13's three programs. With any argument, they are cured. */
public final class Service {
  private static boolean cured;

  private Service() {
  }

  static void timeouts(ScheduledThreadPoolExecutor pool) {
    pool.setRemoveOnCancelPolicy(cured);
    for (int request = 0; request < 10; request++) {
      pool.schedule(() -> System.out.println("too slow"), 30, SECONDS)
          .cancel(false);
    }
  }

  static void twoStages(ScheduledThreadPoolExecutor pool) {
    Runnable second = () -> System.out.println("second stage");
    if (cured) {
      pool.submit(() -> pool.submit(second));
    } else {
      pool.submit(() -> pool.submit(second).get());
    }
  }

  static void close(ScheduledThreadPoolExecutor pool)
      throws InterruptedException {
    pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(!cured);
    pool.schedule(() -> System.out.println("reminder"), 3600, SECONDS);
    pool.shutdown();
    System.out.println("closed: " + pool.awaitTermination(500, MILLISECONDS));
  }

  public static void main(String[] arguments) throws InterruptedException {
    cured = arguments.length > 0;
    ScheduledThreadPoolExecutor first = new ScheduledThreadPoolExecutor(1);
    ScheduledThreadPoolExecutor second = new ScheduledThreadPoolExecutor(1);
    timeouts(first);
    twoStages(second);
    Thread.sleep(500);
    close(new ScheduledThreadPoolExecutor(1));
    first.shutdown();
    second.shutdown();
    System.exit(0);
  }
}
