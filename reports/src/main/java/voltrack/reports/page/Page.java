package voltrack.reports.page;

import java.io.IOException;
import java.io.Writer;
import java.util.List;

/**
 * One HTML file that needs no other file and no network.
 *
 * @param title the heading
 * @param subtitle a line under it, on what the page covers
 * @param sections the sections, from the top
 */
public record Page(String title, String subtitle, List<Section> sections) {
    public Page {
        sections = List.copyOf(sections);
    }

    /** Writes the page to {@code out}, which must encode as UTF-8, and flushes it. */
    public void write(Writer out) throws IOException {
        Templates.page(this, out);
        out.flush();
    }
}
