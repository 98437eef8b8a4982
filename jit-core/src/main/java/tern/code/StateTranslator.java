package tern.code;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jdk.vm.ci.meta.MetaAccessProvider;
import org.jspecify.annotations.Nullable;
import tern.compiler.Compilation;
import tern.graph.FrameState;
import tern.graph.Node;
import tern.graph.VirtualObject;
import tern.hotspot.Speculation;
import tern.lir.DeoptExit;
import tern.lir.IntList;
import tern.lir.LirState;
import tern.lir.Location;
import tern.nodes.Trap;
import tern.nodes.Uncompress;

/** Translates frame states and traps, each once, so that later steps can compare them by identity. */
final class StateTranslator {
    private final Compilation compilation;
    private final Selector selector;
    private final @Nullable LirState[] translated;
    private final Map<Speculation, Long> speculations = new HashMap<>();
    private final BitSet seen = new BitSet();

    StateTranslator(Compilation compilation, Selector selector) {
        this.compilation = compilation;
        this.selector = selector;
        this.translated = new LirState[compilation.graph().nodeLimit()];
    }

    DeoptExit exit(Trap trap, FrameState state) {
        MetaAccessProvider metaAccess = compilation.vm().metaAccess();
        int actionAndReason = metaAccess
                .encodeDeoptActionAndReason(trap.action(), trap.reason(), 0)
                .asInt();
        return new DeoptExit(translate(state), actionAndReason, encode(trap.speculation()));
    }

    /** Enters a speculation in the log, which so holds only those that the code can report. */
    private long encode(@Nullable Speculation speculation) {
        if (speculation == null) {
            return 0;
        }
        Long encoding = speculations.get(speculation);
        if (encoding == null) {
            encoding = compilation
                    .vm()
                    .metaAccess()
                    .encodeSpeculation(compilation.speculationLog().speculate(speculation))
                    .asLong();
            speculations.put(speculation, encoding);
        }
        return encoding;
    }

    LirState translate(FrameState state) {
        LirState result = translated[state.id()];
        if (result == null) {
            selector.lir().frame().reserveRescueSlot();
            result = state.snapshotCount() == 0 ? activation(state, Map.of(), List.of()) : withObjects(state);
            translated[state.id()] = result;
        }
        return result;
    }

    private LirState withObjects(FrameState state) {
        Map<Node, Integer> numbers = new HashMap<>();
        for (int i = 0; i < state.snapshotCount(); i++) {
            numbers.put(state.snapshot(i).object(), i);
        }
        List<LirState.VirtualObject> objects = new ArrayList<>();
        for (int i = 0; i < state.snapshotCount(); i++) {
            VirtualObject.Snapshot snapshot = state.snapshot(i);
            int[] slots = new int[snapshot.valueCount()];
            for (int s = 0; s < slots.length; s++) {
                slots[s] = slot(snapshot.value(s), numbers);
            }
            objects.add(new LirState.VirtualObject(snapshot.object().type(), slots));
        }
        return activation(state, numbers, objects);
    }

    private LirState activation(FrameState state, Map<Node, Integer> numbers, List<LirState.VirtualObject> objects) {
        FrameState outer = state.caller();
        LirState caller = null;
        if (outer != null) {
            // Objects are numbered by the innermost frame, so a chain with objects shares no callers.
            caller = numbers.isEmpty() ? translate(outer) : activation(outer, numbers, List.of());
        }
        int[] slots = new int[state.slotCount()];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = slot(state.slot(i), numbers);
        }
        LirState.Activation activation = new LirState.Activation(
                state.method(),
                state.bci(),
                state.resume() == FrameState.Resume.DURING_CALL,
                state.resume() == FrameState.Resume.THROWING,
                state.localCount(),
                state.stackSize(),
                locks(state));
        return new LirState(activation, caller, slots, objects, distinctValues(caller, slots, objects));
    }

    private int slot(@Nullable Node node, Map<Node, Integer> numbers) {
        if (node == null) {
            return LirState.DEAD;
        }
        if (node instanceof VirtualObject) {
            return LirState.virtualObject(Objects.requireNonNull(numbers.get(node), "an object has no snapshot"));
        }
        return selector.value(node instanceof Uncompress wide && selector.staysCompressed(wide) ? wide.value() : node);
    }

    private List<LirState.Lock> locks(FrameState state) {
        int count = state.lockCount();
        if (count == 0) {
            return List.of();
        }
        List<LirState.Lock> locks = new ArrayList<>(count);
        int outerLocks = state.lockDepth() - count;
        for (int i = 0; i < count; i++) {
            int slot = Location.stack(selector.areaOffset(compilation.graph().lockArea(outerLocks + i)));
            locks.add(new LirState.Lock(slot, state.slot(state.slotCount() - count + i) instanceof VirtualObject));
        }
        return locks;
    }

    private int[] distinctValues(@Nullable LirState caller, int[] slots, List<LirState.VirtualObject> objects) {
        IntList values = new IntList();
        if (caller != null) {
            collect(caller.values(), values);
        }
        collect(slots, values);
        for (LirState.VirtualObject object : objects) {
            collect(object.slots(), values);
        }
        seen.clear();
        return values.toArray();
    }

    private void collect(int[] slots, IntList values) {
        for (int slot : slots) {
            if (slot >= 0 && !seen.get(slot) && !selector.lir().isConstant(slot)) {
                seen.set(slot);
                values.add(slot);
            }
        }
    }
}
