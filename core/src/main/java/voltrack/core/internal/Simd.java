package voltrack.core.internal;

/**
 * Whether the Vector API may be used. A class that imports it is named {@code Simd...}, is touched only when
 * {@link #AVAILABLE}, and gives the same bits as its scalar twin.
 */
public final class Simd {
    /** True where the incubating vector module was added to the JVM, or could be loaded into it. */
    public static final boolean AVAILABLE = load();

    private static final String MODULE = "jdk.incubator.vector";

    private Simd() {}

    /**
     * Every supported way to add the module prints a warning that no flag mutes, and a child layer is denied the JDK
     * internals that it needs. So the command's manifest exports the JDK's own module loader to us instead.
     */
    private static boolean load() {
        if (ModuleLayer.boot().findModule(MODULE).isPresent()) {
            return true;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, MODULE);
            return true;
        } catch (ReflectiveOperationException unavailable) {
            return false;
        }
    }
}
