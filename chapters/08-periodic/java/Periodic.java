import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;

/** Chapter 8's three programs. With any argument, they are cured. */
public final class Periodic {
  private static boolean cured;

  private Periodic() {
  }

  static void dies(ScheduledExecutorService pool) {
    AtomicInteger runs = new AtomicInteger();
    Runnable body = () -> System.out.println(6 / (3 - runs.incrementAndGet()));
    Runnable guarded = () -> {
      try {
        body.run();
      } catch (Throwable failure) {
        System.out.println("logged: " + failure);
      }
    };
    pool.scheduleAtFixedRate(cured ? guarded : body, 0, 200, MILLISECONDS);
  }

  static void bursts(ScheduledExecutorService pool) {
    AtomicInteger runs = new AtomicInteger();
    Runnable body = () -> sleep(runs.incrementAndGet() == 1 ? 700 : 0);
    if (cured) {
      pool.scheduleWithFixedDelay(body, 0, 200, MILLISECONDS);
    } else {
      pool.scheduleAtFixedRate(body, 0, 200, MILLISECONDS);
    }
  }

  static void overruns(ScheduledExecutorService pool) {
    long period = cured ? 500 : 200;
    pool.scheduleAtFixedRate(() -> sleep(300), 0, period, MILLISECONDS);
  }

  static void sleep(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException interrupt) {
      Thread.currentThread().interrupt();
    }
  }

  public static void main(String[] arguments) {
    cured = arguments.length > 0;
    ScheduledExecutorService first = Executors.newScheduledThreadPool(1);
    ScheduledExecutorService second = Executors.newScheduledThreadPool(1);
    ScheduledExecutorService third = Executors.newScheduledThreadPool(4);
    dies(first);
    bursts(second);
    overruns(third);
    sleep(1100);
    first.shutdown();
    second.shutdown();
    third.shutdown();
  }
}
