package tern.nodes;

import static java.util.Objects.requireNonNull;

import jdk.vm.ci.hotspot.HotSpotResolvedJavaField;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;
import tern.graph.Constant;
import tern.graph.Graph;
import tern.graph.Location;
import tern.graph.Node;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/** Reads, at compile time, the parts of constant objects that can no longer change. */
final class ConstantMemory {
    private ConstantMemory() {}

    /** The value that {@code load} will always give, or null if that is not known. */
    static @Nullable Node read(Graph graph, Load load, Constant holder) {
        JavaConstant object = Constant.objectOf(holder);
        if (object == null || load.retention() != Retention.STRONG || load.kind() == Kind.NARROW) {
            return null;
        }
        if (load.location() == Location.ARRAY_LENGTH) {
            Integer length = graph.vm().constantReflection().readArrayLength(object);
            return length == null ? null : graph.constant(Kind.INT, length);
        }
        if (load.location().field() instanceof HotSpotResolvedJavaField field) {
            return field(graph, field, object);
        }
        return load.location().isArray() && holder.stableDimensions() > 0 ? element(graph, load, holder, object) : null;
    }

    private static @Nullable Node field(Graph graph, HotSpotResolvedJavaField field, JavaConstant object) {
        boolean fixed = field.isFinal() && isTrusted(field);
        if (!(fixed || field.isStable()) || !(field.isStatic() || field.isInObject(object))) {
            return null;
        }
        JavaConstant value = graph.vm().constantReflection().readFieldValue(field, object);
        if (value == null || (value.isDefaultForKind() && !fixed)) {
            return null;
        }
        Constant constant = graph.constants().of(value);
        if (field.isStable() && value.isNonNull()) {
            constant.markStable(field.getType().getName().lastIndexOf('[') + 1);
        }
        return constant;
    }

    /** Reflection and deserialization can write most final instance fields; the VM forbids it for these. */
    private static boolean isTrusted(HotSpotResolvedJavaField field) {
        String holder = field.getDeclaringClass().getName();
        if (field.isStatic()) {
            return !holder.equals("Ljava/lang/System;"); // its streams can be replaced
        }
        ResolvedJavaType parent = field.getDeclaringClass().getSuperclass();
        boolean hidden = holder.indexOf('.') >= 0;
        return hidden
                || (parent != null && parent.getName().equals("Ljava/lang/Record;"))
                || holder.startsWith("Ljava/lang/invoke/")
                || holder.startsWith("Lsun/invoke/")
                || holder.startsWith("Ljdk/internal/reflect/")
                || holder.startsWith("Ljdk/internal/foreign/")
                || holder.startsWith("Ljdk/incubator/vector/")
                || holder.startsWith("Ljdk/internal/vm/vector/")
                || (holder.startsWith("Ljava/util/concurrent/atomic/") && holder.contains("FieldUpdater"))
                || (holder.startsWith("Ljava/lang/") && holder.indexOf('/', "Ljava/lang/".length()) < 0);
    }

    private static @Nullable Node element(Graph graph, Load load, Constant holder, JavaConstant array) {
        Node index = load.index();
        ResolvedJavaType component = requireNonNull(holder.reference().type()).getComponentType();
        if ((index != null && !Constant.isLiteral(index)) || component == null) {
            return null;
        }
        JavaKind kind = component.getJavaKind();
        long offset = (index == null ? 0 : Constant.bitsOf(index) << load.scale())
                + load.offset()
                - graph.vm().layout().arrayBase(kind);
        int scale = graph.vm().layout().arrayScale(kind);
        long position = offset >> scale;
        if (ScalarType.of(kind).signed() != load.type().signed()
                || position << scale != offset
                || position != (int) position) {
            return null;
        }
        JavaConstant value = graph.vm().constantReflection().readArrayElement(array, (int) position);
        if (value == null || value.isDefaultForKind()) {
            return null;
        }
        Constant constant = graph.constants().of(value);
        constant.markStable(holder.stableDimensions() - 1);
        return Convert.narrow(graph, load.type(), constant);
    }
}
