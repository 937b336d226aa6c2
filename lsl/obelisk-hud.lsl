// Obelisk: the HUD. It reports touches and /7 commands, notes that the wearer has posted (never
// what), syncs when they have moved far, rezzes the Stone, and passes their title to the titler.
// It needs obelisk-link and obelisk-show beside it, in the root prim.
//
// Takes  WHO, SHOWN
// Sends  START, SEND, SYNC, POSTED

integer WHO = 7100;
integer START = 7101;
integer SEND = 7103;
integer SYNC = 7104;
integer POSTED = 7105;
integer SHOWN = 7107;

integer COMMAND_CHANNEL = 7;
integer TITLE_CHANNEL = -71000702;
float TICK = 5.0;
float FAR = 10.0;            // metres
integer FAR_GAP = 15;        // seconds, so that a long walk costs few requests
integer REZ_PATIENCE = 8;

// What a new prim is called in Second Life and in OpenSim. Such a prim is decoration, not a button.
list UNNAMED = ["", "Object", "Primitive"];

vector reportedAt;
integer reportedWhen;
integer rezDeadline;
string title;

send(string fields) {
    if (llGetAttached()) llMessageLinked(LINK_THIS, SEND, fields, llGetOwner());
    else llOwnerSay("Take this HUD and wear it: it does nothing on the ground.");
}

passTitle(string text) {
    llRegionSayTo(llGetOwner(), TITLE_CHANNEL, "title:" + text);
}

noteReport() {
    reportedAt = llGetPos();
    reportedWhen = llGetUnixTime();
}

rez(string name) {
    if (llGetInventoryType(name) != INVENTORY_OBJECT) {
        llOwnerSay("This HUD has no \"" + name + "\" in it. Please tell the sim's staff.");
        send("command\nrez-failed");
        return;
    }
    // A parcel that forbids rezzing says nothing, so the lack of an object_rez is the only sign.
    rezDeadline = llGetUnixTime() + REZ_PATIENCE;
    // The 1 tells a Stone that a HUD rezzed it.
    llRezAtRoot(name, llGetPos() + <1.5, 0.0, 0.0> * llGetRot(), ZERO_VECTOR, ZERO_ROTATION, 1);
}

default {
    state_entry() {
        llListen(0, "", llGetOwner(), "");
        llListen(COMMAND_CHANNEL, "", llGetOwner(), "");
        llListen(TITLE_CHANNEL, "", NULL_KEY, "");
        noteReport();
        llSetTimerEvent(TICK);
        llMessageLinked(LINK_THIS, START, "hud", NULL_KEY);
    }

    changed(integer change) {
        if (change & CHANGED_OWNER) llResetScript();
        // The link syncs after a teleport by itself.
        if (change & (CHANGED_TELEPORT | CHANGED_REGION)) noteReport();
    }

    on_rez(integer parameter) {
        noteReport();
    }

    attach(key avatar) {
        // The last title may be another owner's. The link syncs now, and that brings the wearer's own.
        title = "";
        passTitle(title);
        if (avatar != NULL_KEY) llRegionSayTo(avatar, TITLE_CHANNEL, "worn");
    }

    touch_start(integer count) {
        if (llDetectedKey(0) != llGetOwner()) return;
        integer prim = llDetectedLinkNumber(0);
        string name = "";
        if (prim > 1) name = llGetLinkName(prim);
        if (llListFindList(UNNAMED, [name]) == -1) send("command\ntype\ntext\n" + name);
        else send("command\nmenu");
    }

    listen(integer channel, string name, key speaker, string text) {
        if (!llGetAttached()) return;
        if (channel == 0) llMessageLinked(LINK_THIS, POSTED, "", NULL_KEY);
        else if (channel == COMMAND_CHANNEL) send("command\ntype\ntext\n" + llStringTrim(text, STRING_TRIM));
        else if (llGetOwnerKey(speaker) != llGetOwner()) return;
        else if (text == "ask") passTitle(title);
        else if (text == "worn") {
            llOwnerSay("You are wearing two Obelisk HUDs, and each will play what you type. Take one of them off.");
        }
    }

    link_message(integer sender, integer number, string reply, key avatar) {
        if (number == WHO) llMessageLinked(LINK_THIS, START, "hud", NULL_KEY);
        if (number != SHOWN) return;
        noteReport();
        string value = llJsonGetValue(reply, ["title"]);
        if (value != JSON_INVALID && value != JSON_NULL && value != title) {
            title = value;
            passTitle(title);
        }
        value = llJsonGetValue(reply, ["rez"]);
        if (value != JSON_INVALID && value != JSON_NULL && value != "") rez(value);
    }

    object_rez(key rezzed) {
        rezDeadline = 0;
    }

    timer() {
        if (!llGetAttached()) return;
        integer now = llGetUnixTime();
        if (rezDeadline != 0 && now >= rezDeadline) {
            rezDeadline = 0;
            send("command\nrez-failed");
        }
        if (now - reportedWhen >= FAR_GAP && llVecDist(llGetPos(), reportedAt) > FAR) {
            noteReport();
            llMessageLinked(LINK_THIS, SYNC, "", NULL_KEY);
        }
    }
}
