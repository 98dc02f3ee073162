import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * `make test-jdk`: replays each NAME.scn given, and holds it to NAME.expected.
 * The replays mostly sleep, so they all run at once.
 */
final class Conformance {
  private static final int ATTEMPTS = 3;
  /** Keeps the replays from all waking in the same millisecond. */
  private static final long MILLIS_BETWEEN_STARTS = 37;

  private final String path;
  private final Grid grid;

  private Conformance(String path, Scenario scenario) {
    this.path = path;
    grid = Grid.of(scenario);
  }

  public static void main(String[] paths) throws InterruptedException {
    List<Conformance> cases = new ArrayList<>();
    for (String path : paths) {
      Scenario scenario = Scenario.load(path);
      if (!scenario.runsOn("delay-scheduler") || ForkJoinReplay.isPossible()) {
        cases.add(new Conformance(path, scenario));
      }
    }
    if (cases.size() < paths.length) {
      System.out.println(Messages.say("jdk.left-out",
          "jdk", Jdk.NAME, "cases", paths.length - cases.size()));
    }
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Future<Boolean>> verdicts = new ArrayList<>();
    for (Conformance each : cases) {
      verdicts.add(threads.submit(each::passes));
      Thread.sleep(MILLIS_BETWEEN_STARTS);
    }
    int passed = 0;
    for (Future<Boolean> verdict : verdicts) {
      try {
        passed += verdict.get() ? 1 : 0;
      } catch (ExecutionException failure) {
        failure.getCause().printStackTrace();
      }
    }
    System.out.println(Messages.say("jdk.tally",
        "jdk", Jdk.NAME, "passed", passed, "cases", cases.size()));
    System.exit(passed == cases.size() ? 0 : 1);
  }

  /** Only an exact match passes. Each new attempt is slower than the last. */
  private boolean passes() throws IOException {
    Path file = recording();
    List<String> expected = Files.readAllLines(file);
    List<String> summary = Replay.summaryOn(grid);
    for (int attempt = 2; attempt <= ATTEMPTS && !summary.equals(expected);
        attempt++) {
      System.out.println(Messages.say("jdk.retry", "file", path));
      summary = Replay.summaryOn(grid.slower(attempt));
    }
    if (!summary.equals(expected)) {
      System.out.println(Messages.say("jdk.mismatch", "file", file) + "\n"
          + SideBySide.of(Messages.say("jdk.recorded"), expected, Jdk.NAME,
              summary));
    }
    return summary.equals(expected);
  }

  /** This version's recording, or else that of the next version up. */
  private Path recording() {
    Path unmended = Paths.get(path.replaceFirst("scn$", "up-to-25.0.2"));
    if (Jdk.BREAKS_DELAY_HEAP && Files.exists(unmended)) {
      return unmended;
    }
    int version = Jdk.VERSION;
    while (version < Jdk.MIRRORED
        && !Files.exists(recordingOn(version, path))) {
      version++;
    }
    return recordingOn(version, path);
  }

  static Path recordingOn(int version, String scenarioPath) {
    return Paths.get(scenarioPath.replaceFirst("\\.scn$", "")
        + (version < Jdk.MIRRORED ? ".up-to-" + version : ".expected"));
  }
}
