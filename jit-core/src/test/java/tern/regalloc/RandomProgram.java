package tern.regalloc;

import static tern.lir.Programs.op;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import jdk.vm.ci.meta.JavaConstant;
import tern.lir.DeoptExit;
import tern.lir.Instruction;
import tern.lir.Lir;
import tern.lir.LirBlock;
import tern.lir.LirState;
import tern.lir.LirType;
import tern.lir.Location;
import tern.lir.Programs;
import tern.lir.RegisterClass;
import tern.lir.RegisterSet;

/** Valid LIR with arbitrary control flow, irreducible loops included, and every kind of operand constraint. */
final class RandomProgram {
    private static final LirType[] TYPES = {
        LirType.INT, LirType.LONG, LirType.REF, LirType.REF, LirType.NARROW, LirType.DOUBLE, LirType.V256, LirType.MASK
    };
    private static final int THREAD = RegisterClass.GENERAL.register(31);

    private final Random random;
    private final Lir lir;
    private final List<Integer> constants = new ArrayList<>();
    private List<Integer> available = new ArrayList<>();

    private RandomProgram(long seed) {
        random = new Random(seed);
        lir = Programs.machine(4 + random.nextInt(4) * random.nextInt(4), 3 + random.nextInt(3));
        for (LirType type : TYPES) {
            constants.add(lir.newConstant(type, JavaConstant.forInt(constants.size())));
        }
        constants.add(lir.newPinned(LirType.LONG, THREAD));
    }

    static Lir generate(long seed, int size) {
        RandomProgram program = new RandomProgram(seed);
        program.buildFlow(size);
        program.fill();
        return program.lir;
    }

    private void buildFlow(int size) {
        List<LirBlock> nodes =
                IntStream.range(0, size + 1).mapToObj(_ -> newBlock()).toList();
        for (int i = 0; i < size; i++) {
            int edges = i == 0 ? 1 : 1 + random.nextInt(2) + random.nextInt(2) * random.nextInt(2);
            for (int e = 0; e < edges; e++) {
                LirBlock edge = newBlock();
                nodes.get(i).linkTo(edge);
                edge.linkTo(nodes.get(e == 0 ? i + 1 : Math.clamp(i + random.nextInt(-4, 5), 1, size)));
            }
        }
        reversePostorder(nodes.get(0)).forEach(lir::add);
    }

    private LirBlock newBlock() {
        return new LirBlock(Math.pow(10, random.nextInt(-3, 3)));
    }

    private static List<LirBlock> reversePostorder(LirBlock entry) {
        List<LirBlock> order = new ArrayList<>();
        var seen = new HashSet<>(List.of(entry));
        var path = new ArrayList<>(List.of(entry));
        while (!path.isEmpty()) {
            path.getLast().successors().stream()
                    .filter(seen::add)
                    .findFirst()
                    .ifPresentOrElse(path::add, () -> order.add(path.removeLast()));
        }
        return order.reversed();
    }

    private BitSet[] dominators() {
        int count = lir.blocks().size();
        BitSet[] dominators = new BitSet[count];
        for (int b = 0; b < count; b++) {
            dominators[b] = new BitSet();
            dominators[b].set(0, b + 1);
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (LirBlock block : lir.blocks()) {
                BitSet own = dominators[block.id()];
                int before = own.cardinality();
                block.predecessors().forEach(predecessor -> own.and(dominators[predecessor.id()]));
                own.set(block.id());
                changed |= own.cardinality() != before;
            }
        }
        return dominators;
    }

    private void fill() {
        BitSet[] dominators = dominators();
        List<List<Integer>> atExit = new ArrayList<>();
        List<int[]> phiInputs = new ArrayList<>();
        for (LirBlock block : lir.blocks()) {
            int dominator = dominators[block.id()].previousSetBit(block.id() - 1);
            available = new ArrayList<>(dominator < 0 ? List.of() : atExit.get(dominator));
            if (dominator < 0) {
                receiveParameters(block);
            }
            for (int i = block.predecessors().size() > 1 ? random.nextInt(7) : 0; i > 0; i--) {
                phiInputs.add(new int[block.predecessors().size()]);
                block.phis().add(new LirBlock.Phi(fresh(anyType()), phiInputs.getLast()));
            }
            for (int i = random.nextInt(2) * random.nextInt(8); i > 0; i--) {
                addInstruction(block);
            }
            terminate(block);
            Collections.shuffle(available, random);
            atExit.add(List.copyOf(available.subList(0, Math.min(available.size(), 30))));
        }
        var unfilled = phiInputs.iterator();
        for (LirBlock block : lir.blocks()) {
            for (LirBlock.Phi phi : block.phis()) {
                int[] inputs = unfilled.next();
                for (int p = 0; p < inputs.length; p++) {
                    available = atExit.get(block.predecessors().get(p).id());
                    inputs[p] = input(lir.type(phi.value()));
                }
            }
        }
    }

