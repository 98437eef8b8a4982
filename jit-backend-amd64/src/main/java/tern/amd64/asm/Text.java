package tern.amd64.asm;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One line of a listing, in Intel syntax. */
final class Text {
    private final StringBuilder line;
    private String separator = " ";

    Text(String mnemonic) {
        line = new StringBuilder(mnemonic.toLowerCase(Locale.ROOT));
    }

    /** Starts the line of a table entry, whose name may end in a suffix that only tells forms apart. */
    static Text of(String prefix, String name) {
        int suffix = name.indexOf('_');
        return new Text(prefix + (suffix < 0 ? name : name.substring(0, suffix)));
    }

    /** Adds an operand of that many bytes; an address of size 0 is not accessed. */
    Text add(Operand operand, int bytes) {
        separate();
        if (operand instanceof Address address) {
            line.append(sizeName(bytes));
            address(address);
        } else {
            line.append(((Reg) operand).name(bytes));
        }
        return this;
    }

    Text add(long immediate) {
        separate();
        number(immediate);
        return this;
    }

    /** Puts the last operand under a mask. */
    Text mask(@Nullable Reg mask, boolean zeroing) {
        if (mask != null) {
            line.append('{').append(mask).append(zeroing ? "}{z}" : "}");
        }
        return this;
    }

    private void separate() {
        line.append(separator);
        separator = ", ";
    }

    private void address(Address address) {
        Reg base = address.base();
        Reg index = address.index();
        line.append('[').append(address.isRelative() ? "rip" : base == null ? "" : base.name(8));
        if (index != null) {
            line.append(base == null ? "" : "+").append(index.name(8));
            line.append(address.shift() == 0 ? "" : "*" + (1 << address.shift()));
        }
        if (address.offset() != 0) {
            line.append(address.offset() > 0 ? "+" : "");
            number(address.offset());
        }
        line.append(']');
    }

    private void number(long value) {
        if (value > -10 && value < 10) {
            line.append(value);
        } else {
            line.append(value < 0 ? "-0x" : "0x").append(Long.toHexString(value < 0 ? -value : value));
        }
    }

    private static String sizeName(int bytes) {
        return switch (bytes) {
            case 1 -> "byte ptr ";
            case 2 -> "word ptr ";
            case 4 -> "dword ptr ";
            case 8 -> "qword ptr ";
            case 16 -> "xmmword ptr ";
            case 32 -> "ymmword ptr ";
            case 64 -> "zmmword ptr ";
            default -> "";
        };
    }

    @Override
    public String toString() {
        return line.toString();
    }
}
