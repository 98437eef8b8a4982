package tern.bench.kernels;

import static org.openjdk.jmh.annotations.CompilerControl.Mode.DONT_INLINE;

import org.openjdk.jmh.annotations.CompilerControl;

/** Branches whose outcome an earlier branch already decided. */
final class ThreadKernels {
    private ThreadKernels() {}

    @CompilerControl(DONT_INLINE)
    static int csvFields(byte[] text) {
        final int start = 0, plain = 1, quoted = 2, afterQuote = 3;
        int state = start;
        int fields = 0;
        for (byte c : text) {
            switch (state) {
                case start -> {
                    if (c == '"') state = quoted;
                    else if (c == ',') fields++;
                    else state = plain;
                }
                case plain -> {
                    if (c == ',') {
                        fields++;
                        state = start;
                    }
                }
                case quoted -> {
                    if (c == '"') state = afterQuote;
                }
                default -> {
                    if (c == '"') state = quoted;
                    else if (c == ',') {
                        fields++;
                        state = start;
                    } else state = plain;
                }
            }
        }
        return fields;
    }

    private static int compareRows(int[] major, int[] minor, int i, int j) {
        int order = Integer.compare(major[i], major[j]);
        return order != 0 ? order : Integer.compare(minor[i], minor[j]);
    }

    @CompilerControl(DONT_INLINE)
    static int descents(int[] major, int[] minor) {
        int count = 0;
        for (int i = 1; i < major.length; i++) {
            if (compareRows(major, minor, i - 1, i) > 0) count++;
        }
        return count;
    }

    @CompilerControl(DONT_INLINE)
    static int words(byte[] text) {
        boolean inWord = false;
        int count = 0;
        for (byte c : text) {
            if (c == ' ' || c == '\n') inWord = false;
            else if (!inWord) {
                inWord = true;
                count++;
            }
        }
        return count;
    }
}
