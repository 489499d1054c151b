package mazewalk;

import com.sun.jdi.Field;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The static fields of all the program's classes, which are shown together as its globals. */
final class Statics {
    private final Channel channel;
    private final Map<ReferenceType, List<Field>> fields = new LinkedHashMap<>();
    private final Map<Field, Value> written = new HashMap<>();
    private final Map<String, Field> names = new HashMap<>();

    Statics(Channel channel) {
        this.channel = channel;
        channel.write("N " + Encoder.STATICS + " " + Encoder.RECORD + " \"statics");
    }

    void add(ReferenceType type) {
        List<Field> own = new ArrayList<>(type.fields());
        own.removeIf(field -> !field.isStatic() || field.isSynthetic() || field.isEnumConstant());
        if (!own.isEmpty()) {
            fields.put(type, own);
        }
    }

    void writeChanges() throws IOException {
        for (Map.Entry<ReferenceType, List<Field>> entry : fields.entrySet()) {
            Map<Field, Value> values = entry.getKey().getValues(entry.getValue());
            for (Field field : entry.getValue()) {
                if (update(written, field, values.get(field))) {
                    String pair = nameOf(field) + " " + channel.encode(values.get(field));
                    channel.write("P " + Encoder.STATICS + " " + pair);
                }
            }
        }
    }

    /** A static goes by its own name, unless that of another class has taken it. */
    private String nameOf(Field field) {
        boolean isFirst = names.computeIfAbsent(field.name(), name -> field).equals(field);
        String owner = isFirst ? "" : Encoder.shortName(field.declaringType().name()) + ".";
        return Encoder.string(owner + field.name());
    }

    /** Stores a value, which may be null, and tells whether it is news. */
    static <K> boolean update(Map<K, Value> known, K key, Value value) {
        boolean isNew = !known.containsKey(key);
        return !Objects.equals(known.put(key, value), value) || isNew;
    }
}
