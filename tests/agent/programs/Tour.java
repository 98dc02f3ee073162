import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;

/** Goes through the executor's methods, and prints all that it can observe. */
final class Tour {
  private static final Runnable NOTHING = () -> { };

  private Tour() {
  }

  public static void main(String[] arguments) throws Exception {
    show(Thread::activeCount);
    show(() -> new Thread().getName());
    show(() -> Class.forName("org.objectweb.asm.ClassReader"));
    show(() -> Class.forName("stpe.agent.Recorder"));
    show(() -> open(ScheduledThreadPoolExecutor.class, "sequencer"));
    results();
    interrupts();
    shutdown();
    ordinaryPool();
  }

  private static String open(Class<?> type, String field) throws Exception {
    try {
      type.getDeclaredField(field).setAccessible(true);
      return "open";
    } catch (RuntimeException closed) {
      return "closed";
    }
  }

  /** A failure is shown with its whole stack, lines and all. */
  private static void show(Callable<?> call) {
    try {
      System.out.println(call.call());
    } catch (ExecutionException failure) {
      failure.getCause().printStackTrace(System.out);
    } catch (Exception failure) {
      System.out.println(failure.getClass() + " at "
          + Arrays.toString(failure.getStackTrace()));
    }
  }

  private static void results() throws Exception {
    ScheduledExecutorService pool =
        Executors.newSingleThreadScheduledExecutor();
    show(pool.schedule(() -> Thread.currentThread().getName(), 50,
        MILLISECONDS)::get);
    show(pool.submit(() -> Integer.parseInt("x"))::get);
    AtomicInteger left = new AtomicInteger(3);
    show(pool.scheduleAtFixedRate(() -> System.out.println(
        6 / left.decrementAndGet()), 0, 1, MILLISECONDS)::get);
    show(() -> pool.invokeAll(
        Arrays.<Callable<Integer>>asList(() -> 1, () -> 2)).get(1).get());
    show(() -> pool.schedule((Runnable) null, 0, HOURS));
    Future<?> late = pool.schedule(NOTHING, 1, HOURS);
    show(() -> late.get(1, MILLISECONDS));
    Thread.currentThread().interrupt();
    show(late::get);
    show(() -> pool.awaitTermination(1, MILLISECONDS));
    Thread.currentThread().interrupt();
    show(() -> pool.awaitTermination(1, HOURS));
    show(() -> pool.shutdownNow().size());
  }

  private static void interrupts() throws Exception {
    ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(1);
    CountDownLatch began = new CountDownLatch(1);
    Future<?> sleeper = pool.submit(() -> {
      began.countDown();
      HOURS.sleep(1);
      return null;
    });
    Future<?> skipped = pool.submit(NOTHING);
    began.await();
    show(() -> skipped.cancel(false));
    show(() -> sleeper.cancel(true));
    show(() -> sleeper.cancel(true));
    show(pool.submit(Thread::interrupted)::get);
    pool.setKeepAliveTime(1, MILLISECONDS);
    pool.allowCoreThreadTimeOut(true);
    while (pool.getPoolSize() > 0) {
      Thread.sleep(1);
    }
    pool.setThreadFactory(worker -> null);
    pool.execute(NOTHING);
    pool.getQueue().clear();
    pool.shutdown();
  }

  private static void shutdown() throws Exception {
    ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(2);
    Future<?>[] futures = new Future<?>[20];
    for (int i = 0; i < futures.length; i++) {
      futures[i] =
          pool.scheduleWithFixedDelay(NOTHING, 1 + i * 7 % 20, 1, HOURS);
    }
    for (Object queued : pool.getQueue().toArray()) {
      System.out.print(Arrays.asList(futures).indexOf(queued) + " ");
    }
    pool.schedule(NOTHING, 200, MILLISECONDS);
    pool.shutdown();
    show(() -> pool.submit(NOTHING));
    show(() -> pool.awaitTermination(1, HOURS));
    show(futures[0]::isCancelled);
  }

  /** It runs the same hooks, and is no business of the agent's. */
  private static void ordinaryPool() {
    ExecutorService pool =
        Executors.newCachedThreadPool(worker -> new Thread(worker, "ordinary"));
    show(pool.submit(() -> 7)::get);
    pool.shutdownNow();
  }
}
