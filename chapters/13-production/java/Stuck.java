import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Never ends, so that there is time for a thread dump. */
public final class Stuck {
  private Stuck() {
  }

  static void syncStock() {
    CompletableFuture<String> reply = new CompletableFuture<>();
    System.out.println("asking the warehouse");
    System.out.println(reply.join());
  }

  public static void main(String[] arguments) {
    ScheduledExecutorService pool = Executors.newScheduledThreadPool(3);
    pool.schedule(() -> System.out.println("report"), 1, HOURS);
    pool.schedule(() -> System.out.println("clean up"), 2, HOURS);
    pool.scheduleAtFixedRate(Stuck::syncStock, 0, 1, MINUTES);
  }
}
