import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** `make record-jdk`: saves what this JDK makes of a conformance case. */
final class Recorder {
  private Recorder() {
  }

  public static void main(String[] arguments) throws IOException {
    try {
      Scenario scenario = Scenario.load(arguments[0]);
      Replay.check(scenario);
      Grid grid = Grid.of(scenario);
      List<String> summary = Replay.summaryOn(grid);
      if (!summary.equals(Replay.summaryOn(grid.slower(2)))) {
        throw new Refusal(Messages.say("jdk.unsteady"));
      }
      Path file = Conformance.recordingOn(Jdk.VERSION, arguments[0]);
      Files.write(file, summary);
      System.out.println(
          Messages.say("jdk.saved", "jdk", Jdk.NAME, "file", file));
    } catch (Refusal refusal) {
      System.err.println(refusal.getMessage());
      System.exit(2);
    }
    System.exit(0);
  }
}
