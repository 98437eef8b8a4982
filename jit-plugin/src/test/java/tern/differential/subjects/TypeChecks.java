package tern.differential.subjects;

import java.io.Serializable;
import tern.differential.fixtures.Shapes.Circle;
import tern.differential.fixtures.Shapes.Depth3;
import tern.differential.fixtures.Shapes.Depth7;
import tern.differential.fixtures.Shapes.Depth8;
import tern.differential.fixtures.Shapes.Marked;
import tern.differential.fixtures.Shapes.Polygon;
import tern.differential.fixtures.Shapes.Round;
import tern.differential.fixtures.Shapes.Shape;
import tern.differential.fixtures.Shapes.Square;
import tern.differential.fixtures.Shapes.Triangle;

/** Checks against classes, interfaces and arrays, in instanceof, casts and array stores. */
public final class TypeChecks {

    private TypeChecks() {}

    public static boolean[] instanceOf(Object o) {
        return new boolean[] {
            o instanceof Square,
            o instanceof Polygon,
            o instanceof Circle,
            o instanceof Depth7,
            o instanceof Depth8,
            o instanceof Shape,
            o instanceof Round,
            o instanceof Marked,
            o instanceof Serializable,
            o instanceof Cloneable,
            o instanceof Comparable<?>,
            o instanceof Number,
            o instanceof Object[],
            o instanceof String[],
            o instanceof Shape[],
            o instanceof Polygon[],
            o instanceof Marked[][],
            o instanceof Cloneable[],
            o instanceof int[],
            o instanceof byte[],
            o instanceof int[][]
        };
    }

    public static Circle castToCircle(Object o) {
        return (Circle) o;
    }

    public static Polygon castToPolygon(Object o) {
        return (Polygon) o;
    }

    public static Depth8 castToDepth8(Object o) {
        return (Depth8) o;
    }

    public static Marked castToMarked(Object o) {
        return (Marked) o;
    }

    public static Object[] castToObjectArray(Object o) {
        return (Object[]) o;
    }

    public static Shape[] castToShapeArray(Object o) {
        return (Shape[]) o;
    }

    public static int[] castToIntArray(Object o) {
        return (int[]) o;
    }

    public static int branchOnInterface(Object o) {
        return o instanceof Shape shape ? shape.corners() : -1;
    }

    public static int implied(Object o) {
        if (o instanceof Polygon) {
            return o instanceof Marked ? ((Square) o).corners() : o instanceof Shape ? 1 : 2;
        }
        return o instanceof Depth3 ? 3 : o == null ? 5 : 6;
    }

    public static int afterMerge(boolean which, Object o) {
        Object merged = which ? new Triangle() : o;
        return ((Polygon) merged).corners();
    }

    public static void store(Object[] array, Object value) {
        array[1] = value;
    }

    public static Object storeIntoNew(Object value, boolean exact) {
        Object[] array = exact ? new Object[1] : new Marked[1];
        array[0] = value;
        return array;
    }

    public static void storeThroughSupertype(Shape[] array, Shape value) {
        array[0] = value;
    }

    public static void copyElements(Object[] from, Object[] to) {
        for (int i = 0; i < from.length; i++) {
            to[i] = from[i];
        }
    }
}
