// Obelisk: the Initiative Stone. It ties itself to its owner's fight, reports who touches it, and
// deletes itself when the fight is over. It needs obelisk-link and obelisk-show beside it, and its
// object must be named "Obelisk Stone".
//
// Takes  WHO, STARTED, SHOWN
// Sends  START, SEND

integer WHO = 7100;
integer START = 7101;
integer STARTED = 7102;
integer SEND = 7103;
integer SHOWN = 7107;

// A Stone that was put down by hand is somebody's work in progress, and must never delete itself.
integer rezzedByHud;
integer doneWith;

default {
    state_entry() {
        llMessageLinked(LINK_THIS, START, "stone", NULL_KEY);
    }

    on_rez(integer parameter) {
        rezzedByHud = parameter != 0;
        doneWith = FALSE;
    }

    touch_start(integer count) {
        integer i;
        for (i = 0; i < count; ++i) llMessageLinked(LINK_THIS, SEND, "command\nmenu", llDetectedKey(i));
    }

    link_message(integer sender, integer number, string reply, key avatar) {
        if (number == WHO) llMessageLinked(LINK_THIS, START, "stone", NULL_KEY);
        else if (number == STARTED) llMessageLinked(LINK_THIS, SEND, "command\nplace-stone", NULL_KEY);
        else if (number == SHOWN && rezzedByHud) {
            if ((integer)llJsonGetValue(reply, ["remove"])) doneWith = TRUE;
            if (doneWith && !(integer)llJsonGetValue(reply, ["more"])) {
                // Chat from an object that is already gone may never reach the viewer.
                llSleep(1.0);
                llDie();
            }
        }
    }
}
