package tern.hotspot;

import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.meta.JavaKind;

/** How this VM lays out objects, references and class pointers. */
public final class ObjectLayout {
    private final int[] arrayBases = new int[JavaKind.values().length];
    private final int[] arrayScales = new int[JavaKind.values().length];

    public final boolean compressedReferences;
    /** A compressed reference that is not null stands for {@code referenceBase + (value << referenceShift)}. */
    public final long referenceBase;

    public final int referenceShift;

    /** Whether the class pointer is the top of the mark word, from {@link #classShiftInMark}, and not a field. */
    public final boolean compactHeaders;

    public final int classShiftInMark;
    public final int classOffset;
    public final long classBase;
    public final int classShift;

    public final int markOffset;
    public final int lengthOffset;
    public final int objectAlignment;

    ObjectLayout(HotSpotJVMCIRuntime runtime, VmConfig config) {
        compressedReferences = config.isOn("UseCompressedOops");
        referenceBase = config.data("Universe_narrow_oop_base");
        referenceShift = (int) config.data("Universe_narrow_oop_shift");
        compactHeaders = config.isOn("UseCompactObjectHeaders");
        classShiftInMark = config.intConstant("markWord::klass_shift");
        classOffset = (int) config.data("oopDesc_klass_offset_in_bytes");
        classBase = config.data("Universe_narrow_klass_base");
        classShift = (int) config.data("Universe_narrow_klass_shift");
        markOffset = config.offset("oopDesc::_mark");
        lengthOffset = (int) config.data("arrayOopDesc_length_offset_in_bytes");
        objectAlignment = (int) config.number("ObjectAlignmentInBytes");
        for (JavaKind kind : JavaKind.values()) {
            if (kind != JavaKind.Void && kind != JavaKind.Illegal) {
                arrayBases[kind.ordinal()] = runtime.getArrayBaseOffset(kind);
                arrayScales[kind.ordinal()] = Integer.numberOfTrailingZeros(runtime.getArrayIndexScale(kind));
            }
        }
    }

    /** The offset of element 0. */
    public int arrayBase(JavaKind element) {
        return arrayBases[element.ordinal()];
    }

    /** The logarithm of an element's size. */
    public int arrayScale(JavaKind element) {
        return arrayScales[element.ordinal()];
    }
}
