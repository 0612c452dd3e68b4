/**
 * Reads market data files into return series. Start from {@link voltrack.data.Dataset#read}; to hold one file at a time,
 * from {@link voltrack.data.InputFile#list}.
 */
@NullMarked
package voltrack.data;

import org.jspecify.annotations.NullMarked;
