package voltrack.backtest.walk;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.UsageException;

/** A fixed number of threads, which take whole items first and help within an item when none is waiting. */
public final class Workers implements AutoCloseable {
    /** Does everything on the calling thread. */
    public static final Workers NONE = new Workers(1);

    private static final int MOST_THREADS = 1024;
    private static final int PATIENCE_SECONDS = 5;
    private static final int ITEMS_PER_THREAD = 3;

    private final int threads;
    private final @Nullable ExecutorService pool;

    /** With one thread, work is done on the caller's. */
    public Workers(int threads) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new UsageException("threads must be from 1 to " + MOST_THREADS + ", got " + threads);
        }
        this.threads = threads;
        pool = threads == 1 ? null : Executors.newFixedThreadPool(threads, Workers::daemon);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "voltrack-worker");
        thread.setDaemon(true);
        return thread;
    }

    /**
     * Applies {@code work} to the items in parallel, and hands the results to {@code results} in the items' order, on
     * the calling thread. Only a few items per thread are held at a time.
     */
    public <T, R> void map(Iterable<? extends T> items, Function<T, R> work, Consumer<? super R> results) {
        stream(items, work).forEachRemaining(results);
    }

    /** The results of {@link #map}, for a caller that takes them at its own pace. */
    public <T, R> Iterator<R> stream(Iterable<? extends T> items, Function<T, R> work) {
        Queue<FutureTask<R>> pending = new ArrayDeque<>();
        Iterator<? extends T> rest = items.iterator();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return !pending.isEmpty() || rest.hasNext();
            }

            @Override
            public R next() {
                if (pool == null) {
                    return work.apply(rest.next());
                }
                while (pending.size() < ITEMS_PER_THREAD * threads && rest.hasNext()) {
                    T item = rest.next();
                    FutureTask<R> task = new FutureTask<>(() -> work.apply(item));
                    pending.add(task);
                    pool.execute(task);
                }
                return await(pending.remove());
            }
        };
    }

    /**
     * Runs {@code work} here, and at the same time on any threads that fall idle. Each run must take its pieces from a
     * shared counter, and return at once if there are none left.
     */
    public void share(Runnable work) {
        List<FutureTask<Boolean>> offers = new ArrayList<>();
        for (int i = 1; pool != null && i < threads; i++) {
            FutureTask<Boolean> offer = new FutureTask<>(work, true);
            offers.add(offer);
            pool.execute(offer);
        }
        work.run();
        for (FutureTask<Boolean> offer : offers) {
            offer.run(); // Does nothing if a thread took it; otherwise it cannot be left waiting behind other items.
            await(offer);
        }
    }

    private static <R> R await(FutureTask<R> task) {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    /** Drops the work that has not begun, and gives the rest a few seconds to end. */
    @Override
    public void close() {
        if (pool != null) {
            pool.shutdownNow();
            try {
                pool.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
