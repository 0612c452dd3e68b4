package voltrack.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.DoubleConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears only on a terminal, and only once the work has proved long. Thread-safe. */
final class Progress implements DoubleConsumer, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final int STEPS = 1000;
    private static final int WIDTH = 79;

    private final String task;
    private final PrintWriter err;
    private final boolean onTerminal = isTerminal(System.console());
    private final long start = System.nanoTime();
    private double done;
    private @Nullable ProgressBar bar;

    Progress(String task, PrintWriter err) {
        this.task = task;
        this.err = err;
    }

    private static boolean isTerminal(@Nullable Console console) {
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true; // Those versions have a console only on a terminal.
        }
    }

    /** Adds a share of the whole work. */
    @Override
    public void accept(double share) {
        if (onTerminal) {
            advance(share);
        }
    }

    private synchronized void advance(double share) {
        done += share;
        long step = Math.min(STEPS, Math.round(done * STEPS));
        if (bar != null) {
            bar.stepTo(step);
        } else if (System.nanoTime() - start > PATIENCE.toNanos()) {
            bar = ProgressBar.builder()
                    .setTaskName(task)
                    .setInitialMax(STEPS)
                    .startsFrom(step, Duration.ofNanos(System.nanoTime() - start))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
    }

    private void draw(String line) {
        err.print("\r" + line + "\r");
        err.flush();
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
            draw(" ".repeat(WIDTH));
        }
    }
}
