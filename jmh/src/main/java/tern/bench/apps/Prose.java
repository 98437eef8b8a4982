package tern.bench.apps;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Seeded words of an invented language. As in a real one, a few are frequent and most are rare. */
final class Prose {
    private static final List<String> SYLLABLES = List.of(
            "an", "ber", "ca", "dor", "e", "fi", "gul", "ha", "in", "jo", "ka", "lis", "mo", "ne", "or", "pra", "qui",
            "ro", "sten", "ta", "u", "ve", "wil", "xy", "zo");

    private final Random random;
    private final String[] vocabulary = new String[4000];

    Prose(long seed) {
        random = new Random(seed);
        for (int i = 0; i < vocabulary.length; i++) {
            StringBuilder word = new StringBuilder();
            for (int syllables = 1 + random.nextInt(4); syllables > 0; syllables--) {
                word.append(SYLLABLES.get(random.nextInt(SYLLABLES.size())));
            }
            vocabulary[i] = word.toString();
        }
    }

    String word() {
        return vocabulary[(int) StrictMath.pow(vocabulary.length, random.nextDouble()) - 1];
    }

    String words(int count) {
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < count; i++) {
            text.add(word());
        }
        return text.toString();
    }
}
