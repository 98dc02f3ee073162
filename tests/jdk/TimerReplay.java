import java.lang.reflect.Field;
import java.util.Date;
import java.util.Timer;
import java.util.TimerTask;

/** A scenario's lines as calls on a java.util.Timer. */
final class TimerReplay extends Replay {
  /** Rounded up, so that no date comes before its step. */
  private final long wallOrigin = System.currentTimeMillis() + 1;
  private final Timer timer = new Timer();
  // Timer offers no way to see its thread or its queue.
  private final Thread thread = (Thread) field(timer, "thread");
  private final Object queue = field(timer, "queue");

  TimerReplay(Scenario scenario) {
    super(scenario);
    thread.setUncaughtExceptionHandler((dying, cause) -> {
      if (!(cause instanceof Task.Failure)) {
        cause.printStackTrace();
      }
    });
  }

  private static Object field(Object owner, String name) {
    try {
      Field field = owner.getClass().getDeclaredField(name);
      field.setAccessible(true);
      return field.get(owner);
    } catch (ReflectiveOperationException missing) {
      throw new IllegalStateException(missing);
    }
  }

  @Override
  Object submit(Task task) {
    TimerTask timerTask = new TimerTask() {
      @Override
      public void run() {
        task.run();
      }
    };
    long delay = task.delay / Grid.MILLISECOND;
    try {
      if (task.line.has("at")) {
        schedule(timerTask, task.line, new Date(wallOrigin + delay));
      } else {
        schedule(timerTask, task.line, delay);
      }
      return timerTask;
    } catch (IllegalArgumentException | IllegalStateException refusal) {
      return null;
    }
  }

  private void schedule(TimerTask task, Line line, long delay) {
    long every = line.number("every") / Grid.MILLISECOND;
    if (line.verb.equals("fixed-rate")) {
      timer.scheduleAtFixedRate(task, delay, every);
    } else if (line.verb.equals("fixed-delay")) {
      timer.schedule(task, delay, every);
    } else {
      timer.schedule(task, delay);
    }
  }

  private void schedule(TimerTask task, Line line, Date first) {
    long every = line.number("every") / Grid.MILLISECOND;
    if (line.verb.equals("fixed-rate")) {
      timer.scheduleAtFixedRate(task, first, every);
    } else if (line.verb.equals("fixed-delay")) {
      timer.schedule(task, first, every);
    } else {
      timer.schedule(task, first);
    }
  }

  @Override
  boolean cancel(Object handle, Line line) {
    return ((TimerTask) handle).cancel();
  }

  @Override
  void performOwn(Call call) {
    switch (call.line.verb) {
      case "purge":
        timer.purge();
        break;
      case "shutdown":
        timer.cancel();
        break;
      case "show":
        synchronized (queue) {
          call.answer = "thread=" + (thread.isAlive() ? "alive" : "gone")
              + " queued=" + field(queue, "size");
        }
        break;
      default:
        throw new IllegalArgumentException(call.line.toString());
    }
  }

  @Override
  String describe(Task task) {
    return "";
  }

  @Override
  void stop() {
    timer.cancel();
  }
}
