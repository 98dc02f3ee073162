import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fits a scenario to a real clock. Everything in a scenario happens at some
 * multiple of its unit, the gcd of its durations. We stretch the unit to a step
 * of a few hundred milliseconds, and run each line a little later than the one
 * before, so that it finds the threads settled. All that lateness fits in half
 * a step, so rounding down gives back the scenario's own times.
 */
final class Grid {
  static final long MILLISECOND = 1_000_000;
  static final long SECOND = 1000 * MILLISECOND;
  /** From here up, about 36 years, a duration means "never" and is kept. */
  static final long NEVER = 1L << 60;

  private static final long LONGEST_DELAY = (Long.MAX_VALUE >>> 1) - 1;
  private static final long USUAL_STEP = 400 * MILLISECOND;
  private static final long USUAL_REPLAY = 20 * SECOND;
  private static final long LONGEST_REPLAY = 120 * SECOND;
  private static final long LEAST_STAGGER = 4 * MILLISECOND;
  /** Roughly what a sleep oversleeps, and what a submission takes. */
  private static final long SLACK = MILLISECOND / 10;
  private static final long HAIR = MILLISECOND / 1000;

  private static final String[] DURATIONS = {
    "after", "every", "takes", "spread", "timeout", "jump", "for", "at",
  };
  private static final Pattern TIMES_OF_ANSWER =
      Pattern.compile("^[0-9.]+ms|(?<= at )[0-9.]+ms$");
  private static final Pattern TIMES_OF_TASK =
      Pattern.compile("(?<=[=,])[0-9.]+ms");
  private static final Pattern DELAY =
      Pattern.compile("^(.* get-delay [^ ]+ -> )(-?[0-9.]+ms)$");

  private final Scenario scenario;
  private final long unit;
  private final long step;

  private Grid(Scenario scenario, long unit, long step) {
    this.scenario = scenario;
    this.unit = unit;
    this.step = step;
  }

  /** Refuses a scenario that would take too long. */
  static Grid of(Scenario scenario) {
    long unit = unitOf(scenario);
    double steps = (double) scenario.endTime() / unit + 1;
    long tasks =
        scenario.lines.stream().mapToLong(line -> line.number("count")).sum();
    double stagger = LEAST_STAGGER + SLACK * (steps + tasks);
    double step = Math.max(stagger * staggersPerStep(scenario),
        Math.min(USUAL_STEP, USUAL_REPLAY / steps));
    if (steps * step > LONGEST_REPLAY) {
      throw new Refusal(Messages.say("jdk.too-fine",
          "unit", milliseconds(unit), "end", milliseconds(scenario.endTime()),
          "lines", scenario.actions().size(),
          "limit", LONGEST_REPLAY / SECOND));
    }
    return new Grid(scenario, unit, wholeMilliseconds((long) step));
  }

  private static long staggersPerStep(Scenario scenario) {
    return 2L * (scenario.actions().size() + 1);
  }

  /** Timer counts in milliseconds. */
  private static long wholeMilliseconds(long nanos) {
    return nanos - nanos % MILLISECOND;
  }

  private static long unitOf(Scenario scenario) {
    long unit = 0;
    List<Line> lines = new ArrayList<>(scenario.actions());
    lines.addAll(scenario.inLines());
    for (Line line : lines) {
      // Between two steps, an end is as good as at the earlier one.
      if (line.owner == null && !line.verb.equals("end")) {
        unit = gcd(unit, line.time);
      }
      for (String key : DURATIONS) {
        unit = line.numbers(key).stream().reduce(unit, Grid::gcd);
      }
      if (line.has("count")) {
        long spread = line.number("spread");
        long count = line.number("count");
        unit = gcd(unit, spread % count == 0 ? spread / count : 1);
      }
    }
    unit = unit == 0 ? SECOND : unit;
    for (Line line : scenario.lines) {
      if (line.number("keep-alive") >= unit) {
        unit = gcd(unit, line.number("keep-alive"));
      }
    }
    return unit;
  }

  static boolean isNever(long nanos) {
    return Math.abs(nanos) >= NEVER;
  }

  private static long gcd(long unit, long nanos) {
    return isNever(nanos) ? unit
        : BigInteger.valueOf(unit).gcd(BigInteger.valueOf(nanos)).longValue();
  }

