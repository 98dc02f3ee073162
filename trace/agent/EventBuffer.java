package stpe.agent;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The lines that the writer has yet to take. When there is no room they are
 * dropped and counted: the program never waits. The recorder's lock guards it.
 */
final class EventBuffer {
  private static final int BLOCK_BYTES = 64 * 1024;
  /** The writer may hold as many again. */
  private static final long MOST_BLOCKS =
      Math.min(16 << 20, Runtime.getRuntime().maxMemory() / 32) / BLOCK_BYTES;
  /** Of the file's limit, this much is kept for its last lines. */
  private static final int LAST_BYTES = 1024;

  /** Lines lost since the last that was kept. */
  long dropped;
  boolean isFileFull;

  private List<ByteBuffer> blocks = new ArrayList<>();
  private final List<ByteBuffer> spare = new ArrayList<>();
  private ByteBuffer last;
  private long roomInFile;

  EventBuffer(long fileBytes) {
    roomInFile = fileBytes - LAST_BYTES;
  }

  /** After one is dropped, so are the rest, until `dropped` is cleared. */
  boolean offer(EventLine line) {
    isFileFull |= line.length > roomInFile;
    if (dropped > 0 || isFileFull
        || !fitsInBlock(line) && blocks.size() >= MOST_BLOCKS) {
      dropped++;
      return false;
    }
    add(line);
    return true;
  }

  /** Whatever the limits: for the lines that tell of them. */
  void add(EventLine line) {
    if (!fitsInBlock(line)) {
      last = spare.isEmpty() ? ByteBuffer.allocate(BLOCK_BYTES)
          : spare.remove(spare.size() - 1);
      blocks.add(last);
    }
    last.put(line.bytes, 0, line.length);
    roomInFile -= line.length;
  }

  boolean isEmpty() {
    return last == null;
  }

  boolean isFilling() {
    return blocks.size() > MOST_BLOCKS / 16;
  }

  List<ByteBuffer> takeAll(List<ByteBuffer> written) {
    for (ByteBuffer block : written) {
      if (spare.size() < MOST_BLOCKS / 4) {
        block.clear();
        spare.add(block);
      }
    }
    List<ByteBuffer> taken = blocks;
    blocks = new ArrayList<>();
    last = null;
    return taken;
  }

  private boolean fitsInBlock(EventLine line) {
    return last != null && last.remaining() >= line.length;
  }
}
