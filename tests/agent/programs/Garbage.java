import static java.util.concurrent.TimeUnit.HOURS;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/** Prints what the collector cannot take, once the program has let go of it. */
final class Garbage {
  private static final Map<String, WeakReference<?>> WATCHED = new HashMap<>();

  private Garbage() {
  }

  public static void main(String[] arguments) throws Exception {
    ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(1,
        worker -> new Thread(worker));
    use(pool);
    System.out.println("while the pool lives: " + survivors());
    watch("worker", pool.submit(Thread::currentThread).get());
    watch("queue", watch("pool", pool).getQueue());
    pool.shutdown();
    pool = null;
    System.out.println("afterwards: " + survivors());
  }

  private static void use(ScheduledThreadPoolExecutor pool) throws Exception {
    pool.setRemoveOnCancelPolicy(true);
    watch("cancelled future", pool.scheduleAtFixedRate(
        watch("cancelled task", new Thread()), 1, 1, HOURS)).cancel(false);
    watch("result", watch("future", pool.submit(Object::new)).get());
    Future<?> failing = pool.submit(() -> Integer.parseInt("x"));
    try {
      watch("failed future", failing).get();
    } catch (ExecutionException failure) {
      watch("exception", failure.getCause());
    }
  }

  private static <T> T watch(String name, T thing) {
    WATCHED.put(name, new WeakReference<>(thing));
    return thing;
  }

  private static Object survivors() throws InterruptedException {
    for (int i = 0; i < 100 && !WATCHED.isEmpty(); i++) {
      Thread.sleep(20);
      System.gc();
      System.runFinalization();
      WATCHED.values().removeIf(reference -> reference.get() == null);
    }
    return WATCHED.keySet();
  }
}
