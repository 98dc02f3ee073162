import java.io.File;
import java.io.IOException;
import java.lang.management.ThreadInfo;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/** The JDK's executor as a contender: executor.c, step for step. */
final class JdkContender extends JdkTimers {
  private static final int CROWD = 8;

  private ScheduledThreadPoolExecutor executor;

  public static void main(String[] arguments) throws Exception {
    new JdkContender().answerQuestions();
  }

  @Override
  ScheduledExecutorService newService(int workers) {
    executor = new ScheduledThreadPoolExecutor(workers);
    executor.setRemoveOnCancelPolicy(true);
    executor.prestartAllCoreThreads();
    return executor;
  }

  @Override
  void catchUp(ScheduledExecutorService timers) {
    // Each caller has done its own work.
  }

  @Override
  void close() throws InterruptedException {
    if (executor != null) {
      executor.getQueue().clear();
    }
    executor = null;
    super.close();
  }

  @Override
  double measureOwn(String work, int count) throws Exception {
    switch (work) {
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
      case "wake-ups":
        return wakeUps(count);
      case "idle":
        return idle(count);
      default:
        return super.measureOwn(work, count);
    }
  }

  private static double nanosEach(long start, int count) {
    return (double) (System.nanoTime() - start) / count;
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
    await(0);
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
    await(0);
    return nanosEach(opened.get(), count);
  }

  private double submitTime(int count, double fraction) throws Exception {
    open(2, 1);
    long[] samples = new long[count];
    for (int i = 0; i < count; i++) {
      long start = System.nanoTime();
      executor.execute(NOTHING);
      samples[i] = System.nanoTime() - start;
    }
    return micros(samples, fraction);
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
    await(count - 1);
    return (timesAsleep() - before) / count;
  }

  private static double workersCpuMicros() {
    return Arrays.stream(workers())
               .mapToLong(
                   thread -> THREADS.getThreadCpuTime(thread.getThreadId()))
               .sum()
        / 1e3;
  }

  private double idle(int millis) throws Exception {
    open(CROWD, 1);
    set(0, NOTHING, HOUR);
    Thread.sleep(50);
    double before = workersCpuMicros();
    Thread.sleep(millis);
    return workersCpuMicros() - before;
  }
}
