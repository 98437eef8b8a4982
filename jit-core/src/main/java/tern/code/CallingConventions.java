package tern.code;

import java.util.EnumMap;
import java.util.Map;
import jdk.vm.ci.code.CallingConvention;
import jdk.vm.ci.code.RegisterConfig;
import jdk.vm.ci.code.RegisterValue;
import jdk.vm.ci.code.StackSlot;
import jdk.vm.ci.hotspot.HotSpotCallingConventionType;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.JavaType;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import tern.compiler.Request;
import tern.graph.Block;
import tern.graph.Node;
import tern.hotspot.Vm;
import tern.lir.Frame;
import tern.lir.LirType;
import tern.lir.Location;
import tern.lir.RegisterFile;
import tern.nodes.Call;
import tern.nodes.Invoke;
import tern.schedule.Schedule;

/** Asks JVMCI where arguments and results travel. */
final class CallingConventions {
    /** Every convention passes at least this many arguments in registers, after the thread. */
    private static final int SURELY_IN_REGISTERS = 5;

    private final Vm vm;
    private final RegisterFile registers;
    private final RegisterConfig config;
    private final ValueKinds kinds;
    private final Map<JavaKind, JavaType> types = new EnumMap<>(JavaKind.class);

    CallingConventions(Vm vm, RegisterFile registers) {
        this.vm = vm;
        this.registers = registers;
        this.config = vm.codeCache().getRegisterConfig();
        this.kinds = new ValueKinds(vm.codeCache().getTarget().arch);
    }

    int[] locations(HotSpotCallingConventionType type, LirType[] arguments) {
        JavaKind[] javaKinds = new JavaKind[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            javaKinds[i] = ValueKinds.javaKind(arguments[i]);
        }
        return locations(type, javaKinds);
    }

    /** Where the compiled method finds its receiver and parameters, or the buffer of an on-stack replacement. */
    int[] parameters(Request request) {
        if (request.isOsr()) {
            return locations(HotSpotCallingConventionType.JavaCallee, new JavaKind[] {JavaKind.Long});
        }
        ResolvedJavaMethod method = request.method();
        return locations(
                HotSpotCallingConventionType.JavaCallee, method.getSignature().toParameterKinds(!method.isStatic()));
    }

    int result(LirType type) {
        return registers.location(config.getReturnRegister(ValueKinds.javaKind(type)));
    }

    /** The most stack that the arguments of any call take. */
    int outgoingBytes(Schedule schedule, Selector selector) {
        int bytes = 0;
        for (Block block : schedule.blocks()) {
            for (Node node : schedule.nodes(block)) {
                if (node instanceof Call call && call.argumentCount() > SURELY_IN_REGISTERS) {
                    bytes = Math.max(bytes, outgoingBytes(call, selector));
                }
            }
        }
        return bytes;
    }

    private int outgoingBytes(Call call, Selector selector) {
        // A stub may put the thread before the arguments of a runtime call.
        int first = call instanceof Invoke ? 0 : 1;
        LirType[] arguments = new LirType[first + call.argumentCount()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = i < first ? LirType.LONG : selector.type(call.argument(i - first));
        }
        var type = first == 0 ? HotSpotCallingConventionType.JavaCall : HotSpotCallingConventionType.NativeCall;
        int bytes = 0;
        for (int location : locations(type, arguments)) {
            if (Location.isStack(location)) {
                bytes = Math.max(bytes, Location.rawOffset(location) + Frame.WORD);
            }
        }
        return bytes;
    }

    private int[] locations(HotSpotCallingConventionType type, JavaKind[] arguments) {
        JavaType[] parameters = new JavaType[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            parameters[i] = typeOf(arguments[i].getStackKind());
        }
        CallingConvention convention = config.getCallingConvention(type, null, parameters, kinds);
        int[] locations = new int[arguments.length];
        for (int i = 0; i < locations.length; i++) {
            if (convention.getArgument(i) instanceof StackSlot slot) {
                locations[i] = type.out ? Location.stack(slot.getRawOffset()) : Location.incoming(slot.getRawOffset());
            } else {
                locations[i] = registers.location(((RegisterValue) convention.getArgument(i)).getRegister());
            }
        }
        return locations;
    }

    private JavaType typeOf(JavaKind kind) {
        JavaType type = types.get(kind);
        if (type == null) {
            type = vm.type(kind == JavaKind.Object ? Object.class : kind.toJavaClass());
            types.put(kind, type);
        }
        return type;
    }
}
