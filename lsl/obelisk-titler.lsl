// Obelisk: the titler. Worn on the body, it shows everyone the title that the wearer's HUD passes
// on. It works alone, and makes no requests.
//
// Sends  HELLO    for obelisk-builder

integer HELLO = 7112;
integer TITLE_CHANNEL = -71000702;

// A HUD says its last word as it is taken off, when its owner can no longer be looked up.
key hud;
string title;
vector ink;

askAfresh() {
    hud = NULL_KEY;
    title = "";
    ink = <1.0, 1.0, 1.0>;
    llSetText("", ZERO_VECTOR, 0.0);
    llRegionSayTo(llGetOwner(), TITLE_CHANNEL, "ask");
}

// Taking a control, and passing it on, keeps the script running where a parcel forbids scripts.
keepRunning() {
    if (llGetAttached()) llRequestPermissions(llGetOwner(), PERMISSION_TAKE_CONTROLS);
}

default {
    state_entry() {
        llMessageLinked(LINK_THIS, HELLO, "titler", llGetScriptName());
        llListen(TITLE_CHANNEL, "", NULL_KEY, "");
        askAfresh();
        keepRunning();
    }

    attach(key avatar) {
        if (avatar == NULL_KEY) return;
        askAfresh();
        keepRunning();
    }

    run_time_permissions(integer granted) {
        if (granted & PERMISSION_TAKE_CONTROLS) llTakeControls(CONTROL_DOWN, TRUE, TRUE);
    }

    listen(integer channel, string name, key speaker, string text) {
        if (speaker == llGetOwner()) return;
        if (speaker != hud && llGetOwnerKey(speaker) != llGetOwner()) return;
        if (llGetSubString(text, 0, 3) == "ink:") {
            integer rgb = 0xFFFFFF;
            if (text != "ink:") rgb = (integer)("0x" + llDeleteSubString(text, 0, 3));
            ink = <(rgb >> 16), ((rgb >> 8) & 255), (rgb & 255)> / 255.0;
        } else if (text == "title:") {
            // Another HUD may still be worn.
            if (speaker == hud) askAfresh();
        } else if (llGetSubString(text, 0, 5) == "title:") {
            hud = speaker;
            title = llDeleteSubString(text, 0, 5);
        }
        // The title and its ink may come in either order.
        llSetText(title, ink, 1.0);
    }
}
