/**
 * Self-contained HTML pages, built from immutable values.
 *
 * <p>A {@link voltrack.reports.page.Page} is a list of sections, each a list of {@link voltrack.reports.page.Block}s.
 * Every string is shown as text, never as markup. The same values always give the same bytes.
 */
@NullMarked
package voltrack.reports.page;

import org.jspecify.annotations.NullMarked;
