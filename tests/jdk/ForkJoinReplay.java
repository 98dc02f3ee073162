import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.regex.Pattern.quote;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Predicate;

/**
 * A delay-scheduler scenario's lines as calls on JDK 25's ForkJoinPool. What is
 * newer than JDK 8 is reached by reflection, so that this compiles there.
 */
final class ForkJoinReplay extends PoolReplay {
  private static final String TASK_CLASS =
      "java.util.concurrent.DelayScheduler$ScheduledForkJoinTask";

  private interface ReflectiveCall {
    Object make() throws ReflectiveOperationException;
  }

  private final ScheduledExecutorService pool;
  private volatile boolean cancelsDelayed;

  /** It is first in, first out, and adds no spare for a blocked worker. */
  ForkJoinReplay(Scenario scenario) {
    super(scenario);
    int workers = (int) scenario.firstLine().number("workers");
    Predicate<ForkJoinPool> mayBlock = full -> true;
    pool = (ScheduledExecutorService) make(ForkJoinPool.class.getName(),
        workers, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true,
        workers, workers, 0, mayBlock, 1L, DAYS);
    set(scenario.firstLine());
  }

  static boolean isPossible() {
    return ScheduledExecutorService.class.isAssignableFrom(ForkJoinPool.class);
  }

  /** Refuses what this JDK's ForkJoinPool has no call for. */
  static void check(Scenario scenario) {
    if (!isPossible()) {
      throw new Refusal(
          Messages.say("jdk.no-delay-scheduler", "jdk", Jdk.NAME));
    }
    for (Line line : scenario.lines) {
      if (line.submits() && line.has("timeout") && scenario.any(
          other -> other.verb.equals("get-delay")
              && other.name.matches(quote(line.name) + "(-\\d+)?"))) {
        throw new Refusal(Messages.say("jdk.no-delay", "task", line.name));
      }
    }
  }

  @Override
  ScheduledExecutorService pool() {
    return pool;
  }

  @Override
  Future<?> schedule(Task task, Line line) {
    if (line.has("timeout")) {
      return (Future<?>) call(pool, "submitWithTimeout",
          Executors.callable(task), line.number("timeout"), NANOSECONDS, null);
    }
    if (!line.yes("short")) {
      return super.schedule(task, line);
    }
    // The JDK keeps these for its own use, as in CompletableFuture.orTimeout.
    Object immediate = make(TASK_CLASS, task.delay, 0L, true, task, null, pool);
    call(immediate, "schedule");
    return (Future<?>) immediate;
  }

  @Override
  void set(Line line) {
    if (!line.yes("delayed-after-shutdown")) {
      cancelsDelayed = true;
      call(pool, "cancelDelayedTasksOnShutdown");
    } else if (cancelsDelayed) {
      throw new IllegalArgumentException("No method undoes that.");
    }
  }

  @Override
  String counts() {
    return "queued=" + call(pool, "getDelayedTaskCount");
  }

  private static Object make(String className, Object... arguments) {
    return unwrapping(() -> {
      Constructor<?> constructor =
          Arrays.stream(Class.forName(className).getConstructors())
              .filter(each -> each.getParameterCount() == arguments.length)
              .findAny().orElseThrow(NoSuchMethodException::new);
      constructor.setAccessible(true);
      return constructor.newInstance(arguments);
    });
  }

  private static Object call(Object target, String name, Object... arguments) {
    return unwrapping(() -> {
      Method method = Arrays.stream(target.getClass().getMethods())
          .filter(each -> each.getName().equals(name))
          .findAny().orElseThrow(NoSuchMethodException::new);
      method.setAccessible(true);
      return method.invoke(target, arguments);
    });
  }

  /** Lets a RejectedExecutionException out as it is. */
  private static Object unwrapping(ReflectiveCall call) {
    try {
      return call.make();
    } catch (InvocationTargetException thrown) {
      throw (RuntimeException) thrown.getCause();
    } catch (ReflectiveOperationException missing) {
      throw new IllegalStateException(missing);
    }
  }
}
