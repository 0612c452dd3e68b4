package voltrack.reports.page;

import java.util.List;

/** A colour. The first six are Okabe and Ito's and the rest Paul Tol's, both sets made for colour-blind readers. */
public final class Ink {
    private static final List<String> PALETTE = List.of(
            "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#332288", "#999933", "#882255",
            "#44aa99", "#aa4499", "#117733");

    /** The first five are the default models. */
    private static final List<String> MODELS = List.of(
            "adaptive", "garch", "tracker", "gjr", "riskmetrics", "egarch", "har", "rolling", "robust", "online-garch");

    private static final int DEFAULT_MODELS = 5;

    /** Near black, for the truth or a theoretical value. */
    public static final Ink TRUTH = new Ink("#1b2430");

    /** Grey, for raw data behind the lines that matter. */
    public static final Ink MUTED = new Ink("#a3adb9");

    /** Dark red, for breaches and limits. */
    public static final Ink ALERT = new Ink("#a50f15");

    static final Ink PALE = new Ink("#dce1e7");

    final String hex;

    private Ink(String hex) {
        this.hex = hex;
    }

    /** The colour that a model has on every page. No other model shares a default model's. */
    public static Ink of(String model) {
        // The covariance counterparts of the fitted models never share a chart with them.
        int known = MODELS.indexOf(
                switch (model) {
                    case "dcc" -> "garch";
                    case "ccc" -> "gjr";
                    default -> model;
                });
        return nth(
                known >= 0 ? known : DEFAULT_MODELS + Math.floorMod(model.hashCode(), PALETTE.size() - DEFAULT_MODELS));
    }

    /** The palette's colours in turn, for lines that are not models. */
    public static Ink nth(int index) {
        return new Ink(PALETTE.get(index % PALETTE.size()));
    }
}
