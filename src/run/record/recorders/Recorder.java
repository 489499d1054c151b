package mazewalk;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.Value;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.ExceptionEvent;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.ExceptionRequest;
import com.sun.jdi.request.MethodExitRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Records a Java program through the debug interface, with a breakpoint on each of its lines. */
public final class Recorder {
    private static final int FINISHED = 0; // enum ending_kind
    private static final int EXCEPTION = 1;
    private static final int OVERFLOW = 3;
    private static final int LIMIT = 4;
    private static final int STOPPED = 5;

    // An overflow would take minutes to record. A recursion that is this deep, or that has this
    // many calls alike on the stack, is let run free for a while, only to learn how it ends.
    private static final int DEEPEST = 8000;
    private static final int MOST_ALIKE = 200;
    private static final long FREE_MILLISECONDS = 2000;

    private final Map<String, Path> classes;
    private final Launch launch;
    private final EventRequestManager requests;
    private final Channel channel;
    private final Functions functions;
    private final Statics statics;
    private final Map<ThreadReference, Calls> threads = new HashMap<>();
    private final Map<List<Object>, Integer> alike = new HashMap<>();
    private Calls calls; // of the thread that had the last event
    private ObjectReference lastThrown;
    private String ending;
    private boolean runsFree;
    private long freeUntil;

    private static final class Call {
        private Site site;
        private int frameCount;
        private List<Object> arguments;
        private final Map<String, Value> variables = new HashMap<>();
    }

    private static final class Calls {
        private final Deque<Call> stack = new ArrayDeque<>();
        private int number;
        private long effects = Bytecode.ANYTHING; // of what has run since the last stop
        private int initialising; // the frame count of a static initialiser, which is not recorded
        private boolean isUnwinding;
        private MethodExitRequest exit;

        /** How many frames, the library's too, the thread had at its latest call. */
        int topFrame() {
            return stack.isEmpty() ? 0 : stack.peek().frameCount;
        }
    }

    private Recorder(Path folder, Map<String, Path> classes, Launch launch) throws IOException {
        this.classes = classes;
        this.launch = launch;
        requests = launch.machine.eventRequestManager();
        channel = new Channel(folder, launch.machine);
        functions = new Functions(channel, folder.resolve("classes"));
        statics = new Statics(channel);
    }

    /** Called by Builder. `classes` has the source of each of the program's classes. */
    public static void record(
            Path folder, Map<String, Path> classes, List<Path> sources, List<String> arguments)
            throws Exception {
        String main = Launch.chooseMain(folder, classes, sources);
        if (main == null) {
            System.err.println("No class in the files given has a main method.");
            System.err.println("Name the file that has main too, as in: Maze.java Main.java");
            return;
        }
        new Recorder(folder, classes, new Launch(folder, main, arguments)).run();
    }

    private static void enable(EventRequest request) {
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.enable();
    }

    private void run() throws IOException, InterruptedException {
        for (String name : classes.keySet()) {
            ClassPrepareRequest request = requests.createClassPrepareRequest();
            request.addClassFilter(name);
            enable(request);
        }
        boolean hasFinished = false;
        try {
            for (EventSet events = next(); events != null; events = next()) {
                for (Event event : events) {
                    handle(event);
                }
                if (!runsFree && channel.isSetFree()) {
                    runFree();
                }
                events.resume();
            }
        } catch (VMDisconnectedException e) {
            int status = launch.process.waitFor();
            hasFinished = ending == null;
            if (hasFinished && !runsFree) {
                ending = ending(FINISHED, status, "");
            }
        } catch (AbsentInformationException | IncompatibleThreadStateException
                | RuntimeException e) {
            e.printStackTrace();
            ending = ending(STOPPED, 0, "the recorder could follow it no further");
        }
        if (ending == null) {
            ending = ending(LIMIT, 0, "the limit of " + calls.stack.size() + " nested calls");
        }
        channel.write(ending);
        channel.finish();
        System.exit(hasFinished ? 0 : 1);
    }

    private static String ending(int kind, int status, String message) {
        return "E " + kind + " " + status + " " + Encoder.string(message);
    }

    private EventSet next() throws InterruptedException {
        if (!runsFree) {
            return launch.machine.eventQueue().remove();
        }
        long left = freeUntil - System.currentTimeMillis();
        return left > 0 ? launch.machine.eventQueue().remove(left) : null;
    }

