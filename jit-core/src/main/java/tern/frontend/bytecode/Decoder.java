package tern.frontend.bytecode;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Decodes the VM's copy of a method's code with ASM.
 *
 * <p>ASM reads whole class files and resolves pool operands, but the VM's code refers to its own caches. So the code is
 * wrapped in a one-method class whose pool holds dummies, each pool operand is pointed at a dummy just before ASM reads
 * it, and the real operand is taken from the original bytes.
 */
final class Decoder extends ClassReader {
    private static final byte NAME = 1;
    private static final byte BOOTSTRAP_NAME = 2;
    private static final byte CLASS = 3;
    private static final byte NAME_AND_TYPE = 4;
    private static final byte METHOD = 5;
    private static final byte CALL_SITE = 6;
    private static final byte HANDLE = 7;
    private static final int LDC_W = 19;
    private static final int LDC2_W = 20;
    /** The bytes of the wrapper that follow the code, and an upper bound on all of them. */
    private static final int TRAILER = 18;

    private static final int WRAPPER = 128;

    private final byte[] original;
    private final byte[] classFile;
    private final int codeStart;
    private final List<Bytecode> decoded = new ArrayList<>();
    private int bci;
    private int poolOperand;

    private Decoder(byte[] original, byte[] classFile, int codeStart) {
        super(classFile);
        this.original = original;
        this.classFile = classFile;
        this.codeStart = codeStart;
    }

    static Bytecode[] decode(byte[] code) {
        byte[] classFile = new byte[WRAPPER + code.length];
        int end = wrap(code, ByteBuffer.wrap(classFile)).position();
        Decoder decoder = new Decoder(code, classFile, end - TRAILER - code.length);
        decoder.accept(decoder.new OneMethod(), SKIP_DEBUG | SKIP_FRAMES);
        return decoder.decoded.toArray(new Bytecode[0]);
    }

    private static ByteBuffer wrap(byte[] code, ByteBuffer file) {
        file.putInt(0xCAFEBABE);
        shorts(file, 0, Opcodes.V11, HANDLE + 1);
        for (String name : new String[] {"Code", "BootstrapMethods"}) {
            shorts(file.put((byte) 1), name.length()).put(name.getBytes(StandardCharsets.US_ASCII));
        }
        shorts(file.put((byte) 7), NAME);
        shorts(file.put((byte) 12), NAME, NAME);
        shorts(file.put((byte) 10), CLASS, NAME_AND_TYPE);
        shorts(file.put((byte) 18), 0, NAME_AND_TYPE);
        shorts(file.put((byte) 15).put((byte) Opcodes.H_INVOKESTATIC), METHOD);
        shorts(file, 0, CLASS, 0, 0, 0); // flags, this, super, interfaces, fields
        shorts(file, 1, 0, NAME, NAME, 1, NAME).putInt(code.length + 12); // one method with a Code attribute
        shorts(shorts(file, 0, 0).putInt(code.length).put(code), 0, 0);
        return shorts(shorts(file, 1, BOOTSTRAP_NAME).putInt(6), 1, HANDLE, 0);
    }

    private static ByteBuffer shorts(ByteBuffer file, int... values) {
        for (int value : values) {
            file.putShort((short) value);
        }
        return file;
    }

    @Override
    protected void readBytecodeInstructionOffset(int offset) {
        bci = offset;
        if (offset >= original.length) {
            return;
        }
        switch (original[offset] & 0xFF) {
            case Opcodes.LDC -> redirect(1, 1, CLASS);
            case LDC_W,
                    LDC2_W,
                    Opcodes.NEW,
                    Opcodes.ANEWARRAY,
                    Opcodes.CHECKCAST,
                    Opcodes.INSTANCEOF,
                    Opcodes.MULTIANEWARRAY -> redirect(2, 2, CLASS);
            case Opcodes.GETSTATIC,
                    Opcodes.PUTSTATIC,
                    Opcodes.GETFIELD,
                    Opcodes.PUTFIELD,
                    Opcodes.INVOKEVIRTUAL,
                    Opcodes.INVOKESPECIAL,
                    Opcodes.INVOKESTATIC,
                    Opcodes.INVOKEINTERFACE -> redirect(2, 2, METHOD);
            case Opcodes.INVOKEDYNAMIC -> redirect(4, 2, CALL_SITE);
            default -> poolOperand = 0;
        }
    }

    private void redirect(int vmWidth, int classFileWidth, byte dummy) {
        poolOperand = 0;
        for (int i = 1; i <= vmWidth; i++) {
            poolOperand = poolOperand << 8 | (original[bci + i] & 0xFF);
            classFile[codeStart + bci + i] = i == classFileWidth ? dummy : 0;
        }
    }

    @Override
    protected Label readLabel(int offset, Label[] labels) {
        Label label = super.readLabel(offset, labels);
        label.info = offset;
        return label;
    }

    private Bytecode add(int opcode, int operand, int second) {
        Bytecode bytecode = new Bytecode(bci, opcode, operand, second);
        bytecode.index = decoded.size();
        decoded.add(bytecode);
        return bytecode;
    }

    private void addSwitch(int opcode, int[] keys, Label[] labels, Label otherwise) {
        Bytecode bytecode = add(opcode, 0, 0);
        bytecode.keys = keys;
        bytecode.targets = new int[keys.length + 1];
        for (int i = 0; i <= keys.length; i++) {
            bytecode.targets[i] = (Integer) (i < keys.length ? labels[i] : otherwise).info;
        }
    }

    private final class OneMethod extends ClassVisitor {
        OneMethod() {
            super(Opcodes.ASM9);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
            return new Instructions();
        }
    }

    private final class Instructions extends MethodVisitor {
        Instructions() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitInsn(int opcode) {
            add(opcode, 0, 0);
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            add(opcode, operand, 0);
        }

        @Override
        public void visitVarInsn(int opcode, int local) {
            add(opcode, local, 0);
        }

        @Override
        public void visitIincInsn(int local, int increment) {
            add(Opcodes.IINC, local, increment);
        }

        @Override
        public void visitLdcInsn(Object dummy) {
            add(Opcodes.LDC, poolOperand, original[bci] == LDC2_W ? 2 : 1);
        }

        @Override
        public void visitTypeInsn(int opcode, String dummy) {
            add(opcode, poolOperand, 0);
        }

        @Override
        public void visitMultiANewArrayInsn(String dummy, int dimensions) {
            add(Opcodes.MULTIANEWARRAY, poolOperand, dimensions);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            add(opcode, poolOperand, 0);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            add(opcode, poolOperand, 0);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            add(Opcodes.INVOKEDYNAMIC, poolOperand, 0);
        }

        @Override
        public void visitJumpInsn(int opcode, Label label) {
            add(opcode, 0, 0).targets = new int[] {(Integer) label.info};
        }

        @Override
        public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] labels) {
            addSwitch(Opcodes.LOOKUPSWITCH, keys, labels, otherwise);
        }

        @Override
        public void visitTableSwitchInsn(int low, int high, Label otherwise, Label... labels) {
            int[] keys = new int[labels.length];
            for (int i = 0; i < keys.length; i++) {
                keys[i] = low + i;
            }
            addSwitch(Opcodes.TABLESWITCH, keys, labels, otherwise);
        }
    }
}
