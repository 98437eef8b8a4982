package tern.tools.fuzz;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import tern.tools.fuzz.generate.Generator;
import tern.tools.fuzz.program.Program;
import tern.tools.fuzz.program.Reductions;

/** Names a program and its inputs: a seed, and the reductions made since, written as in {@code 4711.0.12.12}. */
record Case(long seed, List<Integer> reductions) {
    static Case parse(String text) {
        String[] numbers = text.split("\\.", -1);
        return new Case(
                Long.parseLong(numbers[0]),
                Arrays.stream(numbers).skip(1).map(Integer::valueOf).toList());
    }

    Program program() {
        Program program = Generator.generate(seed);
        for (int reduction : reductions) {
            program = new Reductions(program).get(reduction);
        }
        return program;
    }

    Case reduced(int reduction) {
        List<Integer> longer = new ArrayList<>(reductions);
        longer.add(reduction);
        return new Case(seed, longer);
    }

    @Override
    public String toString() {
        return seed + reductions.stream().map(reduction -> "." + reduction).collect(Collectors.joining());
    }
}
