import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * `make jdk-random`: makes delay-scheduler scenarios, one from each seed, and
 * shows those whose summary on this JDK is not stpe's. They keep clear of the
 * differences that Jdk knows, but for the order of two queues.
 */
final class RandomReplays {
  private static final int AT_ONCE = 40;
  private static final int LAST_SECOND = 12;

  private final Random dice;
  private final List<String> lines = new ArrayList<>();

  private RandomReplays(int seed) {
    dice = new Random(new Random(seed).nextLong());
    lines.add("delay-scheduler workers=" + (1 + dice.nextInt(3))
        + sometimes(5, " delayed-after-shutdown=no"));
    boolean isGentle = dice.nextInt(4) == 0;
    int ending = 2 + dice.nextInt(2 * LAST_SECOND);
    for (int tasks = 2 + dice.nextInt(8); tasks > 0; tasks--) {
      addTask("t" + tasks, isGentle, ending);
    }
    String[] endings = {"shutdown-now", "shutdown", "close timeout=2s"};
    if (ending < LAST_SECOND) {
      lines.add(ending + "s " + endings[isGentle ? 1 + dice.nextInt(2) : 0]);
      lines.add(ending + "s await-termination");
    }
    lines.add(dice.nextInt(LAST_SECOND) + "s show");
    lines.add(LAST_SECOND + "s end");
  }

  /** The arguments are a folder, the first seed, and how many. */
  public static void main(String[] arguments)
      throws IOException, InterruptedException, ExecutionException {
    int first = Integer.parseInt(arguments[1]);
    int count = Integer.parseInt(arguments[2]);
    if (!ForkJoinReplay.isPossible()) {
      System.err.println(
          Messages.say("jdk.no-delay-scheduler", "jdk", Jdk.NAME));
      System.exit(2);
    }
    Path folder = Files.createDirectories(Paths.get(arguments[0]));
    ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
    List<Future<String>> verdicts = new ArrayList<>();
    for (int seed = first; seed < first + count; seed++) {
      Path file = folder.resolve(seed + ".scn");
      Files.write(file, new RandomReplays(seed).lines);
      Compare replay = new Compare(Scenario.load(file.toString()));
      verdicts.add(threads.submit(replay::briefly));
    }
    int same = 0;
    int ties = 0;
    for (int i = 0; i < count; i++) {
      String verdict = verdicts.get(i).get();
      if (verdict.equals("same")) {
        same++;
      } else if (verdict.equals("tie")) {
        ties++;
      } else {
        System.out.println(folder.resolve(first + i + ".scn") + "\n" + verdict);
      }
    }
    System.out.println(Messages.say("jdk.random-tally", "jdk", Jdk.NAME,
        "same", same, "ties", ties, "others", count - same - ties));
    System.exit(0);
  }

  private String sometimes(int oneIn, String words) {
    return dice.nextInt(oneIn) == 0 ? words : "";
  }

  private String seconds(int least, int most) {
    return least + dice.nextInt(most - least + 1) + "s";
  }

  /** Before a gentle shutdown no task is short, and none takes any time. */
  private void addTask(String name, boolean isGentle, int ending) {
    int time = dice.nextInt(5);
    String after = " after=" + seconds(0, 7);
    String[] kinds = {
      "schedule " + name + after,
      "schedule " + name + after,
      "schedule " + name + after + (isGentle ? "" : " short=yes"),
      "schedule " + name + " timeout=" + seconds(1, 5),
      "fixed-rate " + name + after + " every=" + seconds(2, 5),
      "fixed-delay " + name + after + " every=" + seconds(2, 5),
    };
    String kind = kinds[dice.nextInt(kinds.length)];
    boolean isQuick = isGentle || kind.contains("short");
    lines.add(time + "s " + kind
        + (isQuick ? "" : sometimes(2, " takes=" + seconds(1, 4)))
        + sometimes(6, " fails=" + (1 + dice.nextInt(2)))
        + sometimes(6, " stubborn=yes"));
    lines.add(sometimes(3, time + "s get " + name));
    int cancel = time + dice.nextInt(7);
    if (cancel < ending && (cancel == time || !kind.contains("timeout"))) {
      lines.add(sometimes(2,
          cancel + "s cancel " + name + sometimes(2, " interrupt=yes")));
    }
  }
}
