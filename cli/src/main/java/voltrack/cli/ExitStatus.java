package voltrack.cli;

/** What the process tells its caller. */
final class ExitStatus {
    static final int DONE = 0;
    static final int BUG = 1;
    /** Bad usage or unusable input; no results were written. */
    static final int UNUSABLE = 2;
    /** Done, but some files or series failed. */
    static final int PARTIAL = 3;
    /** Done, and an alert rule of the job fired. */
    static final int ALERT = 4;

    private ExitStatus() {}
}
