package voltrack.backtest.job;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import voltrack.core.model.Fit;
import voltrack.data.store.StoredFormat;

/** One model's fits as bytes: each is its status, and then its numbers or its reason for failing. */
final class StoredFits {
    private static final List<Fit.Status> STATUSES = List.of(Fit.Status.values());

    private StoredFits() {}

    static void write(DataOutputStream out, List<Fit> fits) throws IOException {
        int most = 0;
        for (Fit fit : fits) {
            most = Math.max(most, fit.parameterCount());
        }
        ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(fits.size(), 3 + Double.BYTES * (2 + most)));
        for (Fit fit : fits) {
            bytes.put((byte) STATUSES.indexOf(fit.status()));
            if (fit.isUsable()) {
                bytes.putShort((short) fit.parameterCount());
                bytes.putDouble(fit.logLikelihood()).putDouble(fit.nextVariance());
                for (int i = 0; i < fit.parameterCount(); i++) {
                    bytes.putDouble(fit.parameter(i));
                }
            }
        }
        StoredFormat.writeBytes(out, bytes.array(), bytes.position());
        for (Fit fit : fits) {
            if (!fit.isUsable()) {
                StoredFormat.writeText(out, fit.reason());
            }
        }
    }

    static List<Fit> read(DataInputStream in) throws IOException {
        ByteBuffer bytes = StoredFormat.readBytes(in);
        List<Fit> fits = new ArrayList<>();
        while (bytes.hasRemaining()) {
            Fit.Status status = STATUSES.get(bytes.get());
            fits.add(status == Fit.Status.FAILED ? Fit.failed(StoredFormat.readText(in)) : usable(status, bytes));
        }
        return fits;
    }

    private static Fit usable(Fit.Status status, ByteBuffer bytes) {
        double[] parameters = new double[bytes.getShort()];
        double logLikelihood = bytes.getDouble();
        double nextVariance = bytes.getDouble();
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = bytes.getDouble();
        }
        return Fit.of(status, logLikelihood, nextVariance, parameters);
    }
}
