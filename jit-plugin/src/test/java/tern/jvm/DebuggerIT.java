package tern.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.Location;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMStartEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tern.jvm.programs.Debuggee;

/** A debugger stops in, and reads the locals of, a method that Tern has inlined. */
@Execution(ExecutionMode.SAME_THREAD) // JDI has one connector, which listens once for equal arguments.
class DebuggerIT {
    private static final int TIMEOUT_MILLIS = 60_000;
    private static final String LOOPBACK = "127.0.0.1";

    @TempDir
    Path scratch;

    private VirtualMachine vm;
    private ReferenceType debuggee;

    @Test
    void aBreakpointInAnInlinedMethodHits() throws Exception {
        debug(() -> {
            ThreadReference thread = runTo(lastLineOf("inner"));

            assertThat(locals(thread.frame(0))).containsEntry("fromLeaf", "" + (42 ^ 0x55));
            assertInnerAndOuter(thread, 0);
        });
    }

    @Test
    void compiledFramesShowEvenDeadLocals() throws Exception {
        debug(() -> assertInnerAndOuter(runTo(lastLineOf("leaf")), 1));
    }

    private static void assertInnerAndOuter(ThreadReference thread, int depth) throws Exception {
        assertThat(locals(thread.frame(depth)))
                .containsAllEntriesOf(
                        Map.of("seed", "21", "label", "\"label\"", "doubled", "42", "wide", "" + (42L << 32)));
        assertThat(locals(thread.frame(depth + 1))).isEqualTo(Map.of("argument", "41", "half", "20.5", "next", "21"));
    }

    private interface Inspection {
        void run() throws Exception;
    }

    /** Runs the program until Tern has compiled it, inspects it, and lets it finish. */
    private void debug(Inspection inspection) throws Exception {
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(candidate -> candidate.transport().name().equals("dt_socket"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> arguments = connector.defaultArguments();
        arguments.get("localAddress").setValue(LOOPBACK);
        arguments.get("timeout").setValue("" + TIMEOUT_MILLIS);
        String address = connector.startListening(arguments);
        try (Launch.Running running =
                launch(LOOPBACK + address.substring(address.lastIndexOf(':'))).start()) {
            vm = connector.accept(arguments);
            await(VMStartEvent.class);
            ClassPrepareRequest prepare = vm.eventRequestManager().createClassPrepareRequest();
            prepare.addClassFilter(Debuggee.class.getName());
            prepare.enable();
            vm.resume();
            debuggee = await(ClassPrepareEvent.class).referenceType();
            runTo(lastLineOf("warmedUp"));
            inspection.run();
            vm.dispose();

            Run run = running.finish().printed("" + ((42L << 32) + (42 ^ 0x55) + 6));
            assertThat(run.compiled(Debuggee.class, "outer").stats().inlinedBytecodes())
                    .isPositive();
        } finally {
            connector.stopListening(arguments);
        }
    }

    private Launch launch(String address) {
        return Launch.strict(scratch, "-agentlib:jdwp=transport=dt_socket,address=" + address)
                .compileCommand("compileonly", Debuggee.class, "outer")
                .compileCommand("compileonly", Debuggee.class, "inner")
                .compileCommand("inline", Debuggee.class, "inner")
                .compileCommand("dontinline", Debuggee.class, "leaf")
                .program(Debuggee.class);
    }

    private Location lastLineOf(String method) throws AbsentInformationException {
        return debuggee.methodsByName(method).getFirst().allLineLocations().getLast();
    }

    private ThreadReference runTo(Location location) throws InterruptedException {
        vm.eventRequestManager().createBreakpointRequest(location).enable();
        vm.resume();
        BreakpointEvent hit = await(BreakpointEvent.class);
        assertThat(hit.location()).isEqualTo(location);
        return hit.thread();
    }

    private <E extends Event> E await(Class<E> kind) throws InterruptedException {
        EventSet events = vm.eventQueue().remove(TIMEOUT_MILLIS);
        assertThat(events).as("the next event").singleElement().isInstanceOf(kind);
        return kind.cast(events.eventIterator().nextEvent());
    }

    private static Map<String, String> locals(StackFrame frame) throws AbsentInformationException {
        Map<String, String> locals = new HashMap<>();
        frame.getValues(frame.visibleVariables()).forEach((local, value) -> locals.put(local.name(), "" + value));
        return locals;
    }
}
