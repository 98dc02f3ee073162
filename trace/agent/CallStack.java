package stpe.agent;

import java.lang.reflect.Method;
import java.util.Iterator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Searches the calling thread's stack from the top. getStackTrace would spell
 * out every frame, and a framework's stack is deep.
 */
final class CallStack implements Function<Stream<?>, StackTraceElement> {
  private static final String WALKER = "java.lang.StackWalker";
  private static final String THROWABLE = "java.lang.Throwable";

  // JDK 8 has only the first two, and later ones only the rest.
  private static Method depthOf;
  private static Method frameAt;
  private static Object walker;
  private static Method walk;
  private static Method spellOut;

  static {
    if (JdkAccess.HAS_MODULES) {
      walker = call(JdkAccess.method(WALKER, "getInstance"), null);
      walk = JdkAccess.method(WALKER, "walk", Function.class);
      spellOut =
          JdkAccess.method(WALKER + "$StackFrame", "toStackTraceElement");
    } else {
      depthOf = JdkAccess.method(THROWABLE, "getStackTraceDepth");
      frameAt = JdkAccess.method(THROWABLE, "getStackTraceElement", int.class);
    }
  }

  private final Predicate<StackTraceElement> isWanted;

  private CallStack(Predicate<StackTraceElement> isWanted) {
    this.isWanted = isWanted;
  }

  /** Null if there is none. */
  static StackTraceElement firstFrame(Predicate<StackTraceElement> isWanted) {
    if (walker != null) {
      return (StackTraceElement) call(walk, walker, new CallStack(isWanted));
    }
    Throwable stack = new Throwable();
    int depth = (Integer) call(depthOf, stack);
    for (int i = 0; i < depth; i++) {
      StackTraceElement frame = (StackTraceElement) call(frameAt, stack, i);
      if (isWanted.test(frame)) {
        return frame;
      }
    }
    return null;
  }

  @Override
  public StackTraceElement apply(Stream<?> stack) {
    for (Iterator<?> frames = stack.iterator(); frames.hasNext();) {
      StackTraceElement frame =
          (StackTraceElement) call(spellOut, frames.next());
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
