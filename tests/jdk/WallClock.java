import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Moves the wall clock of this JVM alone. The library in wall_clock.c adds an
 * offset to each reading, and takes it from a file that both sides map.
 */
final class WallClock {
  private static final ByteBuffer OFFSET = mapOffset();
  private static final ReadWriteLock USERS = new ReentrantReadWriteLock();

  private WallClock() {
  }

  private static ByteBuffer mapOffset() {
    String path = System.getenv("STPE_CLOCK_OFFSET");
    try (RandomAccessFile file = new RandomAccessFile(path, "rw")) {
      return file.getChannel()
          .map(FileChannel.MapMode.READ_WRITE, 0, Long.BYTES)
          .order(ByteOrder.nativeOrder());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** A scenario that moves the clock must not run beside any other timer. */
  static Lock lockFor(Scenario scenario) {
    if (scenario.uses("clock")) {
      return USERS.writeLock();
    }
    return scenario.runsOn("timer") ? USERS.readLock() : new ReentrantLock();
  }

  static void jump(long nanos) {
    OFFSET.putLong(0, OFFSET.getLong(0) + nanos / Grid.MILLISECOND);
  }

  /** Undoes every jump so far, and checks that the library is in place. */
  static void reset() {
    OFFSET.putLong(0, 0);
    long before = System.currentTimeMillis();
    jump(-3600 * Grid.SECOND);
    boolean moved = System.currentTimeMillis() < before;
    OFFSET.putLong(0, 0);
    if (!moved) {
      throw new Refusal(Messages.say("jdk.fixed-clock"));
    }
  }
}
