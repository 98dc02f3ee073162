/** The forgotten pool prints its line, and its worker keeps the JVM alive. */
final class NeverExits {
  private NeverExits() { }

  public static void main(String[] args) throws Exception {
    CompletableFuture<Thread> printer = new CompletableFuture<>();
    System.setOut(new java.io.PrintStream(System.out) {
      @Override
      public void println(String line) {
        printer.complete(line.equals("done") ? Thread.currentThread() : null);
      }
    });
    Forgotten.main(args);
    Thread worker = printer.get();
    worker.join(200);
    System.exit(worker.isAlive() && !worker.isDaemon() ? 0 : 1);
  }
}
