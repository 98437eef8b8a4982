package tern.frontend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.Assumptions;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.JavaType;
import jdk.vm.ci.meta.JavaTypeProfile;
import jdk.vm.ci.meta.MethodHandleAccessProvider;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import tern.frontend.bytecode.Linkage;
import tern.graph.Constant;
import tern.graph.Fixed;
import tern.graph.FrameState;
import tern.graph.Node;
import tern.nodes.Builder;
import tern.nodes.InstanceOf;
import tern.nodes.Invoke;
import tern.nodes.Join;
import tern.nodes.Trap;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.Stamp;

/** One invoke bytecode: finds its targets, and for each emits an intrinsic, the inlined body or a call. */
final class CallSite {
    /** Receiver classes that get a test of their own, and the share of calls that each must bring. */
    private static final int MAX_RECEIVERS = 3;

    private static final double MIN_RECEIVER_SHARE = 0.15;

    private final MethodParser p;
    private final Builder b;
    private final HotSpotResolvedJavaMethod declared;
    private final Node[] arguments;
    private final Join done;

    private CallSite(MethodParser parser, HotSpotResolvedJavaMethod declared, Node[] arguments) {
        this.p = parser;
        this.b = parser.builder;
        this.declared = declared;
        this.arguments = arguments;
        this.done = new Join(b);
    }

    static void parse(MethodParser p) {
        Linkage linkage = Linkage.of(p.method, p.bytecode);
        if (!(linkage.method() instanceof HotSpotResolvedJavaMethod declared)
                || declared.isStatic() == linkage.hasReceiver()) {
            Checks.unresolved(p);
            return;
        }
        if (p.bytecode.opcode == Opcodes.INVOKESTATIC && !Checks.initialized(p, declared.getDeclaringClass())) {
            return;
        }
        Node[] arguments = new Node[declared.getSignature().getParameterCount(linkage.hasReceiver())];
        int count = arguments.length;
        JavaConstant appendix = linkage.appendix();
        if (appendix != null) {
            arguments[--count] = p.graph.constants().of(appendix);
        }
        while (count > 0) {
            arguments[--count] = p.frame.pop();
        }
        new CallSite(p, declared, arguments).parse();
    }

    /** Unlike {@link ResolvedJavaMethod#toParameterTypes}, this includes a constructor's receiver. */
    static JavaType[] argumentTypes(ResolvedJavaMethod method) {
        return method.getSignature().toParameterTypes(method.isStatic() ? null : method.getDeclaringClass());
    }

    private void parse() {
        if (declared.isStatic()) {
            callDirectly(declared, arguments);
        } else {
            arguments[0] = Checks.nonNull(p, arguments[0]);
            parseInstanceCall();
        }
        Node[] result = done.bind();
        if (result.length > 0) {
            p.frame.push(result[0]);
        }
    }

    private void parseInstanceCall() {
        boolean special = p.bytecode.opcode == Opcodes.INVOKESPECIAL;
        if (special || declared.canBeStaticallyBound()) {
            // The verifier does not check that a receiver implements an interface, and no dispatch will.
            ResolvedJavaType required =
                    special ? declared.isConstructor() ? null : p.method.getDeclaringClass() : referencedInterface();
            if (required != null && required.isInterface()) {
                p.guard(
                        InstanceOf.of(p.graph, arguments[0], RefStamp.of(required)),
                        Trap.keepingCode(DeoptimizationReason.ClassCastException));
            }
            callDirectly(declared, arguments);
            return;
        }
        ResolvedJavaMethod only = onlyTarget(declared, arguments[0].reference(), referencedInterface());
        if (only != null) {
            callDirectly(only, arguments);
        } else {
            callByProfile();
        }
    }

    private @Nullable ResolvedJavaType referencedInterface() {
        return p.bytecode.opcode == Opcodes.INVOKEINTERFACE
                ? (ResolvedJavaType) p.pool().lookupReferencedType(p.bytecode.operand, p.bytecode.opcode)
                : null;
    }

