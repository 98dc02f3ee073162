import java.util.ArrayList;
import java.util.List;

/** The JDK that we are running on, and where it is known to differ. */
final class Jdk {
  /** The version that stpe mirrors. */
  static final int MIRRORED = 25;
  /** 8, 17, 25 and so on. Java 8 calls itself 1.8. */
  static final int VERSION = Integer.parseInt(
      System.getProperty("java.specification.version").replace("1.", ""));
  static final String NAME = "JDK " + System.getProperty("java.version");
  /** JDK-8370887: a removal from DelayScheduler's heap never sifts up. */
  static final boolean BREAKS_DELAY_HEAP =
      NAME.matches("JDK 25(\\.0\\.[0-2])?(-.*)?");

  private Jdk() {
  }

  /** The known differences that this scenario could run into. */
  static List<String> knownDifferences(Scenario scenario) {
    if (scenario.runsOn("delay-scheduler")) {
      return forkJoinDifferences(scenario);
    }
    List<String> keys = new ArrayList<>();
    if (!scenario.runsOn("executor")) {
      return keys;
    }
    boolean periodic = scenario.any(line -> line.has("every"));
    if (hasLongest(scenario, "fixed-rate", "every")) {
      keys.add("jdk.longest-rate");
    }
    if (VERSION < MIRRORED && periodic
        && (hasLongest(scenario, "", "after")
            || hasLongest(scenario, "fixed-delay", "every"))) {
      keys.add("jdk.longest-delay");
    }
    if (VERSION == 8 && (scenario.uses("shutdown") || scenario.uses("close")
        || scenario.uses("shutdown-now"))) {
      if (periodic) {
        keys.add("jdk.8.periodic-at-shutdown");
      }
      if (scenario.any(
          line -> "no".equals(line.options.get("delayed-after-shutdown")))) {
        keys.add("jdk.8.due-at-shutdown");
      }
    }
    if (VERSION == 8 && scenario.uses("set")
        && scenario.any(line -> line.has("max-workers"))) {
      keys.add("jdk.8.core-above-maximum");
    }
    return keys;
  }

  private static List<String> forkJoinDifferences(Scenario scenario) {
    List<String> keys = new ArrayList<>();
    boolean shutsDown = scenario.uses("shutdown") || scenario.uses("close");
    boolean hasTimeout = scenario.any(l -> l.submits() && l.has("timeout"));
    if (BREAKS_DELAY_HEAP
        && (scenario.uses("cancel") || shutsDown || hasTimeout)) {
      keys.add("jdk.delay-heap");
    }
    if (shutsDown) {
      keys.add("jdk.late-sweep");
    }
    if (shutsDown && scenario.any(line -> line.yes("short"))) {
      keys.add("jdk.short-last");
    }
    if (scenario.any(line -> line.yes("short") && (line.has("waits-for")
        || line.numbers("takes").stream().anyMatch(nanos -> nanos > 0)
        || !scenario.inLines().isEmpty()))) {
      keys.add("jdk.slow-short");
    }
    if (hasTimeout) {
      keys.add("jdk.many-queues");
    }
    if (scenario.any(line -> line.has("waits-for")
        || line.owner != null && line.verb.equals("get"))) {
      keys.add("jdk.helping");
    }
    if (hasLongest(scenario, "", "after")
        || hasLongest(scenario, "", "every")) {
      keys.add("jdk.unclamped");
    }
    return keys;
  }

  private static boolean hasLongest(Scenario scenario, String verb,
      String key) {
    return scenario.any(
        line -> line.verb.startsWith(verb) && line.number(key) >= Grid.NEVER);
  }
}
