import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A checked scenario: its first line, its timed lines, and its `in` lines. */
final class Scenario {
  final List<Line> lines;

  Scenario(List<Line> lines) {
    this.lines = lines;
  }

  static Scenario load(String path) {
    List<Line> lines = new ArrayList<>();
    for (String text : Stpe.expand(path)) {
      lines.add(new Line(text));
    }
    return new Scenario(lines);
  }

  Line firstLine() {
    return lines.get(0);
  }

  boolean runsOn(String target) {
    return firstLine().verb.equals(target);
  }

  /** Up to and including `end`. */
  List<Line> actions() {
    int last = 1;
    while (!lines.get(last).verb.equals("end")) {
      last++;
    }
    return lines.subList(1, last + 1);
  }

  List<Line> inLines() {
    return lines.stream().filter(line -> line.owner != null)
        .collect(Collectors.toList());
  }

  /** When `end` runs, which a pause may put off. */
  long endTime() {
    long time = 0;
    for (Line line : actions()) {
      time = Math.max(time, line.time);
      time += Math.min(line.number("for"), Long.MAX_VALUE - time);
    }
    return time;
  }

  boolean any(Predicate<Line> test) {
    return lines.stream().anyMatch(test);
  }

  boolean uses(String verb) {
    return any(line -> line.verb.equals(verb));
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    lines.forEach(line -> text.append(line).append('\n'));
    return text.toString();
  }
}
