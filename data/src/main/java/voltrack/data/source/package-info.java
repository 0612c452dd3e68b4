/** The formats of file that hold a table. Implement {@link voltrack.data.source.TableSource} to add one. */
@NullMarked
package voltrack.data.source;

import org.jspecify.annotations.NullMarked;
