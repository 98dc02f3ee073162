import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.annotation.ScheduledAnnotationBeanPostProcessor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

public class Shop {
  private final String[] prices = {"12", "13", "n/a", "14"};
  private int fetched;

  @Scheduled(fixedRate = 500)
  public void heartbeat() {
    System.out.println("alive");
  }

  @Scheduled(initialDelay = 700, fixedDelay = 60_000)
  public void salesReport() throws InterruptedException {
    Thread.sleep(1500);
  }

  @Bean
  public ThreadPoolTaskScheduler taskScheduler() {
    ThreadPoolTaskScheduler scheduler = new ThreadPoolTaskScheduler();
    scheduler.setThreadNamePrefix("scheduling-");
    return scheduler;
  }

  @Bean
  public ScheduledExecutorService pricePool() {
    ScheduledExecutorService pool = Executors.newScheduledThreadPool(2);
    pool.scheduleAtFixedRate(this::fetchPrice, 0, 400, MILLISECONDS);
    return pool;
  }

  private void fetchPrice() {
    System.out.println("price " + Integer.parseInt(prices[fetched++ % 4]));
  }

  public static void main(String[] arguments) throws InterruptedException {
    // The first class is the one that @EnableScheduling would add.
    AnnotationConfigApplicationContext spring =
        new AnnotationConfigApplicationContext(
            ScheduledAnnotationBeanPostProcessor.class, Shop.class);
    Thread.sleep(2800);
    spring.close();
  }
}
