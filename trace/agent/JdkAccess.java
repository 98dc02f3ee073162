package stpe.agent;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Reaches what the JDK keeps to itself. Each method throws if it is absent. */
final class JdkAccess {
  static final boolean HAS_MODULES =
      !System.getProperty("java.specification.version").equals("1.8");
  private static final String[] PACKAGES = {
    "java.lang", "java.util.concurrent", "java.util.concurrent.locks",
    "jdk.internal.misc",
  };
  /** The JDK has ten, and uses the first three. */
  private static final int LAST_SHUTDOWN_SLOT = 9;

  private JdkAccess() {
  }

  /** To our own loader alone. By reflection, since JDK 8 has no modules. */
  static void open(Instrumentation jvm) throws ReflectiveOperationException {
    if (!HAS_MODULES) {
      return;
    }
    Method moduleOf = Class.class.getMethod("getModule");
    Map<String, Set<Object>> opens = new HashMap<>();
    for (String name : PACKAGES) {
      opens.put(name, Collections.singleton(moduleOf.invoke(JdkAccess.class)));
    }
    Method redefine = Instrumentation.class.getMethod("redefineModule",
        moduleOf.getReturnType(), Set.class, Map.class, Map.class, Set.class,
        Map.class);
    redefine.invoke(jvm, moduleOf.invoke(Object.class), Collections.emptySet(),
        Collections.emptyMap(), opens, Collections.emptySet(),
        Collections.emptyMap());
  }

  /**
   * Boot-Class-Path would depend on the jar's name, and adding to that path
   * later makes the JVM print a warning.
   */
  static void defineInBootLoader(String name, byte[] code)
      throws ReflectiveOperationException {
    String unsafe = (HAS_MODULES ? "jdk.internal" : "sun") + ".misc.Unsafe";
    method(unsafe, "defineClass", String.class, byte[].class, int.class,
        int.class, ClassLoader.class, ProtectionDomain.class)
        .invoke(field(unsafe, "theUnsafe").get(null), name, code, 0,
            code.length, null, null);
  }

  /**
   * Runs after the program's shutdown hooks, which may be what shuts its pools
   * down. A hook of the usual kind would race with them.
   */
  static void runLastAtExit(Runnable action)
      throws ReflectiveOperationException {
    Method add = method("java.lang.Shutdown", "add", int.class, boolean.class,
        Runnable.class);
    try {
      add.invoke(null, LAST_SHUTDOWN_SLOT, false, action);
    } catch (InvocationTargetException taken) {
      add.invoke(null, LAST_SHUTDOWN_SLOT - 1, false, action);
    }
  }

  static Class<?> type(String name) {
    try {
      return Class.forName(name, false, null);
    } catch (ClassNotFoundException absent) {
      throw new NoClassDefFoundError(name);
    }
  }

  static Field field(String type, String name) {
    try {
      Field field = type(type).getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException absent) {
      throw new NoSuchFieldError(type + "." + name);
    }
  }

  static Method method(String type, String name, Class<?>... parameters) {
    try {
      Method method = type(type).getDeclaredMethod(name, parameters);
      method.setAccessible(true);
      return method;
    } catch (NoSuchMethodException absent) {
      throw new NoSuchMethodError(type + "." + name);
    }
  }
}