    private void receiveParameters(LirBlock entry) {
        Instruction parameters = op(entry, "parameters");
        for (int i = 0; i < 3; i++) {
            parameters.defFixed(fresh(generalType()), i);
            parameters.defFixed(fresh(generalType()), Location.incoming(8 * i));
        }
    }

    private void terminate(LirBlock block) {
        if (block.successors().size() == 1) {
            Programs.jump(block);
        } else if (block.successors().size() == 2 && random.nextInt(4) == 0) {
            call(block, RegisterSet.ALL).setHandler(Instruction.Handler.CATCH);
        } else {
            op(block, "branch", input(anyType())).useAny(input(anyType()));
        }
    }

    private void addInstruction(LirBlock block) {
        LirType type = anyType();
        switch (random.nextInt(12)) {
            case 0 -> call(block, RegisterSet.ALL);
            case 1 -> call(block, new RegisterSet(random.nextInt(), random.nextInt(), random.nextInt()));
            case 2 -> op(block, "poll").safepoint(state());
            case 3 -> op(block, "guard", input(type)).exitTo(exit());
            case 4, 5, 6 -> arithmetic(block, type);
            case 7 -> {
                Instruction divide = op(block, "divide");
                divide.useFixed(input(LirType.LONG), 0);
                divide.alive(input(LirType.LONG));
                divide.tempFixed(lir.newValue(LirType.LONG), 2);
                divide.defFixed(fresh(LirType.LONG), random.nextInt(2));
            }
            case 8 -> {
                Instruction shift = op(block, "shift");
                shift.aliveFixed(input(LirType.INT), 1);
                int operand = shift.use(input(LirType.INT));
                shift.defTied(fresh(LirType.INT), operand);
            }
            case 9 -> {
                Instruction sequence = op(block, "sequence", input(type));
                sequence.alive(input(type));
                sequence.temp(lir.newValue(type));
                sequence.def(fresh(type));
            }
            default -> {
                Instruction load = op(block, "load", input(generalType()), input(generalType()));
                if (random.nextBoolean()) {
                    load.checkNull(exit());
                }
                load.def(fresh(type));
            }
        }
    }

    private void arithmetic(LirBlock block, LirType type) {
        Instruction add = op(block, "add");
        int left = add.use(input(type));
        int right = add.useAny(input(type));
        switch (random.nextInt(5)) {
            case 0 -> add.exitTo(exit());
            case 1 -> add.checkNull(exit());
            default -> add.commutative(left, right);
        }
        add.defTied(fresh(type), left);
    }

    private Instruction call(LirBlock block, RegisterSet clobbers) {
        Instruction call = op(block, "call");
        for (int i = random.nextInt(4); i > 0; i--) {
            call.useFixed(input(generalType()), i);
        }
        call.useFixed(input(LirType.DOUBLE), RegisterClass.VECTOR.register(0));
        call.clobber(clobbers);
        if (random.nextInt(4) > 0) {
            call.safepoint(state());
        }
        call.defFixed(fresh(generalType()), 0);
        return call;
    }

    private DeoptExit exit() {
        return new DeoptExit(state(), 0, 0);
    }

    private LirState state() {
        return Programs.state(
                lir,
                IntStream.generate(() -> input(anyType()))
                        .limit(random.nextInt(8))
                        .toArray());
    }

    private int input(LirType type) {
        List<Integer> candidates =
                available.stream().filter(v -> lir.type(v) == type).toList();
        if (candidates.isEmpty() || random.nextInt(8) == 0) {
            candidates = constants.stream().filter(v -> lir.type(v) == type).toList();
        }
        return candidates.get(random.nextInt(candidates.size()));
    }

    private int fresh(LirType type) {
        available.add(lir.newValue(type));
        return available.getLast();
    }

    private LirType anyType() {
        return TYPES[random.nextInt(TYPES.length)];
    }

    private LirType generalType() {
        return TYPES[random.nextInt(5)];
    }
}
