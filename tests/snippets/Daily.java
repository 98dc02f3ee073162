/** The report runs once for a date, and recovers from a clock that was fast. */
final class Daily {
  // It is about noon there, so the date cannot change during the test.
  private final ZoneId zone =
      ZoneOffset.ofHours(12 - LocalTime.now(ZoneOffset.UTC).getHour());
  private LocalDate lastDay;
  private int reports;

  // The book's block.

  private void report() {
    reports++;
  }

  private void lookTwice(int daysAhead, int expected, int daysAheadAfter) {
    LocalDate today = LocalDate.now(zone);
    lastDay = today.plusDays(daysAhead);
    reports = 0;
    look();
    look();
    assert reports == expected;
    assert lastDay.equals(today.plusDays(daysAheadAfter));
  }

  public static void main(String[] args) {
    Daily test = new Daily();
    test.lookTwice(-1, 1, 0);
    test.lookTwice(0, 0, 0);
    test.lookTwice(1, 0, 1);
    test.lookTwice(30, 0, 0);
  }
}
