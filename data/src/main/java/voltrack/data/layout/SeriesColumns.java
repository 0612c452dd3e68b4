package voltrack.data.layout;

import java.util.List;

/**
 * Where one series is read from.
 *
 * @param name its name; in a long file, the name to use if the rows give none
 * @param value the column of its values
 * @param siblings the instrument's other columns, from which its bars are read; none in a panel
 */
public record SeriesColumns(String name, Heading value, List<Heading> siblings) {}
