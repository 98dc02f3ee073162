import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;

/**
 * Stands in for a future JDK: OtherJdk FOLDER OLD NEW copies DelayedWorkQueue
 * there, with a private member renamed to a word of the same length.
 */
final class OtherJdk {
  private static final String QUEUE =
      "java/util/concurrent/ScheduledThreadPoolExecutor$DelayedWorkQueue.class";

  private OtherJdk() {
  }

  public static void main(String[] arguments) throws IOException {
    Path copy = Paths.get(arguments[0], QUEUE);
    Files.createDirectories(copy.getParent());
    try (InputStream code = Object.class.getResourceAsStream("/" + QUEUE)) {
      Files.copy(code, copy, StandardCopyOption.REPLACE_EXISTING);
    }
    Files.write(copy, new String(Files.readAllBytes(copy), ISO_8859_1)
        .replace(arguments[1], arguments[2]).getBytes(ISO_8859_1));
  }
}
