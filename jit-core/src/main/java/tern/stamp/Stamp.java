package tern.stamp;

import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.JavaType;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;

/** A non-empty set that holds every value a node can have. Stamps are immutable. */
public sealed interface Stamp permits IntStamp, RefStamp, PlainStamp, VectorStamp {
    Kind kind();

    /** A stamp that holds the values of both. */
    Stamp union(Stamp other);

    /** A stamp that holds the values common to both, or null if there is none. */
    @Nullable
    Stamp intersect(Stamp other);

    boolean sameAs(Stamp other);

    /** Every scalar of a kind. */
    static Stamp of(Kind kind) {
        return switch (kind) {
            case INT -> IntStamp.INT;
            case LONG -> IntStamp.LONG;
            case REF -> RefStamp.ANY;
            case NARROW -> RefStamp.ANY.as(Kind.NARROW);
            case FLOAT -> PlainStamp.FLOAT;
            case DOUBLE -> PlainStamp.DOUBLE;
            case VOID -> PlainStamp.VOID;
            case VECTOR, MASK -> throw new IllegalArgumentException(kind + " needs a shape");
        };
    }

    /** What the VM guarantees about a field, parameter or result that is declared with a type. */
    static Stamp declared(JavaType type) {
        JavaKind kind = type.getJavaKind();
        if (kind == JavaKind.Object) {
            return type instanceof ResolvedJavaType resolved ? RefStamp.declared(resolved) : RefStamp.ANY;
        }
        return kind == JavaKind.Void ? PlainStamp.VOID : ScalarType.of(kind).stamp();
    }
}
