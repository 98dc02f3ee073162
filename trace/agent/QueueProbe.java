package stpe.agent;

import java.util.Collection;
import stpe.agent.Known.Actor;
import stpe.agent.Known.Pool;
import stpe.agent.Known.Task;

/** Follows a DelayedWorkQueue: its heap, its leader, its waits and signals. */
final class QueueProbe {
  /** A figure shows the heap's top five levels. */
  private static final int VISIBLE_SLOTS = 31;

  private final Probe probe;
  private final Known known;

  QueueProbe(Probe probe) {
    this.probe = probe;
    known = probe.known;
  }

  /** Holds the queue's lock. */
  void hear(Object queue, Object first, Object second, long number)
      throws ReflectiveOperationException {
    Hook hook = probe.site.hook;
    // An interrupt throws past the hook that follows a wait.
    probe.wake(hook != Hook.WAKE);
    if (probe.pool.shownAfter != known.gaps && !join(hook, queue)) {
      return;
    }
    if (hook.compareTo(Hook.LEADER) < 0) {
      move(hook, queue, first, second, (int) number);
      return;
    }
    checkLeader(queue);
    if (hook == Hook.AWAIT) {
      probe.sleep(probe.event("await"));
    } else if (hook == Hook.AWAIT_NANOS) {
      awaitNanos(queue, number);
    } else if (hook == Hook.NEW_HEAD || hook == Hook.HAND_OVER) {
      signal(first, hook == Hook.NEW_HEAD ? "new-head" : "hand-over");
    }
  }

  // ---- The heap

  private void move(Hook hook, Object queue, Object task, Object key, int slot)
      throws IllegalAccessException {
    Pool pool = probe.pool;
    Object[] array = Fields.arrayOf(queue);
    int size = Fields.SIZE.getInt(queue);
    if (hook == Hook.PLACE_UP) {
      placeUp(array, task, key, slot);
    } else if (hook == Hook.PLACE_DOWN) {
      placeDown(array, size, task, key, slot);
    } else if (hook == Hook.INSERT) {
      put("insert", task, size - 1, size);
    } else if (hook == Hook.FILL_HOLE) {
      put("fill-hole", task, slot, size);
    } else if (hook == Hook.TAKE_HEAD) {
      takeOut("take", task, 0, size);
    } else if (hook == Hook.REMOVE && slot >= 0) {
      takeOut("remove", array[slot], slot, size);
    } else if (hook == Hook.GROW) {
      pool.capacity = array.length;
      probe.event("grow").with("capacity", array.length).send();
    } else if (hook == Hook.CLEAR) {
      probe.event("clear").with("count", pool.size).send();
      pool.size = 0;
    }
  }

  private void put(String kind, Object task, int slot, int size)
      throws IllegalAccessException {
    Task facts = known.task(task);
    facts.isQueued = true;
    probe.pool.size = size;
    probe.event(kind, facts).with("to", slot).with("size", size).send();
  }

  private void takeOut(String kind, Object task, int slot, int size)
      throws IllegalAccessException {
    Task facts = known.task(task);
    facts.isQueued = false;
    known.releaseIfFinished(task, facts);
    probe.event(kind, facts).with("from", slot).send();
    if (slot == size - 1) { // No hole is left to fill.
      probe.pool.size = slot;
      probe.fact("size").with("size", slot).send();
    }
  }

  /** A sift has put `placed` in `slot`: a task that makes way, or its key. */
  private void placeUp(Object[] array, Object placed, Object key, int slot)
      throws IllegalAccessException {
    int parent = (slot - 1) / 2;
    if (placed != key) {
      sift("sift-up", key, slot, parent, placed);
    } else {
      sift("end-up", key, parent, slot, slot == 0 ? null : array[parent]);
    }
  }

  /** A child that has moved up is still in its old slot too. */
  private void placeDown(Object[] array, int size, Object placed, Object key,
      int slot) throws IllegalAccessException {
    int left = 2 * slot + 1;
    if (placed != key) {
      sift("sift-down", key, slot, array[left] == placed ? left : left + 1,
          placed);
    } else if (slot >= size / 2) {
      sift("end-down", key, 0, slot, null);
    } else {
      int child = left + 1 < size && isBefore(array[left + 1], array[left])
          ? left + 1 : left;
      sift("end-down", key, child, slot, array[child]);
    }
  }

  private boolean isBefore(Object one, Object other)
      throws IllegalAccessException {
    Task a = known.task(one);
    Task b = known.task(other);
    return a.due == b.due ? a.order < b.order : a.due - b.due < 0;
  }

  private void sift(String kind, Object key, int from, int to, Object other)
      throws IllegalAccessException {
    probe.event(kind, known.task(key))
        .with("other-task", numberOfTask(other)).with("from", from)
        .with("to", to).send();
  }

  private int numberOfTask(Object task) throws IllegalAccessException {
    return task == null ? 0 : known.numberOf(known.task(task));
  }

  // ---- Waiting

  private void checkLeader(Object queue) throws IllegalAccessException {
    Actor leader = known.actor(Fields.LEADER.get(queue));
    Actor old = probe.pool.leader;
    if (leader != old) {
      probe.pool.leader = leader;
      boolean resigns = leader == null && old == probe.actor;
      probe.eventWith("leader", leader)
          .with("cause", resigns ? old.wokenBy : null).send();
    }
  }

  /** The leader worked out its delay a moment ago, from the head's time. */
  private void awaitNanos(Object queue, long nanos)
      throws IllegalAccessException {
    long left = probe.pool.leader != probe.actor ? nanos
        : known.task(Fields.arrayOf(queue)[0]).due - known.now;
    probe.sleep(probe.event("await").with("timed", 1).with("until",
        known.now + Math.min(left, Long.MAX_VALUE - known.now)));
  }

  private void signal(Object condition, String cause)
      throws ReflectiveOperationException {
    Collection<?> waiting = Fields.threadsWaitingOn(condition);
    Actor first =
        waiting.isEmpty() ? null : known.actor(waiting.iterator().next());
    if (first != null) {
      first.wasSignalled = true;
    }
    probe.eventWith("signal", first).with("cause", cause).send();
  }

  // ---- Catching up

  /**
   * Shows a queue that is older than the agent, or whose moves were dropped.
   * Returns false if that must wait for a sift to end.
   */
  private boolean join(Hook hook, Object queue)
      throws ReflectiveOperationException {
    if (hook.isAmidSift()) {
      return false;
    }
    Pool pool = probe.pool;
    Object[] array = Fields.arrayOf(queue);
    pool.shownAfter = known.gaps;
    pool.capacity = array.length;
    pool.size = Fields.SIZE.getInt(queue) - (hook == Hook.INSERT ? 1 : 0);
    pool.leader = known.actor(Fields.LEADER.get(queue));
    probe.fact("size").with("size", pool.size).with("capacity", pool.capacity)
        .send();
    for (int k = 0; k < Math.min(pool.size, VISIBLE_SLOTS); k++) {
      probe.fact("slot").with("task", numberOfTask(array[k])).with("to", k)
          .send();
    }
    for (Object thread : Fields.threadsWaitingOn(Fields.AVAILABLE.get(queue))) {
      Actor waiter = known.actor(thread);
      boolean leads = waiter == pool.leader && pool.size > 0;
      probe.fact("found-waiting").with("thread", known.numberOf(waiter))
          .with("timed", leads)
          .with("until", leads ? known.task(array[0]).due : 0).send();
    }
    probe.eventWith("join", pool.leader).send();
    return true;
  }
}
