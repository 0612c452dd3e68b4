package voltrack.core.garch;

import java.util.Iterator;

/** The distinct peaks of one window, highest first. */
final class Peaks {
    /** Peaks whose memories differ by less than this share are one. */
    private static final double SAME = 0.05;
    /** Heights this close are a tie, which the earlier peak wins, so that rounding decides nothing. */
    private static final double TIE = 2e-5;

    private final Specification model;
    private final Peak[] peaks = new Peak[4];
    private int size;

    Peaks(Specification model) {
        this.model = model;
        for (int i = 0; i < peaks.length; i++) {
            peaks[i] = new Peak(model.size);
        }
    }

    int size() {
        return size;
    }

    Peak get(int rank) {
        return peaks[rank];
    }

    void clear() {
        size = 0;
    }

    /** Takes the saved peaks that remain in {@code state}, in their order. */
    void restore(Iterator<Double> state) {
        for (size = 0; state.hasNext(); size++) {
            peaks[size].restore(state);
        }
    }

    /** Copies a peak in, unless it was never reached, is known already, or is lower than a full list. */
    void add(Peak peak) {
        if (Double.isNaN(peak.value)) {
            return;
        }
        int slot = size;
        for (int i = 0; i < size; i++) {
            slot = model.memoryChange(peak.theta, peaks[i].theta) < SAME ? i : slot;
        }
        if (slot == size && size < peaks.length) {
            size++;
        } else {
            slot = Math.min(slot, size - 1);
            if (peak.value <= peaks[slot].value + TIE) {
                return;
            }
        }
        Peak spare = peaks[slot];
        spare.copy(peak);
        for (; slot > 0 && peak.value > peaks[slot - 1].value + TIE; slot--) {
            peaks[slot] = peaks[slot - 1];
        }
        peaks[slot] = spare;
    }

    /** Forgets the peaks that lie more than {@code depth} below the highest. */
    void trim(double depth) {
        while (size > 1 && peaks[size - 1].value < peaks[0].value - depth) {
            size--;
        }
    }
}
