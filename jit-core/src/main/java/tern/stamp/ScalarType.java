package tern.stamp;

import jdk.vm.ci.meta.JavaKind;

/** How a scalar is laid out in memory or in a vector lane. Loads extend the small types to an int. */
public enum ScalarType {
    BYTE(1, Kind.INT),
    UNSIGNED_BYTE(1, Kind.INT),
    SHORT(2, Kind.INT),
    CHAR(2, Kind.INT),
    INT(4, Kind.INT),
    LONG(8, Kind.LONG),
    FLOAT(4, Kind.FLOAT),
    DOUBLE(8, Kind.DOUBLE),
    /** Before lowering, a reference in the heap's own layout; after it, a full-width one. */
    REF(8, Kind.REF),
    NARROW(4, Kind.NARROW);

    private final int bytes;
    private final Kind kind;

    ScalarType(int bytes, Kind kind) {
        this.bytes = bytes;
        this.kind = kind;
    }

    public static ScalarType of(JavaKind kind) {
        return switch (kind) {
            case Boolean -> UNSIGNED_BYTE;
            case Byte -> BYTE;
            case Short -> SHORT;
            case Char -> CHAR;
            default -> of(Kind.of(kind));
        };
    }

    public static ScalarType of(Kind kind) {
        return switch (kind) {
            case INT -> INT;
            case LONG -> LONG;
            case FLOAT -> FLOAT;
            case DOUBLE -> DOUBLE;
            case REF -> REF;
            case NARROW -> NARROW;
            case VOID, VECTOR, MASK -> throw new IllegalArgumentException(kind + " is not a scalar");
        };
    }

    public int bytes() {
        return bytes;
    }

    public int log2Bytes() {
        return Integer.numberOfTrailingZeros(bytes);
    }

    public Kind kind() {
        return kind;
    }

    public boolean isUnsigned() {
        return this == UNSIGNED_BYTE || this == CHAR;
    }

    /** The type of the same width that vector lanes use: they carry no signedness. */
    public ScalarType signed() {
        return this == UNSIGNED_BYTE ? BYTE : this == CHAR ? SHORT : this;
    }

    /** Every value that a load of this type can give. */
    public Stamp stamp() {
        return switch (this) {
            case BYTE -> IntStamp.range(Kind.INT, Byte.MIN_VALUE, Byte.MAX_VALUE);
            case UNSIGNED_BYTE -> IntStamp.range(Kind.INT, 0, 0xFF);
            case SHORT -> IntStamp.range(Kind.INT, Short.MIN_VALUE, Short.MAX_VALUE);
            case CHAR -> IntStamp.range(Kind.INT, 0, Character.MAX_VALUE);
            default -> Stamp.of(kind);
        };
    }
}
