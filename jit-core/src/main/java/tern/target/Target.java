package tern.target;

import tern.code.Backend;

/** An instruction set on the host's CPU. Every target compiles all the scalar operations that have no question here. */
public interface Target {
    boolean hasFusedMultiplyAdd();

    VectorUnit vectorUnit();

    Backend backend();
}
