package tern.tools;

import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.DynamicConstantPoolEntry;
import java.lang.classfile.constantpool.LoadableConstantEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Arrays;
import java.util.List;
import jdk.vm.ci.meta.MetaAccessProvider;
import jdk.vm.ci.meta.ResolvedJavaType;

/** Knows which dynamic call sites and constants the JDK can link without running any of the application's code. */
record Bootstraps(MetaAccessProvider metaAccess, ClassLoader loader) {
    /** Dynamic constants can be their own arguments; real ones nest two or three deep. */
    private static final int MAX_NESTING = 8;

    boolean isInert(DynamicConstantPoolEntry entry) {
        return isInert(entry, 0);
    }

    private boolean isInert(DynamicConstantPoolEntry entry, int nesting) {
        List<LoadableConstantEntry> arguments = entry.bootstrap().arguments();
        for (LoadableConstantEntry argument : arguments) {
            if (argument instanceof DynamicConstantPoolEntry inner
                    && (nesting == MAX_NESTING || !isInert(inner, nesting + 1))) {
                return false;
            }
        }
        MemberRefEntry bootstrap = entry.bootstrap().bootstrapMethod().reference();
        return switch (bootstrap.owner().asInternalName()) {
            case "java/lang/invoke/StringConcatFactory",
                    "java/lang/runtime/ObjectMethods",
                    "java/lang/runtime/SwitchBootstraps" -> true;
            case "java/lang/invoke/LambdaMetafactory" -> isInertLambda(entry, arguments);
            case "java/lang/invoke/ConstantBootstraps" ->
                isInertConstant(bootstrap.name().stringValue(), arguments);
            default -> false;
        };
    }

    private static boolean isInertConstant(String bootstrap, List<LoadableConstantEntry> arguments) {
        return switch (bootstrap) {
            case "nullConstant", "primitiveClass", "explicitCast", "fieldVarHandle", "arrayVarHandle" -> true;
            // This is how javac builds the labels of a switch over enum constants and patterns.
            case "invoke" ->
                !arguments.isEmpty()
                        && arguments.getFirst() instanceof MethodHandleEntry factory
                        && isDescriptor(factory.reference().owner().asInternalName());
            default -> false;
        };
    }

    private static boolean isDescriptor(String className) {
        return className.equals("java/lang/constant/ClassDesc") || className.equals("java/lang/Enum$EnumDesc");
    }

    /** Linking a lambda initializes its class, and with it each of its interfaces that has default methods. */
    private boolean isInertLambda(DynamicConstantPoolEntry site, List<LoadableConstantEntry> arguments) {
        String descriptor = site.type().stringValue();
        if (!descriptor.startsWith("(")
                || !isInertInterface(MethodTypeDesc.ofDescriptor(descriptor).returnType())) {
            return false;
        }
        return arguments.stream()
                .allMatch(argument -> !(argument instanceof ClassEntry marker) || isInertInterface(marker.asSymbol()));
    }

    private boolean isInertInterface(ClassDesc type) {
        String descriptor = type.descriptorString();
        if (!type.isClassOrInterface()) {
            return false;
        }
        try {
            String name = descriptor.substring(1, descriptor.length() - 1).replace('/', '.');
            return hasNoInitializerToRun(metaAccess.lookupJavaType(Class.forName(name, false, loader)));
        } catch (ClassNotFoundException _) {
            return true; // Linking fails before it runs anything, and that failure is the one to report.
        }
    }

    private static boolean hasNoInitializerToRun(ResolvedJavaType type) {
        boolean runs = !type.isInitialized() && type.declaresDefaultMethods() && type.getClassInitializer() != null;
        return !runs && Arrays.stream(type.getInterfaces()).allMatch(Bootstraps::hasNoInitializerToRun);
    }
}
