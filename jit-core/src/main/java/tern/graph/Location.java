package tern.graph;

import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaField;
import org.jspecify.annotations.Nullable;

/**
 * A part of memory, for telling which accesses can affect each other. Each field is a location, and so are the
 * elements of all arrays of one element type. An Unsafe access gets the location of the field or array that it is
 * proven to hit, {@link #OFF_HEAP} if its base is null, and {@link #ANY} otherwise.
 */
public final class Location {
    public static final Location ANY = new Location("any", null);
    public static final Location OFF_HEAP = new Location("off-heap", null);
    /** The VM's own changing data, such as card tables and mark words. Its accesses are never moved or merged. */
    public static final Location VM = new Location("vm", null);
    /** Like {@link #VM}, for the full-width reference behind an {@code OopHandle}, which does need barriers. */
    public static final Location HANDLE = new Location("handle", null);
    /** The VM's data that never changes, such as an object's class and that class's supertypes. */
    public static final Location IMMUTABLE = new Location("immutable", null);

    public static final Location ARRAY_LENGTH = new Location("length", null);

    /** The field that says whether a memory segment's arena is open; see {@link Fixed#invalidated}. */
    public static final Location ARENA_STATE = new Location("arena state", null);

    private static final Location[] ARRAYS = new Location[JavaKind.values().length];

    static {
        for (JavaKind kind : JavaKind.values()) {
            ARRAYS[kind.ordinal()] = new Location(kind.getJavaName() + "[]", null);
        }
    }

    private final String name;
    private final @Nullable ResolvedJavaField field;

    Location(String name, @Nullable ResolvedJavaField field) {
        this.name = name;
        this.field = field;
    }

    /** Boolean and byte arrays are one location, as their bytecodes are the same. */
    public static Location array(JavaKind element) {
        return ARRAYS[(element == JavaKind.Boolean ? JavaKind.Byte : element).ordinal()];
    }

    public @Nullable ResolvedJavaField field() {
        return field;
    }

    public boolean isImmutable() {
        return this == IMMUTABLE || this == ARRAY_LENGTH;
    }

    public boolean isArray() {
        return field == null
                && this != ANY
                && this != OFF_HEAP
                && this != ARENA_STATE
                && !isVmOwned()
                && !isImmutable();
    }

    /** Whether the VM may change this memory at any time. */
    public boolean isVmOwned() {
        return this == VM || this == HANDLE;
    }

    public boolean overlaps(Location other) {
        return !isImmutable() && !other.isImmutable() && (this == other || this == ANY || other == ANY);
    }

    @Override
    public String toString() {
        return field == null ? name : field.getName();
    }
}
