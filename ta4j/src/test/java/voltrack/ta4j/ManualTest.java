package voltrack.ta4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import voltrack.core.Models;
import voltrack.core.series.Returns;
import voltrack.data.Dataset;
import voltrack.testing.SharedFiles;

/** Compiles and runs the Java in the manual's page on ta4j. */
class ManualTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    Path folder;

    @Test
    void theExamplePrintsTomorrowsGarchVolatility() throws Exception {
        Returns returns = Dataset.read(SharedFiles.root().resolve("examples/ecb-fx.csv"))
                .series()
                .get(0)
                .observed()
                .returns();
        double variance = Models.parse("garch")
                .start(returns.slice(returns.size() - 1000, returns.size()))
                .variance(1);

        compile(program(SharedFiles.root().resolve("docs/ta4j.md")));

        // The example's returns pass through prices, which rounds them.
        assertThat(Double.parseDouble(run())).isCloseTo(Math.sqrt(variance), withinPercentage(1e-4));
    }

    /** One class that runs each block as a method body, with all their imports. */
    private static String program(Path page) throws IOException {
        List<String> blocks = Pattern.compile("(?ms)^```java\\R(.*?)^```")
                .matcher(Files.readString(page))
                .results()
                .map(match -> "{\n" + match.group(1) + "}")
                .toList();
        assertThat(blocks).isNotEmpty();
        Map<Boolean, String> parts = blocks.stream()
                .flatMap(String::lines)
                .collect(Collectors.partitioningBy(line -> line.startsWith("import "), Collectors.joining("\n")));
        return parts.get(true) + "\nclass Example { public static void main(String[] args) throws Exception {\n"
                + parts.get(false) + "\n}}";
    }

    private void compile(String program) throws IOException {
        Path source = Files.writeString(folder.resolve("Example.java"), program);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, "-cp", CLASS_PATH, source.toString());
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    }

    /** What the example prints. It needs a JVM of its own, since its paths start at the root of the checkout. */
    private String run() throws IOException, InterruptedException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        Process process = new ProcessBuilder(
                        java.toString(), "-cp", folder + File.pathSeparator + CLASS_PATH, "Example")
                .directory(SharedFiles.root().toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("finished").isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).as(Files.readString(err)).isZero();
        return Files.readString(out);
    }
}
