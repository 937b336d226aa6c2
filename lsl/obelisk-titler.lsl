// Obelisk: the titler. Worn on the body, it shows everyone the title that the wearer's HUD passes
// on. It works alone, makes no requests, and takes no link messages.

integer TITLE_CHANNEL = -71000702;

// A HUD says its last word as it is taken off, when its owner can no longer be looked up.
key hud;

askAfresh() {
    hud = NULL_KEY;
    llSetText("", ZERO_VECTOR, 0.0);
    llRegionSayTo(llGetOwner(), TITLE_CHANNEL, "ask");
}

default {
    state_entry() {
        llListen(TITLE_CHANNEL, "", NULL_KEY, "");
        askAfresh();
    }

    on_rez(integer parameter) {
        askAfresh();
    }

    listen(integer channel, string name, key speaker, string text) {
        if (llGetSubString(text, 0, 5) != "title:" || speaker == llGetOwner()) return;
        if (speaker != hud && llGetOwnerKey(speaker) != llGetOwner()) return;
        hud = speaker;
        llSetText(llDeleteSubString(text, 0, 5), <1.0, 1.0, 1.0>, 1.0);
    }
}
