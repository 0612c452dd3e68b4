package voltrack.data;

import java.util.Locale;

/** What may separate cells. */
enum Separator {
    COMMA(','),
    SEMICOLON(';'),
    TAB('\t'),
    PIPE('|'),
    /** Any run of spaces. */
    SPACE(' ');

    final char symbol;

    Separator(char symbol) {
        this.symbol = symbol;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
