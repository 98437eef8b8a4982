package tern.bench.apps;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import tern.bench.Digest;
import tern.bench.WrongResultException;

/** Takes the pages of a social feed through data binding, the tree model and the streaming parser. */
final class JacksonWorkload implements Workload {
    private static final int PAGES = 40;
    private static final int POSTS_PER_PAGE = 25;
    private static final List<String> ENDINGS = List.of(".", ".", "?", " \"quoted\"\n", " déjà vu", " 東京", " 🐦");

    enum Visibility {
        PUBLIC,
        FRIENDS,
        PRIVATE
    }

    record Author(UUID id, String name, boolean verified, int followers) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
    @JsonSubTypes({@JsonSubTypes.Type(Place.class), @JsonSubTypes.Type(Offer.class), @JsonSubTypes.Type(Poll.class)})
    sealed interface Attachment {}

    record Place(String name, double latitude, double longitude) implements Attachment {}

    record Offer(String title, BigDecimal price) implements Attachment {}

    record Poll(Map<String, Integer> votes) implements Attachment {}

    record Post(
            long time,
            Author author,
            Visibility visibility,
            String text,
            List<Attachment> attachments,
            List<Post> replies) {}

    record Page(List<Post> posts) {}

    private final ObjectMapper mapper = new ObjectMapper();
    private final Random random = new Random(4);
    private final Prose prose = new Prose(4);
    private final List<Page> pages = new ArrayList<>();

    JacksonWorkload() {
        for (int i = 0; i < PAGES; i++) {
            pages.add(new Page(posts(POSTS_PER_PAGE, 2)));
        }
    }

    @Override
    public long run() throws IOException {
        Digest digest = new Digest();
        for (Page page : pages) {
            byte[] compact = mapper.writeValueAsBytes(page);
            WrongResultException.check(mapper.readValue(compact, Page.class).equals(page), "a page survives binding");

            JsonNode tree = mapper.readTree(compact);
            String pretty = mapper.writerWithDefaultPrettyPrinter().writeValueAsString(tree);
            WrongResultException.check(mapper.readTree(pretty).equals(tree), "a tree survives printing");

            long followers = tree.findValues("followers").stream()
                    .mapToLong(JsonNode::asLong)
                    .sum();
            WrongResultException.checkEqual(streamFollowers(compact), followers, "the number of followers");
            digest.add(compact).add(pretty).add(followers);
        }
        return digest.value();
    }

    private long streamFollowers(byte[] json) throws IOException {
        long sum = 0;
        try (JsonParser parser = mapper.createParser(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.VALUE_NUMBER_INT && "followers".equals(parser.currentName())) {
                    sum += parser.getLongValue();
                }
            }
        }
        return sum;
    }

    private List<Post> posts(int count, int replyDepth) {
        List<Post> posts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            UUID id = new UUID(random.nextLong(), random.nextLong());
            posts.add(new Post(
                    1_700_000_000_000L + random.nextInt(),
                    new Author(id, prose.words(2), random.nextInt(9) == 0, random.nextInt(100_000)),
                    Visibility.values()[random.nextInt(3)],
                    prose.words(3 + random.nextInt(25)) + ENDINGS.get(random.nextInt(ENDINGS.size())),
                    Stream.generate(this::attachment).limit(random.nextInt(3)).toList(),
                    replyDepth == 0 ? List.of() : posts(random.nextInt(2), replyDepth - 1)));
        }
        return posts;
    }

    private Attachment attachment() {
        return switch (random.nextInt(3)) {
            case 0 -> new Place(prose.word(), random.nextDouble(-90, 90), random.nextDouble(-180, 180));
            case 1 -> new Offer(prose.words(4), BigDecimal.valueOf(random.nextInt(100_000), 2));
            default -> {
                Map<String, Integer> votes = new TreeMap<>();
                for (int i = 0; i < 4; i++) {
                    votes.put(prose.word(), random.nextInt(5000));
                }
                yield new Poll(votes);
            }
        };
    }
}