  /** A slower replay stands more noise. */
  Grid slower(int times) {
    return new Grid(scenario, unit, step * times);
  }

  long unit() {
    return unit;
  }

  Grid withStep(long other) {
    return new Grid(scenario, unit, other);
  }

  /** Too fast to be right. It loads the classes that the real one needs. */
  Grid rehearsal() {
    return new Grid(scenario, unit, 2 * MILLISECOND);
  }

  long seconds() {
    return (stretch(scenario.endTime()) + step) / SECOND + 1;
  }

  private long stretch(long nanos) {
    long most = NEVER / step;
    return isNever(nanos) ? nanos
        : Math.max(-most, Math.min(nanos / unit, most)) * step;
  }

  /** One that is below the unit outlasts its instant's lines, and no more. */
  private long stretchKeepAlive(long nanos) {
    return nanos > 0 && nanos < unit ? step / 2 : stretch(nanos);
  }

  /** The scenario as the JDK gets it. */
  Scenario stretched() {
    long stagger = wholeMilliseconds(step / staggersPerStep(scenario));
    List<Line> lines = new ArrayList<>();
    long lateness = 0;
    Line previous = scenario.firstLine();
    for (Line line : scenario.lines) {
      if (line.time != previous.time || previous.yes("settle")) {
        lateness += stagger;
      }
      previous = line;
      Line copy = line.with("keep-alive", this::stretchKeepAlive);
      for (String key : DURATIONS) {
        copy = copy.with(key, this::stretch);
      }
      boolean runs = line.time != Line.NO_TIME && !isNever(line.time);
      lines.add(runs ? copy.at(stretch(line.time), lateness) : copy);
    }
    return new Scenario(lines);
  }

  /**
   * The stretched scenario as a real machine plays it: every wait is a hair too
   * long, and a fixed delay or a task's submission starts a hair late.
   */
  Scenario sluggish() {
    List<Line> lines = new ArrayList<>();
    for (Line line : stretched().lines) {
      Line copy =
          line.with("takes", Grid::aHairLonger).with("for", Grid::aHairLonger);
      // A task's time-out is set before the task starts.
      copy = line.submits() ? copy : copy.with("timeout", Grid::aHairLonger);
      copy = line.owner == null || line.has("timeout") ? copy
          : copy.with("after", Grid::aHairLonger);
      lines.add(line.verb.equals("fixed-delay")
          ? copy.with("every", Grid::aHairLonger) : copy);
    }
    return new Scenario(lines);
  }

  private static long aHairLonger(long nanos) {
    return isNever(nanos) ? nanos : nanos + HAIR;
  }

  /** Puts a summary of the stretched scenario back in the scenario's times. */
  List<String> shrink(List<String> summary) {
    List<String> shrunk = new ArrayList<>();
    for (String line : summary) {
      Pattern times = line.startsWith("task") ? TIMES_OF_TASK : TIMES_OF_ANSWER;
      StringBuffer text = new StringBuffer();
      Matcher time = times.matcher(shrinkDelay(line));
      while (time.find()) {
        time.appendReplacement(text,
            milliseconds(nanosIn(time.group()) / step * unit));
      }
      shrunk.add(time.appendTail(text).toString());
    }
    return shrunk;
  }

  /**
   * A delay lies between two late moments, so it may be off either way. One of
   * "never" has counted down from the JDK's limit: half a long's, or the whole.
   */
  private String shrinkDelay(String line) {
    Matcher delay = DELAY.matcher(line);
    if (!delay.matches()) {
      return line;
    }
    long nanos = nanosIn(delay.group(2));
    long from = !isNever(nanos) ? 0
        : nanos > LONGEST_DELAY ? Long.MAX_VALUE : LONGEST_DELAY;
    long steps = Math.round((double) (nanos - from) / step);
    return delay.group(1) + milliseconds(from + steps * unit);
  }

  private static long nanosIn(String time) {
    return new BigDecimal(time.replace("ms", "")).movePointRight(6)
        .longValueExact();
  }

  /** A time as the summary writes it. */
  static String milliseconds(long nanos) {
    return BigDecimal.valueOf(nanos, 6).stripTrailingZeros().toPlainString()
        + "ms";
  }
}
