package stpe.agent;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** One hook at one line of the JDK. The code there knows it by its index. */
final class Site {
  private static final List<Site> ALL = new CopyOnWriteArrayList<>();

  final Hook hook;
  /** As src.zip has it. */
  final String file;
  /** Such as "DelayedWorkQueue.take". */
  final String method;
  final int line;

  // The recorder's lock guards the rest.
  /** Its number in the file, or 0. */
  int place;
  /** How its last line began, and the three things that this depends on. */
  String opening;
  String kind;
  int pool;
  int thread;

  private Site(Hook hook, String file, String method, int line) {
    this.hook = hook;
    this.file = file;
    this.method = method;
    this.line = line;
  }

  /** Another agent may have the same class instrumented again and again. */
  static synchronized int indexOf(Hook hook, String file, String method,
      int line) {
    int index = 0;
    for (Site site : ALL) {
      if (site.hook == hook && site.line == line
          && site.method.equals(method)) {
        return index;
      }
      index++;
    }
    ALL.add(new Site(hook, file, method, line));
    return index;
  }

  static Site at(int index) {
    return ALL.get(index);
  }
}
