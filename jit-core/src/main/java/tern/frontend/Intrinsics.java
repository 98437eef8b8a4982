package tern.frontend;

import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.DeoptimizationReason;
import org.jspecify.annotations.Nullable;
import tern.graph.Node;
import tern.nodes.KeepAlive;
import tern.nodes.Retention;
import tern.nodes.Trap;
import tern.stamp.RefStamp;

/** The library methods that Tern builds from nodes instead of calling or parsing them. */
final class Intrinsics {
    private Intrinsics() {}

    /** Returns the result, any node at all for a void method, or null if the call needs its ordinary treatment. */
    static @Nullable Node expand(MethodParser p, HotSpotResolvedJavaMethod method, Node[] arguments) {
        if (method.intrinsicId() == p.graph.vm().blackholeId()) {
            for (Node argument : arguments) {
                p.builder.append(new KeepAlive(argument));
            }
            return p.builder.block();
        }
        // Classes share the tables below, and only among their candidates does a name have one meaning.
        if (!method.isIntrinsicCandidate()) {
            return null;
        }
        String name = method.getName();
        return switch (method.getDeclaringClass().getName()) {
            case "Ljava/lang/Math;",
                    "Ljava/lang/StrictMath;",
                    "Ljava/lang/Integer;",
                    "Ljava/lang/Long;",
                    "Ljava/lang/Short;",
                    "Ljava/lang/Character;",
                    "Ljava/lang/Float;",
                    "Ljava/lang/Double;" -> NumberIntrinsics.expand(p, method, arguments);
            case "Ljdk/internal/misc/Unsafe;" -> UnsafeIntrinsics.expand(p, name, arguments);
            case "Ljava/lang/Object;",
                    "Ljava/lang/System;",
                    "Ljava/lang/Class;",
                    "Ljava/lang/Thread;",
                    "Ljava/lang/invoke/MethodHandleImpl;" -> ObjectIntrinsics.expand(p, name, arguments);
            case "Ljava/lang/ref/Reference;" -> reference(p, name, Retention.WEAK_PEEK, arguments);
            case "Ljava/lang/ref/PhantomReference;" -> reference(p, name, Retention.PHANTOM_PEEK, arguments);
            case "Ljava/lang/reflect/Array;",
                    "Ljava/lang/StringUTF16;",
                    "Ljdk/internal/util/Preconditions;",
                    "Ljdk/internal/util/ArraysSupport;" -> ArrayIntrinsics.expand(p, name, arguments);
            case "Ljava/util/zip/CRC32;", "Ljava/util/zip/CRC32C;", "Ljava/util/zip/Adler32;" ->
                StubIntrinsics.checksum(p.builder, method, arguments);
            default -> null;
        };
    }

    private static @Nullable Node reference(MethodParser p, String name, Retention retention, Node[] arguments) {
        return name.equals("refersTo0") ? ObjectIntrinsics.refersTo(p, retention, arguments[0], arguments[1]) : null;
    }

    /** The trap for an intrinsic's rare cases, or null once they have happened here and the ordinary code is needed. */
    static @Nullable Trap speculate(MethodParser p) {
        return p.context.compilation.speculate(p.method, p.bytecode.bci, DeoptimizationReason.RuntimeConstraint, 1);
    }

    static Node guardNonNull(MethodParser p, Node object, Trap trap) {
        return p.builder.pi(object, RefStamp.NON_NULL, p.guard(p.builder.isNonZero(object), trap));
    }
}
