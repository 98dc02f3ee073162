package stpe.agent;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Names a task so that its author knows it: by its class, or else by the line
 * that submitted it. It runs on the submitting thread, with no lock of ours.
 */
final class TaskNames {
  static final class Name {
    final String text;
    /** The program has no class or line here. A task's next run may be so. */
    final boolean isVague;

    Name(String text, boolean isVague) {
      this.text = text;
      this.isVague = isVague;
    }
  }

  /** What is worked out once for each class of task. */
  private static final class Kind {
    /** By its class alone. */
    Name name;
    boolean isLambda;
    /** A lambda, an anonymous class, or a framework's. */
    boolean needsLine;
    /** Of a class of Spring's: the task or the method that it calls. */
    Field wrapped;
    volatile Name lastLine;
  }

  private static final String SPRING = "org.springframework.";
  private static final String[] FRAMEWORKS = {
    "java.", "javax.", "jakarta.", "jdk.", "sun.", "com.sun.", "stpe.agent.",
    "kotlin.", "kotlinx.", "scala.", "groovy.", "clojure.", SPRING,
    "com.google.common.", "com.alibaba.ttl.", "cn.hutool.", "io.micrometer.",
    "io.opentelemetry.", "io.netty.", "io.reactivex.", "reactor.", "rx.",
    "com.codahale.metrics.", "org.apache.commons.", "org.apache.tomcat.",
  };
  private static final List<String> SUBMITTING = Arrays.asList("schedule",
      "scheduleAtFixedRate", "scheduleWithFixedDelay", "execute", "submit");
  private static final int MOST_WRAPPERS = 8;
  /** A walk costs more than all the rest, so a flood of tasks gets few. */
  private static final long NANOS_BETWEEN_WALKS = 1_000_000;
  private static final long WALKS_IN_A_BURST = 2000;

  private static final ClassValue<Kind> KINDS = new ClassValue<Kind>() {
    @Override
    protected Kind computeValue(Class<?> type) {
      return kindOf(type);
    }
  };

  private final AtomicLong nextWalk = new AtomicLong(
      System.nanoTime() - WALKS_IN_A_BURST * NANOS_BETWEEN_WALKS);

  TaskNames() {
    submittingLine(Object.class); // Loads the classes that a walk needs.
  }

  Name nameOf(Object task, Object executor, boolean isPeriodic)
      throws IllegalAccessException {
    Object body = unadapted(task);
    Kind kind = KINDS.get(body.getClass());
    if (!kind.needsLine && !isNestedIn(body.getClass(), executor.getClass())) {
      return kind.name;
    }
    Method scheduled = methodCalledBy(body);
    if (scheduled != null) {
      return new Name(withoutPackage(scheduled.getDeclaringClass().getName())
          + "." + scheduled.getName(), false);
    }
    boolean isNewLambda = kind.isLambda && kind.lastLine == null;
    if (isPeriodic || isNewLambda || mayWalk()) {
      String line = submittingLine(executor.getClass());
      Name name = line == null ? new Name(kind.name.text, !kind.isLambda)
          : new Name(line, false);
      kind.lastLine = name;
      return name;
    }
    // Unlike a wrapper, a lambda is nearly always submitted at one line.
    return kind.isLambda ? kind.lastLine : kind.name;
  }

  /** For a task whose submission we missed. */
  static String ofStranger(Object future) throws IllegalAccessException {
    Object body = Fields.isTask(future) ? Fields.CALLABLE.get(future) : null;
    return shortName(unadapted(body == null ? future : body).getClass());
  }

  private static Object unadapted(Object task) throws IllegalAccessException {
    return task.getClass() == Fields.ADAPTED.getDeclaringClass()
        ? Fields.ADAPTED.get(task) : task;
  }

  // ---- Classes

  private static Kind kindOf(Class<?> type) {
    String name = type.getName();
    Kind kind = new Kind();
    kind.name = new Name(shortName(type), false);
    kind.isLambda = name.contains("$$Lambda") || name.matches(".*\\$[0-9]+");
    kind.needsLine = kind.isLambda || isFramework(name);
    kind.wrapped = wrappedBy(type);
    return kind;
  }

  /** What follows $$ is made up anew in each run. */
  private static String shortName(Class<?> type) {
    String name = withoutPackage(type.getName());
    int madeUp = name.indexOf("$$");
    return madeUp > 0 ? name.substring(0, madeUp) : name;
  }

  private static String withoutPackage(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static boolean isFramework(String className) {
    for (String prefix : FRAMEWORKS) {
      if (className.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  /** A subclass of the executor may wrap every task in a class of its own. */
  private static boolean isNestedIn(Class<?> type, Class<?> executor) {
    String outer = executor.getName();
    return type.getName().startsWith(outer)
        && type.getName().startsWith("$", outer.length());
  }

  // ---- Spring. One line starts all of its @Scheduled methods.

  private static Field wrappedBy(Class<?> type) {
    try {
      for (Class<?> each = type; each.getName().startsWith(SPRING);
          each = each.getSuperclass()) {
        for (Field field : each.getDeclaredFields()) {
          if (field.getType() == Runnable.class
              || field.getType() == Method.class) {
            field.setAccessible(true);
            return field;
          }
        }
      }
      return null;
    } catch (RuntimeException | LinkageError closed) {
      return null; // Its line will do.
    }
  }

  private static Method methodCalledBy(Object task)
      throws IllegalAccessException {
    Object inner = task;
    for (int i = 0; i < MOST_WRAPPERS && inner instanceof Runnable; i++) {
      Field wrapped = KINDS.get(inner.getClass()).wrapped;
      inner = wrapped == null ? null : wrapped.get(inner);
    }
    return inner instanceof Method ? (Method) inner : null;
  }

  // ---- Lines

  private boolean mayWalk() {
    long now = System.nanoTime();
    long next = nextWalk.get();
    long credit = Math.min(now - next, WALKS_IN_A_BURST * NANOS_BETWEEN_WALKS);
    if (credit < 0) {
      return false;
    }
    // A thread that loses the race walks for free.
    nextWalk.compareAndSet(next, now - credit + NANOS_BETWEEN_WALKS);
    return true;
  }

  /** The program's nearest line, or null. */
  private static String submittingLine(Class<?> executor) {
    StackTraceElement frame = CallStack.firstFrame(each ->
        each.getClassName().equals(Fields.POOL)
        || !isFramework(each.getClassName()) && !isOverride(each, executor));
    // Beyond a worker's loop there is only what started it.
    if (frame == null || frame.getClassName().equals(Fields.POOL)) {
      return null;
    }
    return frame.getFileName() == null || frame.getLineNumber() < 0
        ? withoutPackage(frame.getClassName()) + "." + frame.getMethodName()
        : frame.getFileName() + ":" + frame.getLineNumber();
  }

  private static boolean isOverride(StackTraceElement frame,
      Class<?> executor) {
    for (Class<?> each = executor; each != null; each = each.getSuperclass()) {
      if (each.getName().equals(frame.getClassName())) {
        return SUBMITTING.contains(frame.getMethodName());
      }
    }
    return false;
  }
}
