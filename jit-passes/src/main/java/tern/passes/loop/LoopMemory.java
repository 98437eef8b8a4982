package tern.passes.loop;

import java.util.HashSet;
import java.util.Set;
import tern.graph.Block;
import tern.graph.Fixed;
import tern.graph.Location;
import tern.graph.Loop;

/** The memory that a loop may change. */
public final class LoopMemory {
    private LoopMemory() {}

    public static Set<Location> killedIn(Loop loop) {
        Set<Location> killed = new HashSet<>();
        for (Block block : loop.blocks()) {
            for (Fixed node = block.next(); node != null; node = node.next()) {
                Location location = node.invalidated();
                if (location == Location.ANY) {
                    return Set.of(location);
                }
                if (location != null) {
                    killed.add(location);
                }
            }
        }
        return killed;
    }
}
