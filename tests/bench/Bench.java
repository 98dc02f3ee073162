import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Has the contenders take turns at each row, and prints the quartiles of their
 * answers.
 *
 * <p>Usage: Bench ROWS.tsv FOLDER ROUNDS|quick. The folder has the contenders.
 */
final class Bench {
  private static final String JVM_FLAGS = "-Xms1g -Xmx1g -XX:+AlwaysPreTouch";
  /**
   * The twin of those flags: malloc keeps its memory between runs, as the JVM
   * does.
   */
  private static final String KEEP_MEMORY =
      "GLIBC_TUNABLES=glibc.malloc.trim_threshold=1073741824:"
      + "glibc.malloc.mmap_threshold=33554432";
  private static final List<String> PROGRAMS =
      Arrays.asList("ours", "hooks", "wheel", "libuv", "delay", "sleeper");
  /** In a row with this prefix, the delay scheduler meets ForkJoinPool. */
  private static final String DELAY = "delay-";
  private static final List<String> COLLECTORS =
      Arrays.asList("G1", "Parallel");

  /** A process that lives for the whole benchmark, and so stays warm. */
  private static final class Contender {
    private final Process process;
    private final PrintStream questions;
    private final BufferedReader answers;

    Contender(List<String> command) throws IOException {
      process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
      questions = new PrintStream(process.getOutputStream(), true, "UTF-8");
      answers = new BufferedReader(
          new InputStreamReader(process.getInputStream(), "UTF-8"));
    }

    double measure(String work, int count) throws IOException {
      questions.println(work + " " + count);
      String answer = answers.readLine();
      if (answer == null) {
        throw new IOException("a contender died during " + work);
      }
      return Double.parseDouble(answer);
    }
  }

  private final Map<String, Contender> contenders = new LinkedHashMap<>();
  /** By row and contender, with a tab between them. */
  private final Map<String, List<Double>> samples = new LinkedHashMap<>();
  private final boolean quick;

  private Bench(String folder, boolean quick) throws IOException {
    this.quick = quick;
    for (String name : PROGRAMS) {
      File program = new File(folder, name);
      if (program.exists()) {
        contenders.put(name,
            new Contender(
                Arrays.asList("env", KEEP_MEMORY, program.getPath())));
      }
    }
    contenders.put(
        "cold-malloc", new Contender(Arrays.asList(folder + "/ours")));
    for (String collector : COLLECTORS) {
      contenders.put(collector, jvm(folder, collector, "JdkContender"));
      contenders.put(
          DELAY + collector, jvm(folder, collector, "ForkJoinContender"));
    }
    contenders.put(DELAY + "ours", contenders.get("delay"));
  }

  private static Contender jvm(String folder, String collector, String main)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(System.getProperty("java.home") + "/bin/java");
    command.addAll(Arrays.asList(JVM_FLAGS.split(" ")));
    command.addAll(
        Arrays.asList("-XX:+Use" + collector + "GC", "-cp", folder, main));
    return new Contender(command);
  }

  public static void main(String[] arguments) throws Exception {
    List<String> rows = Files.readAllLines(Paths.get(arguments[0]));
    Bench bench = new Bench(arguments[1], arguments[2].equals("quick"));
    int warmUps = bench.quick ? 0 : 2;
    int runs = bench.quick ? 1 : Integer.parseInt(arguments[2]);
    for (int round = -warmUps; round < runs; round++) {
      System.err.printf(
          "  round %d of %d%n", round + warmUps + 1, warmUps + runs);
      for (String row : rows.subList(1, rows.size())) {
        if (!row.startsWith(DELAY) || ForkJoinContender.canRun()) {
          bench.takeTurns(row.split("\t"), round);
        }
      }
    }
    System.out.printf("# %s %s, %s%n", System.getProperty("java.vm.name"),
        System.getProperty("java.version"), JVM_FLAGS);
    bench.report();
  }

  /** A round below 0 warms up. Each round, another contender goes first. */
  private void takeTurns(String[] row, int round) throws IOException {
    List<String> names = new ArrayList<>(Arrays.asList("ours"));
    names.addAll(COLLECTORS);
    names.addAll(Arrays.asList(row[5].split(" ")));
    // One round is enough to warm malloc, but not the JIT compiler.
    names.retainAll(round < -1 ? COLLECTORS : contenders.keySet());
    Collections.rotate(names, round);
    int count = Integer.parseInt(row[2]) / (quick ? 10 : 1);
    String prefix = row[0].startsWith(DELAY) ? DELAY : "";
    for (String name : names) {
      double answer = contenders.get(prefix + name).measure(row[1], count);
      if (round >= 0) {
        samples.computeIfAbsent(row[0] + "\t" + name, key -> new ArrayList<>())
            .add(answer);
      }
    }
  }

  private void report() throws InterruptedException {
    System.out.println("row\tcontender\truns\tleast\tq1\tmedian\tq3\tmost");
    samples.forEach((key, values) -> {
      Collections.sort(values);
      System.out.print(key + "\t" + values.size());
      for (int quarter = 0; quarter <= 4; quarter++) {
        System.out.printf(Locale.ROOT, "\t%.3f",
            values.get((values.size() - 1) * quarter / 4));
      }
      System.out.println();
    });
    for (Contender contender : contenders.values()) {
      contender.questions.close();
      contender.process.waitFor();
    }
  }
}
