package voltrack.backtest.reproduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class ExperimentTest {
    private static final List<Experiment> ALL = Experiment.all(1);

    private static List<Check> checks(String figure) {
        return ALL.stream()
                .filter(experiment -> experiment.figure().equals(figure))
                .findFirst()
                .orElseThrow()
                .checks();
    }

    @Test
    void everyMeasurementAgreesWithTheory() {
        assertThat(ALL).hasSize(6).flatMap(Experiment::checks).allMatch(Check::agrees);
    }

    @Test
    void figureOneAttainsItsBounds() {
        // The standard errors are about 0.05.
        assertThat(checks("Bernardi Figure 1").get(0).measured()).isCloseTo(16.136, within(0.2));
        assertThat(checks("Bernardi Figure 1").get(1).measured()).isCloseTo(19.219, within(0.2));
    }

    @Test
    void garchFittedToDriftIsNearlyTheTracker() {
        assertThat(checks("Bernardi Figure 5").get(3).measured()).isLessThan(0.01);
        assertThat(checks("Bernardi Figure 5").get(4).measured()).isGreaterThan(0.99);
    }

    @Test
    void theStudentSpreadIsNearTheCramerRaoBoundOnlyWithTheRightInformation() {
        List<Check> checks = checks("Sharia Figure 1");
        // The mean square of 400 standard normals has a standard error of 0.07.
        assertThat(checks.get(0).measured()).isBetween(0.8, 1.25);
        assertThat(checks.get(3).measured()).isGreaterThan(1.5 * checks.get(2).measured());
    }

    @Test
    void aMeasurementFarFromTheoryDisagrees() {
        assertThat(new Check("", Check.Relation.EQUAL, 1, 0.5, 0.1).agrees()).isFalse();
        assertThat(new Check("", Check.Relation.AT_MOST, 1, 1.5, 0.1).agrees()).isFalse();
    }
}
