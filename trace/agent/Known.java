package stpe.agent;

import java.util.HashMap;
import java.util.Map;

/**
 * The pools, threads and tasks that the probe has met. It holds facts about
 * them, and never the things themselves. Each gets its number from the first
 * line about it that is not dropped.
 */
final class Known {
  /** A little under what a file may have, since one hook may add several. */
  private static final int MOST_POOLS = 99_000;
  private static final int MOST_THREADS = 990_000;
  private static final int MOST_TASKS = 9_900_000;
  /** This bounds our memory, however large the file may be. */
  private static final int MOST_TASKS_HELD = 2_000_000;
  private static final int MOST_NAMES = 10_000;
  private static final int COUNT_BITS = 29;
  private static final int NOT_TOLD = -1;
  private static final String JAVA_VERSION = System.getProperty("java.version");
  private static final String[] RUN_STATES =
      {null, "shutdown", "stop", "tidying", "terminated"};

  /** A line is sent again if it was sent before the latest gap. */
  abstract static class Told {
    int number;
    int toldAfter = NOT_TOLD;
    String name;

    /** Its line is sent again before it is next mentioned. */
    void changed() {
      toldAfter = NOT_TOLD;
    }
  }

  static final class Pool extends Told {
    int capacity;
    int size;
    int runState;
    Actor leader;
    /** Unless this is `gaps`, the file lacks some of the heap's moves. */
    int shownAfter = NOT_TOLD;
    boolean isNamedByWorker;

    String runStateWord() {
      return RUN_STATES[runState];
    }
  }

  /** A thread. */
  static final class Actor extends Told {
    Pool worksFor;
    /** Where it is asleep on a condition, or null. */
    Site asleepAt;
    boolean wasSignalled;
    String wokenBy;
    Task runs;
    Task hasRun;
    /** Whose future it is blocked on. */
    Task awaits;
    /** The next cancel of this is the pool's own, and not the program's. */
    Task drops;
    Task awaitsCancellerOf;
  }

  static final class Task extends Told {
    Pool pool;
    /** Its name, less the number that tells it from others. */
    String family;
    long due;
    long period;
    long order;
    boolean isCancelled;
    boolean isDone;
    boolean hasFailed;
    boolean isQueued;
    Actor runner;
    /** The task that the runner was in when it began this one. */
    Task outerRun;
  }

  /** How many times lines have been dropped. */
  int gaps;
  long now;

  private final long origin;
  private final EventLine line;
  private final WeakTable<Pool> poolsByQueue = new WeakTable<>();
  private final WeakTable<Actor> actors = new WeakTable<>();
  private final WeakTable<Task> tasks = new WeakTable<>();
  /** The latest to finish, by their sequence numbers. */
  private final Task[] finished = new Task[4096];
  private final Map<String, int[]> usesOfName = new HashMap<>();
  private int poolCount;
  private int actorCount;
  private int taskCount;
  private int placeCount;

  Known(EventBuffer buffer, long origin) {
    this.origin = origin;
    line = new EventLine(buffer);
  }

  boolean areTooMany() {
    return Math.max(poolCount, poolsByQueue.size()) >= MOST_POOLS
        || Math.max(actorCount, actors.size()) >= MOST_THREADS
        || taskCount >= MOST_TASKS || tasks.size() >= MOST_TASKS_HELD;
  }

  // ---- Meeting

  Pool poolOfQueue(Object queue) throws IllegalAccessException {
    Pool pool = poolsByQueue.get(queue);
    if (pool == null) {
      pool = new Pool();
      pool.capacity = Fields.arrayOf(queue).length;
      poolsByQueue.add(queue, pool);
    }
    return pool;
  }

  Pool poolOf(Object executor) throws IllegalAccessException {
    return poolOfQueue(Fields.WORK_QUEUE.get(executor));
  }

  /** RUNNING is 0, and TERMINATED is 4. */
  static int runStateIn(long ctl) {
    return ((int) ctl >> COUNT_BITS) + 1;
  }

  /** Null for null. */
  Actor actor(Object thread) {
    Actor actor = thread == null ? null : actors.get(thread);
    if (actor == null && thread != null) {
      actor = new Actor();
      actor.name = ((Thread) thread).getName();
      actors.add(thread, actor);
    }
    return actor;
  }

  Actor knownActor(Object thread) {
    return actors.get(thread);
  }

