package stpe.agent;

import java.util.Arrays;
import java.util.List;

/** Where in the JDK's code a hook goes, and which values it is handed there. */
final class Point {
  enum Moment { ENTRY, RETURN, THROW, BEFORE_CALL, AFTER_CALL, AFTER_WRITE }

  enum Value {
    /** The hooked method's own. */
    PARAMETER_1, PARAMETER_2,
    /** Of the call. With no arguments, the last is the receiver. */
    RECEIVER, ARGUMENT_1, ARGUMENT_2, LAST_ARGUMENT,
    /** What the call gave, or what is being returned. */
    RESULT
  }

  private final String methods;
  private final List<String> names;
  final Moment moment;
  final Value[] values;
  /** Some JDKs that we understand lack it. */
  boolean isOptional;

  /** Bars part the alternatives in `methods` and in `names`. */
  private Point(String methods, Moment moment, String names, Value... values) {
    this.methods = methods;
    this.moment = moment;
    this.names = Arrays.asList(names.split("\\|"));
    this.values = values;
  }

  static Point entry(String methods, Value... values) {
    return new Point(methods, Moment.ENTRY, "", values);
  }

  static Point exit(String methods, Value... values) {
    return new Point(methods, Moment.RETURN, "", values);
  }

  static Point thrown(String methods) {
    return new Point(methods, Moment.THROW, "");
  }

  static Point before(String methods, String called, Value... values) {
    return new Point(methods, Moment.BEFORE_CALL, called, values);
  }

  static Point after(String methods, String called, Value... values) {
    return new Point(methods, Moment.AFTER_CALL, called, values);
  }

  static Point write(String methods, String field, Value... values) {
    return new Point(methods, Moment.AFTER_WRITE, field, values);
  }

  Point optional() {
    isOptional = true;
    return this;
  }

  /** Each as "DelayedWorkQueue.take". */
  String[] methods() {
    return methods.replace("|", "|" + methods.replaceFirst("\\..*", "."))
        .split("\\|");
  }

  boolean isAt(Moment now, String name) {
    return moment == now && names.contains(name);
  }
}
