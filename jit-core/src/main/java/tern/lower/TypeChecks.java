package tern.lower;

import jdk.vm.ci.hotspot.HotSpotResolvedObjectType;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.MemoryAccessProvider;
import org.jspecify.annotations.Nullable;
import tern.graph.Block;
import tern.graph.Constant;
import tern.graph.Constants;
import tern.graph.Goto;
import tern.graph.Location;
import tern.graph.Node;
import tern.hotspot.ObjectLayout;
import tern.hotspot.Vm;
import tern.nodes.Address;
import tern.nodes.BinaryOp;
import tern.nodes.Builder;
import tern.nodes.Guard;
import tern.nodes.If;
import tern.nodes.InstanceOf;
import tern.nodes.Join;
import tern.nodes.Not;
import tern.nodes.SubclassOf;
import tern.nodes.UnaryOp;
import tern.stamp.Kind;
import tern.stamp.ScalarType;

/**
 * Lowers type tests. A class near the root of the hierarchy has a fixed slot in the table of every subclass, so one
 * comparison decides; interfaces and deep classes are found in a hashed array of secondary supertypes.
 */
final class TypeChecks {
    private final Builder b;
    private final Vm vm;
    private final ObjectLayout layout;

    TypeChecks(Builder builder) {
        b = builder;
        vm = b.graph().vm();
        layout = vm.layout();
    }

    static boolean handles(Node condition) {
        return condition instanceof InstanceOf || condition instanceof SubclassOf;
    }

    /** Where the paths of one test end. For a guard, one of the answers deoptimizes on the spot. */
    private final class Answers {
        final Join yes = new Join(b);
        final Join no = new Join(b);
        final double probability;
        final @Nullable Guard guard;

        Answers(double probability, @Nullable Guard guard) {
            this.probability = probability;
            this.guard = guard;
        }

        /** @param share how much of that answer's probability this path takes */
        void answerIf(Node condition, boolean answer, double share) {
            if (guard != null && guard.expected() != answer) {
                b.guard(b.not(condition), guard.trap(), guard.state());
            } else {
                (answer ? yes : no).jumpIf(condition, share * (answer ? probability : 1 - probability));
            }
        }

        void answerWith(Node condition) {
            boolean likely = probability >= 0.5;
            answerIf(Not.unless(b.graph(), !likely, condition), !likely, 1);
            (likely ? yes : no).jump();
        }
    }

    void lower(If branch) {
        Node condition = branch.condition();
        Answers answers = new Answers(branch.probability(0), null);
        Block ifTrue = branch.ifTrue();
        Block ifFalse = branch.ifFalse();
        b.moveTo(branch.block());
        b.graph().reopen(branch.block());
        test(condition, answers);
        route(answers.yes, ifTrue);
        route(answers.no, ifFalse);
    }

    private void route(Join answer, Block successor) {
        answer.bind();
        if (b.isOpen()) {
            b.end(new Goto(successor));
        }
    }

    void lower(Guard guard) {
        Answers answers = new Answers(guard.expected() ? 1 : 0, guard);
        test(guard.condition(), answers);
        (guard.expected() ? answers.yes : answers.no).bind();
    }

    Node classOf(Node object) {
        return b.add(b.shiftLeft(b.zeroExtend(narrowClassOf(object)), layout.classShift), layout.classBase);
    }

    private Node narrowClassOf(Node object) {
        if (!layout.compactHeaders) {
            return b.load(Location.IMMUTABLE, ScalarType.INT, Address.of(object, layout.classOffset));
        }
        Node mark = b.load(Location.VM, ScalarType.LONG, Address.of(object, layout.markOffset));
        return b.cast(Kind.INT, b.binary(BinaryOp.USHR, mark, layout.classShiftInMark));
    }

