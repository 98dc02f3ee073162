import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** The work that any set of timers can do: contender.c, step for step. */
abstract class JdkTimers {
  static final long MILLI = 1_000_000;
  static final long HOUR = 3_600_000 * MILLI;
  static final Runnable NOTHING = () -> { };
  static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final int CHURN_STEPS = 300_000;
  private static final int FILL_TOTAL = 300_000;
  private static final int CLIENTS = 4;
  private static final int CLIENT_GAP = 16;
  private static final int TIMEOUTS_EACH = 100_000;

  private ScheduledExecutorService service;
  private Future<?>[] futures;
  private Dice dice;
  private final AtomicInteger ticksFired = new AtomicInteger();

  /** What the stretches of one work took, in all threads but the JVM's own. */
  private long timedNanos;
  private final AtomicLong timedCpuNanos = new AtomicLong();
  private long timedSteps;
  private double lastCpuNanos;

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

  abstract ScheduledExecutorService newService(int workers) throws Exception;

  /** Returns once no other thread has work left from a set or a cancel. */
  abstract void catchUp(ScheduledExecutorService timers) throws Exception;

  /** What only this contender can do. */
  double measureOwn(String work, int count) throws Exception {
    throw new IllegalArgumentException(work);
  }

  final void answerQuestions() throws Exception {
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      String[] words = line.split(" ");
      dice = new Dice(1);
      lastCpuNanos = (double) timedCpuNanos.getAndSet(0) / timedSteps;
      timedNanos = 0;
      timedSteps = 0;
      double answer = measure(words[0], Integer.parseInt(words[1]));
      close();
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
      case "plain-churn":
        return churn(count);
      case "timeouts-4":
        return timeouts4(count);
      case "cpu":
        return lastCpuNanos;
      case "cpu-us":
        return lastCpuNanos / 1000;
      case "timeout-p99":
        return timeoutTime(count, 0.99);
      case "timeout-p99.99":
        return timeoutTime(count, 0.9999);
      case "bytes":
        return bytes(count);
      case "lateness":
        return lateness(count);
      case "busy-p50":
        return busyLateness(count, 0.5);
      case "busy-p99":
        return busyLateness(count, 0.99);
      default:
        return measureOwn(work, count);
    }
  }

  final void open(int workers, int count) throws Exception {
    service = newService(workers);
    futures = new Future<?>[ count ];
    catchUp(service);
  }

  final void set(int timer, Runnable task, long delay) {
    futures[timer] = service.schedule(task, delay, TimeUnit.NANOSECONDS);
  }

  final void await(int timer) throws Exception {
    futures[timer].get();
  }

  void close() throws InterruptedException {
    if (service != null) {
      service.shutdownNow();
      service.awaitTermination(1, TimeUnit.HOURS);
    }
    service = null;
    futures = null;
  }

  static double micros(long[] samples, double fraction) {
    Arrays.sort(samples);
    return samples[(int) (samples.length * fraction)] / 1e3;
  }

  private static long cpuNanos() {
    return Arrays.stream(THREADS.getAllThreadIds())
        .map(thread -> Math.max(0, THREADS.getThreadCpuTime(thread)))
        .sum();
  }

  private void beginStretch() throws Exception {
    catchUp(service);
    timedCpuNanos.addAndGet(-cpuNanos());
    timedNanos -= System.nanoTime();
  }

  private void endStretch(int steps) throws Exception {
    catchUp(service);
    timedNanos += System.nanoTime();
    timedCpuNanos.addAndGet(cpuNanos());
    timedSteps += steps;
  }

  private void setDistant(int timer) {
    set(timer, NOTHING, dice.distantDelay());
  }

  private void fill(int count) {
    for (int i = 0; i < count; i++) {
      setDistant(i);
    }
  }

  private double schedule(int count) throws Exception {
    do {
      open(1, count);
      beginStretch();
      fill(count);
      endStretch(count);
      close();
    } while (timedSteps + count <= FILL_TOTAL);
    return (double) timedNanos / timedSteps;
  }

  private double churn(int count) throws Exception {
    open(1, count);
    fill(count);
    beginStretch();
    for (int i = 0; i < CHURN_STEPS; i++) {
      int timer = (int) dice.below(count);
      futures[timer].cancel(false);
      setDistant(timer);
    }
    endStretch(CHURN_STEPS);
    return (double) timedNanos / timedSteps;
  }

  private void setAndCancel(long delay) {
    service.schedule(NOTHING, delay, TimeUnit.NANOSECONDS).cancel(false);
  }

  /** The thread will be gone when the clocks are read, so it adds its own. */
  private void setAndCancelTimeouts(Dice own) {
    for (int i = 0; i < TIMEOUTS_EACH; i++) {
      setAndCancel(own.distantDelay());
    }
    timedCpuNanos.addAndGet(THREADS.getCurrentThreadCpuTime());
  }

  private double timeouts4(int count) throws Exception {
    open(1, count);
    fill(count);
    Thread[] clients = new Thread[CLIENTS];
    beginStretch();
    for (int i = 0; i < CLIENTS; i++) {
      long seed = count + i * CLIENT_GAP;
      clients[i] = new Thread(() -> setAndCancelTimeouts(new Dice(seed)));
      clients[i].start();
    }
    for (Thread client : clients) {
      client.join();
    }
    endStretch(CLIENTS * TIMEOUTS_EACH);
    return (double) timedNanos / timedSteps;
  }

  private double timeoutTime(int count, double fraction) throws Exception {
    open(1, 1);
    long[] samples = new long[count];
    for (int i = 0; i < count; i++) {
      long start = System.nanoTime();
      setAndCancel(dice.distantDelay());
      samples[i] = System.nanoTime() - start;
    }
    return micros(samples, fraction);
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

  private double bytes(int count) throws Exception {
    open(1, count);
    double before = bytesInUse();
    fill(count);
    catchUp(service);
    return (bytesInUse() - before) / count;
  }

  final long[] setTicks(int count) {
    long[] samples = new long[count];
    long first = System.nanoTime() + 20 * MILLI;
    ticksFired.set(0);
    for (int i = 0; i < count; i++) {
      int timer = i;
      samples[i] = first + i * MILLI;
      set(i, () -> {
        samples[timer] = System.nanoTime() - samples[timer];
        ticksFired.incrementAndGet();
      }, samples[i] - System.nanoTime());
    }
    return samples;
  }

  private double lateness(int count) throws Exception {
    open(1, count);
    long[] samples = setTicks(count);
    beginStretch();
    await(count - 1);
    endStretch(count);
    return micros(samples, 0.5);
  }

  private double busyLateness(int count, double fraction) throws Exception {
    open(1, count);
    long[] samples = setTicks(count);
    while (ticksFired.get() < count) {
      setAndCancel(HOUR);
    }
    return micros(samples, fraction);
  }
}
