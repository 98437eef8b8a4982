package tern.stamp;

import java.util.Objects;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a reference.
 *
 * @param type a type that every non-null value has, or null if nothing is known
 * @param exact whether subtypes of {@code type} are excluded
 */
public record RefStamp(Kind kind, @Nullable ResolvedJavaType type, boolean exact, boolean nonNull, boolean alwaysNull)
        implements Stamp {
    public static final RefStamp ANY = new RefStamp(Kind.REF, null, false, false, false);
    public static final RefStamp NON_NULL = new RefStamp(Kind.REF, null, false, true, false);
    public static final RefStamp NULL = new RefStamp(Kind.REF, null, false, false, true);

    /** Null, or an object that has been checked to have this type. */
    public static RefStamp of(ResolvedJavaType type) {
        return type.isJavaLangObject() ? ANY : new RefStamp(Kind.REF, type, type.isLeaf(), false, false);
    }

    public static RefStamp exactly(ResolvedJavaType type) {
        return new RefStamp(Kind.REF, type, true, true, false);
    }

    /** The bytecode verifier lets any object pass for an interface, so such a declaration proves nothing. */
    static RefStamp declared(ResolvedJavaType type) {
        return type.getElementalType().isInterface() ? ANY : of(type);
    }

    public RefStamp as(Kind newKind) {
        return newKind == kind ? this : new RefStamp(newKind, type, exact, nonNull, alwaysNull);
    }

    public RefStamp withoutNull() {
        return nonNull ? this : new RefStamp(kind, type, exact, true, false);
    }

    public RefStamp withNull() {
        return nonNull ? new RefStamp(kind, type, exact, false, false) : this;
    }

    /** What an element of this array is. Array stores are checked, so even an interface can be trusted. */
    public RefStamp element() {
        return type != null && type.isArray() && !type.getComponentType().isPrimitive()
                ? of(type.getComponentType())
                : ANY;
    }

    /** Whether every non-null value has the type {@code other}. */
    public boolean isSubtypeOf(ResolvedJavaType other) {
        return type == null ? other.isJavaLangObject() : other.equals(type) || other.isAssignableFrom(type);
    }

    /** Whether no non-null value has the type {@code other}. */
    public boolean excludes(ResolvedJavaType other) {
        if (type == null || isSubtypeOf(other)) {
            return false;
        }
        return exact || !(type.isAssignableFrom(other) || mayShareSubtype(type, other));
    }

    private static boolean mayShareSubtype(ResolvedJavaType a, ResolvedJavaType b) {
        return !a.isLeaf()
                && !b.isLeaf()
                && (a.getElementalType().isInterface() || b.getElementalType().isInterface());
    }

    @Override
    public RefStamp union(Stamp other) {
        RefStamp that = (RefStamp) other;
        if (alwaysNull || that.alwaysNull) {
            return (alwaysNull ? that : this).withNull();
        }
        if (Objects.equals(type, that.type) && exact == that.exact) {
            return nonNull ? that : this;
        }
        ResolvedJavaType common = type == null || that.type == null ? null : commonSupertype(type, that.type);
        return new RefStamp(kind, common, false, nonNull && that.nonNull, false);
    }

    private static @Nullable ResolvedJavaType commonSupertype(ResolvedJavaType a, ResolvedJavaType b) {
        if (b.isAssignableFrom(a)) {
            return b.isJavaLangObject() ? null : b;
        }
        ResolvedJavaType common = a;
        while (common != null && !common.isAssignableFrom(b)) {
            common = common.getSuperclass();
        }
        return common == null || common.isJavaLangObject() ? null : common;
    }

    @Override
    public @Nullable RefStamp intersect(Stamp other) {
        RefStamp that = (RefStamp) other;
        boolean notNull = nonNull || that.nonNull;
        if (alwaysNull
                || that.alwaysNull
                || (that.type != null && excludes(that.type))
                || (type != null && that.excludes(type))) {
            return notNull ? null : NULL.as(kind);
        }
        // Of two unrelated types only one can be kept. The other stamp is the newer knowledge.
        RefStamp sharper = that.type == null || exact || (!that.exact && isSubtypeOf(that.type)) ? this : that;
        return notNull ? sharper.withoutNull() : sharper;
    }

    @Override
    public boolean sameAs(Stamp other) {
        return other instanceof RefStamp that
                && kind == that.kind
                && exact == that.exact
                && nonNull == that.nonNull
                && alwaysNull == that.alwaysNull
                && Objects.equals(type, that.type);
    }

    @Override
    public String toString() {
        String name = alwaysNull ? "null" : type == null ? "Object" : type.toJavaName(false);
        return (kind == Kind.NARROW ? "narrow " : "") + (exact ? "exact " : "") + name + (nonNull ? "!" : "");
    }
}
