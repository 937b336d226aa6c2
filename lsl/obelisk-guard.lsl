// Obelisk: a place's guard. Whoever touches it is shown the stats of the guard of the place that the
// object's description names. It needs obelisk-link and obelisk-show beside it.
//
// Takes  WHO
// Sends  START, SEND

integer WHO = 7100;
integer START = 7101;
integer SEND = 7103;

default {
    state_entry() {
        llMessageLinked(LINK_THIS, START, "prop", NULL_KEY);
    }

    touch_start(integer count) {
        string fields = "command\nmenu\ntext\n" + llStringTrim(llGetObjectDesc(), STRING_TRIM);
        integer i;
        for (i = 0; i < count; ++i) llMessageLinked(LINK_THIS, SEND, fields, llDetectedKey(i));
    }

    link_message(integer sender, integer number, string text, key avatar) {
        if (number == WHO) llMessageLinked(LINK_THIS, START, "prop", NULL_KEY);
    }
}
