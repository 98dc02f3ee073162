package stpe.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

/** One line of the file, as trace/events/write.c spells it. It is reused. */
final class EventLine {
  /** A longer name is cut, so that any line fits. */
  private static final int MOST_CHARACTERS = 200;

  final byte[] bytes = new byte[4096];
  int length;

  private final EventBuffer buffer;
  /** The time that is still at the start of `bytes`, and where it ends. */
  private long time = -1;
  private int afterTime;

  EventLine(EventBuffer buffer) {
    this.buffer = buffer;
  }

  EventLine begin(long now, String kind) {
    if (now != time) {
      length = 0;
      addNumber(now);
      bytes[length++] = ' ';
      time = now;
      afterTime = length;
    }
    length = afterTime;
    addWord(kind);
    return this;
  }

  /** What follows the time so far. `begin` takes it in place of a kind. */
  String opening() {
    return new String(bytes, afterTime, length - afterTime, UTF_8);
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
    if (number < 0) {
      bytes[length++] = '-';
    }
    long rest = number < 0 ? number : -number;
    int digits = 1;
    for (long power = -10; digits < 19 && rest <= power; power *= 10) {
      digits++;
    }
    length += digits;
    for (int at = length; digits > 0; digits--, rest /= 10) {
      bytes[--at] = (byte) ('0' - rest % 10);
    }
  }
}
