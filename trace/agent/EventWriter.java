package stpe.agent;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The agent's one thread, which does all of its I/O. */
final class EventWriter extends Thread {
  /** A kill loses what came in this long before it. */
  private static final long PAUSE_NANOS = 100_000_000;
  /** A disk that hangs may hold up the program's exit for so long. */
  private static final long LAST_WAIT_MILLIS = 5000;

  private final Recorder recorder;
  private final OutputStream out;
  private volatile boolean isExiting;

  EventWriter(Recorder recorder, OutputStream out) {
    super(topGroup(), "stpe-agent");
    this.recorder = recorder;
    this.out = out;
    setDaemon(true);
  }

  /** Among the JVM's own threads, where the program does not count it. */
  private static ThreadGroup topGroup() {
    ThreadGroup group = currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    return group;
  }

  @Override
  public void run() {
    try (OutputStream file = out) {
      List<ByteBuffer> blocks = Collections.emptyList();
      for (boolean isLast = false; !isLast;) {
        interrupted(); // Or the pause would end at once, every time.
        LockSupport.parkNanos(PAUSE_NANOS);
        isLast = isExiting;
        blocks = recorder.takeLines(isLast, blocks);
        for (ByteBuffer block : blocks) {
          file.write(block.array(), 0, block.position());
        }
      }
    } catch (IOException | RuntimeException | Error failure) {
      recorder.stop();
      Messages.say("agent.write-failed", "cause", failure);
    }
  }

  /** Returns when the file is whole. The JVM is about to halt. */
  void finish() {
    isExiting = true;
    LockSupport.unpark(this);
    interrupted();
    try {
      join(LAST_WAIT_MILLIS);
    } catch (InterruptedException again) {
      currentThread().interrupt();
    }
  }
}
