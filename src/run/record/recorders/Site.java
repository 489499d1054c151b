package mazewalk;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.StackFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;

/** A place in a method at which the recorder stops: the start of a line, a return, or both. */
final class Site {
    final Location location;
    final int function;
    int line; // or 0 if none begins here
    int effects; // of the instructions up to the next site, as Bytecode has them
    boolean returns;
    String result; // if it returns: the word for a constant, or else null

    private Site(Method method, int function, int index) {
        this.location = method.locationOfCodeIndex(index);
        this.function = function;
    }

    static List<Site> of(Method method, int function) throws AbsentInformationException {
        Bytecode code = new Bytecode(method.bytecodes());
        TreeMap<Integer, Site> sites = new TreeMap<>();
        Function<Integer, Site> siteAt = index -> new Site(method, function, index);
        for (Location start : method.allLineLocations()) {
            sites.computeIfAbsent((int) start.codeIndex(), siteAt).line = start.lineNumber();
        }
        for (int[] loop : code.loops) {
            if (sites.subMap(loop[0], true, loop[1], true).isEmpty()) { // it is all on one line
                Site site = sites.computeIfAbsent(loop[0], siteAt);
                site.line = site.location.lineNumber();
            }
        }
        for (int at : code.returns) {
            String result = code.constantResult(at, method.returnTypeName().equals("boolean"));
            boolean isWholeLine = result != null && !result.equals("u")
                    && sites.containsKey(at - 1);
            Site site = sites.computeIfAbsent(isWholeLine ? at - 1 : at, siteAt);
            site.returns = true;
            site.result = result;
        }
        // A jump may land in the middle of a line, so a site answers for all the parts of its line.
        TreeMap<Integer, Integer> effectsOfLine = new TreeMap<>();
        sites.forEach((at, site) -> {
            Integer next = sites.higherKey(at);
            int effects = code.effects(at, next != null ? next : code.size());
            effectsOfLine.merge(site.location.lineNumber(), effects, (a, b) -> a | b);
        });
        for (Site site : sites.values()) {
            site.effects = effectsOfLine.get(site.location.lineNumber());
        }
        return new ArrayList<>(sites.values());
    }

    boolean isEntry() {
        return location.codeIndex() == 0;
    }

    /** Those that are in scope, in the order of their declarations. */
    static List<LocalVariable> variablesOf(StackFrame frame) {
        try {
            List<LocalVariable> variables = new ArrayList<>(frame.visibleVariables());
            variables.sort(null);
            return variables;
        } catch (AbsentInformationException e) {
            return List.of();
        }
    }

    static List<LocalVariable> parametersOf(Method method) {
        try {
            return method.arguments();
        } catch (AbsentInformationException e) {
            return List.of(); // a method with no variables at all
        }
    }
}
