/** Two exports run at once, and the next turn is skipped. */
final class HandOff {
  private final ScheduledExecutorService scheduler =
      Executors.newScheduledThreadPool(1);
  private final Semaphore exports = new Semaphore(0);
  private final CompletableFuture<String> logged = new CompletableFuture<>();

  private void export() {
    exports.release();
    logged.join();
  }

  private void log(String line) {
    logged.complete(line);
  }

  private void run() {
    // The book's block.
    String line = logged.join();
    exports.acquireUninterruptibly(2);
    scheduler.shutdown();
    pool.shutdown();
    assert line.equals("export skipped");
  }

  public static void main(String[] args) {
    new HandOff().run();
  }
}
