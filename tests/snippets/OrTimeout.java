/** Needs JDK 17. One fallback of the two runs on the scheduler's thread. */
final class OrTimeout {
  private static final BlockingQueue<String> THREADS =
      new LinkedBlockingQueue<>();

  private OrTimeout() { }

  private static String slowFallback() {
    THREADS.add(Thread.currentThread().getName());
    return "stale";
  }

  private static boolean nextIsOnScheduler() throws InterruptedException {
    return THREADS.take().endsWith("elayScheduler");
  }

  public static void main(String[] args) throws InterruptedException {
    CompletableFuture<String> reply = new CompletableFuture<>();
    // On one future, either thread might run both stages.
    CompletableFuture<String> other = new CompletableFuture<>();
    // The book's block.
    boolean first = nextIsOnScheduler();
    boolean second = nextIsOnScheduler();
    assert first != second;
  }
}
