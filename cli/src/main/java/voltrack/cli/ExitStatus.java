package voltrack.cli;

/** What the process tells its caller. A job has a status of its own for an alert. */
final class ExitStatus {
    static final int DONE = 0;
    static final int BUG = 1;
    /** Bad usage or unusable input; no results were written. */
    static final int UNUSABLE = 2;
    /** Done, but some files or series failed. */
    static final int PARTIAL = 3;

    private ExitStatus() {}
}
