package voltrack.reports.page;

import java.util.List;

/**
 * A part of a page, listed in its contents. The time charts of one section zoom together.
 *
 * @param title the heading
 * @param blocks what it shows, from the top
 */
public record Section(String title, List<Block> blocks) {
    public Section {
        blocks = List.copyOf(blocks);
    }

    /** A section of the given blocks. */
    public static Section of(String title, Block... blocks) {
        return new Section(title, List.of(blocks));
    }
}
