import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The JDK's executor as a contender: contender.c and executor.c, step for
 * step.
 */
final class JdkContender {
  private static final int CHURN_STEPS = 300_000;
  private static final int FILL_TOTAL = 300_000;
  private static final int CROWD = 8;
  private static final int CLIENTS = 4;
  private static final int TIMEOUTS_EACH = 100_000;
  private static final long MILLI = 1_000_000;
  private static final long HOUR = 3_600_000 * MILLI;
  private static final Runnable NOTHING = () -> { };
  private static final ThreadMXBean THREADS =
      ManagementFactory.getThreadMXBean();

  private ScheduledThreadPoolExecutor executor;
  private Future<?>[] futures;
  private final Dice dice = new Dice(1);

  /** The C draws the same numbers. */
  private static final class Dice {
    private long seed;

    Dice(long seed) {
      this.seed = seed;
    }

    long below(long limit) {
      seed = seed * 6364136223846793005L + 1442695040888963407L;
      return (seed >>> 33) * limit >>> 31;
    }

    long distantDelay() {
      return HOUR + below(3_600_000) * MILLI;
    }
  }

  public static void main(String[] arguments) throws Exception {
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      String[] words = line.split(" ");
      JdkContender contender = new JdkContender();
      double answer = contender.measure(words[0], Integer.parseInt(words[1]));
      contender.close();
      // Before the answer, or the collector would work in another contender's
      // time.
      System.gc();
      System.out.println(answer);
    }
  }

  private double measure(String work, int count) throws Exception {
    switch (work) {
      case "schedule":
        return schedule(count);
      case "churn":
        return churn(count);
      case "timeouts-4":
        return timeouts4(count);
      case "bytes":
        return bytes(count);
      case "lateness":
        return lateness(count);
      case "run-1":
        return run(1, count);
      case "run-2":
        return run(2, count);
      case "drain":
        return drain(count);
      case "submit-p99":
        return submitTime(count, 0.99);
      case "submit-p99.99":
        return submitTime(count, 0.9999);
      case "busy-p99":
        return busyP99(count);
      case "wake-ups":
        return wakeUps(count);
      case "idle":
        return idle(count);
      default:
        throw new IllegalArgumentException(work);
    }
  }

  private void open(int workers, int count) {
    executor = new ScheduledThreadPoolExecutor(workers);
    executor.setRemoveOnCancelPolicy(true);
    executor.prestartAllCoreThreads();
    futures = new Future<?>[ count ];
  }

  private void set(int timer, Runnable task, long delay) {
    futures[timer] = executor.schedule(task, delay, TimeUnit.NANOSECONDS);
  }

  private void close() throws InterruptedException {
    if (executor != null) {
      executor.getQueue().clear();
      executor.shutdownNow();
      executor.awaitTermination(1, TimeUnit.HOURS);
    }
    executor = null;
    futures = null;
  }

  private static double nanosEach(long start, int count) {
    return (double) (System.nanoTime() - start) / count;
  }

  private static double micros(long[] samples, double fraction) {
    Arrays.sort(samples);
    return samples[(int) (samples.length * fraction)] / 1e3;
  }

  private void setDistant(int timer) {
    set(timer, NOTHING, dice.distantDelay());
  }

  private void fill(int count) {
    for (int i = 0; i < count; i++) {
      setDistant(i);
    }
  }

  private double schedule(int count) throws InterruptedException {
    int fills = Math.max(1, FILL_TOTAL / count);
    double sum = 0;
    for (int i = 0; i < fills; i++) {
      open(1, count);
      long start = System.nanoTime();
      fill(count);
      sum += nanosEach(start, count);
      close();
    }
    return sum / fills;
  }

  private double churn(int count) {
    open(1, count);
    fill(count);
    long start = System.nanoTime();
    for (int i = 0; i < CHURN_STEPS; i++) {
      int timer = (int) dice.below(count);
      futures[timer].cancel(false);
      setDistant(timer);
    }
    return nanosEach(start, CHURN_STEPS);
  }

  private void setAndCancelTimeouts(Dice own) {
    for (int i = 0; i < TIMEOUTS_EACH; i++) {
      executor.schedule(NOTHING, own.distantDelay(), TimeUnit.NANOSECONDS)
          .cancel(false);
    }
  }

  private double timeouts4(int count) throws InterruptedException {
    open(1, count);
    fill(count);
    Thread[] clients = new Thread[CLIENTS];
    long start = System.nanoTime();
    for (int i = 0; i < CLIENTS; i++) {
      long seed = i + 2;
      clients[i] = new Thread(() -> setAndCancelTimeouts(new Dice(seed)));
      clients[i].start();
    }
    for (Thread client : clients) {
      client.join();
    }
    return nanosEach(start, CLIENTS * TIMEOUTS_EACH);
  }

  /**
   * What the collection left, which leaves out the buffers that threads claim
   * afterwards.
   */
  private static double bytesInUse() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans()
        .stream()
        .map(pool -> pool.getCollectionUsage())
        .mapToLong(usage -> usage == null ? 0 : usage.getUsed())
        .sum();
  }

  private double bytes(int count) {
    open(1, count);
    double before = bytesInUse();
    fill(count);
    return (bytesInUse() - before) / count;
  }

  private long[] setTicks(int count) {
    long[] samples = new long[count];
    long first = System.nanoTime() + 20 * MILLI;
    for (int i = 0; i < count; i++) {
      int timer = i;
      samples[i] = first + i * MILLI;
      set(i,
          ()
              -> samples[timer] = System.nanoTime() - samples[timer],
          samples[i] - System.nanoTime());
    }
    return samples;
  }

  private double lateness(int count) throws Exception {
    open(1, count);
    long[] samples = setTicks(count);
    futures[count - 1].get();
    return micros(samples, 0.5);
  }

  private void submitDue(int count) {
    for (int i = 1; i < count; i++) {
      executor.execute(NOTHING);
    }
    set(0, NOTHING, 0);
  }

  private double run(int workers, int count) throws Exception {
    open(workers, 1);
    long start = System.nanoTime();
    submitDue(count);
    futures[0].get();
    return nanosEach(start, count);
  }

  private double drain(int count) throws Exception {
    open(1, 1);
    CountDownLatch gate = new CountDownLatch(1);
    Future<Long> opened = executor.submit(() -> {
      gate.await();
      return System.nanoTime();
    });
    submitDue(count);
    gate.countDown();
    futures[0].get();
    return nanosEach(opened.get(), count);
  }

  private double submitTime(int count, double fraction) {
    open(2, 1);
    long[] samples = new long[count];
    for (int i = 0; i < count; i++) {
      long start = System.nanoTime();
      executor.execute(NOTHING);
      samples[i] = System.nanoTime() - start;
    }
    return micros(samples, fraction);
  }

  private double busyP99(int count) {
    open(1, count + 1);
    long[] samples = setTicks(count);
    while (!futures[count - 1].isDone()) {
      set(count, NOTHING, HOUR);
      futures[count].cancel(false);
    }
    return micros(samples, 0.99);
  }

  private static ThreadInfo[] workers() {
    return Arrays.stream(THREADS.getThreadInfo(THREADS.getAllThreadIds()))
        .filter(thread
            -> thread != null && thread.getThreadName().startsWith("pool-"))
        .toArray(ThreadInfo[] ::new);
  }

  /**
   * The kernel's count, as in C. Its threads' status files start with their
   * names.
   */
  private static double timesAsleep() throws IOException {
    long sum = 0;
    for (File thread : new File("/proc/self/task").listFiles()) {
      List<String> status;
      try {
        status = Files.readAllLines(thread.toPath().resolve("status"));
      } catch (IOException ended) {
        continue; // The JVM's own threads come and go.
      }
      if (status.get(0).contains("pool-")) {
        sum += status.stream()
                   .filter(line -> line.startsWith("voluntary_ctxt_switches"))
                   .mapToLong(line -> Long.parseLong(line.split("\t")[1]))
                   .sum();
      }
    }
    return sum;
  }

  private double wakeUps(int count) throws Exception {
    open(CROWD, count);
    setTicks(count);
    Thread.sleep(10);
    double before = timesAsleep();
    futures[count - 1].get();
    return (timesAsleep() - before) / count;
  }

  private static double workersCpuMicros() {
    return Arrays.stream(workers())
               .mapToLong(
                   thread -> THREADS.getThreadCpuTime(thread.getThreadId()))
               .sum()
        / 1e3;
  }

  private double idle(int millis) throws InterruptedException {
    open(CROWD, 1);
    set(0, NOTHING, HOUR);
    Thread.sleep(50);
    double before = workersCpuMicros();
    Thread.sleep(millis);
    return workersCpuMicros() - before;
  }
}