    /** The one method that a virtual call can reach, given the receiver's stamp and the classes loaded so far. */
    private @Nullable ResolvedJavaMethod onlyTarget(
            ResolvedJavaMethod method, RefStamp receiver, @Nullable ResolvedJavaType mustImplement) {
        ResolvedJavaType type = receiver.type();
        if (mustImplement != null && !receiver.isSubtypeOf(mustImplement)) {
            return null;
        }
        if (type == null || type.isInterface() || !method.getDeclaringClass().isAssignableFrom(type)) {
            type = method.getDeclaringClass();
        } else if (receiver.exact() || type.isArray()) {
            return type.isArray()
                    ? method
                    : type.isLinked() ? type.resolveConcreteMethod(method, p.method.getDeclaringClass()) : null;
        }
        Assumptions.AssumptionResult<ResolvedJavaMethod> unique =
                type.isInterface() || !type.isLinked() ? null : type.findUniqueConcreteMethod(method);
        if (unique == null
                || unique.getResult().isAbstract()
                || unique.getResult().isDefault()) {
            return null;
        }
        unique.recordTo(p.context.compilation.assumptions());
        return unique.getResult();
    }

    /** Tests for the receiver classes that the profile has seen most, and dispatches on the rest. */
    private void callByProfile() {
        JavaTypeProfile profile = p.profile.getTypeProfile(p.bytecode.bci);
        List<JavaTypeProfile.ProfiledType> seen = new ArrayList<>();
        double rest = profile == null ? 1 : profile.getNotRecordedProbability();
        boolean complete = rest == 0;
        for (JavaTypeProfile.ProfiledType type :
                profile == null ? new JavaTypeProfile.ProfiledType[0] : profile.getTypes()) {
            if (arguments[0].reference().intersect(RefStamp.exactly(type.getType())) != null) {
                seen.add(type);
                rest += type.getProbability();
            }
        }
        double frequency = p.frequency;
        double total = rest;
        boolean split = false;
        Trap trap = complete && seen.size() <= 2 ? p.speculate(DeoptimizationReason.TypeCheckedInliningViolated) : null;
        for (int i = 0; i < Math.min(seen.size(), MAX_RECEIVERS) && b.isOpen(); i++) {
            double share = seen.get(i).getProbability();
            RefStamp exact = RefStamp.exactly(seen.get(i).getType());
            ResolvedJavaMethod target = onlyTarget(declared, exact, referencedInterface());
            if (target == null || (trap == null && share < MIN_RECEIVER_SHARE * total)) {
                break;
            }
            Node matches = InstanceOf.of(p.graph, arguments[0], exact);
            Node[] narrowed = arguments.clone();
            if (trap != null && i == seen.size() - 1) {
                Fixed anchor = p.guard(matches, trap);
                narrowed[0] =
                        i == 0 ? Checks.narrow(p, arguments[0], exact, anchor) : b.pi(arguments[0], exact, anchor);
                callDirectly(target, narrowed);
                break;
            }
            double probability = Math.clamp(share / rest, Branches.UNSEEN, 1 - Branches.UNSEEN);
            Edge hit = p.fork(b.leaveIf(matches, probability), probability);
            p.frequency *= 1 - probability;
            Edge miss = p.suspend();
            p.resume(hit);
            narrowed[0] = b.pi(arguments[0], exact, b.block());
            callDirectly(target, narrowed);
            p.resume(miss);
            rest -= share;
            split = true;
        }
        if (b.isOpen()) {
            dispatch();
        }
        p.frequency = frequency;
        if (split) {
            p.setReplay(null);
        }
    }

    private void dispatch() {
        if (p.bytecode.opcode == Opcodes.INVOKEINTERFACE) {
            emitCall(declared, Invoke.Dispatch.INTERFACE, arguments);
        } else {
            emitCall(declared, Invoke.Dispatch.VIRTUAL, arguments);
        }
    }

