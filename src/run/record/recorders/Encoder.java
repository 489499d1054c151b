package mazewalk;

/** Values as the words that FORMAT describes. */
final class Encoder {
    static final int SEQUENCE = 1; // enum object_form
    static final int SET = 2;
    static final int MAP = 3;
    static final int RECORD = 4;
    static final String STATICS = "@1";

    private static final int LONGEST_TEXT = 2000;

    private Encoder() {}

    static String escape(String text) {
        String cut = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
        return cut.replace("%", "%25")
                .replace(" ", "%20")
                .replace("\n", "%0A")
                .replace("\r", "%0D")
                .replace("\0", "%00");
    }

    static String string(String text) {
        return "\"" + escape(text);
    }

    /** The word for null, a string or a boxed primitive; null for any other object. */
    static String scalar(Object value) {
        if (value == null) {
            return "n";
        } else if (value instanceof Integer
                || value instanceof Long
                || value instanceof Short
                || value instanceof Byte) {
            return value.toString();
        } else if (value instanceof Boolean) {
            return (Boolean) value ? "t" : "f";
        } else if (value instanceof Character) {
            return "c" + (int) (Character) value;
        } else if (value instanceof Double || value instanceof Float) {
            return "#" + value;
        }
        return value instanceof String ? string((String) value) : null;
    }

    /** A class's name without its package or the classes around it. */
    static String shortName(String name) {
        String own = name.substring(name.lastIndexOf('.') + 1);
        return own.replaceFirst("^.*\\$(?=\\D)", "");
    }
}
