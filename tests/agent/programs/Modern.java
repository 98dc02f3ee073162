import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** What JDK 8 lacks, by reflection: a delayer, or virtual threads. */
final class Modern {
  private Modern() {
  }

  public static void main(String[] arguments) throws Exception {
    System.out.println(arguments[0].equals("delayer") ? delayer() : virtual());
  }

  private static Object delayer() throws Exception {
    CompletableFuture<String> reply = new CompletableFuture<>();
    CompletableFuture.class.getMethod("completeOnTimeout",
        Object.class, long.class, TimeUnit.class)
        .invoke(reply, "late", 20, MILLISECONDS);
    return reply.get();
  }

  /** They are the pool's workers, and its thousand clients too. */
  private static Object virtual() throws Exception {
    ThreadFactory threads = (ThreadFactory) Class
        .forName("java.lang.Thread$Builder").getMethod("factory")
        .invoke(Thread.class.getMethod("ofVirtual").invoke(null));
    ScheduledExecutorService pool =
        Executors.newScheduledThreadPool(4, threads);
    ExecutorService clients = Executors.newCachedThreadPool(threads);
    List<Future<Integer>> answers = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      answers.add(
          clients.submit(() -> pool.schedule(() -> 1, 5, MILLISECONDS).get()));
    }
    int sum = 0;
    for (Future<Integer> answer : answers) {
      sum += answer.get();
    }
    pool.shutdown();
    return sum;
  }
}
