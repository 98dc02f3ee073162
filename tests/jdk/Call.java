/** A line as it is being performed. An `in` line is performed many times. */
final class Call {
  final Line line;
  /** Null for a timed line. */
  final Task byTask;
  final long time;
  /** Null for none. A wait replaces its first answer when it ends. */
  volatile String answer;

  Call(Line line, Task byTask, long time) {
    this.line = line;
    this.byTask = byTask;
    this.time = time;
  }

  /** Its line of the summary. */
  @Override
  public String toString() {
    return Grid.milliseconds(time)
        + (byTask == null ? " " : " in " + byTask.numberedName + " ")
        + line.verb + (line.name == null ? "" : " " + line.name) + " -> "
        + answer;
  }
}
