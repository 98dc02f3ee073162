package stpe.agent;

import stpe.agent.Known.Actor;
import stpe.agent.Known.Pool;
import stpe.agent.Known.Task;

/**
 * Makes the events that trace/record/ makes of the C. It hands each hook to one
 * of three parts, and begins their lines. The recorder's lock is held.
 */
final class Probe {
  final Known known;

  // The hook in hand. The JDK's objects are passed along, and never kept.
  Site site;
  Actor actor;
  Pool pool;

  private final EventLine line;
  private final QueueProbe queues;
  private final TaskProbe tasks;
  private final PoolProbe pools;

  Probe(EventBuffer buffer, long origin) {
    known = new Known(buffer, origin);
    line = new EventLine(buffer);
    queues = new QueueProbe(this);
    tasks = new TaskProbe(this);
    pools = new PoolProbe(this);
  }

  void hear(long now, Site at, Object self, Object first, Object second,
      long number, long otherNumber) throws ReflectiveOperationException {
    known.now = now;
    site = at;
    if (site.hook == Hook.INTERRUPT_WORKER) {
      pools.interruptWorker(first);
      return;
    }
    actor = known.actor(Thread.currentThread());
    if (site.hook.isInQueue()) {
      pool = known.poolOfQueue(self);
      queues.hear(self, first, second, number);
    } else if (site.hook.isInPool()) {
      pool = known.poolOf(self);
      pools.hear(self, first, number, otherNumber);
    } else {
      tasks.hear(self, first, second, number, otherNumber);
    }
  }

  /** A line about the pool in hand, which no thread is said to cause. */
  EventLine fact(String kind) {
    int number = known.numberOf(pool);
    return line.begin(known.now, kind).with("pool", number);
  }

  /** What the calling thread does at the hook. `task` may be null. */
  EventLine event(String kind, Task task) {
    int poolNumber = known.numberOf(pool);
    int thread = known.numberOf(actor);
    int taskNumber = known.numberOf(task);
    // Spelling is most of the cost, and a site mostly says what it said last.
    if (!kind.equals(site.kind) || poolNumber != site.pool
        || thread != site.thread || site.place == 0) {
      site.kind = kind;
      site.pool = poolNumber;
      site.thread = thread;
      site.opening = fact(kind).with("thread", thread)
          .with("place", known.numberOf(site))
          .with("locked", site.hook.isInQueue()).opening();
    }
    return line.begin(known.now, site.opening).with("task", taskNumber);
  }

  EventLine event(String kind) {
    return event(kind, null);
  }

  EventLine eventWith(String kind, Actor other) {
    return event(kind).with("other-thread", known.numberOf(other));
  }

  /** Adds a deadline, unless it is centuries away. */
  EventLine within(long nanos, EventLine wait) {
    return nanos > Long.MAX_VALUE >> 1 ? wait
        : wait.with("timed", 1).with("until", known.now + Math.max(nanos, 0));
  }

  // ---- Conditions

  void sleep(EventLine wait) {
    actor.asleepAt = site;
    actor.wasSignalled = false;
    wait.send();
  }

  /** Does nothing unless the thread was asleep. It wakes where it slept. */
  void wake(boolean byInterrupt) {
    if (actor.asleepAt == null) {
      return;
    }
    Site hooked = site;
    site = actor.asleepAt;
    actor.asleepAt = null;
    actor.wokenBy =
        byInterrupt ? "interrupt" : actor.wasSignalled ? "signal" : "timeout";
    event("wake").with("cause", actor.wokenBy).send();
    site = hooked;
  }
}
