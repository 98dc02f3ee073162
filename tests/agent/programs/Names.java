import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Submits tasks of each sort, and prints the name that each should get. */
final class Names {
  private Names() {
  }

  private static final class Sweep implements Runnable {
    @Override
    public void run() {
    }
  }

  private static final class Guarding extends ScheduledThreadPoolExecutor {
    private static final class Guard extends FutureTask<Void> {
      Guard(Runnable task) {
        super(task, null);
      }
    }

    Guarding() {
      super(1, worker -> new Thread(worker, "guard_7"));
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long in, TimeUnit unit) {
      return super.schedule(new Guard(task), in, unit);
    }
  }

  public static void main(String[] arguments) throws InterruptedException {
    ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(1,
        worker -> new Thread(worker, "心跳 \"a\\b\"\n-thread-1"));
    pool.execute(new Sweep());
    pool.submit(new Sweep(), "result");
    System.out.println("Names$Sweep\nNames$Sweep@2");
    Runnable lambda = () -> { };
    pool.execute(here(lambda));
    pool.execute(here(lambda));
    pool.execute(here(new FutureTask<>(lambda, null)));
    pool.execute(here(new Thread() { }));
    pool.shutdown();
    ScheduledThreadPoolExecutor guarding = new Guarding();
    guarding.execute(here(new Sweep()));
    guarding.shutdown();
    guarding.awaitTermination(10, SECONDS);
  }

  private static <T> T here(T task) {
    System.out.println(
        "Names.java:" + new Throwable().getStackTrace()[1].getLineNumber());
    return task;
  }
}
