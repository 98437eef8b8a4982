package tern.passes.loop;

/** The memory that a loop may change. */
public final class LoopMemory {
    private LoopMemory() {}

    public static Set<Location> killedIn(Loop loop) {
        Set<Location> killed = new HashSet<>();
        for (Block block : loop.blocks()) {
            for (Fixed node = block.next(); node != null; node = node.next()) {
                Location location = node.killed();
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
