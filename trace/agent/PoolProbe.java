package stpe.agent;

import stpe.agent.Known.Actor;
import stpe.agent.Known.Pool;

/** Follows a pool from its beginning to its end, and its workers. */
final class PoolProbe {
  private static final int TIDYING = 3;
  private static final int TERMINATED = 4;

  private final Probe probe;
  private final Known known;

  PoolProbe(Probe probe) {
    this.probe = probe;
    known = probe.known;
  }

  void hear(Object executor, Object first, long number, long otherNumber)
      throws ReflectiveOperationException {
    Hook hook = probe.site.hook;
    if (hook == Hook.NEW_POOL) {
      probe.pool.shownAfter = known.gaps;
    }
    if (hook.compareTo(Hook.ADD_WORKER) < 0) {
      probe.event("sizes").with("core", Fields.CORE_SIZE.getInt(executor))
          .with("size", Fields.MAXIMUM_SIZE.getInt(executor)).send();
    } else if (hook.compareTo(Hook.SHUTDOWN) < 0) {
      worker(hook, (Thread) first, number != 0);
    } else if (hook.compareTo(Hook.AWAIT_TERMINATION) < 0) {
      advance(hook, first, number != 0, Known.runStateIn(otherNumber));
    } else if (hook == Hook.AWAIT_TERMINATION) {
      probe.sleep(probe.within(number, probe.event("await-termination")));
    } else {
      probe.wake(hook == Hook.AWAIT_INTERRUPTED);
      if (hook == Hook.AWAIT_END && number == 0) {
        probe.event("give-up").send();
      }
    }
  }

  // ---- Workers

  private void worker(Hook hook, Thread added, boolean flag) {
    if (hook == Hook.ADD_WORKER) {
      namePool(added);
      probe.eventWith("add-worker", known.actor(added)).with("core", flag)
          .with("daemon", added.isDaemon()).send();
    } else if (hook == Hook.WORKER_BEGIN) {
      probe.actor.worksFor = probe.pool;
      // What the factory wrapped round the worker may have renamed it.
      probe.actor.name = Thread.currentThread().getName();
      probe.actor.changed();
      probe.event("worker-begin").send();
    } else if (hook == Hook.WORKER_FAILED) {
      probe.event("worker-failed").send();
    } else if (hook == Hook.NO_MORE_WORK) {
      probe.event("no-more-work").send();
    } else if (hook == Hook.WORKER_EXIT) {
      probe.actor.worksFor = null;
      probe.event("worker-exit").send();
    } else if (flag) {
      probe.event("not-needed").send();
    }
  }

  /** Java gives a pool no name, but logs know it by its threads' prefix. */
  private void namePool(Thread worker) {
    Pool pool = probe.pool;
    if (pool.isNamedByWorker) {
      return;
    }
    String name = worker.getName();
    int end = name.length();
    while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
      end--;
    }
    while (end > 0 && "-_#. ".indexOf(name.charAt(end - 1)) >= 0) {
      end--;
    }
    end -= name.startsWith("-thread", end - 7) ? 7 : 0;
    pool.name = name.substring(0, end);
    pool.isNamedByWorker = true;
    pool.changed();
  }

  /** Any pool's workers come here, so the thread must tell whose it is. */
  void interruptWorker(Object thread) {
    Actor worker = known.knownActor(thread);
    if (worker != null && worker.worksFor != null) {
      probe.pool = worker.worksFor;
      probe.actor = known.actor(Thread.currentThread());
      probe.eventWith("interrupt", worker).with("cause", "pool").send();
    }
  }

  // ---- The end

  private void advance(Hook hook, Object termination, boolean worked,
      int target) throws ReflectiveOperationException {
    if (hook == Hook.SHUTDOWN && !worked) {
      return;
    }
    Pool pool = probe.pool;
    known.numberOf(pool); // Any news of it is of the old state.
    pool.runState = hook == Hook.SHUTDOWN ? target
        : hook == Hook.TIDYING ? TIDYING : TERMINATED;
    if (hook == Hook.SHUTDOWN) {
      probe.event("shutdown").with("run-state", pool.runStateWord()).send();
    }
    probe.event("run-state").with("run-state", pool.runStateWord()).send();
    if (hook == Hook.TERMINATED) {
      for (Object thread : Fields.threadsWaitingOn(termination)) {
        Actor waiter = known.actor(thread);
        waiter.wasSignalled = true;
        probe.eventWith("signal-termination", waiter).send();
      }
    }
  }
}
