package voltrack.spark;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.spark.SparkConf;
import org.junit.jupiter.api.Test;

class SparkClusterTest {
    @Test
    void countsTheCoresThatAreYetToRegister() {
        SparkConf fixed =
                new SparkConf(false).set("spark.executor.instances", "8").set("spark.executor.cores", "4");

        assertThat(SparkCluster.coresAskedFor(fixed)).isEqualTo(32);
        assertThat(SparkCluster.coresAskedFor(fixed.set("spark.dynamicAllocation.maxExecutors", "20")))
                .isEqualTo(32);
        assertThat(SparkCluster.coresAskedFor(fixed.set("spark.dynamicAllocation.enabled", "true")))
                .isEqualTo(80);
        assertThat(SparkCluster.coresAskedFor(new SparkConf(false).set("spark.cores.max", "48")))
                .isEqualTo(48);
    }
}
