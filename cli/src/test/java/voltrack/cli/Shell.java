package voltrack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import voltrack.testing.SharedFiles;

/** A user's shell in a scratch folder that holds the examples and has the packaged {@code voltrack} on its path. */
record Shell(Path folder, Path home) {
    /** The unpacked package of this build. */
    static Path built() throws IOException {
        try (Stream<Path> packages = Files.list(SharedFiles.root().resolve("cli/target/voltrack"))) {
            return packages.findFirst().orElseThrow();
        }
    }

    static Shell in(Path folder) throws IOException, InterruptedException {
        Shell shell = new Shell(folder, built());
        shell.succeed(
                "cp -R \"$VOLTRACK_HOME/examples\" . && echo 'exec voltrack \"$@\"' > voltrack && chmod +x voltrack");
        return shell;
    }

    Cli run(String script) throws IOException, InterruptedException {
        Path out = Files.createTempFile(folder, ".out", "");
        Path err = Files.createTempFile(folder, ".err", "");
        ProcessBuilder builder = new ProcessBuilder("bash", "-e", "-c", script)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        Path jdk = Path.of(System.getProperty("java.home"));
        builder.environment().put("JAVA_HOME", jdk.toString());
        builder.environment().put("VOLTRACK_HOME", home.toString());
        builder.environment().put("PATH", home.resolve("bin") + ":" + jdk.resolve("bin") + ":" + System.getenv("PATH"));
        Process process = builder.start();
        process.getOutputStream().close();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).as(script).isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Cli(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    Cli succeed(String script) throws IOException, InterruptedException {
        Cli cli = run(script);
        assertThat(cli.status()).as("%s%n%s", script, cli.err()).isZero();
        return cli;
    }
}
