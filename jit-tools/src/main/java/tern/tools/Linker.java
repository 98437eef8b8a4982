package tern.tools;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.ConstantDynamicEntry;
import java.lang.classfile.instruction.ConstantInstruction.LoadConstantInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.ConstantPool;
import jdk.vm.ci.meta.MetaAccessProvider;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;
import jdk.vm.ci.runtime.JVMCI;

/**
 * Loads and links a class and resolves all that its bytecode refers to, as running it would have done. The compiler
 * replaces an unresolved reference, and the code behind it, with a deoptimization. No class of the application is
 * initialized.
 */
final class Linker {
    private final MetaAccessProvider metaAccess =
            JVMCI.getRuntime().getHostJVMCIBackend().getMetaAccess();
    private final ClassLoader loader = ClassLoader.getSystemClassLoader();
    private final Bootstraps bootstraps = new Bootstraps(metaAccess, loader);
    private final Report report;

    Linker(Report report) {
        this.report = report;
    }

    /** Returns the methods of the class that have bytecode; none if it cannot be linked, which is reported. */
    List<HotSpotResolvedJavaMethod> link(String className, byte[] classFile) {
        ResolvedJavaType type;
        try {
            type = metaAccess.lookupJavaType(Class.forName(className, false, loader));
            type.link();
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            report.addUnlinkable(className, e);
            return List.of();
        }
        report.addLinked();
        Map<String, CodeModel> bodies = new HashMap<>();
        for (MethodModel method : ClassFile.of().parse(classFile).methods()) {
            String key = method.methodName().stringValue() + method.methodType().stringValue();
            method.code().ifPresent(code -> bodies.put(key, code));
        }
        List<HotSpotResolvedJavaMethod> methods = methodsWithBytecode(type);
        for (HotSpotResolvedJavaMethod method : methods) {
            CodeModel body = bodies.get(method.getName() + method.getSignature().toMethodDescriptor());
            if (body != null) {
                resolveReferences(method, body);
            }
        }
        return methods;
    }

    private static List<HotSpotResolvedJavaMethod> methodsWithBytecode(ResolvedJavaType type) {
        List<ResolvedJavaMethod> methods = new ArrayList<>();
        Collections.addAll(methods, type.getDeclaredConstructors());
        Collections.addAll(methods, type.getDeclaredMethods());
        if (type.getClassInitializer() != null) {
            methods.add(type.getClassInitializer());
        }
        return methods.stream()
                .filter(ResolvedJavaMethod::hasBytecodes)
                .map(HotSpotResolvedJavaMethod.class::cast)
                .toList();
    }

    /** Walks the class file's instructions beside the VM's, whose operands index its own caches and not the pool. */
    private void resolveReferences(ResolvedJavaMethod method, CodeModel body) {
        ByteBuffer code = ByteBuffer.wrap(method.getCode());
        int bci = 0;
        for (CodeElement element : body) {
            if (element instanceof Instruction instruction) {
                if (!instruction.opcode().isWide() && !startsAt(instruction, code, bci)) {
                    return; // The VM runs other code than the file holds, as for the event classes that JFR rewrites.
                }
                try {
                    resolve(instruction, method.getConstantPool(), code, bci);
                } catch (LinkageError e) {
                    report.addUnresolved(e.toString());
                }
                bci += instruction.sizeInBytes();
            }
        }
    }

    private static boolean startsAt(Instruction instruction, ByteBuffer code, int bci) {
        return bci + instruction.sizeInBytes() <= code.limit()
                && Byte.toUnsignedInt(code.get(bci)) == instruction.opcode().bytecode();
    }

    private void resolve(Instruction instruction, ConstantPool pool, ByteBuffer code, int bci) {
        int opcode = instruction.opcode().bytecode();
        if (instruction instanceof LoadConstantInstruction load) {
            int index = load.sizeInBytes() == 2 ? Byte.toUnsignedInt(code.get(bci + 1)) : code.getChar(bci + 1);
            if (load.constantEntry() instanceof ClassEntry) {
                pool.loadReferencedType(index, opcode, false);
            } else if (load.constantEntry() instanceof ConstantDynamicEntry entry && !bootstraps.isInert(entry)) {
                report.addUnresolved("a dynamic constant that would run the application's code");
            } else {
                pool.lookupConstant(index, true);
            }
        } else if (instruction instanceof InvokeDynamicInstruction call) {
            if (bootstraps.isInert(call.invokedynamic())) {
                pool.loadReferencedType(code.getInt(bci + 1), opcode, false);
            } else {
                report.addUnresolved("an invokedynamic whose linking would run the application's code");
            }
        } else if (namesClass(instruction)) {
            int index = code.getChar(bci + 1);
            // This also links a call of a signature-polymorphic method.
            pool.loadReferencedType(index, opcode, false);
            if (pool.lookupReferencedType(index, opcode) instanceof ResolvedJavaType referenced) {
                referenced.link();
            }
        }
    }

    private static boolean namesClass(Instruction instruction) {
        return switch (instruction.opcode().kind()) {
            case FIELD_ACCESS, INVOKE, NEW_OBJECT, NEW_REF_ARRAY, NEW_MULTI_ARRAY, TYPE_CHECK -> true;
            default -> false;
        };
    }
}
