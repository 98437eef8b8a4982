package tern.graph;

import java.util.HashMap;
import java.util.Map;
import jdk.vm.ci.hotspot.HotSpotConstant;
import jdk.vm.ci.hotspot.HotSpotObjectConstant;
import jdk.vm.ci.hotspot.HotSpotResolvedObjectType;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.Stamp;

/** A graph's constants, each of which exists once. They never die, so the tables stay right. */
public final class Constants {
    private final Graph graph;
    private final Map<Literal, Constant> literals = new HashMap<>();
    private final Map<Object, Constant> patched = new HashMap<>();

    private record Literal(Kind kind, long bits) {
        // The generated methods would bootstrap method handles on the compiler thread.
        @Override
        public boolean equals(Object other) {
            return other instanceof Literal that && kind == that.kind && bits == that.bits;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(bits) * 8 + kind.ordinal();
        }
    }

    Constants(Graph graph) {
        this.graph = graph;
    }

    Constant literal(Kind kind, long bits) {
        Literal key = new Literal(kind, kind.bits() == Integer.SIZE ? (int) bits : bits);
        Constant constant = literals.get(key);
        if (constant == null) {
            Stamp stamp = kind.isInteger()
                    ? IntStamp.constant(kind, key.bits)
                    : kind.isReference() ? RefStamp.NULL.as(kind) : Stamp.of(kind);
            constant = graph.register(new Constant(stamp, key.bits, null));
            literals.put(key, constant);
        }
        return constant;
    }

    /** The nearest value of a floating-point kind. */
    public Constant floating(Kind kind, double value) {
        return literal(
                kind, kind == Kind.FLOAT ? Float.floatToRawIntBits((float) value) : Double.doubleToRawLongBits(value));
    }

    public Constant of(JavaConstant value) {
        Kind kind = Kind.of(value.getJavaKind());
        if (value instanceof HotSpotObjectConstant object) {
            return patched(
                    RefStamp.exactly(object.getType()).as(object.isCompressed() ? Kind.NARROW : Kind.REF), object);
        }
        return literal(
                kind,
                switch (kind) {
                    case FLOAT -> Float.floatToRawIntBits(value.asFloat());
                    case DOUBLE -> Double.doubleToRawLongBits(value.asDouble());
                    case INT -> value.asInt();
                    case LONG -> value.asLong();
                    default -> 0;
                });
    }

    /** The address of the VM's record of a class. */
    public Constant classPointer(ResolvedJavaType type) {
        return patched(IntStamp.LONG, ((HotSpotResolvedObjectType) type).klass());
    }

    /** A class pointer as object headers hold it. */
    public Constant narrowClassPointer(ResolvedJavaType type) {
        return patched(IntStamp.INT, ((HotSpotConstant) ((HotSpotResolvedObjectType) type).klass()).compress());
    }

    /** The {@code java.lang.Class} object of a type. */
    public Constant mirror(ResolvedJavaType type) {
        return of(graph.vm().constantReflection().asJavaClass(type));
    }

    /** The type that a node is known to be the mirror or the class pointer of. */
    public @Nullable ResolvedJavaType typeOf(Node node) {
        return node instanceof Constant constant && constant.patched() != null
                ? graph.vm().constantReflection().asJavaType(constant.patched())
                : null;
    }

    private Constant patched(Stamp stamp, jdk.vm.ci.meta.Constant handle) {
        Constant constant = patched.get(handle);
        if (constant == null) {
            constant = graph.register(new Constant(stamp, 0, handle));
            patched.put(handle, constant);
        }
        return constant;
    }
}
