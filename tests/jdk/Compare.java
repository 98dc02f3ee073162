import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * `make jdk`: one scenario on this JDK, beside stpe. Exits with 1 for a
 * difference that nothing explains, and with 2 if it cannot replay the file.
 */
final class Compare {
  private final Scenario scenario;
  private final Grid grid;
  private final List<String> ours;
  /**
   * What else stpe says when the times move by a hair, as they do on a real
   * clock. That can change nothing but the outcome of a tie.
   */
  private final Set<List<String>> tiedOutcomes = new HashSet<>();

  Compare(Scenario scenario) {
    this.scenario = scenario;
    grid = Grid.of(scenario);
    ours = Stpe.summary(scenario);
    tiedOutcomes.add(grid.shrink(Stpe.summary(grid.stretched())));
    tiedOutcomes.add(grid.shrink(Stpe.summary(grid.sluggish())));
    tiedOutcomes.remove(ours);
  }

  public static void main(String[] arguments) {
    try {
      if (arguments[0].isEmpty()) {
        throw new Refusal(Messages.say("jdk.usage"));
      }
      Scenario scenario = Scenario.load(arguments[0]);
      Replay.check(scenario);
      System.exit(new Compare(scenario).compare() ? 0 : 1);
    } catch (Refusal refusal) {
      System.err.println(refusal.getMessage());
      System.exit(2);
    }
  }

  private static List<String> replay(String announcement, Grid grid) {
    System.err.println(
        Messages.say(announcement, "jdk", Jdk.NAME, "seconds", grid.seconds()));
    return Replay.summaryOn(grid);
  }

  /** With no output: "same", "tie", or else the two summaries side by side. */
  String briefly() {
    List<String> theirs = Replay.summaryOn(grid);
    if (!isForeseen(theirs)) {
      theirs = Replay.summaryOn(grid.slower(2));
    }
    return theirs.equals(ours) ? "same" : isForeseen(theirs) ? "tie"
        : SideBySide.of("stpe", ours, Jdk.NAME, theirs);
  }

  private boolean isForeseen(List<String> theirs) {
    return theirs.equals(ours) || tiedOutcomes.contains(theirs);
  }

  private boolean compare() {
    List<String> first = replay("jdk.replaying", grid);
    List<String> theirs =
        isForeseen(first) ? first : replay("jdk.again", grid.slower(2));
    System.out.println("\n" + SideBySide.of("stpe", ours, Jdk.NAME, theirs));

    if (theirs.equals(ours)) {
      tell("jdk.same");
      if (!theirs.equals(first)) {
        tell("jdk.unsteady");
      } else if (!tiedOutcomes.isEmpty()) {
        tell("jdk.tie-possible");
      }
      return true;
    }
    List<String> causes = causesOf(first, theirs);
    tell("jdk.different");
    causes.forEach(Compare::tell);
    if (causes.isEmpty()) {
      tell("jdk.unexplained");
    }
    return !causes.isEmpty();
  }

  private List<String> causesOf(List<String> first, List<String> theirs) {
    List<String> causes = new ArrayList<>();
    if (tiedOutcomes.contains(theirs)) {
      causes.add("jdk.tie");
      return causes;
    }
    if (withoutLeavingWorkers(theirs).equals(withoutLeavingWorkers(ours))) {
      causes.add("jdk.worker-order");
      return causes;
    }
    causes.addAll(Jdk.knownDifferences(scenario));
    if (!tiedOutcomes.isEmpty()) {
      causes.add("jdk.tie-possible");
    }
    if (!theirs.equals(first)) {
      causes.add("jdk.unsteady");
    }
    if (scenario.any(line -> "no".equals(line.options.get("settle")))) {
      causes.add("jdk.unsettled");
    }
    if (scenario.any(l -> l.number("count") > 1 && l.number("after") <= 0)) {
      causes.add("jdk.racing-group");
    }
    if (scenario.uses("pause")) {
      causes.add("jdk.after-pause");
    }
    return causes;
  }

  private static String withoutLeavingWorkers(List<String> summary) {
    return String.join("\n", summary)
        .replaceAll("state=terminating workers=\\d+", "state=terminating");
  }

  private static void tell(String key) {
    System.out.println(Messages.say(key, "jdk", Jdk.NAME));
  }
}
