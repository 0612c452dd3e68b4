package voltrack.backtest.engine;

import java.io.File;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.result.Unscored;
import voltrack.core.spec.UsageException;
import voltrack.data.FileData;
import voltrack.data.InputFile;
import voltrack.data.ReadOptions;

/**
 * One file of market data, read or not.
 *
 * @param file the file
 * @param hash the bytes that were read
 * @param data what they held; null if the file failed
 * @param failure why it failed, beginning with its path; otherwise empty
 */
record FileRead(InputFile file, FileHash hash, @Nullable FileData data, String failure) implements Serializable {
    /** Reads a file. Whatever goes wrong with it is its own failure. */
    static FileRead of(InputFile file, ReadOptions options) {
        List<Long> before = state(file);
        FileHash hash = FileHash.of(file.path());
        try {
            FileData data = file.read(options);
            return state(file).equals(before)
                    ? new FileRead(file, hash, data, "")
                    : new FileRead(file, hash, null, file.path() + ": it changed while it was being read");
        } catch (RuntimeException e) {
            String failure = e instanceof UsageException ? e.getMessage() : file.path() + ": " + Unscored.bug(e);
            return new FileRead(file, hash, null, String.valueOf(failure));
        }
    }

    private static List<Long> state(InputFile file) {
        File onDisk = new File(file.path());
        return List.of(onDisk.length(), onDisk.lastModified());
    }

    /** Reads a file for a second time in one run. Null if it is no longer the same. */
    static @Nullable FileData again(InputFile file, FileHash hash, ReadOptions options) {
        FileRead again = of(file, options);
        return again.hash.equals(hash) ? again.data : null;
    }

    FileRead withoutReturns() {
        return new FileRead(file, hash, data == null ? null : data.withoutReturns(), failure);
    }
}
