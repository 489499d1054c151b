#include "ui/ui.h"

#include <signal.h>

#include "ui/edit/edit.h"
#include "ui/terminal.h"

bool ui_run(struct app *app, const struct launch *launch, struct failure *failure)
{
    if (!terminal_open(failure))
        return false;
    edit_offer_recovery(app);
    if (launch->opening == OPEN_EDITING)
        edit_run(app);

    const int ending_signal = terminal_ending_signal();
    if (ending_signal != 0)
        edit_keep_for_recovery(app);
    terminal_close();
    if (ending_signal != 0)
        raise(ending_signal);
    return true;
}
