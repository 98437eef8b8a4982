package tern.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.vm.ci.code.Architecture;
import jdk.vm.ci.code.BytecodeFrame;
import jdk.vm.ci.code.DebugInfo;
import jdk.vm.ci.code.StackLockValue;
import jdk.vm.ci.code.StackSlot;
import jdk.vm.ci.code.VirtualObject;
import jdk.vm.ci.hotspot.HotSpotObjectConstant;
import jdk.vm.ci.hotspot.HotSpotReferenceMap;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.JavaValue;
import jdk.vm.ci.meta.Value;
import org.jspecify.annotations.Nullable;
import tern.lir.Instruction;
import tern.lir.IntList;
import tern.lir.Lir;
import tern.lir.LirState;
import tern.lir.LirType;
import tern.lir.Location;

/**
 * Describes allocated states and reference maps in JVMCI's terms. Neighbouring sites mostly agree on their callers'
 * frames and on where values are, so the last description of each frame and of each value is kept and reused.
 */
final class DebugInfoBuilder {
    private static final VirtualObject[] NO_OBJECTS = {};

    private final Lir lir;
    private final ValueKinds kinds;
    private final int[] locations;
    private final @Nullable JavaValue[] described;
    private final Map<LirState, BytecodeFrame> lastFrames = new HashMap<>();
    private final HotSpotReferenceMap noReferences;
    private VirtualObject[] objects = NO_OBJECTS;

    DebugInfoBuilder(Lir lir, Architecture architecture) {
        this.lir = lir;
        this.kinds = new ValueKinds(architecture);
        this.locations = new int[lir.valueCount()];
        this.described = new JavaValue[lir.valueCount()];
        this.noReferences = referenceMap(new int[0]);
    }

    /** For a call or poll. */
    DebugInfo atSafepoint(Instruction instruction, LirState state) {
        return build(state, instruction.stateLocations(), instruction.references());
    }

    /** For a deoptimization exit. It never returns, so only the state's own references are live. */
    DebugInfo atExit(LirState state, int[] places) {
        IntList references = new IntList();
        int[] values = state.values();
        for (int i = 0; i < values.length; i++) {
            LirType type = lir.type(values[i]);
            if (type.isReference() && !occursBefore(places, i)) {
                references.add(places[i] << 1 | (type == LirType.NARROW ? 1 : 0));
            }
        }
        return build(state, places, references.toArray());
    }

    /** For an implicit null check. The VM only jumps to the exit from there, so the position is enough. */
    DebugInfo atFault(LirState state) {
        DebugInfo info = new DebugInfo(emptyFrame(state));
        info.setReferenceMap(noReferences);
        return info;
    }

    /** The description of a state's frames whose sizes matter but whose contents do not. */
    static BytecodeFrame shapeOf(LirState state) {
        LirState caller = state.caller();
        LirState.Activation at = state.activation();
        int slots = at.locals() + at.stack();
        return new BytecodeFrame(
                caller == null ? null : shapeOf(caller),
                at.method(),
                at.bci(),
                at.rethrow(),
                at.duringCall(),
                new JavaValue[slots + at.locks().size()],
                new JavaKind[slots],
                at.locals(),
                at.stack(),
                at.locks().size());
    }

    private static BytecodeFrame emptyFrame(LirState state) {
        LirState caller = state.caller();
        LirState.Activation at = state.activation();
        BytecodeFrame outer = caller == null ? null : emptyFrame(caller);
        return new BytecodeFrame(
                outer, at.method(), at.bci(), false, at.duringCall(), new JavaValue[0], new JavaKind[0], 0, 0, 0);
    }

    private static boolean occursBefore(int[] places, int index) {
        for (int i = 0; i < index; i++) {
            if (places[i] == places[index]) {
                return true;
            }
        }
        return false;
    }

    private DebugInfo build(LirState state, int[] places, int[] references) {
        int[] values = state.values();
        for (int i = 0; i < values.length; i++) {
            if (locations[values[i]] != places[i]) {
                locations[values[i]] = places[i];
                described[values[i]] = null;
            }
        }
        describeObjects(state.objects());
        DebugInfo info = new DebugInfo(frame(state), objects);
        info.setReferenceMap(references.length == 0 ? noReferences : referenceMap(references));
        return info;
    }

