package tern.code;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The annotated text of a method's code, collected while it is emitted. */
final class Listing {
    private static final int SOURCE_COLUMN = 72;

    private final CodeBuffer code;
    private final List<Line> lines = new ArrayList<>();

    private record Line(
            Label at,
            String text,
            String source,
            boolean isHeading,
            @Nullable Label target) {}

    Listing(CodeBuffer code) {
        this.code = code;
    }

    void heading(String text) {
        lines.add(new Line(code.here(), text, "", true, null));
    }

    void instruction(String text, String source) {
        lines.add(new Line(code.here(), text, source, false, null));
    }

    /** One of the machine instructions that the last {@link #instruction} consists of. */
    void machineInstruction(String text, @Nullable Label target) {
        lines.add(new Line(code.here(), "    " + text, "", false, target));
    }

    /** The text, once the buffer is finished. */
    String render() {
        StringBuilder out = new StringBuilder();
        String lastSource = "";
        for (Line line : lines) {
            if (line.isHeading()) {
                out.append(line.text());
            } else {
                out.append("  ").append(offset(line.at())).append("  ").append(line.text());
                if (line.target() != null) {
                    out.append(' ').append(offset(line.target()));
                }
                if (!line.source().isEmpty() && !line.source().equals(lastSource)) {
                    lastSource = line.source();
                    out.repeat(' ', Math.max(1, SOURCE_COLUMN - line.text().length()));
                    out.append("; ").append(lastSource);
                }
            }
            out.append('\n');
        }
        return out.toString();
    }

    private String offset(Label label) {
        return HexFormat.of().toHexDigits(code.offset(label)).substring(3);
    }
}
