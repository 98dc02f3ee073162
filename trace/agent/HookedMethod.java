package stpe.agent;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import stpe.agent.Point.Moment;
import stpe.agent.Point.Value;

/**
 * Copies one method, and adds calls to Listener.hook. The added code has no
 * branch and leaves the stack as it was, so the method's frames stay true.
 */
final class HookedMethod extends MethodVisitor {
  static final class Wanted {
    final Hook hook;
    final Point point;
    volatile boolean wasFound;

    Wanted(Hook hook, Point point) {
      this.hook = hook;
      this.point = point;
    }
  }

  private static final class Local {
    final Type type;
    final int index;

    Local(Type type, int index) {
      this.type = type;
      this.index = index;
    }
  }

  /** Values are copied from the stack to locals beyond the method's own. */
  private static final int FIRST_SPARE = 24;
  private static final Type OBJECT = Type.getType(Object.class);

  private final String file;
  private final String method;
  private final boolean hasLines;
  private final Type returnType;
  private final List<Wanted> hooks;
  /** Each of these two lists begins with the receiver. */
  private final List<Local> parameters;
  private List<Local> arguments;
  private Local result;
  private int line;

  HookedMethod(String file, String method, String descriptor,
      boolean hasLines, List<Wanted> hooks, MethodVisitor next) {
    super(ASM9, next);
    this.file = file;
    this.method = method;
    this.hasLines = hasLines;
    this.hooks = hooks;
    returnType = Type.getReturnType(descriptor);
    parameters = localsFor(descriptor, 0);
  }

  @Override
  public void visitCode() {
    super.visitCode();
    if (!hasLines) {
      addHooks(Moment.ENTRY, "");
    }
  }

  /** No method with a hook at its entry begins with a loop. */
  @Override
  public void visitLineNumber(int number, Label start) {
    super.visitLineNumber(number, start);
    boolean isFirst = line == 0;
    line = number;
    if (isFirst) {
      addHooks(Moment.ENTRY, "");
    }
  }

  @Override
  public void visitInsn(int opcode) {
    if (opcode == ATHROW) {
      addHooks(Moment.THROW, "");
    } else if (opcode >= IRETURN && opcode <= RETURN
        && wants(Moment.RETURN, "")) {
      copyResult(returnType);
      addHooks(Moment.RETURN, "");
    }
    super.visitInsn(opcode);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name,
      String descriptor) {
    super.visitFieldInsn(opcode, owner, name, descriptor);
    if (opcode == PUTFIELD) {
      addHooks(Moment.AFTER_WRITE, name);
    }
  }

  @Override
  public void visitMethodInsn(int opcode, String owner, String name,
      String descriptor, boolean isInterface) {
    if (wants(Moment.BEFORE_CALL, name) || wants(Moment.AFTER_CALL, name)) {
      arguments = localsFor(descriptor, FIRST_SPARE + 2);
      copyFromStack(
          arguments.subList(opcode == INVOKESTATIC ? 1 : 0, arguments.size()));
      addHooks(Moment.BEFORE_CALL, name);
    }
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    if (wants(Moment.AFTER_CALL, name)) {
      copyResult(Type.getReturnType(descriptor));
      addHooks(Moment.AFTER_CALL, name);
    }
  }

  @Override
  public void visitMaxs(int stack, int locals) {
    if (locals > FIRST_SPARE) {
      throw new IllegalStateException(method + ": " + locals + " locals");
    }
    super.visitMaxs(stack, locals);
  }

  private static List<Local> localsFor(String descriptor, int first) {
    List<Local> locals = new ArrayList<>();
    locals.add(new Local(OBJECT, first));
    int index = first + 1;
    for (Type type : Type.getArgumentTypes(descriptor)) {
      locals.add(new Local(type, index));
      index += type.getSize();
    }
    return locals;
  }

  private void copyFromStack(List<Local> locals) {
    for (int i = locals.size() - 1; i >= 0; i--) {
      move(ISTORE, locals.get(i));
    }
    for (Local local : locals) {
      move(ILOAD, local);
    }
  }

  private void copyResult(Type type) {
    result = new Local(type, FIRST_SPARE);
    if (type.getSort() != Type.VOID) {
      move(ISTORE, result);
      move(ILOAD, result);
    }
  }

  private void move(int opcode, Local local) {
    mv.visitVarInsn(local.type.getOpcode(opcode), local.index);
  }

  private boolean wants(Moment moment, String name) {
    for (Wanted each : hooks) {
      if (each.point.isAt(moment, name)) {
        return true;
      }
    }
    return false;
  }

  private void addHooks(Moment moment, String name) {
    for (Wanted each : hooks) {
      if (each.point.isAt(moment, name)) {
        each.wasFound = true;
        mv.visitLdcInsn(Site.indexOf(each.hook, file, method, line));
        mv.visitVarInsn(ALOAD, 0);
        pushTwo(each.point.values, true);
        pushTwo(each.point.values, false);
        mv.visitMethodInsn(INVOKESTATIC, "stpe/agent/Listener", "hook",
            "(I" + OBJECT + OBJECT + OBJECT + "JJ)V", false);
      }
    }
  }

  /** Either the objects among the values, or the numbers. */
  private void pushTwo(Value[] values, boolean objects) {
    int pushed = 0;
    for (Value value : values) {
      Local local = localWith(value);
      if (objects == local.type.getSort() >= Type.ARRAY) {
        move(ILOAD, local);
        if (!objects && local.type.getSort() != Type.LONG) {
          mv.visitInsn(I2L);
        }
        pushed++;
      }
    }
    for (; pushed < 2; pushed++) {
      mv.visitInsn(objects ? ACONST_NULL : LCONST_0);
    }
  }

  private Local localWith(Value value) {
    switch (value) {
      case PARAMETER_1:
        return parameters.get(1);
      case PARAMETER_2:
        return parameters.get(2);
      case RECEIVER:
        return arguments.get(0);
      case ARGUMENT_1:
        return arguments.get(1);
      case ARGUMENT_2:
        return arguments.get(2);
      case LAST_ARGUMENT:
        return arguments.get(arguments.size() - 1);
      default:
        return result;
    }
  }
}
