package tern.tools.fuzz.world;

/** An interface that some of a program's classes implement. */
public interface Weighted {
    long weigh(long x);
}
