package tern.code;

import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.VMConstant;
import org.jspecify.annotations.Nullable;
import tern.compiler.Compilation;
import tern.hotspot.Vm;
import tern.hotspot.VmConfig;

/** The VM's entry points, flags and fields that frames, calls and stubs need, looked up once. */
public final class Linkage {
    public final long inlineCacheMiss;
    public final long wrongMethod;
    public final long entryBarrier;
    public final long returnPoll;
    public final long unpack;
    public final long uncommonTrap;
    public final long handlerForPc;
    public final long handlerForReturnAddress;
    public final long enableReservedZone;
    public final long throwDelayedStackOverflow;

    // Offsets from the thread.
    public final int disarmedGuard;
    public final int pollingWord;
    public final int pollingPage;
    public final int savedExceptionPc;
    public final int reservedActivation;
    public final int pendingDeoptimization;
    public final int failedSpeculation;
    public final int exception;
    public final int exceptionPc;
    public final int pendingException;
    public final int objectResult;
    public final int anchorSp;
    public final int anchorPc;
    public final int anchorFp;

    public final int speculatedClassOffset;
    public final int initStateOffset;
    public final int initThreadOffset;
    public final int fullyInitialized;
    public final long emptyInlineCache;
    public final int pageSize;
    public final int shadowZone;
    public final boolean keepsFramePointer;

    public Linkage(Vm vm) {
        VmConfig config = vm.config();
        inlineCacheMiss = config.data("SharedRuntime_ic_miss_stub");
        wrongMethod = config.data("SharedRuntime_handle_wrong_method_stub");
        entryBarrier = config.data("nmethod_entry_barrier");
        returnPoll = config.data("SharedRuntime_polling_page_return_handler");
        unpack = config.data("SharedRuntime_deopt_blob_unpack");
        uncommonTrap = config.data("SharedRuntime_deopt_blob_uncommon_trap");
        handlerForPc = config.getAddress("JVMCIRuntime::exception_handler_for_pc");
        handlerForReturnAddress = config.getAddress("SharedRuntime::exception_handler_for_return_address");
        enableReservedZone = config.getAddress("SharedRuntime::enable_stack_reserved_zone");
        throwDelayedStackOverflow = config.data("SharedRuntime_throw_delayed_StackOverflowError_entry");

        disarmedGuard = (int) config.data("thread_disarmed_guard_value_offset");
        int polling = config.offset("Thread::_poll_data");
        pollingWord = polling + config.offset("SafepointMechanism::ThreadData::_polling_word");
        pollingPage = polling + config.offset("SafepointMechanism::ThreadData::_polling_page");
        savedExceptionPc = config.offset("JavaThread::_saved_exception_pc");
        reservedActivation = config.offset("JavaThread::_stack_overflow_state._reserved_stack_activation");
        pendingDeoptimization = config.offset("JavaThread::_pending_deoptimization");
        failedSpeculation = config.offset("JavaThread::_pending_failed_speculation");
        exception = config.offset("JavaThread::_exception_oop");
        exceptionPc = config.offset("JavaThread::_exception_pc");
        pendingException = config.offset("ThreadShadow::_pending_exception");
        objectResult = config.offset("JavaThread::_vm_result_oop");
        int anchor = config.offset("JavaThread::_anchor");
        anchorSp = anchor + config.offset("JavaFrameAnchor::_last_Java_sp");
        anchorPc = anchor + config.offset("JavaFrameAnchor::_last_Java_pc");
        anchorFp = anchor + config.offset("JavaFrameAnchor::_last_Java_fp");

        speculatedClassOffset = config.offset("CompiledICData::_speculated_klass");
        initStateOffset = config.offset("InstanceKlass::_init_state");
        initThreadOffset = config.offset("InstanceKlass::_init_thread");
        fullyInitialized = config.intConstant("InstanceKlass::fully_initialized");
        emptyInlineCache = config.data("Universe_non_oop_bits");
        pageSize = (int) config.data("vm_page_size");
        // The flag counts in 4 KB, whatever the size of a page.
        shadowZone = Math.ceilDiv((int) config.number("StackShadowPages") * 4096, pageSize) * pageSize;
        keepsFramePointer = config.isOn("PreserveFramePointer");
    }

    /** How far below the stack pointer an entry touches pages, from {@link #shadowZone} on, to make room for frames. */
    public int deepestBang(int frameBytes) {
        return shadowZone + (frameBytes > pageSize ? frameBytes : 0);
    }

    /**
     * The class that an entry must wait for, if any. The initializing thread links call sites that other threads run
     * too, and the VM counts on the callee to turn those away until the class is ready.
     */
    public static @Nullable VMConstant awaitedClass(Compilation compilation) {
        HotSpotResolvedJavaMethod method = compilation.method();
        boolean waits = !compilation.request().isOsr()
                && method.isStatic()
                && !method.getDeclaringClass().isInitialized();
        return waits ? (VMConstant) method.getDeclaringClass().klass() : null;
    }

    /** Whether a return must check for a StackOverflowError that was put off. */
    public static boolean usesReservedStack(Compilation compilation) {
        for (ResolvedJavaMethod method : compilation.methods()) {
            if (((HotSpotResolvedJavaMethod) method).hasReservedStackAccess()) {
                return true;
            }
        }
        return false;
    }
}
