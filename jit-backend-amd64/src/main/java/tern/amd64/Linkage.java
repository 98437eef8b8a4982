package tern.amd64;

import tern.amd64.asm.Address;
import tern.hotspot.Vm;
import tern.hotspot.VmConfig;

/** The VM's entry points, flags and thread fields that frames, calls and stubs need, looked up once. */
final class Linkage {
    final long inlineCacheMiss;
    final long wrongMethod;
    final long entryBarrier;
    final long returnPoll;
    final long unpack;
    final long uncommonTrap;
    final long handlerForPc;
    final long handlerForReturnAddress;
    final long enableReservedZone;
    final long throwDelayedStackOverflow;

    final Address disarmedGuard;
    final Address pollingWord;
    final Address pollingPage;
    final Address savedExceptionPc;
    final Address reservedActivation;
    final Address pendingDeoptimization;
    final Address failedSpeculation;
    final Address exception;
    final Address exceptionPc;
    final Address pendingException;
    final Address objectResult;
    final Address anchorSp;
    final Address anchorPc;
    final Address anchorFp;

    final int speculatedClassOffset;
    final int initStateOffset;
    final int initThreadOffset;
    final int fullyInitialized;
    final long emptyInlineCache;
    final int pageSize;
    final int shadowZone;
    final boolean keepsFramePointer;
    final boolean compressedClasses;

    Linkage(Vm vm) {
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

        disarmedGuard = new Address(Registers.THREAD, (int) config.data("thread_disarmed_guard_value_offset"));
        Address polling = field(config, "Thread::_poll_data");
        pollingWord = polling.plus(config.offset("SafepointMechanism::ThreadData::_polling_word"));
        pollingPage = polling.plus(config.offset("SafepointMechanism::ThreadData::_polling_page"));
        savedExceptionPc = field(config, "JavaThread::_saved_exception_pc");
        reservedActivation = field(config, "JavaThread::_stack_overflow_state._reserved_stack_activation");
        pendingDeoptimization = field(config, "JavaThread::_pending_deoptimization");
        failedSpeculation = field(config, "JavaThread::_pending_failed_speculation");
        exception = field(config, "JavaThread::_exception_oop");
        exceptionPc = field(config, "JavaThread::_exception_pc");
        pendingException = field(config, "ThreadShadow::_pending_exception");
        objectResult = field(config, "JavaThread::_vm_result_oop");
        Address anchor = field(config, "JavaThread::_anchor");
        anchorSp = anchor.plus(config.offset("JavaFrameAnchor::_last_Java_sp"));
        anchorPc = anchor.plus(config.offset("JavaFrameAnchor::_last_Java_pc"));
        anchorFp = anchor.plus(config.offset("JavaFrameAnchor::_last_Java_fp"));

        speculatedClassOffset = config.offset("CompiledICData::_speculated_klass");
        initStateOffset = config.offset("InstanceKlass::_init_state");
        initThreadOffset = config.offset("InstanceKlass::_init_thread");
        fullyInitialized = config.intConstant("InstanceKlass::fully_initialized");
        emptyInlineCache = config.data("Universe_non_oop_bits");
        pageSize = (int) config.data("vm_page_size");
        // The flag counts in 4 KB, whatever the size of a page.
        shadowZone = Math.ceilDiv((int) config.number("StackShadowPages") * 4096, pageSize) * pageSize;
        keepsFramePointer = config.isOn("PreserveFramePointer");
        compressedClasses = config.isOn("UseCompressedClassPointers");
    }

    private static Address field(VmConfig config, String name) {
        return new Address(Registers.THREAD, config.offset(name));
    }
}
