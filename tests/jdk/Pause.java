import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Stops this whole JVM for a while, by signals from a child process. */
final class Pause {
  /** It outlives a Ctrl-C, so that the JVM is never left stopped. */
  private static final String SCRIPT = "trap '' HUP INT TERM; "
      + "while read -r seconds; do "
      + "kill -STOP $PPID; sleep $seconds; kill -CONT $PPID; echo; done";
  private static final ReadWriteLock USERS = new ReentrantReadWriteLock();

  private static Process child;

  private Pause() {
  }

  /** A scenario that pauses must not run beside any other. */
  static Lock lockFor(Scenario scenario) {
    return scenario.uses("pause") ? USERS.writeLock() : USERS.readLock();
  }

  /** Starting the child is slow, but it happens in the rehearsal. */
  static void stopFor(long nanos) {
    try {
      if (child == null) {
        ProcessBuilder command = new ProcessBuilder("sh", "-c", SCRIPT);
        command.environment().remove("LD_PRELOAD");
        child = command.start();
      }
      new PrintStream(child.getOutputStream(), true)
          .println(BigDecimal.valueOf(nanos, 9).toPlainString());
      child.getInputStream().read();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
