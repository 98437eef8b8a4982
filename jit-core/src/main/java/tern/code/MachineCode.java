package tern.code;

import java.util.List;
import jdk.vm.ci.code.site.Site;

/** Finished code that is ready for an {@link Installer}. */
public final class MachineCode {
    static final int NO_RESCUE_SLOT = -1;

    private final byte[] bytes;
    private final List<Site> sites;
    private final DataSection data;
    private final int totalFrameSize;
    private final int rescueOffset;
    private final String listing;

    MachineCode(
            byte[] bytes, List<Site> sites, DataSection data, int totalFrameSize, int rescueOffset, String listing) {
        this.bytes = bytes;
        this.sites = sites;
        this.data = data;
        this.totalFrameSize = totalFrameSize;
        this.rescueOffset = rescueOffset;
        this.listing = listing;
    }

    public byte[] bytes() {
        return bytes;
    }

    public int size() {
        return bytes.length;
    }

    /** The sites in the order of emission. The id of a mark is its {@link CodeMark}. */
    public List<Site> sites() {
        return sites;
    }

    public int totalFrameSize() {
        return totalFrameSize;
    }

    /** The instructions with their offsets and source lines; empty unless the compilation asked for it. */
    public String listing() {
        return listing;
    }

    MachineCode withListing(String text) {
        return new MachineCode(bytes, sites, data, totalFrameSize, rescueOffset, text);
    }

    DataSection data() {
        return data;
    }

    int rescueOffset() {
        return rescueOffset;
    }
}
