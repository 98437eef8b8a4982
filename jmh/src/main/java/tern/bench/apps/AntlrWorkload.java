package tern.bench.apps;

import java.util.List;
import java.util.stream.Stream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.TokenStreamRewriter;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.tree.ParseTreeWalker;
import org.antlr.v4.runtime.tree.TerminalNode;
import tern.bench.Digest;
import tern.bench.WrongResultException;
import tern.bench.apps.grammar.MethodsBaseListener;
import tern.bench.apps.grammar.MethodsLexer;
import tern.bench.apps.grammar.MethodsParser;

/**
 * A refactoring tool on a generated parser: it parses source files, walks their trees and renames a variable. Each
 * operation starts with empty prediction caches, so it simulates the grammar's automaton as well as running its DFA.
 */
final class AntlrWorkload implements Workload {
    private static final int FILES = 8;
    private static final int METHODS_PER_FILE = 20;
    private static final String OLD_NAME = "limit";
    private static final String NEW_NAME = "upperBound";

    private record SourceFile(String text, String renamed) {}

    private final List<SourceFile> files;

    AntlrWorkload() {
        RandomMethods methods = new RandomMethods(2);
        files = Stream.generate(() -> methods.next(METHODS_PER_FILE))
                .limit(FILES)
                .map(text -> new SourceFile(text, text.replace(OLD_NAME, NEW_NAME)))
                .toList();
    }

    @Override
    public long run() {
        Digest digest = new Digest();
        for (int i = 0; i < files.size(); i++) {
            SourceFile file = files.get(i);
            MethodsLexer lexer = new MethodsLexer(CharStreams.fromString(file.text()));
            CommonTokenStream tokens = new CommonTokenStream(lexer);
            MethodsParser parser = new MethodsParser(tokens);
            if (i == 0) {
                lexer.getInterpreter().clearDFA();
                parser.getInterpreter().clearDFA();
            }
            // Tools use both: SLL for speed, and full LL for exact error reports.
            parser.getInterpreter().setPredictionMode(i == 0 ? PredictionMode.LL : PredictionMode.SLL);
            MethodsParser.UnitContext unit = parser.unit();
            WrongResultException.checkEqual(parser.getNumberOfSyntaxErrors(), 0, "the number of syntax errors");
            WrongResultException.checkEqual(unit.method().size(), METHODS_PER_FILE, "the number of methods");

            TokenStreamRewriter rewriter = new TokenStreamRewriter(tokens);
            ParseTreeWalker.DEFAULT.walk(new Renamer(rewriter, digest), unit);
            WrongResultException.check(rewriter.getText().equals(file.renamed()), "only the variable is renamed");
        }
        return digest.value();
    }

    /** Renames the variable, and digests the shape of the tree on the way. */
    private static final class Renamer extends MethodsBaseListener {
        private final TokenStreamRewriter rewriter;
        private final Digest digest;

        Renamer(TokenStreamRewriter rewriter, Digest digest) {
            this.rewriter = rewriter;
            this.digest = digest;
        }

        @Override
        public void enterEveryRule(ParserRuleContext rule) {
            digest.add(rule.getRuleIndex()).add(rule.getChildCount());
        }

        @Override
        public void visitTerminal(TerminalNode node) {
            digest.add(node.getSymbol().getType()).add(node.getSymbol().getLine());
            if (node.getText().equals(OLD_NAME)) {
                rewriter.replace(node.getSymbol(), NEW_NAME);
            }
        }
    }
}