    private void callDirectly(ResolvedJavaMethod target, Node[] actual) {
        if (!expand(target, actual)) {
            emitCall(target, target.isStatic() ? Invoke.Dispatch.STATIC : Invoke.Dispatch.SPECIAL, actual);
        }
    }

    /** Replaces the call by an intrinsic or by the callee's body, if it can. */
    private boolean expand(ResolvedJavaMethod target, Node[] actual) {
        MethodHandleAccessProvider.IntrinsicMethod linker =
                p.graph.vm().constantReflection().getMethodHandleAccess().lookupMethodHandleIntrinsic(target);
        if (linker != null) {
            return expandHandle(linker, actual);
        }
        Node intrinsic = Intrinsics.expand(p, (HotSpotResolvedJavaMethod) target, actual);
        if (intrinsic != null) {
            finish(target.getSignature().getReturnKind() == JavaKind.Void ? null : intrinsic);
            return true;
        }
        String refusal = InliningPolicy.refusal(p, (HotSpotResolvedJavaMethod) target);
        if (p.context.compilation.wantsRemarks()) {
            p.context.compilation.remark(
                    p.position(),
                    target.format("%h.%n") + (refusal == null ? " is inlined" : " is not inlined: " + refusal));
        }
        if (refusal == null) {
            finish(new MethodParser(p.context, p.context.body(target), p).parse(actual));
        }
        return refusal == null;
    }

    /** A handle's target can be inlined but not called directly: the VM links a call by its bytecode. */
    private boolean expandHandle(MethodHandleAccessProvider.IntrinsicMethod linker, Node[] actual) {
        MethodHandleAccessProvider handles = p.graph.vm().constantReflection().getMethodHandleAccess();
        boolean basic = linker == MethodHandleAccessProvider.IntrinsicMethod.INVOKE_BASIC;
        JavaConstant handle = Constant.objectOf(actual[basic ? 0 : actual.length - 1]);
        if (handle == null || linker == MethodHandleAccessProvider.IntrinsicMethod.LINK_TO_NATIVE) {
            return false;
        }
        ResolvedJavaMethod target =
                basic ? handles.resolveInvokeBasicTarget(handle, false) : handles.resolveLinkToTarget(handle);
        if (target == null || (target.isStatic() && !target.getDeclaringClass().isInitialized())) {
            return false;
        }
        Node[] typed = Arrays.copyOf(actual, basic ? actual.length : actual.length - 1);
        JavaType[] types = argumentTypes(target);
        if (types.length != typed.length) {
            return false;
        }
        for (int i = 0; i < typed.length; i++) {
            // Lambda forms erase reference types, but the handle's own type has been checked.
            typed[i] = typed[i].kind() == Kind.REF ? b.pi(typed[i], Stamp.declared(types[i]), b.block()) : typed[i];
        }
        if (!target.isStatic()) {
            typed[0] = Checks.nonNull(p, typed[0]);
            if (linker != MethodHandleAccessProvider.IntrinsicMethod.LINK_TO_SPECIAL
                    && !target.canBeStaticallyBound()) {
                target = onlyTarget(
                        target,
                        typed[0].reference(),
                        target.getDeclaringClass().isInterface() ? target.getDeclaringClass() : null);
            }
        }
        return target != null && expand(target, typed);
    }

    private void emitCall(ResolvedJavaMethod target, Invoke.Dispatch dispatch, Node[] actual) {
        JavaType returned = declared.getSignature().getReturnType(declared.getDeclaringClass());
        Stamp result = returned.getJavaKind() == JavaKind.Boolean ? IntStamp.BOOLEAN : Stamp.declared(returned);
        Invoke invoke = new Invoke(
                target, dispatch, result, Exceptions.policy(p, false), p.state(FrameState.Resume.DURING_CALL), actual);
        Exceptions.call(p, invoke);
        finish(result.kind() == Kind.VOID ? null : invoke);
    }

    private void finish(@Nullable Node result) {
        done.jump(result == null ? new Node[0] : new Node[] {result});
    }
}
