import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Performs a scenario's lines on the real clock, and writes its summary. One
 * thread stands for every client: timed lines never overlap here, so `by=`
 * changes nothing.
 */
abstract class Replay {
  /** In the order of their submissions. */
  final Queue<Task> tasks = new ConcurrentLinkedQueue<>();

  private final Scenario scenario;
  /** These two maps are complete before the first line. */
  private final Map<String, List<Name>> named = new HashMap<>();
  private final Map<Line, Queue<Call>> calls = new IdentityHashMap<>();
  private final long origin;

  Replay(Scenario scenario) {
    this.scenario = scenario;
    for (Line line : scenario.lines) {
      calls.put(line, new ConcurrentLinkedQueue<>());
      if (line.submits()) {
        declare(line);
      }
    }
    for (Line line : scenario.inLines()) {
      named.get(line.owner).forEach(name -> name.inLines.add(line));
    }
    origin = System.nanoTime();
  }

  /** The summary that this JDK gives, in the scenario's own times. */
  static List<String> summaryOn(Grid grid) {
    Lock wallClock = WallClock.lockFor(grid.stretched());
    Lock process = Pause.lockFor(grid.stretched());
    wallClock.lock();
    process.lock();
    try {
      run(grid.rehearsal().stretched());
      return grid.shrink(run(grid.stretched()));
    } finally {
      process.unlock();
      wallClock.unlock();
    }
  }

  /** Refuses a scenario that this JDK has no scheduler for. */
  static void check(Scenario scenario) {
    if (scenario.runsOn("wheel")) {
      throw new Refusal(Messages.say("jdk.wheel"));
    }
    if (scenario.runsOn("delay-scheduler")) {
      ForkJoinReplay.check(scenario);
    }
  }

  private static List<String> run(Scenario scenario) {
    if (scenario.uses("clock")) {
      WallClock.reset();
    }
    Replay replay = scenario.runsOn("timer") ? new TimerReplay(scenario)
        : scenario.runsOn("executor") ? new ExecutorReplay(scenario)
        : new ForkJoinReplay(scenario);
    try {
      replay.performTimedLines();
      return replay.summary();
    } catch (InterruptedException interrupt) {
      throw new IllegalStateException(interrupt);
    } finally {
      replay.stop();
    }
  }

  /** The task's handle, or null if it is refused with an exception. */
  abstract Object submit(Task task);

  abstract boolean cancel(Object handle, Line line);

  /** Any verb that not all the schedulers share. */
  abstract void performOwn(Call call) throws InterruptedException;

  /** What follows the starts on a task's line of the summary. */
  abstract String describe(Task task) throws InterruptedException;

  abstract void stop();

  final long now() {
    return System.nanoTime() - origin;
  }

  final Name nameOf(String text) {
    return named.get(text).get(0);
  }

  static String list(Stream<String> items) {
    String text = items.collect(Collectors.joining(","));
    return text.isEmpty() ? "-" : text;
  }

  private List<Name> declare(String text) {
    return named.computeIfAbsent(text,
        key -> Collections.singletonList(new Name(key)));
  }

  private void declare(Line line) {
    if (!line.has("count")) {
      declare(line.name);
      return;
    }
    List<Name> group = new ArrayList<>();
    for (int i = 1; i <= line.number("count"); i++) {
      group.addAll(declare(line.name + "-" + i));
    }
    named.put(line.name, group);
  }

  private void performTimedLines() throws InterruptedException {
    // A line that runs late holds back the rest, so that they stay after it.
    long slip = 0;
    long pausedUntil = 0;
    for (Line line : scenario.actions()) {
      long due = Math.max(line.time, pausedUntil + line.lateness);
      while (now() < due + slip) {
        LockSupport.parkNanos(due + slip - now());
      }
      perform(new Call(line, null, line.time));
      if (line.verb.equals("pause")) {
        due += line.number("for");
        pausedUntil = due - line.lateness;
      }
      slip = now() - due;
    }
  }

  /** Throws what would end the run of the task that makes the call. */
  final void perform(Call call) throws InterruptedException {
    Line line = call.line;
    calls.get(line).add(call);
    if (line.submits()) {
      submitAll(call);
    } else if (line.verb.equals("cancel")) {
      cancelAll(call);
    } else if (line.verb.equals("sleep")) {
      call.byTask.sleep(line.number("for"));
    } else if (line.verb.equals("pause")) {
      Pause.stopFor(line.number("for"));
    } else if (line.verb.equals("clock")) {
      WallClock.jump(line.number("jump"));
    } else if (!line.verb.equals("end")) {
      performOwn(call);
    }
  }

  private void submitAll(Call call) {
    Line line = call.line;
    List<Name> group = named.get(line.name);
    long first = line.number(line.has("at") ? "at" : "after");
    for (int i = 0; i < group.size(); i++) {
      long share = line.number("spread") / group.size() * i;
      long delay = Math.min(first, Long.MAX_VALUE - share) + share;
      Task task = group.get(i).newTask(this, line, delay);
      tasks.add(task);
      task.handle.complete(submit(task));
      if (task.handle.join() == null) {
        call.answer = "rejected";
        if (call.byTask != null) {
          throw new Task.Failure();
        }
      }
    }
  }

  private void cancelAll(Call call) {
    boolean found = false;
    boolean cancelled = false;
    for (Name name : named.get(call.line.name)) {
      Task task = name.meantBy(call.byTask);
      found |= task != null;
      if (task != null && task.handle.join() != null) {
        cancelled |= cancel(task.handle.join(), call.line);
      }
    }
    call.answer = found ? String.valueOf(cancelled) : "missing";
  }

  private List<String> summary() throws InterruptedException {
    List<String> summary = new ArrayList<>();
    for (Line line : scenario.lines) {
      calls.get(line).stream().filter(call -> call.answer != null)
          .forEach(call -> summary.add(call.toString()));
    }
    for (Task task : tasks) {
      summary.add("task " + task.numberedName + " starts="
          + list(task.starts.stream().map(Grid::milliseconds))
          + describe(task));
    }
    return summary;
  }
}
