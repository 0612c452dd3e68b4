package voltrack.core.garch;

import java.util.Arrays;
import java.util.List;
import voltrack.core.equation.Parameter;
import voltrack.core.model.ErrorDistribution;

/** The standard normal density. */
enum NormalDensity implements Density {
    INSTANCE;

    static final double LOG_TWO_PI = Math.log(2 * Math.PI);

    @Override
    public List<Parameter> parameters() {
        return List.of();
    }

    @Override
    public double evaluate(Point point, int at, Path path) {
        for (int t = 0; t < path.length; t++) {
            path.densityZ[t] = -path.z[t];
        }
        Arrays.fill(path.densityZz, 0, path.length, -1);
        return -0.5 * (path.length * LOG_TWO_PI + path.dot(path.z, path.z));
    }

    @Override
    public ErrorDistribution errors(double[] theta, int at) {
        return ErrorDistribution.normal();
    }
}
