// Obelisk: a prop, such as a place's guard. The object's description tells the server what it
// stands for, and the server decides its hover text and what a touch does. Any menu opens on the
// toucher's own HUD. It needs obelisk-link and obelisk-show beside it.
//
// Takes  WHO, STARTED
// Sends  START, SEND, HELLO

integer WHO = 7100;
integer START = 7101;
integer STARTED = 7102;
integer SEND = 7103;
integer HELLO = 7112;

report(string command, key avatar) {
    string description = llStringTrim(llGetObjectDesc(), STRING_TRIM);
    llMessageLinked(LINK_THIS, SEND, "\"command\":\"" + command + "\",\"text\":\n" + description, avatar);
}

default {
    state_entry() {
        llMessageLinked(LINK_THIS, HELLO, "guard", llGetScriptName());
        llMessageLinked(LINK_THIS, START, "prop", NULL_KEY);
    }

    touch_start(integer count) {
        integer i;
        for (i = 0; i < count; ++i) report("touch", llDetectedKey(i));
    }

    link_message(integer sender, integer number, string text, key avatar) {
        if (number == WHO) llMessageLinked(LINK_THIS, START, "prop", NULL_KEY);
        else if (number == STARTED) report("sync", NULL_KEY);
    }
}
