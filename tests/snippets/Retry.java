/** A retry ends in a result, in its last failure, or at a shutdown. */
final class Retry {
  private final ScheduledExecutorService scheduler =
      Executors.newScheduledThreadPool(1);
  private int calls;

  // The book's block.

  /** The call works the third time. */
  private String outcomeWith(int attempts) {
    calls = 0;
    CompletableFuture<String> result = new CompletableFuture<>();
    attempt(() -> {
      if (++calls < 3) {
        throw new IllegalStateException("failure " + calls);
      }
      return "paid";
    }, attempts, 2, result);
    return result.exceptionally(Throwable::getMessage).join();
  }

  public static void main(String[] args) {
    Retry test = new Retry();
    try {
      assert test.outcomeWith(3).equals("paid");
      assert test.outcomeWith(2).equals("failure 2");
    } finally {
      test.scheduler.shutdown();
    }
    assert test.outcomeWith(3).equals("failure 1");
  }
}
