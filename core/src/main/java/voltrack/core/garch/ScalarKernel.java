package voltrack.core.garch;

/** The kernel in plain arithmetic, one lane after another. {@link SimdKernel} follows it operation for operation. */
record ScalarKernel(int lanes) implements Kernel {
    @Override
    public void dot(double[] a, double[] b, int length, double[] strands) {
        for (int strand = 0; strand < STRANDS; strand += 4) {
            double s0 = 0;
            double s1 = 0;
            double s2 = 0;
            double s3 = 0;
            for (int t = strand; t < length; t += STRANDS) {
                s0 += a[t] * b[t];
                s1 += a[t + 1] * b[t + 1];
                s2 += a[t + 2] * b[t + 2];
                s3 += a[t + 3] * b[t + 3];
            }
            strands[strand] = s0;
            strands[strand + 1] = s1;
            strands[strand + 2] = s2;
            strands[strand + 3] = s3;
        }
    }

    @Override
    public void garch(double[] squares, int from, int to, double[] state) {
        for (int lane = 0; lane < lanes; lane++) {
            double omega = state[OMEGA * lanes + lane];
            double alpha = state[ALPHA * lanes + lane];
            double beta = state[BETA * lanes + lane];
            double exact = state[EXACT * lanes + lane];
            double h = state[VARIANCE * lanes + lane];
            double product = state[PRODUCT * lanes + lane];
            double sumZ = state[SUM_Z * lanes + lane];
            double o = state[FIRST * lanes + lane];
            double a = state[(FIRST + 1) * lanes + lane];
            double b = state[(FIRST + 3) * lanes + lane];
            double oBeta = state[SECOND * lanes + lane];
            double aBeta = state[(SECOND + 1) * lanes + lane];
            double bBeta = state[(SECOND + 3) * lanes + lane];
            double gO = state[GRADIENT * lanes + lane];
            double gA = state[(GRADIENT + 1) * lanes + lane];
            double gB = state[(GRADIENT + 3) * lanes + lane];
            double cOo = state[CURVATURE * lanes + lane];
            double cAo = state[(CURVATURE + 1) * lanes + lane];
            double cAa = state[(CURVATURE + 2) * lanes + lane];
            double cBo = state[(CURVATURE + 6) * lanes + lane];
            double cBa = state[(CURVATURE + 7) * lanes + lane];
            double cBb = state[(CURVATURE + 9) * lanes + lane];
            for (int t = from; t < to; t++) {
                double x = squares[t * lanes + lane];
                double inverse = 1 / h;
                product *= h;
                double z = x * inverse;
                sumZ += z;
                double u = (z - 1) * inverse;
                double v = u * exact;
                double w = (inverse + v + v) * inverse;
                gO += u * o;
                double wO = w * o;
                cOo += wO * o;
                gA += u * a;
                double wA = w * a;
                cAo += wA * o;
                cAa += wA * a;
                gB += u * b;
                double wB = w * b;
                cBo += wB * o - v * oBeta;
                cBa += wB * a - v * aBeta;
                cBb += wB * b - v * bBeta;
                oBeta = o + beta * oBeta;
                aBeta = a + beta * aBeta;
                bBeta = b + b + beta * bBeta;
                o = 1 + beta * o;
                a = x + beta * a;
                b = h + beta * b;
                h = omega + alpha * x + beta * h;
            }
            state[VARIANCE * lanes + lane] = h;
            state[PRODUCT * lanes + lane] = product;
            state[SUM_Z * lanes + lane] = sumZ;
            state[FIRST * lanes + lane] = o;
            state[(FIRST + 1) * lanes + lane] = a;
            state[(FIRST + 3) * lanes + lane] = b;
            state[SECOND * lanes + lane] = oBeta;
            state[(SECOND + 1) * lanes + lane] = aBeta;
            state[(SECOND + 3) * lanes + lane] = bBeta;
            state[GRADIENT * lanes + lane] = gO;
            state[(GRADIENT + 1) * lanes + lane] = gA;
            state[(GRADIENT + 3) * lanes + lane] = gB;
            state[CURVATURE * lanes + lane] = cOo;
            state[(CURVATURE + 1) * lanes + lane] = cAo;
            state[(CURVATURE + 2) * lanes + lane] = cAa;
            state[(CURVATURE + 6) * lanes + lane] = cBo;
            state[(CURVATURE + 7) * lanes + lane] = cBa;
            state[(CURVATURE + 9) * lanes + lane] = cBb;
        }
    }

