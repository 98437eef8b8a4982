package tern.code;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The annotated text of a method's code, collected while it is emitted. */
final class Listing {
    private static final int SOURCE_COLUMN = 72;

    private final CodeBuffer code;
    private final List<Line> lines = new ArrayList<>();

    private record Line(Label at, String text, String source, boolean isHeading) {}

    Listing(CodeBuffer code) {
        this.code = code;
    }

    void heading(String text) {
        lines.add(new Line(code.here(), text, "", true));
    }

    void instruction(String text, String source) {
        lines.add(new Line(code.here(), text, source, false));
    }

    /** One of the machine instructions that the last {@link #instruction} consists of. */
    void machineInstruction(String text) {
        instruction("    " + text, "");
    }

    /** The text, once the buffer is finished. */
    String render() {
        StringBuilder out = new StringBuilder();
        String lastSource = "";
        for (Line line : lines) {
            if (line.isHeading()) {
                out.append(line.text());
            } else {
                String offset = HexFormat.of().toHexDigits(code.offset(line.at()), 5);
                out.append("  ").append(offset).append("  ").append(line.text());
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
}
