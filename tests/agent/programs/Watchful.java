import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;

/** Overrides what an agent might call, and counts the calls that it makes. */
final class Watchful extends ScheduledThreadPoolExecutor {
  private static final AtomicInteger CALLS = new AtomicInteger();
  private static final AtomicInteger BY_AGENT = new AtomicInteger();

  private Watchful() {
    super(2, Worker::new);
  }

  public static void main(String[] arguments) throws InterruptedException {
    Watchful pool = new Watchful();
    for (int i = 9; i > 0; i--) {
      pool.schedule(watched(Runnable.class, (Runnable) () -> { }), 10 * i,
          MILLISECONDS);
    }
    Future<?> periodic = pool.scheduleAtFixedRate(new Runnable() {
      private int runs;

      @Override
      public void run() {
        if (++runs == 3) {
          throw new Failure();
        }
      }
    }, 0, 10, MILLISECONDS);
    try {
      periodic.get();
    } catch (ExecutionException expected) {
      pool.shutdown();
    }
    pool.awaitTermination(Long.MAX_VALUE, MILLISECONDS);
    System.out.println("watched: " + (CALLS.get() > 0) + ", by the agent: "
        + BY_AGENT);
  }

  private static <T> T note(T answer) {
    CALLS.incrementAndGet();
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getClassName().startsWith("stpe.agent.")) {
        BY_AGENT.incrementAndGet();
      }
    }
    return answer;
  }

  /** A proxy hears getDelay, compareTo, toString, hashCode and all the rest. */
  private static <T> T watched(Class<T> type, Object target) {
    return type.cast(Proxy.newProxyInstance(Watchful.class.getClassLoader(),
        new Class<?>[] {type}, (proxy, method, values) -> {
          try {
            return method.invoke(note(target), values);
          } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
          }
        }));
  }

  @Override
  @SuppressWarnings("unchecked")
  protected <V> RunnableScheduledFuture<V> decorateTask(Runnable body,
      RunnableScheduledFuture<V> task) {
    return watched(RunnableScheduledFuture.class, task);
  }

  @Override
  public BlockingQueue<Runnable> getQueue() {
    return note(super.getQueue());
  }

  @Override
  public int getCorePoolSize() {
    return note(super.getCorePoolSize());
  }

  @Override
  public String toString() {
    return note("pool");
  }

  private static final class Worker extends Thread {
    Worker(Runnable loop) {
      super(loop);
    }

    @Override
    public boolean isInterrupted() {
      return note(super.isInterrupted());
    }

    @Override
    public int hashCode() {
      return note(1);
    }

    @Override
    public boolean equals(Object other) {
      return note(this == other);
    }
  }

  private static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    @Override
    public String getMessage() {
      return note("failed");
    }
  }
}
