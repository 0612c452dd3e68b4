package voltrack.data.reading;

import java.text.Normalizer;

/** The form in which names are compared: their letters and digits, in lower case and without accents. */
public final class NameKey {
    private NameKey() {}

    public static String of(String name) {
        StringBuilder key = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char c = Character.toLowerCase(name.charAt(i));
            if (c >= 0xc0 && c < 0x2000) {
                c = c == 'ı'
                        ? 'i'
                        : Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFD)
                                .charAt(0);
            }
            if (Character.isLetterOrDigit(c)) {
                key.append(c);
            }
        }
        return key.toString();
    }
}