    private void describeObjects(List<LirState.VirtualObject> virtuals) {
        objects = virtuals.isEmpty() ? NO_OBJECTS : new VirtualObject[virtuals.size()];
        for (int i = 0; i < objects.length; i++) {
            objects[i] = VirtualObject.get(virtuals.get(i).type(), i);
        }
        for (int i = 0; i < objects.length; i++) {
            int[] slots = virtuals.get(i).slots();
            objects[i].setValues(describe(slots), kindsOf(slots, slots.length));
        }
    }

    private BytecodeFrame frame(LirState state) {
        LirState outerState = state.caller();
        BytecodeFrame caller = outerState == null ? null : frame(outerState);
        BytecodeFrame last = lastFrames.get(state);
        if (last != null && last.caller() == caller && stillDescribes(last, state.slots())) {
            return last;
        }
        LirState.Activation at = state.activation();
        JavaValue[] values = describe(state.slots());
        int firstLock = at.locals() + at.stack();
        for (int i = firstLock; i < values.length; i++) {
            LirState.Lock lock = at.locks().get(i - firstLock);
            values[i] = new StackLockValue(values[i], slot(LirType.LONG, lock.slot()), lock.eliminated());
        }
        BytecodeFrame frame = new BytecodeFrame(
                caller,
                at.method(),
                at.bci(),
                at.rethrow(),
                at.duringCall(),
                values,
                kindsOf(state.slots(), firstLock),
                at.locals(),
                at.stack(),
                at.locks().size());
        lastFrames.put(state, frame);
        return frame;
    }

    private boolean stillDescribes(BytecodeFrame frame, int[] slots) {
        for (int i = 0; i < slots.length; i++) {
            JavaValue old = frame.values[i] instanceof StackLockValue lock ? lock.getOwner() : frame.values[i];
            if (old != describe(slots[i])) {
                return false;
            }
        }
        return true;
    }

    private JavaValue[] describe(int[] slots) {
        JavaValue[] values = new JavaValue[slots.length];
        for (int i = 0; i < slots.length; i++) {
            values[i] = describe(slots[i]);
        }
        return values;
    }

    private JavaValue describe(int slot) {
        if (slot < 0) {
            return slot == LirState.DEAD ? Value.ILLEGAL : objects[LirState.virtualObject(slot)];
        }
        JavaValue value = described[slot];
        if (value == null) {
            value = describeAnew(slot);
            described[slot] = value;
        }
        return value;
    }

    private JavaValue describeAnew(int value) {
        LirType type = lir.type(value);
        if (lir.isConstant(value)) {
            Constant constant = lir.constant(value);
            if (type.isReference() && constant.isDefaultForKind()) {
                return JavaConstant.NULL_POINTER;
            }
            return (JavaValue)
                    (constant instanceof HotSpotObjectConstant object && object.isCompressed()
                            ? object.uncompress()
                            : constant);
        }
        int location = locations[value];
        return Location.isRegister(location)
                ? lir.registers().register(location).asValue(kinds.of(type))
                : slot(type, location);
    }

    private StackSlot slot(LirType type, int location) {
        return StackSlot.get(kinds.of(type), lir.frame().offset(location), false);
    }

    private JavaKind[] kindsOf(int[] slots, int count) {
        JavaKind[] result = new JavaKind[count];
        for (int i = 0; i < count; i++) {
            int slot = slots[i];
            result[i] = slot >= 0
                    ? ValueKinds.javaKind(lir.type(slot))
                    : slot == LirState.DEAD ? JavaKind.Illegal : JavaKind.Object;
        }
        return result;
    }

    private HotSpotReferenceMap referenceMap(int[] references) {
        var places = new jdk.vm.ci.code.Location[references.length];
        int[] sizes = new int[references.length];
        for (int i = 0; i < references.length; i++) {
            int location = references[i] >>> 1;
            places[i] = Location.isRegister(location)
                    ? jdk.vm.ci.code.Location.register(lir.registers().register(location))
                    : jdk.vm.ci.code.Location.stack(lir.frame().offset(location));
            sizes[i] = (references[i] & 1) == 0 ? LirType.REF.bytes() : LirType.NARROW.bytes();
        }
        // The poll handler saves whole vector registers only if some map of the method asks for it. It saves the
        // mask registers whenever it saves the vectors that they go with.
        int widest = Math.max(LirType.LONG.bytes(), lir.widestVector());
        return new HotSpotReferenceMap(places, new jdk.vm.ci.code.Location[places.length], sizes, widest);
    }
}
