package voltrack.reports.job;

import java.io.File;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import voltrack.backtest.job.Baseline;
import voltrack.backtest.walk.Workers;
import voltrack.core.series.ReturnSeries;
import voltrack.data.InputFile;

/** Streams files and then their series through this machine's workers, and so holds only a few of each per thread. */
record LocalEngine(Workers workers, DoubleConsumer progress) implements Engine {
    /** A larger file is not read ahead, but only when its series are next. */
    private static final long SMALL_FILE = 2 << 20;

    @Override
    public void run(Intake intake, SeriesWork work, Baseline before, Consumer<Evaluated> results) {
        Iterable<Supplier<Evaluated>> tasks = () -> new Tasks(intake, work, before);
        try {
            workers.map(tasks, Supplier::get, results);
        } catch (RuntimeException e) {
            workers.close(); // Series under way must stop writing before the scratch folder is deleted.
            throw e;
        }
    }

    /** The work for each series, with files read as they are needed. */
    private final class Tasks implements Iterator<Supplier<Evaluated>> {
        private final Intake intake;
        private final SeriesWork work;
        private final Baseline before;
        private final Iterator<Supplier<Arrival>> files;
        private final Queue<Supplier<Evaluated>> ready = new ArrayDeque<>();

        Tasks(Intake intake, SeriesWork work, Baseline before) {
            this.intake = intake;
            this.work = work;
            this.before = before;
            files = workers.stream(intake.files, this::readAhead);
        }

        private Supplier<Arrival> readAhead(InputFile file) {
            if (new File(file.path()).length() > SMALL_FILE) {
                return () -> Arrival.of(file, intake.options);
            }
            Arrival arrival = Arrival.of(file, intake.options);
            return () -> arrival;
        }

        @Override
        public boolean hasNext() {
            while (ready.isEmpty() && files.hasNext()) {
                List<ReturnSeries> ofFile = intake.accept(files.next().get());
                int count = intake.expectedSeries();
                double weight = 1.0 / intake.files.size() / ofFile.size();
                for (ReturnSeries series : ofFile) {
                    ready.add(() -> work.evaluate(
                            series,
                            before.series().get(series.name()),
                            count,
                            workers,
                            share -> progress.accept(share * weight)));
                }
            }
            return !ready.isEmpty();
        }

        @Override
        public Supplier<Evaluated> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return ready.remove();
        }
    }
}
