package tern.jvm;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tern.jvm.programs.Futile;

/** Programs that were tuned on C2 count on it that work without a visible result costs nothing. */
class FutileWorkIT {
    @TempDir
    Path scratch;

    @Test
    void emptyLoopsAndDroppedExceptionsVanishWithoutChangingResults() throws Exception {
        String sum = "" + Futile.run();
        int trips = 500_000_000;
        long counted = (5 - 1000L * trips) * 31 + (int) (Integer.MAX_VALUE + 77_777L * trips) + 3L * trips;

        Launch.strict(scratch)
                .compileCommand("dontinline", Futile.class, "*")
                .program(Futile.class)
                .run()
                .printed(sum, sum, sum, sum, sum, "" + counted, "0 bytes a call")
                .compiled(Futile.class, "countUp", "countDown", "dropped", "read");
    }
}
