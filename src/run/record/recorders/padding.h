/*
 * Read by the compiler ahead of each C or C++ file that is to be recorded. These assembler macros
 * put a one-byte nop before the instructions that lines begin with, and before each return.
 * gdb_traps.py says why. Lines without one, as on other machines, are recorded more slowly.
 *
 * The prefix in braces changes nothing, but keeps a macro from calling itself. An assignment by
 * add or sub has no nop, which could part it from a `lock` before it.
 */
#if defined(__x86_64__) && !defined(__clang__)
__asm__(".irp name, movb, movl, movq, movzbl, movsbl, leaq, cmpb, cmpl, cmpq, jmp, ret\n"
        ".macro \\name operands:vararg\n"
        "nop\n"
        "{nooptimize} \\name \\operands\n"
        ".endm\n"
        ".endr");
#endif
