import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Stands in for IntelliJ's debugger: Debugger FOLDER copies FutureTask there,
 * with the body of run moved to another method. It has no line numbers either,
 * like a JDK that jlink has stripped.
 */
final class Debugger extends ClassVisitor {
  private static final String FUTURE = "java/util/concurrent/FutureTask";
  private static final String MOVED = "run$$$capture";

  private Debugger(ClassWriter writer) {
    super(Opcodes.ASM9, writer);
  }

  public static void main(String[] arguments) throws IOException {
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(FUTURE)
        .accept(new Debugger(writer), ClassReader.SKIP_DEBUG);
    Path copy = Paths.get(arguments[0], FUTURE + ".class");
    Files.createDirectories(copy.getParent());
    Files.write(copy, writer.toByteArray());
  }

  @Override
  public MethodVisitor visitMethod(int access, String name, String descriptor,
      String signature, String[] exceptions) {
    MethodVisitor method =
        super.visitMethod(access, name, descriptor, signature, exceptions);
    if (!name.equals("run")) {
      return method;
    }
    method.visitVarInsn(Opcodes.ALOAD, 0);
    method.visitMethodInsn(Opcodes.INVOKEVIRTUAL, FUTURE, MOVED, "()V", false);
    method.visitInsn(Opcodes.RETURN);
    method.visitMaxs(1, 1);
    return super.visitMethod(access, MOVED, descriptor, signature, exceptions);
  }
}
