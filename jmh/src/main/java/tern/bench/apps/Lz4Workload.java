package tern.bench.apps;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4FrameInputStream;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.xxhash.XXHash32;
import net.jpountz.xxhash.XXHashFactory;
import tern.bench.Digest;
import tern.bench.WrongResultException;

/** Compresses and restores text, source code, binary records and noise with the codec that uses no JNI or Unsafe. */
final class Lz4Workload implements Workload {
    /** High compression is many times slower, so it gets only the start of each input. */
    private static final int HIGH_COMPRESSION_BYTES = 48 * 1024;

    private final LZ4Factory lz4 = LZ4Factory.safeInstance();
    private final XXHash32 checksum = XXHashFactory.safeInstance().hash32();
    private final List<byte[]> inputs = List.of(
            new Prose(6).words(60_000).getBytes(UTF_8),
            new RandomMethods(6).next(300).getBytes(UTF_8),
            sensorReadings(20_000),
            noise(100_000));

    @Override
    public long run() throws IOException {
        Digest digest = new Digest();
        for (byte[] input : inputs) {
            digest.add(throughBlock(lz4.fastCompressor(), input));
            digest.add(throughBlock(lz4.highCompressor(), Arrays.copyOf(input, HIGH_COMPRESSION_BYTES)));
            digest.add(throughFrames(input));
        }
        return digest.value();
    }

    private int throughBlock(LZ4Compressor compressor, byte[] input) {
        byte[] packed = compressor.compress(input);
        checkRestored(lz4.fastDecompressor().decompress(packed, input.length), input);
        return checksum.hash(packed, 0, packed.length, 0);
    }

    private int throughFrames(byte[] input) throws IOException {
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        try (OutputStream out = new LZ4FrameOutputStream(
                frames,
                LZ4FrameOutputStream.BLOCKSIZE.SIZE_64KB,
                input.length,
                lz4.fastCompressor(),
                checksum,
                LZ4FrameOutputStream.FLG.Bits.BLOCK_INDEPENDENCE,
                LZ4FrameOutputStream.FLG.Bits.BLOCK_CHECKSUM)) {
            out.write(input);
        }
        byte[] packed = frames.toByteArray();
        try (InputStream in =
                new LZ4FrameInputStream(new ByteArrayInputStream(packed), lz4.safeDecompressor(), checksum)) {
            checkRestored(in.readAllBytes(), input);
        }
        return checksum.hash(packed, 0, packed.length, 0);
    }

    private static void checkRestored(byte[] restored, byte[] input) {
        WrongResultException.check(Arrays.equals(restored, input), "decompression restores the input");
    }

    private static byte[] sensorReadings(int count) {
        Random random = new Random(6);
        ByteBuffer records = ByteBuffer.allocate(count * (Long.BYTES + Integer.BYTES + Float.BYTES));
        long time = 1_700_000_000_000L;
        float level = 20;
        while (records.hasRemaining()) {
            time += random.nextInt(50);
            level += (random.nextInt(3) - 1) * 0.25f;
            records.putLong(time).putInt(random.nextInt(16)).putFloat(level);
        }
        return records.array();
    }

    private static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(7).nextBytes(bytes);
        return bytes;
    }
}
