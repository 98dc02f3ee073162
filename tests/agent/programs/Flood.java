import static java.util.concurrent.TimeUnit.HOURS;

import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.concurrent.Callable;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/**
 * Runs so many tasks, and says so. It then waits for the end of its input, and
 * gives one more task that fails.
 */
final class Flood {
  private Flood() {
  }

  public static void main(String[] arguments) throws Exception {
    ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(1);
    for (int i = 1; i <= 5; i++) {
      pool.schedule(() -> { }, i, HOURS);
    }
    Callable<String> writes = () -> Files
        .readAllLines(Paths.get("/proc/thread-self/io")).get(3);
    String before = writes.call();
    for (int i = Integer.parseInt(arguments[0]); i > 0; i--) {
      pool.execute(() -> { });
      if (i % 100 == 0) {
        pool.submit(() -> { }).get();
      }
    }
    System.out.println("main wrote: " + !before.equals(writes.call())
        + ", worker " + pool.submit(writes).get());
    System.in.read();
    pool.submit(() -> Integer.parseInt("x"));
    pool.submit(() -> { }).get();
    pool.shutdownNow();
  }
}
