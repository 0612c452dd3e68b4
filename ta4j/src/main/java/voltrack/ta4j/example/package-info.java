/** A runnable strategy that uses a volatility forecast. */
@NullMarked
package voltrack.ta4j.example;

import org.jspecify.annotations.NullMarked;
