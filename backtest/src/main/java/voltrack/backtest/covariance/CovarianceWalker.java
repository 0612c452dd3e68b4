package voltrack.backtest.covariance;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.walk.Incident;
import voltrack.backtest.walk.Walker;
import voltrack.core.covariance.Covariance;
import voltrack.core.covariance.CovarianceForecaster;
import voltrack.core.covariance.CovarianceModel;
import voltrack.core.covariance.CovarianceModels;
import voltrack.core.covariance.Panel;

/** The walk of a model of covariance. */
final class CovarianceWalker extends Walker {
    private final CovarianceModel model;
    private final Panel panel;
    private final int first;
    private final ObjIntConsumer<Covariance> forecasts;
    private @Nullable CovarianceForecaster forecaster;
    private @Nullable Covariance latest;
    private @Nullable CovarianceForecaster tracker;
    private int trackerStep;

    /** Hands {@code forecasts} that of each row from {@code first} on, and last that for the row after the panel. */
    CovarianceWalker(CovarianceModel model, Panel panel, int first, ObjIntConsumer<Covariance> forecasts) {
        this.model = model;
        this.panel = panel;
        this.first = first;
        this.forecasts = forecasts;
    }

    /** The model at its end, if it ever started. */
    Optional<CovarianceForecaster> forecaster() {
        return Optional.ofNullable(forecaster);
    }

    List<Incident> walk() {
        return walk(panel.rows() - first + 1);
    }

    @Override
    protected @Nullable String attempt(int step) {
        var past = panel.head(first + step);
        if (forecaster == null) {
            forecaster = model.start(past);
        } else {
            forecaster.observe(past);
        }
        Covariance forecast = forecaster.forecast();
        if (forecast.size() != past.alive().length) {
            return "it forecast " + forecast.size() + " assets where " + past.alive().length + " are alive";
        }
        latest = forecast;
        return null;
    }

    /** A matrix does not outlast its period, so the tracker's stands in. It is run only when it is needed. */
    @Override
    protected void standIn(int step, boolean hasForecast) {
        if (tracker == null) {
            tracker = CovarianceModels.catalog().parse("tracker").value().start(panel.head(first));
        }
        while (trackerStep < step) {
            tracker.observe(panel.head(first + ++trackerStep));
        }
        latest = tracker.forecast();
    }

    @Override
    protected void after(int step) {
        forecasts.accept(Objects.requireNonNull(latest), first + step);
    }

    Covariance tomorrow() {
        return Objects.requireNonNull(latest);
    }
}
