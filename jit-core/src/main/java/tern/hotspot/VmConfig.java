package tern.hotspot;

import jdk.vm.ci.hotspot.HotSpotVMConfigAccess;
import jdk.vm.ci.hotspot.HotSpotVMConfigStore;

/** HotSpot's exported offsets, constants, addresses and flags, by their C++ names. */
public final class VmConfig extends HotSpotVMConfigAccess {
    VmConfig(HotSpotVMConfigStore store) {
        super(store);
    }

    /** The offset of a field, such as {@code Klass::_layout_helper}. */
    public int offset(String name) {
        return getFieldOffset(name, Integer.class);
    }

    public long constant(String name) {
        return getConstant(name, Long.class);
    }

    public boolean hasConstant(String name) {
        return getStore().getConstants().containsKey(name);
    }

    public int intConstant(String name) {
        return (int) constant(name);
    }

    /** The value of a static field, such as {@code StubRoutines::_jint_arraycopy}. */
    public long value(String name) {
        return getFieldValue(name, Long.class);
    }

    /** The value of a field of {@code CompilerToVM::Data}. */
    public long data(String name) {
        return value("CompilerToVM::Data::" + name);
    }

    /** False for a flag that this VM does not have. */
    public boolean isOn(String flag) {
        return getFlag(flag, Boolean.class, false);
    }

    public long number(String flag) {
        return getFlag(flag, Long.class);
    }
}
