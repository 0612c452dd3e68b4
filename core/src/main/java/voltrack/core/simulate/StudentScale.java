package voltrack.core.simulate;

import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import org.apache.commons.math3.distribution.GammaDistribution;
import org.apache.commons.math3.random.AbstractRandomGenerator;

/** The random factor {@code sqrt((nu - 2) / chi^2)} that turns a normal draw into a unit-variance Student-t one. */
final class StudentScale {
    private StudentScale() {}

    /** Draws of the factor, which is 1 for an infinite {@code nu}. */
    static DoubleSupplier of(double nu, RandomGenerator random) {
        if (nu == Double.POSITIVE_INFINITY) {
            return () -> 1;
        }
        GammaDistribution chiSquared = new GammaDistribution(new Source(random), nu / 2, 2);
        return () -> Math.sqrt((nu - 2) / chiSquared.sample());
    }

    /** Lends the JDK's generator, with its faster normal draws, to Commons Math. */
    private static final class Source extends AbstractRandomGenerator {
        private final RandomGenerator random;

        Source(RandomGenerator random) {
            this.random = random;
        }

        @Override
        public double nextDouble() {
            return random.nextDouble();
        }

        @Override
        public double nextGaussian() {
            return random.nextGaussian();
        }

        @Override
        public void setSeed(long seed) {
            throw new UnsupportedOperationException("the generator is seeded by its owner");
        }
    }
}
