package voltrack.reports.catalog;

import java.util.ArrayList;
import java.util.List;
import voltrack.core.spec.Catalog;
import voltrack.core.spec.Family;
import voltrack.core.spec.Option;
import voltrack.reports.table.Table;

/** A row for each family of a catalog, followed by a row for each of its options. */
public final class CatalogTable {
    /** A family, where the option and its default are empty, or one of its options. */
    public record Row(String kind, String model, String option, String defaultValue, String description) {}

    /** The columns. */
    public static final Table<Row> TABLE = Table.<Row>of()
            .with("kind", Row::kind)
            .with("model", Row::model)
            .with("option", Row::option)
            .with("default", Row::defaultValue)
            .with("description", Row::description);

    private CatalogTable() {}

    /** The rows of a catalog, marked with {@code kind}. */
    public static List<Row> rows(String kind, Catalog<?> catalog) {
        List<Row> rows = new ArrayList<>();
        for (Family<?> family : catalog.families()) {
            rows.add(new Row(kind, family.name(), "", "", family.description()));
            for (Option option : family.options()) {
                rows.add(new Row(kind, family.name(), option.name(), option.defaultValue(), option.description()));
            }
        }
        return rows;
    }
}
