package tern.frontend;

import jdk.vm.ci.meta.ResolvedJavaField;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import tern.graph.Constant;
import tern.graph.Location;
import tern.graph.Node;
import tern.hotspot.RuntimeFunction;
import tern.hotspot.VmConfig;
import tern.nodes.Address;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Call;
import tern.nodes.Fence;
import tern.nodes.InstanceOf;
import tern.nodes.Join;
import tern.nodes.Load;
import tern.nodes.LoadClass;
import tern.nodes.LoadMirror;
import tern.nodes.MemoryOrder;
import tern.nodes.NewInstance;
import tern.nodes.Retention;
import tern.nodes.RuntimeCall;
import tern.nodes.SpinWait;
import tern.nodes.SubclassOf;
import tern.nodes.Trap;
import tern.stamp.IntStamp;
import tern.stamp.Kind;
import tern.stamp.RefStamp;
import tern.stamp.ScalarType;

/** Intrinsics that read the VM's records of objects, classes and threads. */
final class ObjectIntrinsics {
    private ObjectIntrinsics() {}

    static @Nullable Node expand(MethodParser p, String name, Node[] arguments) {
        Builder b = p.builder;
        return switch (name) {
            case "getClass" -> mirrorOf(b, b.compute(new LoadClass(arguments[0])));
            case "hashCode", "identityHashCode" -> identityHash(p, arguments[0]);
            case "clone" -> clone(p, arguments[0]);
            case "getSuperclass" -> superclass(p, arguments[0]);
            case "arraycopy" -> ArrayIntrinsics.arraycopy(p, arguments);
            case "nanoTime" -> clock(b, "os::javaTimeNanos");
            case "currentTimeMillis" -> clock(b, "os::javaTimeMillis");
            case "currentThread" -> thread(b, "JavaThread::_vthread");
            case "currentCarrierThread" -> thread(b, "JavaThread::_threadObj");
            case "onSpinWait" -> b.append(new SpinWait());
            case "isInstance" -> isInstance(p, arguments[0], arguments[1]);
            case "isAssignableFrom" -> isAssignableFrom(p, arguments[0], arguments[1]);
            case "cast" -> cast(p, arguments[0], arguments[1]);
            case "isCompileConstant" -> b.intConstant(arguments[0] instanceof Constant ? 1 : 0);
            case "profileBoolean" -> arguments[0];
            default -> null;
        };
    }

    private static @Nullable Node clone(MethodParser p, Node object) {
        ResolvedJavaType declared = object.reference().type();
        if (declared == null || declared.isArray()) {
            return ArrayIntrinsics.cloneArray(p, object);
        }
        RefStamp known = object.reference().exact() ? object.reference() : TypeBytecodes.sharpen(p, declared);
        // The VM clones references, finalizable objects and its own special classes by hand.
        if (!known.exact()
                || !declared.isCloneableWithAllocation()
                || declared.hasFinalizer()
                || !declared.isInitialized()) {
            return null;
        }
        Builder b = p.builder;
        Node copy = b.append(new NewInstance(declared, p.replayState()));
        for (ResolvedJavaField field : declared.getInstanceFields(true)) {
            Location location = p.graph.location(field);
            ScalarType type = ScalarType.of(field.getJavaKind());
            b.store(
                    location,
                    type,
                    Address.of(copy, field.getOffset()),
                    b.load(location, type, Address.of(object, field.getOffset())));
        }
        b.append(new Fence(Fence.Strength.STORE_STORE));
        return copy;
    }

    private static Node superclass(MethodParser p, Node mirror) {
        Builder b = p.builder;
        Node none = p.graph.constant(Kind.REF, 0);
        ResolvedJavaType known = p.graph.constants().typeOf(mirror);
        if (known != null) {
            return known.getSuperclass() == null ? none : p.graph.constants().mirror(known.getSuperclass());
        }
        Join done = new Join(b);
        Node klass = classOf(b, mirror);
        done.jumpIf(b.isZero(klass), Builder.RARELY, none);
        Node flags = b.load(Location.IMMUTABLE, ScalarType.CHAR, b.vmField(klass, "Klass::_access_flags"));
        done.jumpIf(b.isNonZero(b.and(flags, Opcodes.ACC_INTERFACE)), 1 - Builder.OFTEN, none);
        done.jumpIf(
                b.isNegative(layoutOf(b, klass)),
                Builder.RARELY,
                p.graph.constants().mirror(p.graph.vm().type(Object.class)));
        Node parent = b.load(Location.IMMUTABLE, ScalarType.LONG, b.vmField(klass, "Klass::_super"));
        done.jumpIf(b.isZero(parent), 1 - Builder.OFTEN, none);
        done.jump(mirrorOf(b, b.pi(parent, IntStamp.range(Kind.LONG, 1, Long.MAX_VALUE), b.block())));
        return done.bindValue();
    }

    /** Negative for an array class. */
    static Node layoutOf(Builder b, Node klass) {
        return b.load(Location.IMMUTABLE, ScalarType.INT, b.vmField(klass, "Klass::_layout_helper"));
    }

    private static Node clock(Builder b, String function) {
        return b.append(RuntimeCall.leaf(b.graph().vm().leaf(function, Kind.LONG), Location.ANY));
    }

    private static Node mirrorOf(Builder b, Node klass) {
        ResolvedJavaType known = b.graph().constants().typeOf(klass);
        return known != null
                ? b.graph().constants().mirror(known)
                : b.compute(new LoadMirror(RefStamp.exactly(b.graph().vm().type(Class.class)), klass));
    }

