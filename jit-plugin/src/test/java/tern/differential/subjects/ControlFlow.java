package tern.differential.subjects;

import tern.differential.fixtures.Fields;
import tern.differential.fixtures.Range;
import tern.differential.fixtures.Shapes.Polygon;
import tern.differential.fixtures.Shapes.Sliver;

/** Branches, switches and exception handlers. */
public final class ControlFlow {

    private ControlFlow() {}

    public static int dense(@Range(from = -5, to = 12) int key) {
        return switch (key) {
            case -2 -> 11;
            case -1 -> key * 3;
            case 0 -> -4;
            case 1, 3 -> key ^ 77;
            case 4 -> 900;
            case 5 -> key >> 1;
            case 7 -> 16;
            case 8 -> ~key;
            default -> -1;
        };
    }

    public static int sparse(int key) {
        return switch (key) {
            case Integer.MIN_VALUE -> 11;
            case -129 -> key * 3;
            case -1 -> -4;
            case 2 -> key ^ 77;
            case 31, 32, 33 -> 900;
            case 256 -> key >> 1;
            case 0xffff -> 16;
            case 0x12345678 -> ~key;
            case Integer.MAX_VALUE -> 18;
            default -> -1;
        };
    }

    public static int denseAtTheTop(int key) {
        return switch (key) {
            case Integer.MAX_VALUE - 5 -> 11;
            case Integer.MAX_VALUE - 4 -> key * 3;
            case Integer.MAX_VALUE - 3 -> -4;
            case Integer.MAX_VALUE - 2 -> key ^ 77;
            case Integer.MAX_VALUE - 1 -> 900;
            case Integer.MAX_VALUE -> key >> 1;
            default -> -1;
        };
    }

    public static int denseAtTheBottom(int key) {
        return switch (key) {
            case Integer.MIN_VALUE -> 11;
            case Integer.MIN_VALUE + 1 -> key * 3;
            case Integer.MIN_VALUE + 2 -> -4;
            case Integer.MIN_VALUE + 3 -> key ^ 77;
            case Integer.MIN_VALUE + 4 -> 900;
            case Integer.MIN_VALUE + 5 -> key >> 1;
            default -> -1;
        };
    }

    public static int clusters(@Range(from = -1, to = 206) int key) {
        return switch (key) {
            case 0 -> 11;
            case 1 -> key * 3;
            case 2 -> -4;
            case 3 -> key ^ 77;
            case 4, 200 -> 900;
            case 201 -> key >> 1;
            case 202 -> 16;
            case 203 -> ~key;
            case 204, 100 -> 18;
            default -> -1;
        };
    }

    @SuppressWarnings("fallthrough")
    public static int fallThrough(@Range(from = -1, to = 6) int key, int x) {
        switch (key) {
            case 0:
                x += 5;
            // fall through
            case 1:
                x *= 3;
                break;
            case 2:
                return x;
            default:
                x--;
            // fall through
            case 5:
                x ^= 9;
        }
        return x;
    }

    public static int onString(String key) {
        return switch (key) {
            case "dog" -> 1;
            case "", "Aa" -> 2;
            case "BB", "怠惰" -> 3;
            default -> 0;
        };
    }

    public static int onEnum(@Range(to = 5) int ordinal) {
        return switch (Thread.State.values()[ordinal]) {
            case NEW -> 4;
            case BLOCKED, WAITING -> 7;
            default -> 1;
        };
    }

    public static int onPattern(Object o) {
        return switch (o) {
            case null -> -1;
            case Sliver(int length) -> length;
            case String s when s.length() > 3 -> 2;
            case Polygon p -> p.corners();
            case int[] a -> a.length;
            default -> 0;
        };
    }

    public static int stateMachine(byte[] input) {
        int state = 0;
        int sum = 0;
        for (byte b : input) {
            switch (state) {
                case 0 -> state = b > 0 ? 1 : 2;
                case 1 -> {
                    sum += b;
                    state = b == 0 ? 3 : 0;
                }
                case 2 -> state = b < 0 ? 3 : 1;
                default -> {
                    sum = sum * 7 + 1;
                    state = 0;
                }
            }
        }
        return sum * 4 + state;
    }

    public static int references(Object a, Object b) {
        return (a == b ? 1 : 0) + (a != b ? 2 : 0) + (a == null ? 4 : 0) + (b != null ? 8 : 0);
    }

    public static int impliedConditions(int a, int b) {
        if (a < b) {
            return a + 1 <= b ? (a - b < 0 ? 1 : 2) : 3;
        }
        if (a >= 0 && a < 100) {
            return a + b > a ? 4 : 5;
        }
        return a == b ? 6 : -a > 0 ? 7 : 8;
    }

    public static long selects(long a, long b) {
        return (a < b ? a : b) + ((int) a > (int) b ? 1 : 0) + (a == 0 ? b : ~b) + (a < 0 ? -a : a);
    }

    public static double floatSelects(double a, double b) {
        return !(a >= b) ? (a < b ? a : b) : (a == b ? b : -a);
    }

    public static int swapInLoop(int a, int b, @Range(to = 4) int trips) {
        int c = 0;
        for (int i = 0; i < trips; i++) {
            int t = a;
            a = b;
            b = c;
            c = t;
        }
        return a * 31 + b * 7 + c;
    }

    public static int labelledExits(int[][] rows, int key) {
        int seen = 0;
        outer:
        for (int[] row : rows) {
            for (int value : row) {
                if (value == key) {
                    break outer;
                }
                if (value == key + 2) {
                    continue outer;
                }
                seen++;
            }
            seen += 100;
        }
        return seen;
    }

    public static void rethrow(Throwable throwable) throws Throwable {
        throw throwable;
    }

    public static String catchEachKind(Object o, @Range(from = -1, to = 6) int n) {
        String step = "cast";
        try {
            Object[] a = (Object[]) o;
            step = "store";
            a[n] = 60 / n;
            step = "done";
        } catch (NullPointerException | ClassCastException e) {
            return step + e.getMessage();
        } catch (ArrayStoreException | ArithmeticException e) {
            return step + e;
        } catch (IndexOutOfBoundsException e) {
            return step + e.getStackTrace()[0].getLineNumber() + e;
        }
        return step;
    }

    public static int nestedFinally(Fields o, @Range(to = 4) int way) {
        try {
            try {
                if (way == 0) {
                    return 1;
                }
                if (way == 1) {
                    throw new IllegalStateException("one");
                }
                o.i = 6 / (way - 2);
            } catch (IllegalStateException e) {
                throw new IllegalArgumentException("wrapped", e);
            } finally {
                o.j++;
            }
        } catch (ArithmeticException e) {
            return 2;
        } finally {
            o.s--;
        }
        return 3;
    }

    public static long catchInLoop(int[] a, int dividend) {
        long sum = 0;
        for (int i = -1; i <= a.length; i++) {
            try {
                sum += dividend / a[i];
            } catch (RuntimeException e) {
                sum = sum * 3 + i;
            }
        }
        return sum;
    }
}
