package stpe.agent;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Puts the hooks of all threads in one order, and keeps the recording within
 * its limits. Its monitor is the last lock that any thread takes: under it
 * there is no I/O, no wait, and none of the program's code.
 */
final class Recorder extends Listener implements Runnable {
  /** So that a file cut short shows how long a quiet program had been stuck. */
  private static final long LONGEST_SILENCE = 1_000_000_000;

  private final long origin = System.nanoTime();
  private final int megabytes;
  private final TaskNames names = new TaskNames();
  private final AtomicLong hooksAfterStop = new AtomicLong();
  private EventWriter writer;

  // The monitor guards these.
  private final EventBuffer buffer;
  private final EventLine line;
  private long now;
  private boolean writerWasCalled;
  /** Null once we have stopped, which frees all that it knew. */
  private volatile Probe probe;

  private Recorder(int megabytes) {
    this.megabytes = megabytes;
    buffer = new EventBuffer(megabytes * 1_000_000L);
    line = new EventLine(buffer);
    probe = new Probe(buffer, origin);
    line.begin(0, "real-time").send();
  }

  static void start(File file, int megabytes)
      throws IOException, ReflectiveOperationException {
    Recorder recorder = new Recorder(megabytes);
    JdkAccess.runLastAtExit(recorder);
    recorder.writer = new EventWriter(recorder, EventFile.create(file));
    recorder.writer.start();
    recorder.listen();
  }

  /** At the JVM's exit. */
  @Override
  public void run() {
    if (writer != null) {
      writer.finish();
    }
  }

  @Override
  protected void hear(int index, Object self, Object first, Object second,
      long number, long otherNumber) throws ReflectiveOperationException {
    Site site = Site.at(index);
    if (!isOurs(site.hook, self)
        || site.hook == Hook.DECORATE && first == second) {
      return;
    }
    if (probe == null || failure != null) {
      hooksAfterStop.incrementAndGet();
      return;
    }
    // Naming may walk the stack, which is too slow for under the monitor.
    Object other = site.hook == Hook.NEW_TASK
        ? names.nameOf(second, self, Fields.PERIOD.getLong(first) != 0)
        : second;
    synchronized (this) {
      if (probe != null && failure == null) {
        if (!site.hook.sharesTime()) {
          now = Math.max(now, System.nanoTime() - origin);
        }
        probe.hear(now, site, self, first, other, number, otherNumber);
        checkLimits();
      }
    }
  }

  /** Every other pool and future runs the same code, and is let go at once. */
  private static boolean isOurs(Hook hook, Object self) {
    if (self instanceof ThreadPoolExecutor) {
      return self instanceof ScheduledThreadPoolExecutor;
    }
    return hook.isInQueue() || hook == Hook.INTERRUPT_WORKER
        || self instanceof RunnableScheduledFuture;
  }

  private void checkLimits() {
    if (buffer.isFileFull) {
      stopWith("agent.full", megabytes);
    } else if (probe.known.areTooMany()) {
      stopWith("agent.too-many", "");
    } else if (!writerWasCalled && buffer.isFilling()) {
      writerWasCalled = true;
      LockSupport.unpark(writer);
    }
  }

  /** The recording's clock stops too, lest a run seem never to end. */
  private void stopWith(String key, Object value) {
    probe = null;
    buffer.add(line.begin(now, "note").with("topic", "recording").text("")
        .text(key).text("value").text(value.toString()).end());
  }

  synchronized void stop() {
    probe = null;
  }

  /** For the writer, which hands back the blocks that it took before. */
  synchronized List<ByteBuffer> takeLines(boolean isLast,
      List<ByteBuffer> written) {
    if (probe != null && failure != null) {
      stopWith("agent.failed", failure.getClass().getName());
    }
    long time = probe == null ? now : Math.max(now, System.nanoTime() - origin);
    if (buffer.dropped > 0 && probe != null) {
      tellOfDropped();
      probe.known.gaps++;
    }
    if (isLast) {
      probe = null;
      buffer.dropped += hooksAfterStop.get();
      tellOfDropped();
      buffer.add(line.begin(time, "end").end());
    } else if (buffer.isEmpty() && time - now >= LONGEST_SILENCE) {
      now = time;
      line.begin(now, "real-time").send();
      checkLimits();
    }
    writerWasCalled = false;
    return buffer.takeAll(written);
  }

  private void tellOfDropped() {
    if (buffer.dropped > 0) {
      buffer.add(
          line.begin(now, "dropped").with("count", buffer.dropped).end());
      buffer.dropped = 0;
    }
  }
}
