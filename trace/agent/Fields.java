package stpe.agent;

import static stpe.agent.JdkAccess.field;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collection;

/**
 * The private fields that the probe reads. It never asks an object, since any
 * getter may be overridden by the program.
 */
final class Fields {
  static final String PACKAGE = "java.util.concurrent.";
  static final String POOL = PACKAGE + "ThreadPoolExecutor";
  static final String EXECUTOR = PACKAGE + "ScheduledThreadPoolExecutor";
  static final String QUEUE = EXECUTOR + "$DelayedWorkQueue";
  static final String TASK = EXECUTOR + "$ScheduledFutureTask";
  static final String FUTURE = PACKAGE + "FutureTask";
  static final String ADAPTER = PACKAGE + "Executors$RunnableAdapter";

  static final Field WORK_QUEUE = field(POOL, "workQueue");
  static final Field CORE_SIZE = field(POOL, "corePoolSize");
  static final Field MAXIMUM_SIZE = field(POOL, "maximumPoolSize");

  static final Field ARRAY = field(QUEUE, "queue");
  static final Field SIZE = field(QUEUE, "size");
  static final Field LEADER = field(QUEUE, "leader");
  static final Field AVAILABLE = field(QUEUE, "available");

  static final Field TIME = field(TASK, "time");
  static final Field PERIOD = field(TASK, "period");
  static final Field SEQUENCE_NUMBER = field(TASK, "sequenceNumber");
  static final Field OWNER = field(TASK, "this$0");
  static final Field STATE = field(FUTURE, "state");
  static final Field CALLABLE = field(FUTURE, "callable");
  static final Field ADAPTED = field(ADAPTER, "task");

  private static final Method WAITING_THREADS = JdkAccess.method(
      PACKAGE + "locks.AbstractQueuedSynchronizer$ConditionObject",
      "getWaitingThreads");

  private Fields() {
  }

  /** The longest waiting first. Holds the condition's lock. */
  static Collection<?> threadsWaitingOn(Object condition)
      throws ReflectiveOperationException {
    return (Collection<?>) WAITING_THREADS.invoke(condition);
  }

  static Object[] arrayOf(Object queue) throws IllegalAccessException {
    return (Object[]) ARRAY.get(queue);
  }

  static boolean isTask(Object object) {
    return object.getClass() == TIME.getDeclaringClass();
  }
}
