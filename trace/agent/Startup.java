package stpe.agent;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.Map;

/** Starts a recording, or says in one line why there will be none. */
public final class Startup {
  private static final String LISTENER = "stpe.agent.Listener";
  private static final String LIMIT = "stpe.agent.megabytes";
  private static final String USUAL_LIMIT = "64";

  private Startup() {
  }

  public static void start(String path, Instrumentation jvm,
      Map<String, byte[]> files) throws IOException {
    Messages.load(files);
    File file = new File(path == null || path.isEmpty() ? "run.events" : path);
    String limit = System.getProperty(LIMIT, USUAL_LIMIT);
    try {
      if (!limit.matches("[1-9][0-9]{0,5}")) {
        Messages.say("agent.bad-limit", "name", LIMIT, "value", limit);
      } else if (isRunningAlready()) {
        Messages.say("agent.twice", "file", file);
      } else {
        JdkAccess.open(jvm);
        JdkAccess.defineInBootLoader(LISTENER,
            files.get("stpe/agent/Listener.class"));
        initializeAll(files);
        record(file, Integer.parseInt(limit), jvm);
      }
    } catch (IOException refusal) {
      Messages.say("agent.cannot-write", "cause", refusal.getMessage());
    } catch (Exception | LinkageError unknown) {
      Messages.say("agent.unknown-jdk",
          "version", System.getProperty("java.version"),
          "cause", unknown.getCause() == null ? unknown : unknown.getCause());
    }
  }

  private static boolean isRunningAlready() {
    try {
      Class.forName(LISTENER, false, null);
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }

  /** Now, and not in a hook that holds the queue's lock. */
  private static void initializeAll(Map<String, byte[]> files)
      throws ClassNotFoundException {
    for (String name : files.keySet()) {
      if (name.startsWith("stpe/") && name.endsWith(".class")) {
        Class.forName(name.replace(".class", "").replace('/', '.'));
      }
    }
  }

  /** The file comes last, so that standing aside costs no earlier recording. */
  private static void record(File file, int megabytes, Instrumentation jvm)
      throws Exception {
    Instrumenter instrumenter = new Instrumenter(jvm);
    try {
      instrumenter.install();
      Recorder.start(file, megabytes);
    } catch (Exception | LinkageError failure) {
      instrumenter.remove();
      throw failure;
    }
  }
}