    private void handle(Event event)
            throws IOException, AbsentInformationException, IncompatibleThreadStateException {
        if (event instanceof ClassPrepareEvent && !runsFree) {
            declare(((ClassPrepareEvent) event).referenceType());
        } else if (event instanceof BreakpointEvent && !runsFree) {
            Site site = (Site) event.request().getProperty(Site.class);
            reach(site, ((BreakpointEvent) event).thread());
        } else if (event instanceof MethodExitEvent) {
            MethodExitEvent exit = (MethodExitEvent) event;
            enter(exit.thread());
            calls.exit.disable();
            pop("R " + channel.encode(exit.returnValue()));
            channel.flush();
        } else if (event instanceof ExceptionEvent) {
            thrown((ExceptionEvent) event);
        }
    }

    private void declare(ReferenceType type) throws AbsentInformationException {
        statics.add(type);
        threads.values().forEach(each -> each.effects |= Bytecode.SETS_STATIC);
        for (Site site : functions.declare(type, classes.get(type.name()))) {
            if (!site.location.method().isStaticInitializer() || site.isEntry() || site.returns) {
                EventRequest request = requests.createBreakpointRequest(site.location);
                request.putProperty(Site.class, site);
                request.setSuspendPolicy(site.suspends
                        ? EventRequest.SUSPEND_EVENT_THREAD : EventRequest.SUSPEND_NONE);
                request.enable();
            }
        }
    }

    private void enter(ThreadReference thread) {
        Calls own = threads.get(thread);
        if (own == null) {
            own = new Calls();
            own.number = threads.size();
            own.exit = requests.createMethodExitRequest();
            own.exit.addThreadFilter(thread);
            threads.put(thread, own);

            // For each thread of the program, and not for all: the agent must never be suspended.
            ExceptionRequest exceptions = requests.createExceptionRequest(null, true, true);
            exceptions.addThreadFilter(thread);
            enable(exceptions);
        }
        if (own != calls) {
            calls = own;
            channel.write("T " + own.number);
        }
    }

    /** Whether a static initialiser is running. The agent would wait for ever on its class. */
    private boolean isInitialising(Site site, ThreadReference thread)
            throws IncompatibleThreadStateException {
        boolean isInitialiser = site.location.method().isStaticInitializer();
        if (calls.initialising == 0 && !isInitialiser) {
            return false;
        } else if (!site.suspends) {
            return true;
        }
        int frameCount = thread.frameCount();
        if (frameCount < calls.initialising) {
            calls.initialising = 0; // it has thrown an exception
        }
        if (isInitialiser && calls.initialising == 0) {
            calls.initialising = frameCount;
        }
        if (isInitialiser && site.returns && frameCount == calls.initialising) {
            calls.initialising = 0;
        }
        calls.effects = Bytecode.ANYTHING;
        return isInitialiser || calls.initialising != 0;
    }

    private void reach(Site site, ThreadReference thread)
            throws IOException, IncompatibleThreadStateException {
        enter(thread);
        if (isInitialising(site, thread)) {
            return;
        }
        if (site.suspends) {
            catchUp(site, thread);
        }
        Call call = calls.stack.peek();
        if (call == null) {
            return;
        }
        boolean continues = call.site != null && call.site.line == site.line
                && call.site.location.codeIndex() < site.location.codeIndex();
        if (site.line != 0 && !continues) {
            channel.write("L " + site.line);
        }
        call.site = site.line != 0 ? site : call.site;
        calls.effects |= site.effects;
        if (site.returns && site.result != null) {
            pop("R " + site.result);
        } else if (site.returns) {
            enable(calls.exit); // only now: it would slow every method of the library
        }
        channel.flush();
    }

    /** Writes what a suspended thread has changed, and the calls that it has left or begun. */
    private void catchUp(Site site, ThreadReference thread)
            throws IOException, IncompatibleThreadStateException {
        writeEffects();
        int frameCount = site.isEntry() || calls.isUnwinding ? thread.frameCount() : 0;
        while (calls.isUnwinding && calls.topFrame() > frameCount) {
            pop("U");
        }
        calls.isUnwinding = false;
        if (site.isEntry() && calls.topFrame() < frameCount) {
            push(site, thread.frame(0), frameCount);
        } else if (!calls.stack.isEmpty() && (calls.effects & Bytecode.SETS_LOCAL) != 0) {
            writeVariables(thread.frame(0));
        }
        calls.effects = 0;
    }

