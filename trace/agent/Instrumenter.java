package stpe.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Puts every hook into the JDK's classes, or else none. */
final class Instrumenter implements ClassFileTransformer {
  /** The low byte of a class file's version. */
  private static final int VERSION_AT = 7;
  /** IntelliJ's debugger moves a method's body to one with this ending. */
  private static final String MOVED = "$$$capture";

  private final Instrumentation jvm;
  private final Class<?>[] classes = {
    JdkAccess.type(Fields.POOL), JdkAccess.type(Fields.POOL + "$Worker"),
    JdkAccess.type(Fields.EXECUTOR), JdkAccess.type(Fields.QUEUE),
    JdkAccess.type(Fields.TASK), JdkAccess.type(Fields.FUTURE),
  };
  private final Map<String, List<HookedMethod.Wanted>> wanted = new HashMap<>();
  /** The JVM ignores what a transformer throws. */
  private final List<RuntimeException> failures = new CopyOnWriteArrayList<>();

  Instrumenter(Instrumentation jvm) {
    this.jvm = jvm;
    for (Hook hook : Hook.values()) {
      for (Point point : hook.points) {
        for (String method : point.methods()) {
          wanted.putIfAbsent(method, new ArrayList<>());
          wanted.get(method).add(new HookedMethod.Wanted(hook, point));
        }
      }
    }
  }

  void install() throws UnmodifiableClassException {
    jvm.addTransformer(this, true);
    jvm.retransformClasses(classes);
    if (!failures.isEmpty()) {
      throw failures.get(0);
    }
    for (String method : wanted.keySet()) {
      for (HookedMethod.Wanted each : wanted.get(method)) {
        if (!each.wasFound && !each.point.isOptional) {
          throw new NoSuchMethodError(method + ": " + each.hook);
        }
      }
    }
  }

  void remove() throws UnmodifiableClassException {
    jvm.removeTransformer(this);
    jvm.retransformClasses(classes);
  }

  @Override
  public byte[] transform(ClassLoader loader, String name, Class<?> loaded,
      ProtectionDomain domain, byte[] code) {
    if (loaded == null || !Arrays.asList(classes).contains(loaded)) {
      return null;
    }
    try {
      return withHooks(name, code);
    } catch (RuntimeException failure) {
      failures.add(failure);
      return null;
    }
  }

  /** ASM refuses a version newer than itself, though it can read the code. */
  private byte[] withHooks(String name, byte[] code) {
    byte[] older = code.clone();
    older[VERSION_AT] = (byte) Math.min(code[VERSION_AT], Opcodes.V17);
    ClassReader reader = new ClassReader(older);
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    reader.accept(new HookedClass(name, code, writer), 0);
    byte[] hooked = writer.toByteArray();
    hooked[VERSION_AT] = code[VERSION_AT];
    return hooked;
  }

  private final class HookedClass extends ClassVisitor {
    private final String simpleName;
    private final String file;
    /** The class file as text, to see what names it has. */
    private final String constants;

    HookedClass(String name, byte[] code, ClassVisitor next) {
      super(Opcodes.ASM9, next);
      constants = new String(code, StandardCharsets.ISO_8859_1);
      simpleName = name.replaceFirst(".*[/$]", "");
      file = (JdkAccess.HAS_MODULES ? "java.base/" : "")
          + name.replaceFirst("\\$.*", "") + ".java";
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor,
        String signature, String[] exceptions) {
      MethodVisitor next =
          super.visitMethod(access, name, descriptor, signature, exceptions);
      String method = simpleName + "." + name.replace(MOVED, "");
      List<HookedMethod.Wanted> hooks =
          wanted.getOrDefault(method, Collections.emptyList());
      if (hooks.isEmpty() || constants.contains(name + MOVED)) {
        return next;
      }
      return new HookedMethod(file, method.replace("<init>", simpleName),
          descriptor, constants.contains("LineNumberTable"), hooks, next);
    }
  }
}
