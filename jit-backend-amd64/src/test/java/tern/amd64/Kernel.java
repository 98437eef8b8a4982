package tern.amd64;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.code.InvalidInstalledCodeException;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.JavaKind;
import tern.code.CodeGenerator;
import tern.compiler.Compilation;
import tern.compiler.Compiler;
import tern.compiler.Outcome;
import tern.compiler.Plan;
import tern.compiler.Request;
import tern.graph.DeadCode;
import tern.graph.Fixed;
import tern.graph.Graph;
import tern.graph.Location;
import tern.graph.Node;
import tern.hotspot.Vm;
import tern.nodes.Address;
import tern.nodes.Load;
import tern.nodes.MemoryOrder;
import tern.nodes.Parameter;
import tern.nodes.Return;
import tern.nodes.Store;
import tern.options.Options;
import tern.schedule.Schedule;
import tern.stamp.IntStamp;
import tern.stamp.RefStamp;
import tern.stamp.ScalarType;

/** A straight-line method that a test builds from low-level nodes. It works on the bytes of one array. */
final class Kernel {
    static final Vm VM = new Vm();
    static final Location MEMORY = Location.array(JavaKind.Byte);

    final Graph graph;
    final Node array;
    final Node argument;

    /** The installed code. Calling it directly leaves no doubt about whose code runs. */
    record Code(InstalledCode installed) {
        void run(byte[] memory, int argument) {
            try {
                installed.executeVarargs(memory, argument);
            } catch (InvalidInstalledCodeException e) {
                throw new AssertionError(e);
            }
        }
    }

    private Kernel(Graph graph) {
        this.graph = graph;
        DeadCode.remove(graph);
        array = graph.register(new Parameter(0, RefStamp.NON_NULL));
        argument = graph.register(new Parameter(1, IntStamp.INT));
    }

    /** Gives the kernels their signature. */
    @SuppressWarnings("unused")
    private static void empty(byte[] memory, int argument) {}

    static Code compile(Amd64Target target, Consumer<Kernel> body) {
        HotSpotResolvedJavaMethod method = method();
        Plan plan = () -> List.of(new Plan.Step("build", c -> body.accept(new Kernel(c.graph())), false));
        Outcome outcome = new Compiler(VM, target, plan, Options.defaults().withStrict(true)).compile(request(method));
        if (outcome instanceof Outcome.Failed failed) {
            throw new AssertionError(failed.phase(), failed.cause());
        }
        assertThat(outcome).isInstanceOf(Outcome.Compiled.class);
        return new Code(((Outcome.Compiled) outcome).code());
    }

    /** The machine instructions between the entry barrier and the epilogue. */
    static List<String> instructions(Amd64Target target, Consumer<Kernel> body) {
        Compilation compilation = new Compilation(VM, target, Options.defaults(), request(method()));
        Graph graph = compilation.graph();
        graph.terminate(graph.entry(), new Return(null));
        body.accept(new Kernel(graph));
        DeadCode.remove(graph);
        return CodeGenerator.generate(compilation, new Schedule(graph), true)
                .listing()
                .lines()
                .dropWhile(line -> !line.contains("parameters"))
                .takeWhile(line -> !line.contains("  return"))
                .filter(line -> line.matches(" {2}\\w{5} {6}.*"))
                .map(line -> line.substring(13))
                .toList();
    }

    private static HotSpotResolvedJavaMethod method() {
        try {
            return (HotSpotResolvedJavaMethod)
                    VM.metaAccess().lookupJavaMethod(Kernel.class.getDeclaredMethod("empty", byte[].class, int.class));
        } catch (NoSuchMethodException e) {
            throw new LinkageError("the kernels' method is gone", e);
        }
    }

    private static Request request(HotSpotResolvedJavaMethod method) {
        int id = method.allocateCompileId(Request.METHOD_ENTRY);
        return new Request(method, Request.METHOD_ENTRY, 0, id, Request.Mode.INSTALL);
    }

    <T extends Fixed> T append(T node) {
        return graph.insertAfter(graph.entry().end().previous(), node);
    }

    Address at(int offset) {
        return at(null, 0, offset);
    }

    Address at(Node index, int scale, int offset) {
        return new Address(array, index, scale, VM.layout().arrayBase(JavaKind.Byte) + offset);
    }

    Node load(ScalarType type, Address address) {
        return append(new Load(type.stamp(), MEMORY, type, MemoryOrder.PLAIN, address, null));
    }

    void store(ScalarType type, Address address, Node value) {
        append(new Store(MEMORY, type, MemoryOrder.PLAIN, address, value));
    }

    /** What a load gives, as the graph holds constants: sign-extended, and floating-point numbers as their bits. */
    static long read(byte[] memory, ScalarType type, int offset) {
        ByteBuffer bytes = ByteBuffer.wrap(memory).order(ByteOrder.LITTLE_ENDIAN);
        return switch (type) {
            case BYTE -> bytes.get(offset);
            case UNSIGNED_BYTE -> bytes.get(offset) & 0xFF;
            case SHORT -> bytes.getShort(offset);
            case CHAR -> bytes.getChar(offset);
            case INT, FLOAT, NARROW -> bytes.getInt(offset);
            case LONG, DOUBLE, REF -> bytes.getLong(offset);
        };
    }

    static void write(byte[] memory, ScalarType type, int offset, long bits) {
        for (int i = 0; i < type.bytes(); i++) {
            memory[offset + i] = (byte) (bits >> (Byte.SIZE * i));
        }
    }
}
