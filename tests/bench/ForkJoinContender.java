import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** JDK 25's ForkJoinPool as a contender: delay.c, step for step. */
final class ForkJoinContender extends JdkTimers {
  public static void main(String[] arguments) throws Exception {
    new ForkJoinContender().answerQuestions();
  }

  static boolean canRun() {
    return ScheduledExecutorService.class.isAssignableFrom(ForkJoinPool.class);
  }

  /** The cast lets an older JDK compile this. */
  @Override
  ScheduledExecutorService newService(int workers) {
    return ScheduledExecutorService.class.cast(new ForkJoinPool(workers));
  }

  @Override
  void catchUp(ScheduledExecutorService timers) throws Exception {
    timers.schedule(NOTHING, 0, TimeUnit.NANOSECONDS).get();
    timers.schedule(NOTHING, 0, TimeUnit.NANOSECONDS).get();
  }
}