    /** The class pointer behind a mirror; zero for a primitive type. */
    static Node classOf(Builder b, Node mirror, String offsetField) {
        return b.load(Location.VM, ScalarType.LONG, Address.of(mirror, (int)
                b.graph().vm().config().value(offsetField)));
    }

    private static Node classOf(Builder b, Node mirror) {
        ResolvedJavaType known = b.graph().constants().typeOf(mirror);
        if (known == null) {
            return classOf(b, mirror, "java_lang_Class::_klass_offset");
        }
        return known.isPrimitive() ? b.longConstant(0) : b.graph().constants().classPointer(known);
    }

    private static Node thread(Builder b, String handleField) {
        Node handle = b.load(Location.VM, ScalarType.LONG, b.vmField(b.thread(), handleField));
        return b.load(
                RefStamp.of(b.graph().vm().type(Thread.class)).withoutNull(),
                Location.HANDLE,
                ScalarType.REF,
                Address.of(handle, 0));
    }

    private static Node identityHash(MethodParser p, Node object) {
        Builder b = p.builder;
        VmConfig config = p.graph.vm().config();
        Join done = new Join(b);
        Join slow = new Join(b);
        done.jumpIf(b.isZero(object), Builder.RARELY, b.intConstant(0));
        Node present = b.pi(object, RefStamp.NON_NULL, b.block());
        Node mark = b.load(
                Location.VM, ScalarType.LONG, Address.of(present, p.graph.vm().layout().markOffset));
        if (!config.isOn("UseObjectMonitorTable")) {
            slow.jumpIf(b.isNonZero(b.and(mark, config.constant("markWord::monitor_value"))), Builder.RARELY);
        }
        Node hash = b.cast(
                Kind.INT,
                b.and(
                        b.binary(BinaryOp.USHR, mark, config.constant("markWord::hash_shift")),
                        config.constant("markWord::hash_mask")));
        done.jumpIf(b.isNonZero(hash), 0.99, hash);
        slow.jump();
        slow.bind();
        RuntimeFunction function = p.graph.vm().entering("JVMCIRuntime::identity_hash_code", Kind.INT);
        done.jump(b.append(
                new RuntimeCall(function, IntStamp.INT, null, Call.OnException.DEOPTIMIZE, p.stateBefore(), present)));
        return done.bindValue();
    }

    /** Unlike {@code get}, this must not keep the referent alive. */
    static Node refersTo(MethodParser p, Retention retention, Node reference, Node object) {
        Builder b = p.builder;
        for (ResolvedJavaField field :
                p.graph.vm().type(java.lang.ref.Reference.class).getInstanceFields(false)) {
            if (FieldBytecodes.isReferent(field)) {
                Load referent = new Load(
                        RefStamp.ANY,
                        p.graph.location(field),
                        ScalarType.REF,
                        MemoryOrder.OPAQUE,
                        Address.of(reference, field.getOffset()),
                        null);
                referent.setRetention(retention);
                // As numbers: a comparison may sink past a safepoint, and a frame must not hold a dead referent there.
                Node address = b.pointer(Address.of(b.append(referent), 0));
                return b.materialize(b.equal(address, b.pointer(Address.of(object, 0))), 0.5);
            }
        }
        throw new IllegalStateException("Reference has no referent");
    }

    private static Node isInstance(MethodParser p, Node mirror, Node object) {
        Builder b = p.builder;
        ResolvedJavaType type = p.graph.constants().typeOf(mirror);
        if (type != null) {
            return type.isPrimitive()
                    ? b.intConstant(0)
                    : b.materialize(
                            InstanceOf.of(p.graph, object, RefStamp.of(type).withoutNull()), 0.5);
        }
        Join done = new Join(b);
        Node klass = classOf(b, mirror);
        done.jumpIf(b.isZero(object), 1 - Builder.OFTEN, b.intConstant(0));
        done.jumpIf(b.isZero(klass), Builder.RARELY, b.intConstant(0));
        Node actual = b.compute(new LoadClass(b.pi(object, RefStamp.NON_NULL, b.block())));
        done.jump(b.materialize(p.graph.unique(new SubclassOf(actual, klass)), 0.5));
        return done.bindValue();
    }

    private static @Nullable Node isAssignableFrom(MethodParser p, Node mirror, Node otherMirror) {
        Builder b = p.builder;
        ResolvedJavaType type = p.graph.constants().typeOf(mirror);
        ResolvedJavaType other = p.graph.constants().typeOf(otherMirror);
        if (type != null && other != null) {
            return b.intConstant(type.isAssignableFrom(other) ? 1 : 0);
        }
        Trap trap = Intrinsics.speculate(p);
        if (trap == null) {
            return null;
        }
        Node subclass = classOf(b, Intrinsics.guardNonNull(p, otherMirror, trap));
        Node superclass = classOf(b, mirror);
        Join done = new Join(b);
        done.jumpIf(b.equal(mirror, otherMirror), 0.3, b.intConstant(1));
        done.jumpIf(b.isZero(subclass), Builder.RARELY, b.intConstant(0));
        done.jumpIf(b.isZero(superclass), Builder.RARELY, b.intConstant(0));
        done.jump(b.materialize(p.graph.unique(new SubclassOf(subclass, superclass)), 0.5));
        return done.bindValue();
    }

    private static @Nullable Node cast(MethodParser p, Node mirror, Node object) {
        ResolvedJavaType type = p.graph.constants().typeOf(mirror);
        Trap trap = type == null || type.isPrimitive() ? null : Intrinsics.speculate(p);
        if (type == null || trap == null) {
            return null;
        }
        RefStamp accepted = RefStamp.of(type);
        return p.builder.pi(object, accepted, p.guard(InstanceOf.of(p.graph, object, accepted), trap));
    }
}
