package tern.bench.apps;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CaseFormat;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import com.google.common.collect.Table;
import com.google.common.collect.TreeRangeSet;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import java.util.List;
import java.util.stream.Stream;
import tern.bench.Digest;
import tern.bench.WrongResultException;

/** Indexes and searches a text with Guava's strings, collections, ranges, graphs, caches and hashes. */
final class GuavaWorkload implements Workload {
    private static final int DOCUMENTS = 300;
    private static final int WORDS_PER_DOCUMENT = 80;
    private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace())
            .trimResults(CharMatcher.anyOf(".,"))
            .omitEmptyStrings();

    private final List<String> texts;

    GuavaWorkload() {
        Prose prose = new Prose(5);
        int half = WORDS_PER_DOCUMENT / 2;
        texts = Stream.generate(() -> prose.words(half) + ",\n  " + prose.words(half) + ".")
                .limit(DOCUMENTS)
                .toList();
    }

    @Override
    public long run() {
        List<List<String>> documents = ImmutableList.copyOf(Lists.transform(texts, WORDS::splitToList));
        Multiset<String> counts =
                Multisets.copyHighestCountFirst(ImmutableMultiset.copyOf(Iterables.concat(documents)));
        WrongResultException.checkEqual(counts.size(), DOCUMENTS * WORDS_PER_DOCUMENT, "the number of words");

        Digest digest = new Digest();
        search(documents, ImmutableList.copyOf(Iterables.limit(counts.elementSet(), 200)), digest);
        linkNeighbours(documents, counts, digest);
        fingerprint(documents, digest);
        filterVocabulary(ImmutableSortedSet.copyOf(counts.elementSet()), digest);
        return digest.value();
    }

    private static void search(List<List<String>> documents, List<String> queries, Digest digest) {
        SetMultimap<String, Integer> index =
                MultimapBuilder.hashKeys().treeSetValues().build();
        for (int id = 0; id < documents.size(); id++) {
            for (String word : documents.get(id)) {
                index.put(word, id);
            }
        }
        for (List<String> pair : Lists.partition(queries, 2)) {
            RangeSet<Integer> hits = TreeRangeSet.create();
            for (int id : Sets.intersection(index.get(pair.getFirst()), index.get(pair.getLast()))) {
                WrongResultException.check(documents.get(id).containsAll(pair), "a hit holds both words");
                hits.add(Range.closedOpen(id, id + 1));
            }
            digest.add(Joiner.on(',').join(hits.asRanges()));
        }
    }

    private static void linkNeighbours(List<List<String>> documents, Multiset<String> counts, Digest digest) {
        Table<String, String, Integer> pairs = HashBasedTable.create();
        for (List<String> words : documents) {
            for (int i = 1; i < words.size(); i++) {
                pairs.row(words.get(i - 1)).merge(words.get(i), 1, Integer::sum);
            }
        }
        MutableGraph<String> phrases =
                GraphBuilder.directed().allowsSelfLoops(true).build();
        long total = 0;
        for (Table.Cell<String, String, Integer> pair : pairs.cellSet()) {
            total += pair.getValue();
            if (pair.getValue() > 1) {
                phrases.putEdge(pair.getRowKey(), pair.getColumnKey());
            }
        }
        WrongResultException.checkEqual(total, counts.size() - DOCUMENTS, "the number of neighbouring pairs");
        digest.add(Graphs.reachableNodes(phrases, counts.iterator().next()).size());
    }

    private static void fingerprint(List<List<String>> documents, Digest digest) {
        LoadingCache<String, String> codes = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumSize(1000)
                .recordStats()
                .build(CacheLoader.from(word -> BaseEncoding.base32()
                        .encode(Hashing.murmur3_128().hashString(word, UTF_8).asBytes(), 0, 5)));
        for (List<String> words : documents) {
            digest.add(Joiner.on('-').join(Lists.transform(words, codes::getUnchecked)));
            digest.add(CaseFormat.LOWER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, String.join("_", words.subList(0, 5))));
        }
        digest.add(codes.stats().hitCount()).add(codes.stats().evictionCount());
    }

    private static void filterVocabulary(ImmutableSortedSet<String> vocabulary, Digest digest) {
        BloomFilter<String> seen = BloomFilter.create(Funnels.stringFunnel(UTF_8), vocabulary.size(), 0.02);
        vocabulary.forEach(seen::put);
        for (String word : vocabulary) {
            WrongResultException.check(seen.mightContain(word), "a Bloom filter forgets nothing");
            digest.add(seen.mightContain(word + "s") ? 1 : 0);
            digest.add(vocabulary.subSet(word, word + "z").size());
        }
    }
}
