package voltrack.spark;

import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import voltrack.backtest.engine.Cluster;

/**
 * Spark's executors as a job's cluster.
 *
 * @param context a context that uses Java's serialization, which is Spark's default
 */
public record SparkCluster(JavaSparkContext context) implements Cluster {
    @Override
    public int parallelism() {
        return context.defaultParallelism();
    }

    @Override
    public <R> void run(List<Task<R>> tasks, Consumer<R> results) {
        JavaRDD<R> done =
                context.parallelize(tasks, tasks.size()).map(Task::call).persist(StorageLevel.DISK_ONLY());
        try {
            // All tasks run at once. Their results are then fetched one by one, so Spark's limit on a result's size
            // applies to each and not to their sum.
            done.count();
            done.toLocalIterator().forEachRemaining(results);
        } finally {
            done.unpersist(false);
        }
    }
}
