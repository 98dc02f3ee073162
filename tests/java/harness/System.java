package harness;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;

/**
 * Imported in place of java.lang.System, so that many a Scenario.java can share
 * a JVM. Each has a class loader, and so an output, of its own.
 */
public final class System {
  private static final ByteArrayOutputStream BYTES =
      new ByteArrayOutputStream();
  public static PrintStream out = inUtf8();
  /** All that was printed before `exit`, or null. */
  public static volatile byte[] printed;

  private System() {
  }

  private static PrintStream inUtf8() {
    try {
      return new PrintStream(BYTES, true, "UTF-8");
    } catch (UnsupportedEncodingException impossible) {
      throw new AssertionError(impossible);
    }
  }

  public static void exit(int status) {
    synchronized (out) {
      printed = BYTES.toByteArray();
    }
  }

  public static long nanoTime() {
    return java.lang.System.nanoTime();
  }

  public static long currentTimeMillis() {
    return java.lang.System.currentTimeMillis();
  }

  public static String getProperty(String name) {
    return java.lang.System.getProperty(name);
  }
}
