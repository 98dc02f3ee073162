import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.lang.instrument.Instrumentation;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/**
 * Another agent, which starts first. Its pool is busy when ours begins, and
 * later it has the JDK's classes instrumented again, as a mocking library does.
 */
public final class Earlier {
  private static final ScheduledThreadPoolExecutor POOL =
      new ScheduledThreadPoolExecutor(1);
  private static Instrumentation jvm;

  private Earlier() {
  }

  private static final class Export implements Runnable {
    @Override
    public void run() {
    }
  }

  public static void premain(String options, Instrumentation given) {
    jvm = given;
    POOL.scheduleAtFixedRate(new Export(), 0, 20, MILLISECONDS);
    POOL.schedule(() -> { }, 1, HOURS);
  }

  public static void main(String[] arguments) throws Exception {
    jvm.retransformClasses(FutureTask.class, POOL.getQueue().getClass());
    POOL.schedule(() -> { }, 100, MILLISECONDS).get();
    POOL.shutdownNow();
  }
}
