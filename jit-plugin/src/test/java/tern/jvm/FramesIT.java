package tern.jvm;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tern.jvm.programs.Constructed;
import tern.jvm.programs.Frames;
import tern.jvm.programs.StaleCaller;

/** Frames, calls and stubs, under the flags that change their code. */
class FramesIT {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-XX:+UseG1GC -XX:+PreserveFramePointer -XX:HeapBaseMinAddress=8g",
                "-XX:+UseSerialGC -XX:+UseCompactObjectHeaders -XX:-UseCompressedOops",
                "-XX:+UseSerialGC -XX:ObjectAlignmentInBytes=16 -XX:HeapBaseMinAddress=80g"
            })
    void framesAreEnteredAndLeftInEveryWay(String options) throws Exception {
        Launch.strict(scratch, "-Xmx128m", "-Xshare:off", "-Xcomp", "-XX:-TieredCompilation")
                .with((Object[]) options.split(" ", -1))
                .compileCommand("compileonly", Frames.class, "*")
                .compileCommand("dontinline", Frames.class, "*")
                .program(Frames.class)
                .run()
                .printed("" + Frames.checksum())
                .compiled(Frames.class, "choose", "many", "survive", "allocate", "fresh", "contend");
    }

    @Test
    void aConstructorIsEnteredAtItsLoop() throws Exception {
        Launch.strict(scratch)
                .program(Constructed.class)
                .run()
                .printed("1400000")
                .compiled(Constructed.class, "<init>");
    }

    @Test
    void aParkedThreadDoesNotResumeInInvalidatedCode() throws Exception {
        Launch.strict(scratch)
                .compileCommand("compileonly", StaleCaller.class, "ask")
                .program(StaleCaller.class)
                .run()
                .printed("2", "2", "2", "2")
                .compiled(StaleCaller.class, "ask");
    }
}
