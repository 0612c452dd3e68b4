package voltrack.core.garch;

import voltrack.core.series.Returns;

/** Evaluates a log-likelihood and its derivatives at one point per lane. No lane's answer depends on another's. */
interface Likelihood {
    int lanes();

    /** Gives a lane its data: the returns divided by {@code scale}. */
    void load(int lane, Returns returns, double scale);

    /** Answers each pending point, one to a lane. */
    void evaluate(Point[] points);

    /** The variance forecast after the lane's last window, at parameters close to those last evaluated. */
    double nextVariance(int lane, Point evaluated, double[] theta);
}
