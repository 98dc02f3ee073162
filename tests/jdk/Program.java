import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Timer;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One compiled Scenario.java. What it prints is held to the simulator's
 * summary: each start of each task, and each answer, in sorted order.
 */
final class Program {
  private static final int ATTEMPTS = 4;
  private static final int MOST_ATTEMPTS = 15;
  private static final long STALL = 20 * Grid.MILLISECOND;
  private static final AtomicInteger STALLS = new AtomicInteger();
  private static final Pattern PRINTED =
      Pattern.compile(" *(\\d+ms)  \\S+ +(.*)");
  private static final Pattern ANSWER =
      Pattern.compile("\\S+ (in \\S+ )?(.* -> .*?)( at \\S+)?");

  private final String path;
  private final Path classes;
  private final String packageName;
  private final Grid grid;
  private final List<String> expected = new ArrayList<>();

  Program(String path, Path classes, String packageName, Grid grid,
      Scenario scenario) {
    this.path = path;
    this.classes = classes;
    this.packageName = packageName;
    this.grid = grid;
    for (String line : Stpe.summary(scenario)) {
      Matcher answer = ANSWER.matcher(line);
      if (line.startsWith("task ") && !line.contains(" starts=-")) {
        expected.add(line.replaceFirst(" state=\\w+$", ""));
      } else if (answer.matches() && isPrinted(answer)) {
        expected.add(answer.group(2));
      }
    }
    expected.replaceAll(Program::withoutChance);
    Collections.sort(expected);
  }

  /** A wait that never returns prints nothing, and a task's refusal throws. */
  private static boolean isPrinted(Matcher answer) {
    String line = answer.group(2);
    return !line.matches(".* -> (blocked|interrupted)|show -> thread=.*")
        && !(answer.group(1) != null
            && line.matches("(schedule|fixed-\\w+) .*"));
  }

  /**
   * A null future does not say why it is null. How many workers a terminating
   * pool still has can depend on the order of a HashSet.
   */
  private static String withoutChance(String line) {
    return line.replaceFirst("^(cancel .*) (missing|no future)$", "$1 false")
        .replaceFirst("^(get.*) (missing|rejected)$", "$1 no future")
        .replaceFirst("state=terminating workers=\\d+", "state=terminating");
  }

  /** Counts the times that a busy machine keeps this JVM waiting. */
  static void watchForStalls() {
    long[] last = {System.nanoTime()};
    Executors.newSingleThreadScheduledExecutor().scheduleWithFixedDelay(() -> {
      long now = System.nanoTime();
      STALLS.addAndGet(now - last[0] > STALL ? 1 : 0);
      last[0] = now;
    }, 0, 2, TimeUnit.MILLISECONDS);
  }

  /** Only an exact match passes. A stall earns another attempt. */
  boolean passes() throws IOException, ReflectiveOperationException {
    List<String> actual = null;
    int allowed = ATTEMPTS;
    for (int made = 0; made < Math.min(allowed, MOST_ATTEMPTS); made++) {
      int stalls = STALLS.get();
      actual = summarise(run());
      if (actual.equals(expected)) {
        return true;
      }
      allowed += STALLS.get() == stalls ? 0 : 1;
    }
    System.out.println("FAILED: " + path + "\n"
        + SideBySide.of("stpe", expected, "Scenario.java", actual));
    return false;
  }

  /** The loader stays open, since threads outlive `main`. */
  private String run() throws IOException, ReflectiveOperationException {
    ClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, null);
    Class<?> program = loader.loadClass(packageName + ".Scenario");
    program.getMethod("main", String[].class).invoke(null, (Object) null);
    stopScheduler(program);
    return new String((byte[]) loader.loadClass("harness.System")
        .getField("printed").get(null), UTF_8);
  }

  private static void stopScheduler(Class<?> program)
      throws IllegalAccessException {
    for (Field field : program.getDeclaredFields()) {
      field.setAccessible(true);
      if (field.getName().equals("pool")) {
        ((ExecutorService) field.get(null)).shutdownNow();
      } else if (field.getName().equals("timer")) {
        ((Timer) field.get(null)).cancel();
      }
    }
  }

  private List<String> summarise(String printed) {
    Map<String, String> starts = new TreeMap<>();
    List<String> lines = new ArrayList<>();
    for (String line : printed.split("\n")) {
      Matcher parts = PRINTED.matcher(line);
      String what = parts.matches() ? parts.group(2) : line;
      if (what.matches("\\S+ starts")) {
        starts.merge(what.split(" ")[0], parts.group(1), (a, b) -> a + "," + b);
      } else if (what.contains(" -> ") && !isRestOfGroup(what, lines)) {
        lines.add("0ms " + what);
      }
    }
    starts.forEach((name, all) -> lines.add("task " + name + " starts=" + all));
    List<String> summary = grid.shrink(lines);
    summary.replaceAll(line -> withoutChance(line.replaceFirst("^0ms ", "")));
    Collections.sort(summary);
    return summary;
  }

  /** The summary has one answer for a group that is refused. */
  private static boolean isRestOfGroup(String answer, List<String> lines) {
    return answer.endsWith(" -> rejected") && lines.contains("0ms " + answer);
  }
}
