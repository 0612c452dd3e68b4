package voltrack.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.engine.Cluster;

/**
 * Spark's executors as a job's cluster. Tasks and results travel as bytes, so any of Spark's serializers will do.
 *
 * @param context the cluster
 */
public record SparkCluster(JavaSparkContext context) implements Cluster {
    /** Results are fetched about this much at a time, well within Spark's limit on one job's. */
    private static final long FETCH_BYTES = 64 << 20;

    private static final int MOST_CORES = 100_000;

    @Override
    public int parallelism() {
        return Math.max(context.defaultParallelism(), coresAskedFor(context.getConf()));
    }

    /** Spark's own count is only of the executors that have registered so far. */
    static int coresAskedFor(SparkConf settings) {
        long executors = Math.max(
                settings.getInt("spark.executor.instances", 0),
                settings.getBoolean("spark.dynamicAllocation.enabled", false)
                        ? settings.getInt("spark.dynamicAllocation.maxExecutors", 0)
                        : 0);
        long cores =
                Math.max(settings.getInt("spark.cores.max", 0), executors * settings.getInt("spark.executor.cores", 1));
        return (int) Math.min(cores, MOST_CORES);
    }

    /** Each task is a broadcast of its own, which only its executor fetches, and which has no limit on its size. */
    @Override
    public <R> void run(List<Task<R>> tasks, Consumer<R> results) {
        List<Broadcast<byte[]>> sent = new ArrayList<>();
        tasks.forEach(task -> sent.add(context.broadcast(pack(task))));
        JavaRDD<byte[]> done = context.parallelize(
                        new ArrayList<>(IntStream.range(0, tasks.size()).boxed().toList()), tasks.size())
                .map(index -> pack(
                        SparkCluster.<Task<R>>unpack(sent.get(index).value()).call()))
                .persist(StorageLevel.DISK_ONLY());
        try {
            List<Integer> sizes = done.map(bytes -> bytes.length).collect();
            for (int from = 0, to = 0; from < sizes.size(); from = to) {
                for (long bytes = 0; to < sizes.size() && bytes < FETCH_BYTES; to++) {
                    bytes += sizes.get(to);
                }
                for (List<byte[]> partition :
                        done.collectPartitions(IntStream.range(from, to).toArray())) {
                    results.accept(unpack(partition.get(0)));
                }
            }
        } finally {
            done.unpersist(false);
            sent.forEach(Broadcast::destroy);
        }
    }

    private static byte[] pack(@Nullable Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The bytes are from pack, in this same run.
    private static <T> T unpack(byte[] bytes) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return (T) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("the driver and the executors have different code", e);
        }
    }
}
