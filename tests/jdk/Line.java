import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;

/** One line of what `stpe expand` prints. All times are nanoseconds. */
final class Line {
  /** The time of the first line and of `in` lines, which have none. */
  static final long NO_TIME = -1;

  final long time;
  /** How much of `time` a Grid has added, to let the threads settle. */
  final long lateness;
  /** The task or group of an `in` line. Null for any other. */
  final String owner;
  /** From run=. Empty means all. */
  final List<Long> runs;
  /** On the first line, the target. */
  final String verb;
  /** Null if the verb takes none. */
  final String name;
  /** In the order typed, which matters to `set`. */
  final Map<String, String> options;

  private Line(Line like, long time, long lateness,
      Map<String, String> options) {
    this.time = time;
    this.lateness = lateness;
    this.options = options;
    owner = like.owner;
    runs = like.runs;
    verb = like.verb;
    name = like.name;
  }

  Line(String text) {
    Deque<String> words = new ArrayDeque<>(Arrays.asList(text.split(" ")));
    time = Character.isDigit(text.charAt(0)) ? parse(words.pop()) : NO_TIME;
    lateness = 0;
    owner = takePrefixed(words, "in") == null ? null : words.pop();
    runs = parseAll(takePrefixed(words, "run="));
    verb = words.pop();
    name = words.isEmpty() || words.peek().contains("=") ? null : words.pop();
    options = new LinkedHashMap<>();
    for (String word : words) {
      options.put(word.split("=")[0], word.split("=")[1]);
    }
  }

  /** The rest of the next word if it starts with `prefix`, or else null. */
  private static String takePrefixed(Deque<String> words, String prefix) {
    return words.peek().startsWith(prefix)
        ? words.pop().substring(prefix.length()) : null;
  }

  private static List<Long> parseAll(String list) {
    List<Long> numbers = new ArrayList<>();
    if (list != null) {
      for (String word : list.split(",")) {
        numbers.add(parse(word));
      }
    }
    return numbers;
  }

  private static long parse(String number) {
    return Long.parseLong(number.replace("ns", ""));
  }

  boolean submits() {
    return verb.equals("schedule") || has("every");
  }

  boolean has(String key) {
    return options.containsKey(key);
  }

  boolean yes(String key) {
    return "yes".equals(options.get(key));
  }

  /** Zero if the option is absent. */
  long number(String key) {
    return has(key) ? parse(options.get(key)) : 0;
  }

  List<Long> numbers(String key) {
    return parseAll(options.get(key));
  }

  /** A copy that runs `late` after a new time. */
  Line at(long newTime, long late) {
    return new Line(this, newTime + late, late, options);
  }

  /** A copy in which each duration of one option is changed. */
  Line with(String key, LongUnaryOperator change) {
    List<String> durations = new ArrayList<>();
    for (long nanos : numbers(key)) {
      durations.add(change.applyAsLong(nanos) + "ns");
    }
    Map<String, String> changed = new LinkedHashMap<>(options);
    changed.replace(key, String.join(",", durations));
    return new Line(this, time, lateness, changed);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    text.append(time == NO_TIME ? "" : time + "ns ");
    text.append(owner == null ? "" : "in " + owner + " ");
    if (!runs.isEmpty()) {
      text.append("run=" + Replay.list(runs.stream().map(String::valueOf)));
      text.append(' ');
    }
    text.append(verb).append(name == null ? "" : " " + name);
    options.forEach((key, value) -> text.append(" " + key + "=" + value));
    return text.toString();
  }
}
