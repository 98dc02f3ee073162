package stpe.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

/** One line of the file, as trace/events/write.c spells it. It is reused. */
final class EventLine {
  /** A longer name is cut, so that any line fits. */
  private static final int MOST_CHARACTERS = 200;
  private static final int MOST_DIGITS = 21;
  /** From "000" to "999", since a division for each digit is slow. */
  private static final byte[] TRIPLES = new byte[3000];

  static {
    for (int i = 0; i < 1000; i++) {
      TRIPLES[3 * i] = (byte) ('0' + i / 100);
      TRIPLES[3 * i + 1] = (byte) ('0' + i / 10 % 10);
      TRIPLES[3 * i + 2] = (byte) ('0' + i % 10);
    }
  }

  final byte[] bytes = new byte[4096];
  int length;

  private final EventBuffer buffer;
  private final byte[] digits = new byte[MOST_DIGITS];

  EventLine(EventBuffer buffer) {
    this.buffer = buffer;
  }

  EventLine begin(long time, String kind) {
    length = 0;
    addNumber(time);
    bytes[length++] = ' ';
    addWord(kind);
    return this;
  }

  /** A field that is 0 is left out. */
  EventLine with(String field, long value) {
    if (value != 0) {
      addName(field);
      addNumber(value);
    }
    return this;
  }

  EventLine with(String field, boolean value) {
    return with(field, value ? 1 : 0);
  }

  EventLine with(String field, String word) {
    if (word != null) {
      addName(field);
      addWord(word);
    }
    return this;
  }

  /** Null adds nothing. */
  EventLine text(String text) {
    if (text == null) {
      return this;
    }
    addWord(" \"");
    String start = text.substring(0, Math.min(text.length(), MOST_CHARACTERS));
    for (byte each : start.getBytes(UTF_8)) {
      if (each == '"' || each == '\\') {
        bytes[length++] = '\\';
      }
      bytes[length++] = each >= 0 && each < ' ' ? (byte) ' ' : each;
    }
    bytes[length++] = '"';
    return this;
  }

  /** Returns false if the line was dropped. */
  boolean send() {
    return buffer.offer(end());
  }

  EventLine end() {
    bytes[length++] = '\n';
    return this;
  }

  private void addName(String field) {
    bytes[length++] = ' ';
    addWord(field);
    bytes[length++] = '=';
  }

  /** Our words are ASCII, which this old method copies the quickest. */
  @SuppressWarnings("deprecation")
  private void addWord(String word) {
    word.getBytes(0, word.length(), bytes, length);
    length += word.length();
  }

  /** Counts below 0, where there is room for Long.MIN_VALUE. */
  private void addNumber(long number) {
    int at = MOST_DIGITS;
    long rest = number < 0 ? number : -number;
    do {
      int three = (int) -(rest % 1000) * 3;
      rest /= 1000;
      digits[--at] = TRIPLES[three + 2];
      digits[--at] = TRIPLES[three + 1];
      digits[--at] = TRIPLES[three];
    } while (rest != 0);
    while (digits[at] == '0' && at < MOST_DIGITS - 1) {
      at++;
    }
    if (number < 0) {
      digits[--at] = '-';
    }
    System.arraycopy(digits, at, bytes, length, MOST_DIGITS - at);
    length += MOST_DIGITS - at;
  }
}
