import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Delayed;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeoutException;

/** A scenario's lines as calls on any ScheduledExecutorService. */
abstract class PoolReplay extends Replay {
  private interface BlockingCall {
    String outcome() throws InterruptedException;
  }

  PoolReplay(Scenario scenario) {
    super(scenario);
  }

  abstract ScheduledExecutorService pool();

  /** Throws IllegalArgumentException at an option that it refuses. */
  abstract void set(Line line);

  /** What `show` answers after the state. */
  abstract String counts();

  @Override
  Object submit(Task task) {
    try {
      return schedule(task, task.line);
    } catch (RejectedExecutionException rejection) {
      return null;
    }
  }

  Future<?> schedule(Task task, Line line) {
    long every = line.number("every");
    switch (line.verb) {
      case "fixed-rate":
        return pool().scheduleAtFixedRate(task, task.delay, every, NANOSECONDS);
      case "fixed-delay":
        return pool().scheduleWithFixedDelay(task, task.delay, every,
            NANOSECONDS);
      default:
        return pool().schedule(task, task.delay, NANOSECONDS);
    }
  }

  @Override
  boolean cancel(Object handle, Line line) {
    return ((Future<?>) handle).cancel(line.yes("interrupt"));
  }

  @Override
  void performOwn(Call call) throws InterruptedException {
    switch (call.line.verb) {
      case "get":
      case "get-delay":
        askFuture(call);
        break;
      case "set":
        try {
          set(call.line);
        } catch (IllegalArgumentException refusal) {
          call.answer = "refused";
        }
        break;
      case "shutdown":
        pool().shutdown();
        break;
      case "shutdown-now":
        call.answer = namesOf(pool().shutdownNow().toArray());
        break;
      case "await-termination":
        block(call, () -> terminates(call) ? "terminated" : "timeout");
        break;
      case "close":
        block(call, () -> close(call));
        break;
      case "show":
        call.answer = show();
        break;
      default:
        throw new IllegalArgumentException(call.line.toString());
    }
  }

  /** A task blocks its own thread. A timed line gets a new one. */
  private void block(Call call, BlockingCall wait) throws InterruptedException {
    call.answer = "blocked";
    if (call.byTask != null) {
      answerAfter(call, wait);
      return;
    }
    new Thread(() -> {
      try {
        answerAfter(call, wait);
      } catch (InterruptedException interrupt) {
        throw new IllegalStateException(interrupt);
      }
    }).start();
  }

  private void answerAfter(Call call, BlockingCall wait)
      throws InterruptedException {
    String outcome = "interrupted";
    try {
      outcome = wait.outcome();
    } finally {
      call.answer = outcome + " at " + Grid.milliseconds(now());
    }
  }

  private static <T> T await(Call call, Task.Wait<T> wait)
      throws InterruptedException {
    long timeout =
        call.line.has("timeout") ? call.line.number("timeout") : Long.MAX_VALUE;
    return call.byTask == null ? wait.within(timeout)
        : call.byTask.await(timeout, wait);
  }

  private void askFuture(Call call) throws InterruptedException {
    Task task = nameOf(call.line.name).meantBy(call.byTask);
    Future<?> future = task == null ? null : task.future();
    if (future == null) {
      call.answer = task == null ? "missing" : "rejected";
    } else if (call.line.verb.equals("get")) {
      block(call, () -> await(call, timeout -> outcomeOf(future, timeout)));
    } else {
      call.answer = Grid.milliseconds(((Delayed) future).getDelay(NANOSECONDS));
    }
  }

  private static String outcomeOf(Future<?> future, long timeout)
      throws InterruptedException {
    try {
      future.get(timeout, NANOSECONDS);
      return "done";
    } catch (ExecutionException failure) {
      // Up to 25.0.2, a ForkJoinPool's futures wrap a cancellation too.
      return future.isCancelled() ? "cancelled" : "failed";
    } catch (CancellationException cancellation) {
      return "cancelled";
    } catch (TimeoutException late) {
      return "timeout";
    }
  }

  private boolean terminates(Call call) throws InterruptedException {
    return await(call,
        timeout -> pool().awaitTermination(timeout, NANOSECONDS));
  }

  private String close(Call call) throws InterruptedException {
    pool().shutdown();
    if (terminates(call)) {
      return "terminated";
    }
    pool().shutdownNow();
    return terminates(call) ? "forced" : "timeout";
  }

  private String show() {
    String state = pool().isTerminated() ? "terminated"
        : pool().isShutdown() ? "terminating" : "running";
    return "state=" + state + " " + counts();
  }

  final String namesOf(Object[] futures) {
    Map<Object, String> names = new IdentityHashMap<>();
    tasks.forEach(task -> names.put(task.future(), task.numberedName));
    return list(Arrays.stream(futures).map(names::get));
  }

  @Override
  String describe(Task task) throws InterruptedException {
    Future<?> future = task.future();
    return " state=" + (future == null ? "rejected"
        : future.isDone() ? outcomeOf(future, 0) : "pending");
  }

  @Override
  void stop() {
    pool().shutdownNow();
  }
}
