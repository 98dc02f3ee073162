package stpe.agent;

import java.util.concurrent.ThreadPoolExecutor;
import stpe.agent.Known.Actor;
import stpe.agent.Known.Task;

/** Follows a task: its submission, its runs, its future, and cancels. */
final class TaskProbe {
  // FutureTask's states.
  static final int CANCELLED = 4;
  private static final int COMPLETING = 1;
  private static final int EXCEPTIONAL = 3;

  private final Probe probe;
  private final Known known;

  TaskProbe(Probe probe) {
    this.probe = probe;
    known = probe.known;
  }

  void hear(Object self, Object first, Object second, long number,
      long otherNumber) throws IllegalAccessException {
    Hook hook = probe.site.hook;
    if (hook == Hook.NEW_TASK) {
      schedule(first, (TaskNames.Name) second);
      return;
    }
    Object future = self instanceof ThreadPoolExecutor ? first : self;
    Task task = taskOf(hook, future);
    if (task == null || task.pool == null) {
      return;
    }
    probe.pool = task.pool;
    if (hook.compareTo(Hook.RUN) < 0) {
      submission(hook, task, second);
    } else if (hook.compareTo(Hook.SET) < 0) {
      run(hook, task, future, first);
    } else if (hook.compareTo(Hook.GET_WAIT) < 0) {
      complete(hook, task, first, number != 0, otherNumber != 0);
    } else {
      get(hook, task, future, number, otherNumber);
    }
    if (hook == Hook.RETIRE || hook == Hook.CANCEL_END) {
      known.releaseIfFinished(future, task);
    }
  }

  /** Null for another library's future, or one that finished long ago. */
  private Task taskOf(Hook hook, Object future) throws IllegalAccessException {
    if (hook == Hook.GET_END || hook == Hook.GET_INTERRUPTED) {
      Task awaited = probe.actor.awaits;
      probe.actor.awaits = null;
      return awaited;
    }
    Task task = known.knownTask(future);
    boolean isStranger = task == null && Fields.isTask(future)
        && Fields.STATE.getInt(future) <= COMPLETING;
    return isStranger ? known.task(future) : task;
  }

  // ---- The way in

  private void schedule(Object future, TaskNames.Name name)
      throws IllegalAccessException {
    Task parent = probe.actor.runs;
    Task task = known.addTask(future,
        name.isVague && parent != null ? parent.family : name.text);
    probe.pool = task.pool;
    probe.event("schedule", task).send();
  }

  private void submission(Hook hook, Task task, Object wrapper) {
    if (hook == Hook.REJECT) {
      probe.event("reject", task).send();
    } else if (hook != Hook.DECORATE) {
      // A shutdown comes here twice for each task, and for cancelled ones too.
      if (hook == Hook.CANNOT_RUN
          || probe.actor.drops != task && !task.isCancelled) {
        probe.event("cannot-run", task).send();
      }
      probe.actor.drops = task;
    } else if (wrapper != null) {
      known.addWrapper(wrapper, task);
      probe.event("decorate", task).send();
    }
  }

  // ---- Runs. A wrapper that is a FutureTask too repeats its task's hooks.

  private void run(Hook hook, Task task, Object future, Object thrown)
      throws IllegalAccessException {
    Actor actor = probe.actor;
    if (hook == Hook.RUN && task.runner == null) {
      task.runner = actor;
      task.outerRun = actor.runs;
      actor.runs = task;
      probe.event("run", task).with("due", task.due).send();
    } else if (hook == Hook.RUN_END && task.runner == actor) {
      actor.runs = task.outerRun;
      actor.hasRun = task;
      task.runner = null;
      task.outerRun = null;
      probe.event("run-end", task).with("failure", thrown != null)
          .text(thrown == null ? null : thrown.getClass().getName()).send();
    } else if (hook == Hook.RETIRE) {
      retire(task, future);
    } else if (hook == Hook.NEXT_RUN) {
      task.due = known.dueTimeOf(future);
      task.changed();
      probe.event("next-run", task).send();
    }
  }

  private void retire(Task task, Object future) throws IllegalAccessException {
    if (!Fields.isTask(future)) {
      return;
    }
    if (probe.actor.hasRun != task) {
      probe.event("skip", task)
          .with("cancelled", Fields.STATE.getInt(future) >= CANCELLED).send();
    }
    probe.actor.hasRun = null;
  }

  // ---- The future

  private void complete(Hook hook, Task task, Object runner, boolean worked,
      boolean interrupts) {
    Actor actor = probe.actor;
    if (hook == Hook.CANCEL_END) {
      endCancel(task, worked, interrupts);
    } else if (hook == Hook.INTERRUPT_RUNNER) {
      probe.eventWith("interrupt", known.actor(runner)).send();
    } else if (hook == Hook.AWAIT_CANCELLER) {
      if (actor.awaitsCancellerOf != task) { // It comes with each turn.
        probe.event("await-canceller", task).send();
      }
      actor.awaitsCancellerOf = task;
    } else if (worked && !task.isDone) {
      task.isDone = true;
      task.hasFailed = hook == Hook.SET_EXCEPTION;
      String state = hook == Hook.SET ? "normal"
          : hook == Hook.SET_EXCEPTION ? "exceptional"
          : cancelState(interrupts);
      if (hook == Hook.CANCEL && actor.drops != task) {
        probe.event("cancel", task).with("state", state).send();
      }
      probe.event("state", task).with("state", state).send();
      task.isCancelled = hook == Hook.CANCEL;
    }
  }

  private void endCancel(Task task, boolean worked, boolean interrupts) {
    String state = cancelState(interrupts);
    if (worked && interrupts) {
      probe.event("state", task).with("state", "interrupted").send();
    } else if (!worked && probe.actor.drops != task) {
      probe.event("cancel", task).with("state", state).send();
      probe.event("cancel-failed", task).with("state", state).send();
    }
    probe.actor.drops = null;
  }

  private static String cancelState(boolean interrupts) {
    return interrupts ? "interrupting" : "cancelled";
  }

  private void get(Hook hook, Task task, Object future, long number, long nanos)
      throws IllegalAccessException {
    if (hook == Hook.GET_WAIT) {
      probe.actor.awaits = task;
      probe.within(number != 0 ? nanos : Long.MAX_VALUE,
          probe.event("get-wait", task)).send();
    } else if (hook == Hook.GET_INTERRUPTED) {
      probe.event("get-end", task).with("cause", "interrupt").send();
    } else if (hook == Hook.GET_END && number > COMPLETING) {
      probe.event("get-end", task).with("cause", "done").send();
    } else if (hook == Hook.GET_END) {
      probe.event("get-end", task).with("cause", "timeout").send();
      probe.event("give-up", task).send();
    } else if (Fields.STATE.getInt(future) == EXCEPTIONAL) {
      probe.event("read-failure", task).send();
    }
  }
}
