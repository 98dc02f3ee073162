import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/**
 * `make test-fidelity`: replays each executor's case under the agent, and has
 * tests/agent/same_steps.c hold its steps to the simulator's.
 *
 *   Fidelity SAME-STEPS RUN.events NAME.scn...
 */
final class Fidelity {
  private static final int ATTEMPTS = 3;
  private static final long MILLIS_BETWEEN_STARTS = 37;
  /** The agent writes ten times a second. */
  private static final long MILLIS_TO_WRITE = 500;
  // What same-steps exits with.
  private static final int SAME = 0;
  private static final int ONE_OF_THE_WAYS = 3;

  private final String path;
  private final Grid usualGrid;
  private Grid grid;
  private volatile List<String> summary;

  private Fidelity(String path, Scenario scenario) {
    this.path = path;
    usualGrid = Grid.of(scenario);
  }

  public static void main(String[] arguments) throws Exception {
    List<Fidelity> left = new ArrayList<>();
    for (int i = 2; i < arguments.length; i++) {
      Scenario scenario = Scenario.load(arguments[i]);
      if (scenario.runsOn("executor")) {
        left.add(new Fidelity(arguments[i], scenario));
      }
    }
    int cases = left.size();
    int same = 0;
    for (int attempt = 1; attempt <= ATTEMPTS && !left.isEmpty(); attempt++) {
      replay(left, attempt);
      for (Fidelity each : new ArrayList<>(left)) {
        int verdict = each.judge(arguments[0], arguments[1], attempt);
        same += verdict == SAME ? 1 : 0;
        if (verdict == SAME || verdict == ONE_OF_THE_WAYS) {
          left.remove(each);
        }
      }
    }
    left.forEach(each -> System.out.println("FAILED: " + each.path));
    System.out.printf("fidelity: of %d cases on %s, %d have no race and take "
        + "the simulator's steps, and %d take one of its ways through a race%n",
        cases, Jdk.NAME, same, cases - same - left.size());
    System.exit(left.isEmpty() ? 0 : 1);
  }

  /** All at once, and each attempt more slowly. A thread names each pool. */
  private static void replay(List<Fidelity> cases, int attempt)
      throws InterruptedException {
    List<Thread> threads = new ArrayList<>();
    for (Fidelity each : cases) {
      each.grid = each.usualGrid.slower(attempt);
      threads.add(new Thread(() -> each.summary = Replay.summaryOn(each.grid),
          each.path));
      threads.get(threads.size() - 1).start();
      Thread.sleep(MILLIS_BETWEEN_STARTS);
    }
    for (Thread thread : threads) {
      thread.join();
    }
    Thread.sleep(MILLIS_TO_WRITE);
  }

  /** The agent must have changed no answer, either. */
  private int judge(String command, String recording, int attempt)
      throws IOException, InterruptedException {
    if (!Files.readAllLines(Conformance.recordingOn(Jdk.MIRRORED, path))
        .equals(summary)) {
      System.out.println(path + ", attempt " + attempt + ": another summary");
      return -1;
    }
    ProcessBuilder sameSteps = new ProcessBuilder(command, recording, path,
        save(grid.stretched(), recording + ".exact.scn"),
        save(grid.sluggish(), recording + ".sluggish.scn")).inheritIO();
    sameSteps.environment().remove("LD_PRELOAD");
    int verdict = sameSteps.start().waitFor();
    if (verdict != SAME && verdict != ONE_OF_THE_WAYS) {
      System.out.println("That was " + path + ", attempt " + attempt + ".");
    }
    return verdict;
  }

  private static String save(Scenario scenario, String name)
      throws IOException {
    Path file = Paths.get(name);
    return Files.write(file, scenario.toString().getBytes(UTF_8)).toString();
  }
}
