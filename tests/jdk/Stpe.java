import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.stream.Collectors;

/** Runs the stpe command. If that fails, it has told the reader why. */
final class Stpe {
  private static final String COMMAND = System.getProperty("stpe.command");

  private Stpe() {
  }

  static List<String> expand(String path) {
    return output(new ProcessBuilder(COMMAND, "expand", path)
        .redirectInput(Redirect.INHERIT), "", true);
  }

  static List<String> summary(Scenario scenario) {
    return output(new ProcessBuilder(COMMAND, "run", "--summary", "-"),
        scenario.toString(), false);
  }

  static List<String> java(String path) {
    return output(new ProcessBuilder(COMMAND, "java", path), "", false);
  }

  private static List<String> linesOf(InputStream stream) {
    return new BufferedReader(new InputStreamReader(stream, UTF_8)).lines()
        .collect(Collectors.toList());
  }

  /** Notes on a file that we have written would only confuse the reader. */
  private static List<String> output(ProcessBuilder command, String input,
      boolean showsNotes) {
    command.environment().remove("LD_PRELOAD");
    try {
      Process process = command.start();
      try (OutputStream pipe = process.getOutputStream()) {
        pipe.write(input.getBytes(UTF_8));
      }
      List<String> lines = linesOf(process.getInputStream());
      List<String> complaints = linesOf(process.getErrorStream());
      if (process.waitFor() != 0 || showsNotes) {
        complaints.forEach(System.err::println);
      }
      if (process.exitValue() != 0) {
        throw new Refusal(Messages.say("jdk.not-replayed"));
      }
      return lines;
    } catch (IOException | InterruptedException failure) {
      throw new IllegalStateException(failure);
    }
  }
}