    @Override
    public void gjr(double[] ups, double[] downs, int from, int to, double[] state) {
        for (int lane = 0; lane < lanes; lane++) {
            double omega = state[OMEGA * lanes + lane];
            double alpha = state[ALPHA * lanes + lane];
            double down = state[DOWN * lanes + lane];
            double beta = state[BETA * lanes + lane];
            double exact = state[EXACT * lanes + lane];
            double h = state[VARIANCE * lanes + lane];
            double product = state[PRODUCT * lanes + lane];
            double sumZ = state[SUM_Z * lanes + lane];
            double o = state[FIRST * lanes + lane];
            double a = state[(FIRST + 1) * lanes + lane];
            double d = state[(FIRST + 2) * lanes + lane];
            double b = state[(FIRST + 3) * lanes + lane];
            double oBeta = state[SECOND * lanes + lane];
            double aBeta = state[(SECOND + 1) * lanes + lane];
            double dBeta = state[(SECOND + 2) * lanes + lane];
            double bBeta = state[(SECOND + 3) * lanes + lane];
            double gO = state[GRADIENT * lanes + lane];
            double gA = state[(GRADIENT + 1) * lanes + lane];
            double gD = state[(GRADIENT + 2) * lanes + lane];
            double gB = state[(GRADIENT + 3) * lanes + lane];
            double cOo = state[CURVATURE * lanes + lane];
            double cAo = state[(CURVATURE + 1) * lanes + lane];
            double cAa = state[(CURVATURE + 2) * lanes + lane];
            double cDo = state[(CURVATURE + 3) * lanes + lane];
            double cDa = state[(CURVATURE + 4) * lanes + lane];
            double cDd = state[(CURVATURE + 5) * lanes + lane];
            double cBo = state[(CURVATURE + 6) * lanes + lane];
            double cBa = state[(CURVATURE + 7) * lanes + lane];
            double cBd = state[(CURVATURE + 8) * lanes + lane];
            double cBb = state[(CURVATURE + 9) * lanes + lane];
            for (int t = from; t < to; t++) {
                double x = ups[t * lanes + lane];
                double y = downs[t * lanes + lane];
                double inverse = 1 / h;
                product *= h;
                double z = (x + y) * inverse;
                sumZ += z;
                double u = (z - 1) * inverse;
                double v = u * exact;
                double w = (inverse + v + v) * inverse;
                gO += u * o;
                double wO = w * o;
                cOo += wO * o;
                gA += u * a;
                double wA = w * a;
                cAo += wA * o;
                cAa += wA * a;
                gD += u * d;
                double wD = w * d;
                cDo += wD * o;
                cDa += wD * a;
                cDd += wD * d;
                gB += u * b;
                double wB = w * b;
                cBo += wB * o - v * oBeta;
                cBa += wB * a - v * aBeta;
                cBd += wB * d - v * dBeta;
                cBb += wB * b - v * bBeta;
                oBeta = o + beta * oBeta;
                aBeta = a + beta * aBeta;
                dBeta = d + beta * dBeta;
                bBeta = b + b + beta * bBeta;
                o = 1 + beta * o;
                a = x + beta * a;
                d = y + beta * d;
                b = h + beta * b;
                h = omega + alpha * x + down * y + beta * h;
            }
            state[VARIANCE * lanes + lane] = h;
            state[PRODUCT * lanes + lane] = product;
            state[SUM_Z * lanes + lane] = sumZ;
            state[FIRST * lanes + lane] = o;
            state[(FIRST + 1) * lanes + lane] = a;
            state[(FIRST + 2) * lanes + lane] = d;
            state[(FIRST + 3) * lanes + lane] = b;
            state[SECOND * lanes + lane] = oBeta;
            state[(SECOND + 1) * lanes + lane] = aBeta;
            state[(SECOND + 2) * lanes + lane] = dBeta;
            state[(SECOND + 3) * lanes + lane] = bBeta;
            state[GRADIENT * lanes + lane] = gO;
            state[(GRADIENT + 1) * lanes + lane] = gA;
            state[(GRADIENT + 2) * lanes + lane] = gD;
            state[(GRADIENT + 3) * lanes + lane] = gB;
            state[CURVATURE * lanes + lane] = cOo;
            state[(CURVATURE + 1) * lanes + lane] = cAo;
            state[(CURVATURE + 2) * lanes + lane] = cAa;
            state[(CURVATURE + 3) * lanes + lane] = cDo;
            state[(CURVATURE + 4) * lanes + lane] = cDa;
            state[(CURVATURE + 5) * lanes + lane] = cDd;
            state[(CURVATURE + 6) * lanes + lane] = cBo;
            state[(CURVATURE + 7) * lanes + lane] = cBa;
            state[(CURVATURE + 8) * lanes + lane] = cBd;
            state[(CURVATURE + 9) * lanes + lane] = cBb;
        }
    }
}
