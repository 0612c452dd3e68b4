package voltrack.core.internal;

/**
 * Whether the Vector API may be used. A class that imports it is named {@code Simd...}, is touched only when
 * {@link #AVAILABLE}, and gives the same bits as its scalar twin.
 */
public final class Simd {
    /** True where the incubating vector module is loaded. */
    public static final boolean AVAILABLE = isLoaded();

    private Simd() {}

    private static boolean isLoaded() {
        try {
            Class.forName("jdk.incubator.vector.Vector", false, Simd.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }
}
