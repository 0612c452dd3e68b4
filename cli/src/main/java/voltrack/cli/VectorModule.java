package voltrack.cli;

/** Loads the incubating Vector API into a running JVM. */
final class VectorModule {
    private VectorModule() {}

    /**
     * Starting the JVM with {@code --add-modules} would print a warning that cannot be turned off, and would disable
     * its archived module graph. The jar's manifest exports the JDK's own loader to us instead.
     *
     * @return false where the module cannot be had, in which case scalar code gives the same results
     */
    static boolean load() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
            return true;
        } catch (ReflectiveOperationException unavailable) {
            return false;
        }
    }
}
