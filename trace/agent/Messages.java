package stpe.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.Properties;

/** The agent's part of the catalogue. It speaks only if it cannot record. */
final class Messages {
  private static final Properties CATALOGUE = new Properties();

  private Messages() {
  }

  static void load(Map<String, byte[]> files) throws IOException {
    String wanted = System.getenv()
        .getOrDefault("STPE_LANG", System.getProperty("user.language", ""));
    byte[] text =
        files.get(wanted.startsWith("zh") ? "zh/agent.txt" : "en/agent.txt");
    CATALOGUE.load(new StringReader(new String(text, UTF_8)));
  }

  /** `blanks` holds each name, and then its value. */
  static String get(String key, Object... blanks) {
    String sentence = CATALOGUE.getProperty(key);
    for (int at = blanks.length - 2; at >= 0; at -= 2) {
      sentence = sentence.replace("{" + blanks[at] + "}", "" + blanks[at + 1]);
    }
    return sentence;
  }

  static void say(String key, Object... blanks) {
    System.err.println("stpe-agent: " + get(key, blanks));
  }
}
