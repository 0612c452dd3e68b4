package voltrack.data.text;

import voltrack.core.spec.UsageException;

/** Says what a file is, where it is not text. */
final class BinaryFiles {
    /** How each format begins, with {@code ?} for a byte that is not UTF-8. */
    private static final String[][] FORMATS = {
        {"PK\3\4", "a zip archive or a workbook"},
        {"??\21", "an old Excel workbook"},
        {"SQLite format 3", "a SQLite database"},
        {"PAR1", "a Parquet file"},
        {"ARROW1", "an Arrow or Feather file"},
        {"?HDF", "an HDF5 file"},
        {"?NUMPY", "a NumPy array"},
        {"?\4", "a Python pickle"},
        {"?\5", "a Python pickle"},
        {"RDX", "an R data file"},
        {"X\n\0", "an R data file"},
        {"MATLAB ", "a MATLAB file"},
        {"<stata_dta>", "a Stata file"},
        {"%PDF", "a PDF document"},
        {"?PNG", "a PNG image"},
        {"BZh", "a bzip2 archive"},
        {"?7zXZ", "an xz archive"},
        {"7z?", "a 7-Zip archive"},
        {"(?/?", "a Zstandard archive"}
    };

    private BinaryFiles() {}

    /** @throws UsageException if the opening characters are not those of text */
    static void refuse(String opening) {
        boolean hasNul = opening.indexOf(0) >= 0;
        if (!hasNul && opening.indexOf(Text.UNDECODABLE) < 0) {
            return;
        }
        for (String[] format : FORMATS) {
            if (opening.startsWith(format[0].replace('?', Text.UNDECODABLE))) {
                throw new UsageException("this is " + format[1] + ", not text; unpack it, or save its table as CSV");
            }
        }
        if (opening.matches("(?s)([^\0]\0){4}.*|(\0[^\0]){4}.*")) {
            throw new UsageException("this seems to be UTF-16 with no byte-order mark; give --encoding UTF-16"
                    + (opening.charAt(0) == 0 ? "BE" : "LE"));
        }
        if (hasNul) {
            throw new UsageException("this is a binary file, not text; save its table as CSV");
        }
    }
}
