/** The heartbeat runs, the report's result arrives, and the pool ends. */
final class FirstSchedule {
  private volatile boolean hasBeaten;

  private void beat() {
    hasBeaten = true;
  }

  private String report() {
    return "the report";
  }

  private void run() throws Exception {
    // The book's block.
    assert future.get().equals("the report");
    assert executor.awaitTermination(1, DAYS);
    assert hasBeaten;
  }

  public static void main(String[] args) throws Exception {
    new FirstSchedule().run();
  }
}
