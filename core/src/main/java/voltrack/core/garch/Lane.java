package voltrack.core.garch;

/** Work that occupies one lane of a likelihood, one evaluation at a time. */
interface Lane {
    /** The point that this lane has evaluated. The lane is idle while it is not pending. */
    Point point();

    /** Takes in the last evaluation, if there was one, and leaves the point pending unless the work is done. */
    void advance();

    /** Runs every lane to the end of its work. */
    static void runAll(Likelihood likelihood, Lane[] lanes) {
        Point[] points = new Point[lanes.length];
        int busy = 0;
        for (int i = 0; i < lanes.length; i++) {
            points[i] = lanes[i].point();
            busy |= 1 << i;
        }
        while (true) {
            for (int i = 0; i < lanes.length; i++) {
                if ((busy & (1 << i)) != 0) {
                    lanes[i].advance();
                    busy &= points[i].pending ? -1 : ~(1 << i);
                }
            }
            if (busy == 0) {
                return;
            }
            likelihood.evaluate(points);
        }
    }
}
