package stpe.agent;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * The way in, and the only class that the program can see. The rest, with ASM,
 * is in a jar inside the jar, and gets a loader of its own. So our ASM never
 * meets the program's, and what the JDK opens to us stays closed to it.
 */
public final class Agent extends ClassLoader {
  /** All read at the start, so that no hook ever waits for a disk. */
  private final Map<String, byte[]> files = new HashMap<>();

  private Agent() throws IOException {
    super(null);
    try (ZipInputStream zip =
        new ZipInputStream(Agent.class.getResourceAsStream("inner.jar"))) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null;) {
        files.put(entry.getName(), bytesOf(zip));
      }
    }
  }

  /** Throws nothing, for that would keep the program from starting. */
  public static void premain(String path, Instrumentation jvm) {
    try {
      Agent loader = new Agent();
      loader.loadClass("stpe.agent.Startup")
          .getMethod("start", String.class, Instrumentation.class, Map.class)
          .invoke(null, path, jvm, loader.files);
    } catch (Throwable failure) {
      // The catalogue is among what could not be loaded.
      System.err.println("stpe-agent: " + failure);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] code = files.get(name.replace('.', '/') + ".class");
    if (code == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, code, 0, code.length);
  }

  private static byte[] bytesOf(InputStream in) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    byte[] block = new byte[8192];
    for (int count; (count = in.read(block)) > 0;) {
      all.write(block, 0, count);
    }
    return all.toByteArray();
  }
}
