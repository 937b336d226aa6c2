// Obelisk: the Initiative Stone. It takes its key from the HUD that rezzed it, ties itself to its
// owner's fight, reports who touches it, and deletes itself when the fight is over. It needs
// obelisk-link and obelisk-show beside it, and its object must be named "Obelisk Stone".
//
// Takes  WHO, STARTED, SHOWN
// Sends  START, SEND, HELLO

integer WHO = 7100;
integer START = 7101;
integer STARTED = 7102;
integer SEND = 7103;
integer SHOWN = 7107;
integer HELLO = 7112;

// With no answer from the HUD in this long, it enrolls by itself.
float KEY_PATIENCE = 10.0;

// A Stone that was put down by hand is somebody's work in progress, and must never delete itself.
integer rezzedByHud;
integer doneWith;
integer keyListen;
string starter;              // START's text, once it is known

start(string text) {
    llSetTimerEvent(0.0);
    llListenRemove(keyListen);
    starter = text;
    llMessageLinked(LINK_THIS, START, starter, NULL_KEY);
}

// A HUD's parameter is the channel on which to ask it for a key. The HUD of 0.1.0 gives 1, and has none.
rezzed(integer parameter) {
    rezzedByHud = parameter < 0 || parameter == 1;
    doneWith = FALSE;
    starter = "";
    if (parameter >= 0) {
        start("stone");
        return;
    }
    llListenRemove(keyListen);
    keyListen = llListen(parameter, "", NULL_KEY, "");
    llSetTimerEvent(KEY_PATIENCE);
    llRegionSayTo(llGetOwner(), parameter, "key");
}

default {
    state_entry() {
        llMessageLinked(LINK_THIS, HELLO, "stone", llGetScriptName());
        // A Stone from an archive has never run, so on_rez follows, and it must not ask twice.
        if (llGetStartParameter() >= 0) rezzed(llGetStartParameter());
        else llSetTimerEvent(KEY_PATIENCE);
    }

    on_rez(integer parameter) {
        rezzed(parameter);
    }

    listen(integer channel, string name, key speaker, string text) {
        if (llGetOwnerKey(speaker) == llGetOwner()) start("stone\n" + text);
    }

    timer() {
        start("stone");
    }

    touch_start(integer count) {
        integer i;
        for (i = 0; i < count; ++i) llMessageLinked(LINK_THIS, SEND, "\"command\":\"touch\"", llDetectedKey(i));
    }

    link_message(integer sender, integer number, string reply, key avatar) {
        if (number == WHO && starter != "") llMessageLinked(LINK_THIS, START, starter, NULL_KEY);
        else if (number == STARTED) llMessageLinked(LINK_THIS, SEND, "\"command\":\"place-stone\"", NULL_KEY);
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