    private void writeEffects() throws IOException {
        if ((calls.effects & Bytecode.SETS_OBJECT) != 0) {
            channel.noteEffects();
        }
        if ((calls.effects & Bytecode.SETS_STATIC) != 0) {
            statics.writeChanges();
        }
    }

    /** Asks only for those that may have been set: for each, the machine analyses the method. */
    private void writeVariables(StackFrame frame) throws IOException {
        Map<String, Value> known = calls.stack.peek().variables;
        List<LocalVariable> visible = Site.variablesOf(frame);
        List<LocalVariable> set = new ArrayList<>(visible);
        set.removeIf(variable -> known.containsKey(variable.name())
                && (calls.effects & Bytecode.setsSlot(Site.slotOf(variable))) == 0);
        Map<LocalVariable, Value> values = set.isEmpty() ? Map.of() : frame.getValues(set);
        for (String name : new ArrayList<>(known.keySet())) {
            if (visible.stream().noneMatch(variable -> variable.name().equals(name))) {
                known.remove(name);
                channel.write("V " + Encoder.string(name) + " u");
            }
        }
        for (LocalVariable variable : set) {
            Value value = values.get(variable);
            if (Statics.update(known, variable.name(), value)) {
                channel.write("V " + Encoder.string(variable.name()) + " " + channel.encode(value));
            }
        }
    }

    private void push(Site site, StackFrame frame, int frameCount) throws IOException {
        Method method = site.location.method();
        List<LocalVariable> parameters = Site.parametersOf(method);
        Map<LocalVariable, Value> values = frame.getValues(parameters);
        StringBuilder record = new StringBuilder("C " + site.function);
        Call call = new Call();
        call.frameCount = frameCount;
        call.arguments = new ArrayList<>(List.of(method));
        if (!method.isStatic()) {
            call.arguments.add(frame.thisObject());
            record.append(' ').append(channel.encode(frame.thisObject()));
        }
        for (LocalVariable parameter : parameters) {
            call.variables.put(parameter.name(), values.get(parameter));
            call.arguments.add(values.get(parameter));
            record.append(' ').append(channel.encode(values.get(parameter)));
        }
        channel.write(record.toString());
        calls.stack.push(call);
        boolean repeats = alike.merge(call.arguments, 1, Integer::sum) >= MOST_ALIKE
                && values.values().stream().anyMatch(value -> !(value instanceof ObjectReference));
        if (repeats || calls.stack.size() >= DEEPEST) {
            runFree();
        }
    }

    private void runFree() {
        runsFree = true;
        freeUntil = System.currentTimeMillis() + FREE_MILLISECONDS;
        requests.deleteAllBreakpoints();
    }

    private void pop(String record) {
        channel.write(record);
        alike.compute(calls.stack.pop().arguments, (key, count) -> count > 1 ? count - 1 : null);
        Call caller = calls.stack.peek();
        calls.effects |= caller != null ? caller.site.effects : Bytecode.ANYTHING;
    }

    private void thrown(ExceptionEvent event) throws IOException, IncompatibleThreadStateException {
        Location catcher = event.catchLocation();
        Calls own = threads.get(event.thread());
        if (own.stack.isEmpty() || (own.initialising != 0 && catcher != null)) {
            return;
        }
        own.isUnwinding = true;
        own.effects = Bytecode.ANYTHING;
        if (catcher != null && (runsFree || !classes.containsKey(catcher.declaringType().name()))) {
            return; // the library's own affair
        }
        enter(event.thread());
        if (!event.exception().equals(lastThrown)) {
            lastThrown = event.exception();
            channel.noteEffects();
            channel.writeException(lastThrown);
            channel.flush();
        }
        if (catcher == null) {
            String type = lastThrown.referenceType().name();
            int kind = type.equals(StackOverflowError.class.getName()) ? OVERFLOW : EXCEPTION;
            ending = "E " + kind + " 1 " + channel.lastException();
        }
    }
}