  Task knownTask(Object future) throws IllegalAccessException {
    Task task = tasks.get(future);
    if (task != null || !Fields.isTask(future)) {
      return task;
    }
    long order = Fields.SEQUENCE_NUMBER.getLong(future);
    task = finished[(int) order & finished.length - 1];
    return task != null && task.order == order ? task : null;
  }

  /**
   * Each weak reference lengthens the collector's pauses, so a task gives its
   * up when little more can happen to it. A failure may yet be read.
   */
  void releaseIfFinished(Object future, Task task) {
    if (task.isDone && !task.hasFailed && !task.isQueued && task.runner == null
        && Fields.isTask(future)) {
      tasks.remove(future);
      finished[(int) task.order & finished.length - 1] = task;
    }
  }

  /** Takes in a task that is older than the agent, or that came by no hook. */
  Task task(Object future) throws IllegalAccessException {
    Task task = knownTask(future);
    if (task == null) {
      task = addTask(future, TaskNames.ofStranger(future));
      task.isQueued = true; // For all we know.
    }
    return task;
  }

  Task addTask(Object future, String family) throws IllegalAccessException {
    Task task = new Task();
    task.family = family;
    // Only the program's own getDelay could tell when any other kind is due.
    task.due = Long.MAX_VALUE >> 1;
    if (Fields.isTask(future)) {
      task.pool = poolOf(Fields.OWNER.get(future));
      task.due = dueTimeOf(future);
      task.period = Math.max(Fields.PERIOD.getLong(future), -Long.MAX_VALUE);
      task.order = Fields.SEQUENCE_NUMBER.getLong(future);
      task.isCancelled = Fields.STATE.getInt(future) >= TaskProbe.CANCELLED;
    }
    task.name = numbered(family);
    tasks.add(future, task);
    return task;
  }

  void addWrapper(Object wrapper, Task task) {
    if (tasks.get(wrapper) == null) {
      tasks.add(wrapper, task);
    }
  }

  long dueTimeOf(Object future) throws IllegalAccessException {
    return Fields.TIME.getLong(future) - origin;
  }

  /** As in a scenario, the second task called job is job@2. */
  private String numbered(String family) {
    int[] uses = usesOfName.get(family);
    if (uses != null) {
      return family + "@" + ++uses[0];
    }
    if (usesOfName.size() < MOST_NAMES) {
      usesOfName.put(family, new int[] {1});
    }
    return family;
  }

  // ---- Numbers. Each is 0 for null, and may be 0 while lines are dropped.

  int numberOf(Pool pool) {
    if (isUntold(pool) && tell(pool, line("pool", pool, poolCount)
        .with("capacity", pool.capacity)
        .with("run-state", pool.runStateWord()))) {
      pool.number = ++poolCount;
    }
    return pool == null ? 0 : pool.number;
  }

  int numberOf(Actor actor) {
    if (isUntold(actor) && tell(actor, line("thread", actor, actorCount))) {
      actor.number = ++actorCount;
    }
    return actor == null ? 0 : actor.number;
  }

  int numberOf(Task task) {
    if (isUntold(task) && tell(task, line("task", task, taskCount)
        .with("period", task.period).with("due", task.due)
        .with("order", task.order).with("cancelled", task.isCancelled))) {
      task.number = ++taskCount;
    }
    return task == null ? 0 : task.number;
  }

  int numberOf(Site site) {
    if (site.place == 0 && line.begin(now, "place")
        .with("place", placeCount + 1).with("line", site.line).text(site.file)
        .text(site.method.substring(site.method.indexOf('.') + 1))
        .text(site.method).text(JAVA_VERSION).send()) {
      site.place = ++placeCount;
    }
    return site.place;
  }

  private boolean isUntold(Told thing) {
    return thing != null && thing.toldAfter != gaps;
  }

  private EventLine line(String kind, Told thing, int count) {
    return line.begin(now, kind)
        .with(kind, thing.number == 0 ? count + 1 : thing.number);
  }

  /** Returns whether the line has introduced it. A name is sent only once. */
  private boolean tell(Told thing, EventLine made) {
    if (!made.text("".equals(thing.name) ? null : thing.name).send()) {
      return false;
    }
    thing.name = null;
    thing.toldAfter = gaps;
    return thing.number == 0;
  }
}
