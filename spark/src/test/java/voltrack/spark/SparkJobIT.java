package voltrack.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import voltrack.reports.job.Job;
import voltrack.reports.job.JobResult;
import voltrack.testing.Prices;
import voltrack.testing.SharedFiles;

/** Submits the packaged jar to a cluster of two executor JVMs on loopback. */
class SparkJobIT {
    @TempDir
    Path folder;

    @Test
    void twoExecutorsGiveTheTablesOfALocalRun() throws Exception {
        Path toml = Files.writeString(folder.resolve("job.toml"), """
                inputs = ["prices"]
                models = ["riskmetrics", "adaptive", "garch", "gjr:dist=t"]
                window = 250
                horizons = [1, 5]
                details = true
                """);
        writePrices(399);
        Job.read(toml).run(share -> {});
        writePrices(400);
        Files.writeString(folder.resolve("prices/broken.csv"), "no prices here\n");

        int status = submit(toml);
        JobResult local = Job.read(toml).withOutput(folder.resolve("local")).run(share -> {});

        assertThat(status).as(Files.readString(folder.resolve("log"))).isEqualTo(3);
        assertThat(local.exitStatus()).isEqualTo(3);
        Path run = folder.resolve("runs/latest");
        assertThat(Prices.tables(run))
                .containsKeys("forecasts.csv", "fits.csv", "covariance.csv")
                .isEqualTo(Prices.tables(local.folder()));
        assertThat(run.resolve("summary.csv")).content().contains("\nA@wide,");
        assertThat(run.resolve("alerts.json")).content().contains("_000001");
        assertThat(run.resolve("report.html")).content().contains("What changed since the last run");
        try (Stream<Path> files = Files.walk(folder.resolve("spark/work"))) {
            assertThat(files.filter(file -> file.endsWith("stderr")))
                    .hasSize(2)
                    .allSatisfy(executorLog -> assertThat(executorLog).content().contains("Finished task"));
        }
    }

    /** Single files, and a wide one that is shared among tasks and has a name that is taken. */
    private void writePrices(int days) throws IOException {
        for (int i = 0; i < 4; i++) {
            Prices.write(folder.resolve("prices/" + (char) ('A' + i) + ".csv"), "close", Prices.path(i, days));
        }
        Prices.write(
                folder.resolve("prices/wide.csv"),
                "A,X,Y",
                Prices.path(4, days),
                Prices.path(5, days),
                Prices.path(6, days));
    }

    /** Does what the script spark-submit does, with a Spark home that has none of our own classes. */
    private int submit(Path toml) throws IOException, InterruptedException {
        Path home = folder.resolve("spark");
        Path jars = Files.createDirectories(home.resolve("jars"));
        Files.createFile(home.resolve("RELEASE"));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path jar = Path.of(entry);
            if (entry.endsWith(".jar") && !jar.getFileName().toString().matches("(voltrack|tomlj|antlr|jte|ejml).*")) {
                Files.copy(jar, jars.resolve(jars.toFile().list().length + "-" + jar.getFileName()));
            }
        }
        String quickStart = "-XX:TieredStopAtLevel=1";
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of(quickStart, "-cp", jars + "/*", "org.apache.spark.deploy.SparkSubmit"));
        command.addAll(List.of("--master", "local-cluster[2,1,1024]"));
        for (String setting : List.of(
                "spark.ui.enabled=false",
                "spark.serializer=org.apache.spark.serializer.KryoSerializer",
                "spark.driver.host=127.0.0.1",
                "spark.driver.bindAddress=127.0.0.1",
                "spark.executor.extraJavaOptions=" + quickStart,
                // Work begins once both executors are up, so that both get some.
                "spark.cores.max=2",
                "spark.scheduler.minRegisteredResourcesRatio=1",
                "spark.scheduler.maxRegisteredResourcesWaitingTime=120s")) {
            command.addAll(List.of("--conf", setting));
        }
        command.add(
                SharedFiles.root().resolve("spark/target/voltrack-spark.jar").toString());
        command.add(toml.toString());

        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("SPARK_HOME", home.toString());
        builder.environment().put("SPARK_SCALA_VERSION", "2.13");
        builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        builder.environment().put("SPARK_LOCAL_HOSTNAME", "127.0.0.1");
        Process driver = builder.start();
        try {
            assertThat(driver.waitFor(4, TimeUnit.MINUTES)).isTrue();
            return driver.exitValue();
        } finally {
            driver.descendants().forEach(ProcessHandle::destroyForcibly);
            driver.destroyForcibly();
        }
    }
}
