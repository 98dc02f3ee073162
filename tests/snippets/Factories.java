/** The first factory's pool can be cast, and the second's cannot. */
final class Factories {
  private Factories() { }

  public static void main(String[] args) {
    try {
      // The book's block.
      throw new AssertionError("both casts worked");
    } catch (ClassCastException refused) {
      assert refused.getMessage().contains("DelegatedScheduledExecutorService");
    }
    assert Executors.newScheduledThreadPool(1)
        instanceof ScheduledThreadPoolExecutor;
  }
}
