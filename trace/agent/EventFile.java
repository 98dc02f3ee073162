package stpe.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Opens the file of a recording, without the loss of anything else. */
final class EventFile {
  private static final String HEADING = "%stpe-events";

  private EventFile() {
  }

  static OutputStream create(File file) throws IOException {
    if (file.length() > 0 && file.isFile() && !isRecording(file)) {
      throw new IOException(Messages.get("agent.other-file", "file", file));
    }
    FileOutputStream out = new FileOutputStream(file, true);
    try {
      if (file.isFile()) {
        // A byte that is never written, since Windows would keep readers out.
        if (out.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false) == null) {
          throw new IOException(Messages.get("agent.in-use", "file", file));
        }
        out.getChannel().truncate(0);
      }
      out.write((HEADING + " 1\n").getBytes(UTF_8));
      return out;
    } catch (IOException failure) {
      out.close();
      throw failure;
    }
  }

  private static boolean isRecording(File file) throws IOException {
    byte[] start = new byte[HEADING.length()];
    try (InputStream in = new FileInputStream(file)) {
      return in.read(start) > 0 && HEADING.equals(new String(start, UTF_8));
    }
  }
}
