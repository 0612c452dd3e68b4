package voltrack.spark;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;
import voltrack.core.spec.UsageException;
import voltrack.reports.job.Job;
import voltrack.reports.job.JobResult;

/** {@code spark-submit voltrack-spark.jar JOB.toml}, with the results and the exit status of {@code voltrack run}. */
public final class SparkJob {
    private static final int NOTHING_PUBLISHED = 2;

    private SparkJob() {}

    /** Runs the job that the only argument names, and exits. */
    public static void main(String[] args) {
        int status;
        try {
            JobResult result = run(args);
            result.log().forEach(System.err::println);
            status = result.exitStatus();
        } catch (UsageException | IOException | SparkException e) {
            System.err.println("voltrack: " + e.getMessage());
            status = NOTHING_PUBLISHED;
        }
        System.exit(status);
    }

    private static JobResult run(String[] args) throws IOException, SparkException {
        if (args.length != 1) {
            throw new UsageException("usage: spark-submit [Spark's options] voltrack-spark.jar JOB.toml");
        }
        Job job = Job.read(Path.of(args[0]));
        // In the plain locale, Java cannot name a file that has an accent.
        SparkConf settings = new SparkConf().setIfMissing("spark.executorEnv.LC_ALL", "C.UTF-8");
        try (JavaSparkContext context = new JavaSparkContext(settings)) {
            return job.runOn(new SparkCluster(context));
        }
    }
}
