package voltrack.data.text;

import java.util.Locale;

/** What may separate cells. */
public enum Separator {
    COMMA(','),
    SEMICOLON(';'),
    TAB('\t'),
    PIPE('|'),
    /** Any run of spaces. */
    SPACE(' ');

    public final char symbol;

    Separator(char symbol) {
        this.symbol = symbol;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
