package mazewalk;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Vector;

/**
 * A copy of what mazewalk believes an object to hold. Reading an object runs none of the program's
 * code and takes no lock, since the program's thread is suspended, perhaps inside that object.
 */
abstract class Shadow {
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    protected final Probe probe;
    protected final Object object;
    protected final String token;

    Shadow(Probe probe, Object object, String token) {
        this.probe = probe;
        this.object = object;
        this.token = token;
    }

    /** Returns null for an object that is not looked into. */
    static Shadow of(Probe probe, Object object, String token) {
        Class<?> type = object.getClass();
        if (type.isArray()) {
            return new OfArray(probe, object, token);
        } else if (object instanceof StringBuilder) {
            return new OfList(probe, object, token);
        } else if (isPlainCollection(type)) {
            boolean isKeyed = object instanceof Set || object instanceof Map;
            return isKeyed ? new OfKeys(probe, object, token) : new OfList(probe, object, token);
        }
        boolean isShown = isOwn(type) || !fieldsOf(type).isEmpty();
        return isShown && !type.isSynthetic() ? new OfFields(probe, object, token) : null;
    }

    abstract void define();

    abstract void compare();

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() == Shadow.class.getClassLoader();
    }

    private static boolean isPlainCollection(Class<?> type) {
        boolean holds = Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
        String plain = "java\\.util\\.(?!Hashtable|Properties)"
                + "(\\w+|Arrays\\$\\w+|ImmutableCollections\\$\\w+|concurrent\\.Concurrent\\w+)";
        return holds && type.getName().matches(plain);
    }

    /** All the fields of the program's own classes, and the public ones of others, as in Point. */
    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = FIELDS.get(type);
        if (fields == null) {
            Class<?> parent = type.getSuperclass();
            fields = parent == null ? new ArrayList<>() : new ArrayList<>(fieldsOf(parent));
            for (Field field : type.getDeclaredFields()) {
                int modifiers = field.getModifiers();
                boolean isOpen = isOwn(type) || Modifier.isPublic(modifiers)
                        || type.getName().startsWith("java.util.AbstractMap$Simple");
                if (!Modifier.isStatic(modifiers) && isOpen && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
            FIELDS.put(type, fields);
        }
        return fields;
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Boxes are made afresh by reading, so they are compared by value. */
    static boolean same(Object a, Object b) {
        if (a == b) {
            return true;
        }
        boolean isBox = a instanceof Number || a instanceof Character || a instanceof Boolean;
        return isBox && a.getClass().getClassLoader() == null && a.equals(b);
    }

    void declare(int form, List<String> words) {
        String name = Words.string(Words.shortName(object.getClass().getTypeName()));
        probe.write("N " + token + " " + form + " " + name + " " + String.join(" ", words));
    }

    List<String> encode(Object[] items, int start, int end) {
        List<String> words = new ArrayList<>();
        for (int i = start; i < end; i++) {
            words.add(probe.encode(items[i]));
        }
        return words;
    }

    private static final class OfArray extends Shadow {
        private final int length;
        private final Object copy;

        OfArray(Probe probe, Object array, String token) {
            super(probe, array, token);
            length = Array.getLength(array);
            copy = Array.newInstance(array.getClass().getComponentType(), length);
        }

        @Override
        void define() {
            List<String> words = new ArrayList<>();
            System.arraycopy(object, 0, copy, 0, length);
            for (int i = 0; i < length; i++) {
                words.add(probe.encode(Array.get(copy, i)));
            }
            declare(Words.SEQUENCE, words);
        }

        @Override
        void compare() {
            if (object instanceof Object[]) {
                Object[] now = (Object[]) object;
                Object[] old = (Object[]) copy;
                for (int i = 0; i < length; i++) {
                    if (now[i] != old[i]) {
                        assign(i);
                    }
                }
            } else if (!Objects.deepEquals(object, copy)) {
                for (int i = 0; i < length; i++) {
                    if (!Array.get(object, i).equals(Array.get(copy, i))) {
                        assign(i);
                    }
                }
            }
        }

        private void assign(int index) {
            System.arraycopy(object, index, copy, index, 1);
            probe.write("A " + token + " " + index + " " + probe.encode(Array.get(copy, index)));
        }
    }

    private static final class OfFields extends Shadow {
        private final List<Field> fields;
        private final Object[] values;

        OfFields(Probe probe, Object object, String token) {
            super(probe, object, token);
            fields = fieldsOf(object.getClass());
            values = new Object[fields.size()];
        }

        private String pair(int index) {
            return Words.string(fields.get(index).getName()) + " " + probe.encode(values[index]);
        }

        @Override
        void define() {
            List<String> words = new ArrayList<>();
            for (int i = 0; i < values.length; i++) {
                values[i] = read(fields.get(i), object);
                words.add(pair(i));
            }
            declare(Words.RECORD, words);
        }

        @Override
        void compare() {
            for (int i = 0; i < values.length; i++) {
                Object now = read(fields.get(i), object);
                if (!same(now, values[i])) {
                    values[i] = now;
                    probe.write("P " + token + " " + pair(i));
                }
            }
        }
    }

    private static final class OfList extends Shadow {
        private Object[] items;

        OfList(Probe probe, Object list, String token) {
            super(probe, list, token);
        }

        /** Every method of a Vector, and so of a Stack, takes its lock. */
        private Object[] items() {
            if (object instanceof StringBuilder) {
                return ((StringBuilder) object).chars().mapToObj(code -> (char) code).toArray();
            } else if (!(object instanceof Vector)) {
                return ((Collection<?>) object).toArray();
            }
            try {
                Field data = Vector.class.getDeclaredField("elementData");
                Field count = Vector.class.getDeclaredField("elementCount");
                Field.setAccessible(new Field[] {data, count}, true);
                return Arrays.copyOf((Object[]) read(data, object), (Integer) read(count, object));
            } catch (NoSuchFieldException e) {
                throw new IllegalStateException(e);
            }
        }

        @Override
        void define() {
            items = items();
            declare(Words.SEQUENCE, encode(items, 0, items.length));
        }

        @Override
        void compare() {
            Object[] old = items;
            items = items();
            int shorter = Math.min(old.length, items.length);
            int start = 0;
            int kept = 0;
            while (start < shorter && same(old[start], items[start])) {
                start++;
            }
            while (start + kept < shorter
                    && same(old[old.length - 1 - kept], items[items.length - 1 - kept])) {
                kept++;
            }
            int end = shorter - kept;
            if (old.length > items.length) {
                probe.write("D " + token + " " + end + " " + (old.length - items.length));
            } else if (old.length < items.length) {
                String added = String.join(" ", encode(items, end, items.length - kept));
                probe.write("I " + token + " " + end + " " + added);
            }
            for (int i = start; i < end; i++) {
                if (!same(old[i], items[i])) {
                    probe.write("A " + token + " " + i + " " + probe.encode(items[i]));
                }
            }
        }
    }

    /** A map, or a set, in which each member stands as its own value. */
    private static final class OfKeys extends Shadow {
        private Object[] keys = {};
        private Object[] values = {};
        private Map<String, String> written = Map.of();

        OfKeys(Probe probe, Object collection, String token) {
            super(probe, collection, token);
        }

        @Override
        void define() {
            declare(object instanceof Map ? Words.MAP : Words.SET, List.of());
            compare();
        }

        private static boolean identical(Object[] a, Object[] b) {
            return Arrays.equals(a, b, (x, y) -> x == y ? 0 : 1);
        }

        @Override
        void compare() {
            Map<?, ?> map = object instanceof Map ? (Map<?, ?>) object : null;
            Object[] newKeys = map != null ? map.keySet().toArray() : ((Set<?>) object).toArray();
            Object[] newValues = map != null ? map.values().toArray() : newKeys;
            if (identical(keys, newKeys) && identical(values, newValues)) {
                return;
            }
            Map<String, String> now = new HashMap<>();
            keys = newKeys;
            values = newValues;
            for (int i = 0; i < Math.min(keys.length, values.length); i++) {
                String key = probe.encode(keys[i]);
                String value = probe.encode(values[i]);
                now.put(key, value);
                if (!value.equals(written.get(key))) {
                    probe.write("P " + token + " " + key + " " + value);
                }
            }
            for (String key : written.keySet()) {
                if (!now.containsKey(key)) {
                    probe.write("P " + token + " " + key + " u");
                }
            }
            written = now;
        }
    }
}
