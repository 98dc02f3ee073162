import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/**
 * One submission of a scenario. Each run notes the time, waits, performs its
 * `in` lines, sleeps, and perhaps fails.
 */
final class Task implements Runnable {
  /** What a run throws under `fails=`, or when its submission is refused. */
  static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** A call that blocks for up to so many nanoseconds. */
  interface Wait<T> {
    T within(long timeout) throws InterruptedException;
  }

  final Name name;
  /** As the summary has it: "tick@2". */
  final String numberedName;
  final Line line;
  final long delay;
  final Queue<Long> starts = new ConcurrentLinkedQueue<>();
  /** The Future or the TimerTask, once known. Null stands for a refusal. */
  final CompletableFuture<Object> handle = new CompletableFuture<>();

  private final Replay replay;
  /** Runs never overlap, and the scheduler's locks order them. */
  private int runs;

  Task(Replay replay, Name name, String numberedName, Line line, long delay) {
    this.replay = replay;
    this.name = name;
    this.numberedName = numberedName;
    this.line = line;
    this.delay = delay;
  }

  Future<?> future() {
    return (Future<?>) handle.join();
  }

  @Override
  public void run() {
    starts.add(replay.now());
    runs++;
    try {
      work(name.runs.incrementAndGet());
    } catch (InterruptedException ignored) {
      // The run ends at once, without failing.
    } catch (Failure failure) {
      if (!line.yes("guarded")) {
        throw failure;
      }
    }
  }

  private void work(long runOfName) throws InterruptedException {
    if (line.has("waits-for")) {
      Name awaited = replay.nameOf(line.options.get("waits-for"));
      await(Long.MAX_VALUE, timeout -> awaitTaskOf(awaited));
    }
    for (Line own : name.inLines) {
      if (own.runs.isEmpty() || own.runs.contains(runOfName)) {
        replay.perform(new Call(own, this, replay.now()));
      }
    }
    List<Long> takes = line.numbers("takes");
    sleep(takes.get(Math.min(runs, takes.size()) - 1));
    if (line.numbers("fails").contains((long) runs)) {
      throw new Failure();
    }
  }

  private Void awaitTaskOf(Name awaited) throws InterruptedException {
    awaited.used.await();
    Future<?> future = awaited.meantBy(this).future();
    try {
      if (future != null) {
        future.get();
      }
    } catch (ExecutionException | CancellationException ignored) {
      // The run that waits goes on, however that task ended.
    }
    return null;
  }

  void sleep(long duration) throws InterruptedException {
    await(duration, timeout -> {
      NANOSECONDS.sleep(timeout);
      return null;
    });
  }

  /** An interrupt ends the wait, even a pending one, unless we are stubborn. */
  <T> T await(long timeout, Wait<T> wait) throws InterruptedException {
    long began = System.nanoTime();
    while (true) {
      try {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        return wait.within(Math.max(timeout, 0) - (System.nanoTime() - began));
      } catch (InterruptedException interrupt) {
        if (!line.yes("stubborn")) {
          throw interrupt;
        }
      }
    }
  }
}
