package voltrack.reports.page;

import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.Deflater;

/**
 * Blocks that the browser unpacks only when they are asked for. A panel keeps none of the data that it was made from,
 * and may be made on any thread or machine.
 */
public final class Drawer implements Serializable {
    private static final long serialVersionUID = 1;

    final String name;
    /** The HTML, deflated and in Base64. */
    final String markup;
    /** The numbers of its charts, which are dense already. */
    final String digits;

    private Drawer(String name, String markup, String digits) {
        this.name = name;
        this.markup = markup;
        this.digits = digits;
    }

    /** Packs the blocks under a name that no other panel of the page has. */
    public static Drawer of(String name, List<Block> blocks) {
        Digits digits = new Digits();
        byte[] html = Templates.blocks(blocks, digits).getBytes(StandardCharsets.UTF_8);
        return new Drawer(name, Base64.getEncoder().encodeToString(deflate(html)), digits.toString());
    }

    /** The number of bytes that it adds to a page, near enough. */
    public int size() {
        return markup.length() + digits.length();
    }

    private static byte[] deflate(byte[] bytes) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            deflater.setInput(bytes);
            deflater.finish();
            byte[] packed = new byte[bytes.length + bytes.length / 8 + 64]; // above zlib's worst case
            return Arrays.copyOf(packed, deflater.deflate(packed));
        } finally {
            deflater.end();
        }
    }
}
