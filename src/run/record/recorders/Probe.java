package mazewalk;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * A thread inside the program's own virtual machine that reads its objects. Through the debug
 * interface, each row of a grid and each node of a list would cost a round trip.
 *
 * <p>Recorder sends records, and then an empty line. In them, the word &N stands for the object
 * that it has put in SLOTS[N], and !N for that exception's text. The reply is what has changed
 * since the last request, a line "& N WORD" for each &N, the records with those words filled in,
 * and an empty line.
 */
public final class Probe {
    static final Object[] SLOTS = new Object[4096];

    private final Map<Object, String> tokens = new IdentityHashMap<>();
    private final List<Shadow> shadows = new ArrayList<>();
    private final StringBuilder reply = new StringBuilder();
    private int defined; // how many of the shadows have been written out

    private Probe() {}

    /** Runs before the program's main, as an agent. */
    public static void premain(String folder) {
        ThreadGroup system = Thread.currentThread().getThreadGroup().getParent();
        Thread thread = new Thread(system, () -> new Probe().serve(Path.of(folder)), "mazewalk");
        thread.setDaemon(true);
        thread.start();
    }

    /** A pause of a second or less only paces the program's own animation, and is skipped. */
    public static void sleep(long milliseconds) throws InterruptedException {
        Thread.sleep(milliseconds > 1000 ? milliseconds : Math.min(milliseconds, 0));
    }

    void write(String record) {
        reply.append(record).append('\n');
    }

    String encode(Object value) {
        String word = Words.scalar(value);
        if (word == null) {
            word = tokens.get(value);
        }
        if (word == null) {
            word = firstWord(value);
            tokens.put(value, word);
        }
        return word;
    }

    private String firstWord(Object value) {
        if (value instanceof Enum) {
            return "$" + ((Enum<?>) value).name();
        }
        Shadow shadow = Shadow.of(this, value, "@" + (shadows.size() + 2)); // after STATICS
        if (shadow == null) {
            String name = value.getClass().isSynthetic() ? "lambda" : value.getClass().getName();
            return "$<" + Words.shortName(name) + ">";
        }
        shadows.add(shadow);
        return shadow.token;
    }

    /** The program's own getMessage cannot be run here: it would stop at a breakpoint. */
    private static String describe(Throwable thrown) {
        String message = null;
        try {
            Class<?> owner = thrown.getClass().getMethod("getMessage").getDeclaringClass();
            if (owner.getClassLoader() == null) {
                message = thrown.getMessage();
            }
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
        String name = Words.shortName(thrown.getClass().getName());
        return Words.string(message == null ? name : name + ": " + message);
    }

    private String fill(String record) {
        String[] words = record.split(" ");
        for (int i = 1; i < words.length; i++) {
            if (words[i].startsWith("&")) {
                int slot = Integer.parseInt(words[i].substring(1));
                words[i] = encode(SLOTS[slot]);
                write("& " + slot + " " + words[i]);
            } else if (words[i].startsWith("!")) {
                words[i] = describe((Throwable) SLOTS[Integer.parseInt(words[i].substring(1))]);
            }
        }
        return String.join(" ", words);
    }

    private void answer(List<String> records) {
        for (int i = 0; i < defined; i++) {
            try {
                shadows.get(i).compare();
            } catch (RuntimeException e) {
                continue; // another thread is changing it; the next request will see the result
            }
        }
        records.replaceAll(this::fill);
        while (defined < shadows.size()) {
            shadows.get(defined++).define();
        }
        records.forEach(this::write);
    }

    /** Files.newBufferedReader would try to seek in it at every read. */
    static BufferedReader openPipe(Path path) throws IOException {
        return new BufferedReader(new FileReader(path.toFile(), StandardCharsets.UTF_8));
    }

    private void serve(Path folder) {
        try (BufferedReader in = openPipe(folder.resolve("requests"));
                OutputStream out = new FileOutputStream(folder.resolve("replies").toFile())) {
            List<String> records = new ArrayList<>();
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (line.isEmpty()) {
                    answer(records);
                    out.write(reply.append('\n').toString().getBytes(StandardCharsets.UTF_8));
                    reply.setLength(0);
                    records.clear();
                } else {
                    records.add(line);
                }
            }
        } catch (IOException e) {
            return; // the recorder has gone, and the program is about to be ended
        }
    }
}
