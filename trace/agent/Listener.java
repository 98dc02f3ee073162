package stpe.agent;

/**
 * What the JDK's classes call at each hook. They can see only the boot loader,
 * so this one class is defined there.
 */
public abstract class Listener {
  private static volatile Listener current;

  /** For the recorder, which is in another loader. */
  protected Listener() {
  }

  /** From now on, the hooks come here. */
  protected final void listen() {
    current = this;
  }

  /** Hook says what the two objects and the two numbers are. */
  public static void hook(int site, Object self, Object first, Object second,
      long number, long otherNumber) {
    Listener listener = current;
    if (listener != null) {
      try {
        listener.hear(site, self, first, second, number, otherNumber);
      } catch (Throwable thrown) {
        // No call here: the stack or the heap may have run out.
        listener.failure = thrown;
      }
    }
  }

  /** Once a hook has failed, what we know of the pools may be wrong. */
  protected volatile Throwable failure;

  protected abstract void hear(int site, Object self, Object first,
      Object second, long number, long otherNumber) throws Exception;
}
