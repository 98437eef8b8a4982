package tern.jvm.traps;

import static tern.jvm.traps.Trap.next;
import static tern.jvm.traps.Trap.note;

/** Threading a jump through a switch or a repeated test must carry each path's own values and side effects. */
public final class ThreadedStateMachineStaleValue {
    static int visits;

    @SuppressWarnings("fallthrough")
    static long testScanner(byte[] text, int state) {
        long total = 0;
        int current = 0;
        int previous = 1;
        for (int i = 0; i < text.length; i++) {
            int c = text[i];
            switch (state) {
                case 0:
                    if (c >= '0' && c <= '9') {
                        current = c - '0';
                        state = 1;
                    } else {
                        state = c == '<' ? 2 : 0;
                    }
                    break;
                case 1:
                    if (c >= '0' && c <= '9') {
                        current = current * 10 + c - '0';
                        break;
                    }
                    int swap = previous;
                    previous = current;
                    current = swap;
                    state = c == '<' ? 2 : 0;
                    break;
                case 2:
                    state = c == '>' ? 0 : c == '!' ? 3 : 2;
                    total += previous;
                    break;
                case 3:
                    previous ^= current;
                    state = c < 0 ? c : 2;
                // falls through
                case 4:
                    visits++;
                    if (state == 4) {
                        state = 1;
                    }
                    break;
                default:
                    total -= state;
                    state = c & 7;
            }
            total = total * 3 + current;
        }
        return total + previous * 17L + state;
    }

    static int testRetestAfterChange(int x, int step) {
        boolean positive;
        int carried;
        if (x > 0) {
            positive = true;
            carried = x + step;
        } else {
            positive = false;
            carried = x - step;
        }
        visits += carried & 3;
        if (carried > 0) {
            return positive ? carried : carried ^ 0x55;
        }
        return positive ? carried ^ 0x33 : -carried;
    }

    static int testFlagRewrittenThroughAlias(int[] flag, int[] other, int value) {
        int result = flag[0] == 0 ? 10 : 20;
        other[0] = value;
        return flag[0] == 0 ? result + 1 : result + 2;
    }

    static byte[] text(String alphabet, int length) {
        byte[] text = new byte[length];
        for (int i = 0; i < length; i++) {
            text[i] = (byte) alphabet.charAt((next() >>> 1) % alphabet.length());
        }
        return text;
    }

    static void warm() {
        byte[] text = text("0123456789  <>>ab", 120);
        for (int n = 0; n < 6000; n++) {
            note(testScanner(text, 0));
        }
        int[] flag = new int[1], other = new int[1];
        for (int n = 0; n < 40000; n++) {
            note(testRetestAfterChange(next() >> 8, n & 15));
            flag[0] = next() & 1;
            note(testFlagRewrittenThroughAlias(flag, other, n & 1));
        }
        note(visits);
    }

    static void edges(int round) {
        int[] states = {0, 3, 4, 5, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, 1, 2};
        int[] values = {Integer.MAX_VALUE, Integer.MIN_VALUE, 0, 1, -1, Integer.MAX_VALUE - 3};
        for (int n = 0; n < 200; n++) {
            note(testScanner(text("19<<!!> \u00ff\u0080", (n + 40) % 67), states[(n + round) % states.length]));
            note(testRetestAfterChange(values[(n + round) % 6], values[(n / 6 + 3) % 6]));
            int[] flag = {n >> 1 & 1};
            note(testFlagRewrittenThroughAlias(flag, flag, ~n & 1));
            note(visits);
        }
    }

    public static void main(String[] args) {
        Trap.run(23923299L, ThreadedStateMachineStaleValue::warm, ThreadedStateMachineStaleValue::edges);
    }
}