    private void test(Node condition, Answers answers) {
        if (condition instanceof SubclassOf test) {
            testSubclass(test.subclass(), test.superclass(), answers);
            return;
        }
        InstanceOf test = (InstanceOf) condition;
        Node object = test.object();
        answers.answerIf(b.isZero(object), !test.accepted().nonNull(), 1 - Builder.OFTEN);
        Constants constants = b.graph().constants();
        if (test.accepted().exact()) {
            answers.answerWith(b.equal(narrowClassOf(object), constants.narrowClassPointer(test.type())));
        } else if (test.type().isInterface()) {
            searchSecondaries(classOf(object), constants.classPointer(test.type()), answers);
        } else {
            testSubclass(classOf(object), constants.classPointer(test.type()), answers);
        }
    }

    private void testSubclass(Node subclass, Node superclass, Answers answers) {
        if (b.graph().constants().typeOf(superclass) instanceof HotSpotResolvedObjectType known
                && known.isPrimaryType()) {
            answers.answerWith(b.equal(word(Address.of(subclass, known.superCheckOffset())), superclass));
            return;
        }
        answers.answerIf(b.equal(subclass, superclass), true, 0.3);
        Node slot = b.load(Location.IMMUTABLE, ScalarType.INT, b.vmField(superclass, "Klass::_super_check_offset"));
        Block secondary =
                b.leaveIf(b.equal(slot, b.intConstant(vm.config().offset("Klass::_secondary_super_cache"))), 0.3);
        answers.answerWith(b.equal(word(new Address(subclass, slot, 0, 0)), superclass));
        b.moveTo(secondary);
        searchSecondaries(subclass, superclass, answers);
    }

    /** A bitmap tells which hash slots are filled, and the array holds just those. Collisions fall back to a scan. */
    private void searchSecondaries(Node subclass, Node superclass, Answers answers) {
        int first = vm.config().offset("Array<Klass*>::_data[0]");
        boolean hashed = vm.config().isOn("UseSecondarySupersTable");
        Node upToSlot = b.longConstant(0);
        if (hashed) {
            Node bitmap = word(b.vmField(subclass, "Klass::_secondary_supers_bitmap"));
            upToSlot = b.binary(BinaryOp.SHL, bitmap, b.subtract(b.intConstant(Long.SIZE - 1), hashSlot(superclass)));
            answers.answerIf(b.not(b.isNegative(upToSlot)), false, 1);
        }
        Node supertypes = word(b.vmField(subclass, "Klass::_secondary_supers"));
        if (hashed) {
            Node probed = word(new Address(supertypes, b.unary(UnaryOp.BIT_COUNT, upToSlot), 3, first - Long.BYTES));
            if (answers.guard == null) {
                answers.yes.jumpIf(b.equal(probed, superclass), 0.98);
            } else {
                answers.answerIf(b.equal(probed, superclass), true, 0.98);
            }
        }
        Join scan = new Join(b);
        Node left = scan.bindLoop(
                        b.load(Location.IMMUTABLE, ScalarType.INT, b.vmField(supertypes, "Array<Klass*>::_length")))[0];
        answers.answerIf(b.isZero(left), false, 0.5);
        answers.answerIf(b.equal(word(new Address(supertypes, left, 3, first - Long.BYTES)), superclass), true, 0.5);
        scan.jump(b.add(left, -1));
    }

    private Node hashSlot(Node klass) {
        Address slot = b.vmField(klass, "Klass::_hash_slot");
        if (klass instanceof Constant known) {
            MemoryAccessProvider memory = vm.constantReflection().getMemoryAccessProvider();
            return b.graph()
                    .constants()
                    .of(memory.readPrimitiveConstant(JavaKind.Byte, known.patched(), slot.offset(), Byte.SIZE));
        }
        return b.load(Location.IMMUTABLE, ScalarType.UNSIGNED_BYTE, slot);
    }

    private Node word(Address address) {
        return b.load(Location.IMMUTABLE, ScalarType.LONG, address);
    }
}
