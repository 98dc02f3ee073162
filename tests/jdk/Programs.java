import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * `make test-java`: compiles what `stpe java` makes of each scenario, and runs
 * those that have no race. Its arguments are javac, a folder, and the files.
 */
final class Programs {
  /** A line is a few milliseconds later than the one before. */
  private static final long LEAST_STEP = 100 * Grid.MILLISECOND;
  private static final long LONGEST_RUN = 6 * Grid.SECOND;
  private static final long MILLIS_BETWEEN_STARTS = 37;

  private final Path folder;
  private final List<String> sources = new ArrayList<>();
  private final List<String> sourcesFor25 = new ArrayList<>();
  private final List<Program> runnable = new ArrayList<>();
  private final Map<String, Integer> notRun = new TreeMap<>();
  private int rescaled;

  private Programs(Path folder) {
    this.folder = folder;
  }

  public static void main(String[] arguments) throws Exception {
    Programs all = new Programs(Paths.get(arguments[1]));
    List<String> paths = Arrays.asList(arguments).subList(2, arguments.length);
    for (String path : paths) {
      all.add(path);
    }
    all.compile(arguments[0], all.sources);
    if (ForkJoinReplay.isPossible()) {
      all.compile(System.getProperty("java.home") + "/bin/javac",
          all.sourcesFor25);
    }
    int passed = all.run();
    System.out.printf("java: %d scenarios compile. On %s, %d of %d print what "
        + "the simulator does (%d on a changed time scale). Not run: %s%n",
        paths.size(), Jdk.NAME, passed, all.runnable.size(), all.rescaled,
        all.notRun);
    System.exit(passed > 0 && passed == all.runnable.size() ? 0 : 1);
  }

  /** Returns its package. */
  private String write(String path) throws IOException {
    String name = "p" + (sources.size() + sourcesFor25.size());
    List<String> lines = Stpe.java(path);
    lines.set(0, "package " + name + "; import harness.System; " + lines.get(0)
        + " // " + path);
    Path file = Files.createDirectories(folder.resolve(name))
        .resolve("Scenario.java");
    boolean needs25 = lines.stream().anyMatch(l -> l.contains("needs JDK 25"));
    (needs25 ? sourcesFor25 : sources).add(Files.write(file, lines).toString());
    return name;
  }

  private void add(String path) throws IOException {
    String name = write(path);
    Scenario scenario = Scenario.load(path);
    String obstacle = obstacleIn(scenario);
    if (obstacle != null) {
      notRun.merge(obstacle, 1, Integer::sum);
      return;
    }
    Grid grid = Grid.of(scenario);
    if (grid.unit() < LEAST_STEP || scenario.endTime() > LONGEST_RUN
        || scenario.endTime() % grid.unit() != 0) {
      grid = grid.withStep(LEAST_STEP);
      name = write(saveWithoutLateness(grid.stretched()));
      rescaled++;
    } else {
      grid = grid.withStep(grid.unit());
    }
    runnable.add(new Program(path, folder, name, grid, scenario));
  }

  /** The program has its own way to let the threads settle. */
  private String saveWithoutLateness(Scenario stretched) throws IOException {
    List<Line> lines = new ArrayList<>();
    for (Line line : stretched.lines) {
      lines.add(line.at(line.time - line.lateness, 0));
    }
    return Files.write(folder.resolve("rescaled.scn"),
        new Scenario(lines).toString().getBytes(UTF_8)).toString();
  }

  /** Why a real run might not be the simulator's, or null. */
  private static String obstacleIn(Scenario scenario) {
    if (scenario.runsOn("wheel") || scenario.uses("pause")
        || scenario.uses("clock") || scenario.any(line -> line.yes("short"))) {
      return "beyond Java";
    }
    if (scenario.runsOn("delay-scheduler") && !ForkJoinReplay.isPossible()) {
      return "not on this JDK";
    }
    if (!Jdk.knownDifferences(scenario).isEmpty()) {
      return "known difference";
    }
    Grid grid;
    try {
      grid = Grid.of(scenario);
    } catch (Refusal tooFine) {
      return "too long";
    }
    if (scenario.endTime() / grid.unit() > LONGEST_RUN / LEAST_STEP) {
      return "too long";
    }
    return hasRace(scenario, grid) ? "race" : null;
  }

  /** As `make jdk` finds one: a tie shows when the times move by a hair. */
  private static boolean hasRace(Scenario scenario, Grid grid) {
    List<String> ours = Stpe.summary(scenario);
    return scenario.any(line -> "no".equals(line.options.get("settle")))
        || scenario.any(l -> l.number("count") > 1 && l.number("after") <= 0)
        || !grid.shrink(Stpe.summary(grid.stretched())).equals(ours)
        || !grid.shrink(Stpe.summary(grid.sluggish())).equals(ours);
  }

  private void compile(String javac, List<String> files)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(Arrays.asList(javac, "-Xlint:all",
        "-Werror", "-encoding", "GBK", "-J-XX:TieredStopAtLevel=1", "-d",
        folder.toString(), "tests/java/harness/System.java"));
    command.addAll(files);
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      System.exit(1);
    }
  }

  /** They mostly sleep, so they all run at once. Returns how many passed. */
  private int run() throws InterruptedException, ExecutionException {
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
      if (!thread.getName().startsWith("Timer-")) {
        failure.printStackTrace();
      }
    });
    Program.watchForStalls();
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Future<Boolean>> verdicts = new ArrayList<>();
    for (Program each : runnable) {
      verdicts.add(threads.submit(each::passes));
      Thread.sleep(MILLIS_BETWEEN_STARTS);
    }
    int passed = 0;
    for (Future<Boolean> verdict : verdicts) {
      passed += verdict.get() ? 1 : 0;
    }
    return passed;
  }
}
