package tern.hotspot;

/**
 * What an attached debugger or agent may do, as the VM recorded it for one compilation.
 *
 * @param readsLocals whether dead locals must stay in frame states
 * @param watchesExceptions whether a throw may have to be reported, which only the interpreter can do
 */
public record Debugging(boolean readsLocals, boolean watchesExceptions) {
    public static Debugging of(Vm vm, long compileState) {
        return new Debugging(
                can(vm, compileState, "access_local_variables") || can(vm, compileState, "pop_frame"),
                can(vm, compileState, "post_on_exceptions"));
    }

    private static boolean can(Vm vm, long compileState, String capability) {
        return compileState != 0
                && vm.readByte(compileState + vm.config().offset("JVMCICompileState::_jvmti_can_" + capability)) != 0;
    }
}
