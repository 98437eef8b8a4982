package tern.code;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.vm.ci.code.site.ConstantReference;
import jdk.vm.ci.code.site.DataPatch;
import jdk.vm.ci.meta.VMConstant;

/** The constants that code reads from memory. Each method returns an offset for {@link Assembly#dataReference}. */
public final class DataSection {
    private static final int MAX_ALIGNMENT = 32;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Map<Object, Integer> shared = new HashMap<>();
    private final List<DataPatch> patches = new ArrayList<>();
    private int alignment = Long.BYTES;

    /** Adds read-only bytes, aligned to their size. Equal contents are stored once. */
    public int add(byte[] content) {
        Object key = ByteBuffer.wrap(content);
        Integer offset = shared.get(key);
        if (offset == null) {
            offset = append(content);
            shared.put(key, offset);
        }
        return offset;
    }

    public int addInt(int bits) {
        return add(littleEndian(Integer.BYTES).putInt(bits).array());
    }

    public int addLong(long bits) {
        return add(littleEndian(Long.BYTES).putLong(bits).array());
    }

    /** Adds an object or metadata pointer of 4 or 8 bytes, which the VM fills in and keeps up to date. */
    public int add(VMConstant constant, int size) {
        Integer offset = shared.get(constant);
        if (offset == null) {
            offset = reserve(size);
            shared.put(constant, offset);
            patches.add(new DataPatch(offset, new ConstantReference(constant)));
        }
        return offset;
    }

    /** Adds zeroes that nothing else shares, for a word that the VM writes. */
    public int reserve(int size) {
        return append(new byte[size]);
    }

    private int append(byte[] content) {
        int wanted = Math.clamp(Integer.highestOneBit(content.length), Integer.BYTES, MAX_ALIGNMENT);
        alignment = Math.max(alignment, wanted);
        bytes.writeBytes(new byte[-bytes.size() & (wanted - 1)]);
        int offset = bytes.size();
        bytes.writeBytes(content);
        return offset;
    }

    private static ByteBuffer littleEndian(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    byte[] bytes() {
        return bytes.toByteArray();
    }

    int alignment() {
        return alignment;
    }

    DataPatch[] patches() {
        return patches.toArray(new DataPatch[0]);
    }
}
