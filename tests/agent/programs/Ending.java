import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.lang.reflect.Field;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Programs that end badly, or not at all: exit, hang, or break the agent. */
final class Ending {
  /** Made before main. */
  private static final ScheduledExecutorService POOL =
      Executors.newSingleThreadScheduledExecutor();

  private Ending() {
  }

  public static void main(String[] arguments) throws Exception {
    if (arguments[0].equals("exit")) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> {
        sleep(300);
        POOL.shutdown();
      }));
      POOL.execute(() -> {
        Thread.currentThread().interrupt();
        System.exit(7);
      });
    } else if (arguments[0].equals("hang")) {
      POOL.scheduleAtFixedRate(() -> sleep(HOURS.toMillis(1)), 0, 100,
          MILLISECONDS);
    } else {
      Object recorder = open(Class.forName("stpe.agent.Listener"), "current")
          .get(null);
      open(recorder.getClass(), "names").set(recorder, null);
      System.out.println(POOL.submit(() -> "unharmed").get());
      POOL.shutdown();
    }
  }

  private static Field open(Class<?> type, String name) throws Exception {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private static void sleep(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException interrupt) {
      throw new IllegalStateException(interrupt);
    }
  }
}
