package mazewalk;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a method's instructions do, so that the recorder asks only about what may have changed. */
final class Bytecode {
    static final int SETS_LOCAL = 1;
    static final int SETS_OBJECT = 2; // or calls a method, which may
    static final int SETS_STATIC = 4;
    static final int ANYTHING = SETS_LOCAL | SETS_OBJECT | SETS_STATIC;

    /** The length of each instruction, by its opcode: chapter 6 of the JVM specification. */
    private static final String LENGTHS =
            "1111111111111111" + "2323322222111111" + "1111111111111111" + "1111112222211111"
            + "1111111111111111" + "1111111111111111" + "1111111111111111" + "1111111111111111"
            + "1111311111111111" + "1111111113333333" + "3333333332001111" + "1133333335532311"
            + "3311043355";
    private static final int ACONST_NULL = 0x01;
    private static final int ICONST_0 = 0x03;
    private static final int ICONST_5 = 0x08;
    private static final int ISTORE = 0x36;
    private static final int IASTORE = 0x4f;
    private static final int SASTORE = 0x56;
    private static final int IINC = 0x84;
    private static final int IFEQ = 0x99;
    private static final int GOTO = 0xa7;
    private static final int TABLESWITCH = 0xaa;
    private static final int LOOKUPSWITCH = 0xab;
    private static final int IRETURN = 0xac;
    private static final int RETURN = 0xb1;
    private static final int PUTSTATIC = 0xb3;
    private static final int PUTFIELD = 0xb5;
    private static final int INVOKEDYNAMIC = 0xba;
    private static final int WIDE = 0xc4;
    private static final int IFNULL = 0xc6;
    private static final int IFNONNULL = 0xc7;

    final List<Integer> returns = new ArrayList<>();
    final List<int[]> loops = new ArrayList<>(); // each backward jump: to where, and from where

    private final ByteBuffer code;
    private final List<Integer> starts = new ArrayList<>();
    private final Set<Integer> targets = new HashSet<>();

    Bytecode(byte[] bytes) {
        code = ByteBuffer.wrap(bytes);
        for (int at = 0; at < bytes.length; at += lengthAt(at)) {
            int opcode = opcodeAt(at);
            starts.add(at);
            if (opcode >= IRETURN && opcode <= RETURN) {
                returns.add(at);
            } else if (opcode >= IFEQ && opcode <= GOTO
                    || opcode == IFNULL || opcode == IFNONNULL) {
                int target = at + code.getShort(at + 1);
                targets.add(target);
                if (target <= at) {
                    loops.add(new int[] {target, at});
                }
            }
        }
    }

    private int opcodeAt(int at) {
        return Byte.toUnsignedInt(code.get(at));
    }

    private int lengthAt(int at) {
        int table = (at + 4) & ~3; // a switch's numbers are aligned
        switch (opcodeAt(at)) {
            case TABLESWITCH:
                return table - at + 4 * (4 + code.getInt(table + 8) - code.getInt(table + 4));
            case LOOKUPSWITCH:
                return table - at + 8 * (1 + code.getInt(table + 4));
            case WIDE:
                return opcodeAt(at + 1) == IINC ? 6 : 4;
            default:
                return LENGTHS.charAt(opcodeAt(at)) - '0';
        }
    }

    int size() {
        return code.capacity();
    }

    /** What the instructions from `start` to before `end` may set. */
    int effects(int start, int end) {
        int effects = 0;
        for (int at = start; at < end; at += lengthAt(at)) {
            int opcode = opcodeAt(at);
            if (opcode >= ISTORE && opcode < IASTORE || opcode == IINC || opcode == WIDE) {
                effects |= SETS_LOCAL;
            } else if (opcode >= IASTORE && opcode <= SASTORE
                    || opcode >= PUTFIELD && opcode <= INVOKEDYNAMIC) {
                effects |= SETS_OBJECT;
            } else if (opcode == PUTSTATIC) {
                effects |= SETS_STATIC;
            }
        }
        return effects;
    }

    /** The word for what a return instruction gives, if that is always the same; or else null. */
    String constantResult(int at, boolean isBoolean) {
        if (opcodeAt(at) == RETURN) {
            return "u";
        } else if (targets.contains(at) || !starts.contains(at - 1)) {
            return null;
        }
        int before = opcodeAt(at - 1);
        if (before >= ICONST_0 && before <= ICONST_5) {
            return isBoolean ? Words.scalar(before != ICONST_0) : Words.scalar(before - ICONST_0);
        }
        return before == ACONST_NULL ? "n" : null;
    }
}
