package tern.code;

import jdk.vm.ci.code.Architecture;
import jdk.vm.ci.code.ValueKindFactory;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.PlatformKind;
import jdk.vm.ci.meta.ValueKind;
import tern.lir.LirType;

/** Translates LIR types into the kinds that JVMCI attaches to locations. */
final class ValueKinds implements ValueKindFactory<ValueKinds.Kind> {
    private final Architecture architecture;
    private final Kind word;
    private final Kind halfWord;

    /** A kind that adds nothing to its platform kind. */
    static final class Kind extends ValueKind<Kind> {
        Kind(PlatformKind platformKind) {
            super(platformKind);
        }

        @Override
        public Kind changeType(PlatformKind platformKind) {
            return new Kind(platformKind);
        }
    }

    ValueKinds(Architecture architecture) {
        this.architecture = architecture;
        this.word = new Kind(architecture.getWordKind());
        this.halfWord = new Kind(architecture.getPlatformKind(JavaKind.Int));
    }

    @Override
    public Kind getValueKind(JavaKind kind) {
        return new Kind(architecture.getPlatformKind(kind));
    }

    /** In debug info the VM takes the type from the slot's Java kind, and only tells narrow references by this one. */
    Kind of(LirType type) {
        return type.bytes() == Integer.BYTES ? halfWord : word;
    }

    static JavaKind javaKind(LirType type) {
        return switch (type) {
            case INT -> JavaKind.Int;
            case LONG -> JavaKind.Long;
            case FLOAT -> JavaKind.Float;
            case DOUBLE -> JavaKind.Double;
            case REF, NARROW -> JavaKind.Object;
            case V128, V256, V512, MASK -> throw new IllegalArgumentException(type + " is no Java value");
        };
    }
}
