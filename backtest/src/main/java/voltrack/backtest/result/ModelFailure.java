package voltrack.backtest.result;

import java.io.Serializable;

/**
 * A model that has no results, although others have.
 *
 * @param model the model as it was typed
 * @param reason why
 */
public record ModelFailure(String model, String reason) implements Serializable {
    /** The failure in one line. */
    public String text() {
        return "model '" + model + "': " + reason;
    }
}
