import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;

/** A name that tasks are submitted under. */
final class Name {
  final String text;
  /** Its own and its group's, in file order. */
  final List<Line> inLines = new ArrayList<>();
  /** Of all its tasks. */
  final AtomicLong runs = new AtomicLong();
  /** Opens with its first task. */
  final CountDownLatch used = new CountDownLatch(1);

  private int taskCount;
  private Task newest;

  Name(String text) {
    this.text = text;
  }

  synchronized Task newTask(Replay replay, Line line, long delay) {
    taskCount++;
    newest = new Task(replay, this,
        taskCount == 1 ? text : text + "@" + taskCount, line, delay);
    used.countDown();
    return newest;
  }

  /** Null if there is no task yet. `asker` is null for a timed line. */
  synchronized Task meantBy(Task asker) {
    return asker != null && asker.name == this ? asker : newest;
  }
}
