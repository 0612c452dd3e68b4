package voltrack.data.layout;

import java.io.IOException;
import java.util.List;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.text.Cells;
import voltrack.data.text.Separator;
import voltrack.data.text.Text;

/** Settles whether {@code 1,234} is about one or about a thousand. */
final class DecimalMark {
    private static final int ENOUGH_VOTES = 50;

    private DecimalMark() {}

    /** The mark under which more cells are numbers. It reads on through the head until the cells tell. */
    static char settle(Text text, Separator separator, long firstLine, List<Heading> columns, Reading reading)
            throws IOException {
        String given = reading.given(ReadSetting.DECIMAL);
        if (given != null) {
            return decided(given.equals("comma") ? ',' : '.', "", reading);
        }
        Numbers point = new Numbers('.', reading.options);
        Numbers comma = new Numbers(',', reading.options);
        int[] votes = new int[2];
        String[] examples = {"", ""};
        // By column: the mark of a cell that reads both ways, and whether whole numbers in the hundreds occur.
        char[] doubtful = new char[columns.size()];
        boolean[] hundreds = new boolean[columns.size()];
        Cells cells = Cells.ofHead(text, separator);
        while (votes[0] + votes[1] < ENOUGH_VOTES && cells.next()) {
            for (int i = 0; i < columns.size() && cells.line() >= firstLine; i++) {
                int column = columns.get(i).column();
                double byPoint = point.parse(cells, column);
                double byComma = comma.parse(cells, column);
                if ((byPoint == Numbers.INVALID) != (byComma == Numbers.INVALID)) {
                    int side = byPoint == Numbers.INVALID ? 1 : 0;
                    examples[side] = votes[side]++ == 0 ? cells.text(column) : examples[side];
                } else if (Math.abs(byPoint) < Math.abs(byComma)) {
                    doubtful[i] = '.';
                } else if (Math.abs(byPoint) > Math.abs(byComma)) {
                    doubtful[i] = ',';
                } else {
                    hundreds[i] |= byPoint >= 100 && byPoint < 1000;
                }
            }
        }
        if (votes[0] + votes[1] > 0) {
            int side = votes[1] > votes[0] ? 1 : 0;
            return decided(side == 1 ? ',' : '.', "from cells such as " + Reading.quote(examples[side]), reading);
        }
        for (int i = 0; i < doubtful.length; i++) {
            if (doubtful[i] != 0 && hundreds[i]) {
                return decided(
                        doubtful[i] == '.' ? ',' : '.',
                        "beside whole numbers in the hundreds, '" + doubtful[i] + "' groups thousands",
                        reading);
            }
        }
        // Every mark has three digits after it, so either reading gives the same returns from prices.
        boolean commas = new String(doubtful).indexOf(',') >= 0 && separator == Separator.SEMICOLON;
        return decided(commas ? ',' : '.', "no cell says otherwise", reading);
    }

    private static char decided(char mark, String reason, Reading reading) {
        reading.decide(ReadSetting.DECIMAL, mark == ',' ? "comma" : "point", reason);
        return mark;
    }
}
