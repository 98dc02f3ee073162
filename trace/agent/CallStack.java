package stpe.agent;

import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Searches the calling thread's stack from the top. getStackTrace would spell
 * out every frame, and a framework's stack is deep.
 */
final class CallStack {
  private static final String WALKER = "java.lang.StackWalker";
  private static final String THROWABLE = "java.lang.Throwable";
  /**
   * Never the program's, so they are skipped: firstFrame, two of TaskNames, the
   * recorder, the listener, and the executor's method that has the hook.
   */
  private static final int OWN_FRAMES = 6;
  /** The walker's first batch. Each frame costs, and a second batch more. */
  private static final int LIKELY_DEPTH = OWN_FRAMES + 4;

  // JDK 8 has only the first two, and later ones only the rest.
  private static Method depthOf;
  private static Method frameAt;
  private static Object walker;
  private static Method walk;
  private static Method spellOut;

  static {
    if (JdkAccess.HAS_MODULES) {
      walker = call(
          JdkAccess.method(WALKER, "getInstance", Set.class, int.class), null,
          Collections.emptySet(), LIKELY_DEPTH);
      walk = JdkAccess.method(WALKER, "walk", Function.class);
      spellOut =
          JdkAccess.method(WALKER + "$StackFrame", "toStackTraceElement");
    } else {
      depthOf = JdkAccess.method(THROWABLE, "getStackTraceDepth");
      frameAt = JdkAccess.method(THROWABLE, "getStackTraceElement", int.class);
    }
  }

  private CallStack() {
  }

  /** Null if there is none. */
  static StackTraceElement firstFrame(Predicate<StackTraceElement> isWanted) {
    if (walker != null) {
      Function<Stream<?>, StackTraceElement> search = stack -> stack
          .skip(OWN_FRAMES)
          .map(frame -> (StackTraceElement) call(spellOut, frame))
          .filter(isWanted).findFirst().orElse(null);
      return (StackTraceElement) call(walk, walker, search);
    }
    Throwable stack = new Throwable();
    int depth = (Integer) call(depthOf, stack);
    for (int i = OWN_FRAMES; i < depth; i++) {
      StackTraceElement frame = (StackTraceElement) call(frameAt, stack, i);
      if (isWanted.test(frame)) {
        return frame;
      }
    }
    return null;
  }

  private static Object call(Method method, Object target, Object... values) {
    try {
      return method.invoke(target, values);
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException(failure);
    }
  }
}
