// Obelisk: the HUD. It opens dialogs, text boxes and web pages, reports their answers and /7 commands,
// notes that the wearer has posted (never what), speaks as their character, syncs when they have moved
// far, rezzes the Stone, and passes their title to the titler.
// It needs obelisk-link and obelisk-show beside it, in the root prim.
//
// Takes  WHO, SHOWN
// Sends  START, SEND, SYNC, POSTED, SPEAK, HELLO, WEAR

integer WHO = 7100;
integer START = 7101;
integer SEND = 7103;
integer SYNC = 7104;
integer POSTED = 7105;
integer SHOWN = 7107;
integer SPEAK = 7111;
integer HELLO = 7112;
integer WEAR = 7121;

integer COMMAND_CHANNEL = 7;
integer TITLE_CHANNEL = -71000702;
float TICK = 5.0;
float FAR = 10.0;            // metres
integer FAR_GAP = 15;        // seconds, so that a long walk costs few requests
integer ELSEWHERE = 600;     // a poll this slow means that the wearer is not in the sim
integer REZ_PATIENCE = 8;
integer WEAR_PATIENCE = 60;
integer ATTACH_PATIENCE = 10;
vector FIRST_PLACE = <0.0, -0.04, -0.12>;    // under the viewer's bars

// A dialog closes the last, but a click on that one may already be on its way.
integer KEPT_DIALOGS = 2;

// What a new prim is called in Second Life and in OpenSim. Such a prim is decoration, not a button.
list UNNAMED = ["", "Object", "Primitive"];

key owner;                   // whom it listens to
vector reportedAt;
integer reportedWhen;
integer elsewhere;
integer awaitsPost;          // the face would change with a post, so that cannot wait for the next poll
string title;
string titleInk;

// Each dialog has a channel of its own, so a click on an old one sends that one's token.
list channels;
list dialogs;                // listen, token, buttons, picks; a text box has no buttons

integer voiceChannel;
integer voiceListen;
string speaker;              // the name that the object speaks under; empty with no character
string lead;                 // the character's name, where an object cannot be called that
key twin;                    // another HUD with the same voice, which does the speaking while it is worn

// A Stone that was just rezzed asks for its key on a channel that only it was told, as this HUD asks a giver for its wearer.
integer privateChannel;
integer privateListen;
string stoneKey;
integer rezDeadline;
integer dieAt;

string field(string json, string name) {
    string value = llJsonGetValue(json, [name]);
    if (value == JSON_INVALID || value == JSON_NULL) return "";
    return value;
}

list lines(string text) {
    if (text == "") return [];
    return llParseStringKeepNulls(text, ["\n"], []);
}

send(string fields) {
    llMessageLinked(LINK_THIS, SEND, fields, llGetOwner());
}

typed(string text) {
    send("\"command\":\"type\",\"text\":\n" + llStringTrim(text, STRING_TRIM));
}

click(string token, string name, string value) {
    send("\"command\":\"click\",\"token\":\"" + token + "\",\"" + name + "\":\n" + value);
}

forget(integer index) {
    llListenRemove(llList2Integer(dialogs, index * 4));
    dialogs = llDeleteSubList(dialogs, index * 4, index * 4 + 3);
    channels = llDeleteSubList(channels, index, index);
}

integer remember(string token, string buttons, string picks) {
    if (llGetListLength(channels) >= KEPT_DIALOGS) forget(0);
    integer channel;
    do channel = -100000000 - (integer)llFrand(1000000000.0);
    while (llListFindList(channels, [channel]) != -1);
    channels += [channel];
    dialogs += [llListen(channel, "", owner, ""), token, buttons, picks];
    return channel;
}

// llDialog fills its rows from the bottom up.
list bottomUp(list buttons) {
    list rows;
    while (llGetListLength(buttons) > 3) {
        rows += llList2List(buttons, -3, -1);
        buttons = llDeleteSubList(buttons, -3, -1);
    }
    return rows + buttons;
}

ask(string reply) {
    string text = field(reply, "dialog");
    if (text != "") {
        string buttons = field(reply, "buttons");
        // With nothing to pick the viewer shows OK, and nobody need hear it.
        integer channel = -1;
        if (buttons != "") channel = remember(field(reply, "token"), buttons, field(reply, "picks"));
        llDialog(owner, text, bottomUp(lines(buttons)), channel);
    }
    text = field(reply, "textbox");
    if (text != "") llTextBox(owner, text, remember(field(reply, "token"), "", ""));
    text = field(reply, "url");
    if (text != "") llLoadURL(owner, field(reply, "urlText"), text);
}

answered(integer index, string text) {
    string token = llList2String(dialogs, index * 4 + 1);
    string buttons = llList2String(dialogs, index * 4 + 2);
    if (buttons == "") click(token, "text", text);
    else {
        integer button = llListFindList(lines(buttons), [text]);
        if (button == -1) return;
        click(token, "pick", llList2String(lines(llList2String(dialogs, index * 4 + 3)), button));
    }
    forget(index);
}

passTitle() {
    llRegionSayTo(llGetOwner(), TITLE_CHANNEL, "ink:" + titleInk);
    llRegionSayTo(llGetOwner(), TITLE_CHANNEL, "title:" + title);
}

noteReport() {
    reportedAt = llGetPos();
    reportedWhen = llGetUnixTime();
}

listenPrivately(integer channel) {
    llListenRemove(privateListen);
    privateChannel = channel;
    privateListen = 0;
    if (channel != 0) privateListen = llListen(channel, "", NULL_KEY, "");
}

rez(string name) {
    if (llGetInventoryType(name) != INVENTORY_OBJECT) {
        llOwnerSay("This HUD has no \"" + name + "\" in it. Please tell the sim's staff.");
        send("\"command\":\"rez-failed\"");
        return;
    }
    // A parcel that forbids rezzing says nothing, so the lack of an object_rez is the only sign.
    rezDeadline = llGetUnixTime() + REZ_PATIENCE;
    listenPrivately(-100000000 - (integer)llFrand(1000000000.0));

    // Upright and facing the wearer, level with their feet unless the land rises.
    vector ahead = <1.0, 0.0, 0.0> * llGetRot();
    rotation turn = llEuler2Rot(<0.0, 0.0, llAtan2(ahead.y, ahead.x)>);
    vector offset = <1.5, 0.0, 0.0> * turn;
    vector at = llGetPos() + offset;
    vector body = llGetAgentSize(llGetOwner());
    at.z -= body.z / 2.0;
    if (at.z < llGround(offset)) at.z = llGround(offset);
    llRezAtRoot(name, at + <0.0, 0.0, 0.05>, ZERO_VECTOR, turn, privateChannel);
}

// A line in double brackets is out of character, and no post.
notePost(string text) {
    if (llGetSubString(text, 0, 3) == "/me ") text = llDeleteSubString(text, 0, 3);
    text = llStringTrim(text, STRING_TRIM);
    string closing = "";
    if (llGetSubString(text, 0, 1) == "((") closing = "))";
    if (llGetSubString(text, 0, 1) == "[[") closing = "]]";
    if (closing != "") {
        if (llGetSubString(text, -2, -1) == closing || llSubStringIndex(text, closing) == -1) return;
    }
    if (text == "") return;
    llMessageLinked(LINK_THIS, POSTED, "", NULL_KEY);
    if (awaitsPost && !elsewhere) llMessageLinked(LINK_THIS, SYNC, "", NULL_KEY);
    awaitsPost = FALSE;
}

string replaced(string text, string old, string by) {
    return llDumpList2String(llParseStringKeepNulls(text, [old], []), by);
}

say(string start, string text) {
    if (llGetOwnerKey(twin) == owner) return;
    // Chat is cut at 1,024 bytes, which are 1,365 characters of base64.
    if (llStringLength(llStringToBase64(start + text)) > 1360) {
        integer half = llStringLength(text) / 2;
        integer space = llSubStringIndex(llGetSubString(text, half, half + 40), " ");
        if (space != -1) half += space;
        say(start, llGetSubString(text, 0, half));
        say(start, llDeleteSubString(text, 0, half));
    } else llMessageLinked(LINK_THIS, SPEAK, speaker + "\n" + start + text, NULL_KEY);
}

voice(string text) {
    if (speaker == "") {
        llOwnerSay("You have no character to speak as. Touch the HUD to make one.");
        return;
    }
    // A second line could pass for someone else's, and an address would become a link.
    text = replaced(replaced(llStringTrim(text, STRING_TRIM), "\n", " "), "://", ": //");
    notePost(text);
    string start = llGetSubString(text, 0, 3);
    string named = llStringTrim("/me " + lead, STRING_TRIM);
    if (start == "/me ") say(named + " ", llDeleteSubString(text, 0, 3));
    else if (start == "/me'") say(named + "'", llDeleteSubString(text, 0, 3));
    else if (text == "") return;
    else if (lead != "") say(named + ": ", text);
    else say("", text);
}

string voiceLine() {
    return "voice:" + (string)voiceChannel + speaker + lead;
}

// Of two HUDs with one voice, the one with the higher key speaks. It answers, in case the other has not heard of it.
meetTwin(key other) {
    integer theirs = (integer)("0x" + llGetSubString(other, 0, 6));
    integer ours = (integer)("0x" + llGetSubString(llGetKey(), 0, 6));
    if (theirs > ours) twin = other;
    else if (theirs < ours) llRegionSayTo(other, TITLE_CHANNEL, voiceLine());
}

setVoice(list given) {
    speaker = llList2String(given, 1);
    lead = llList2String(given, 2);
    llListenRemove(voiceListen);
    voiceListen = 0;
    voiceChannel = (integer)llList2String(given, 0);
    if (voiceChannel != 0) voiceListen = llListen(voiceChannel, "", llGetOwner(), "");
    twin = NULL_KEY;
    llRegionSayTo(owner, TITLE_CHANNEL, voiceLine());
}

putOn() {
    dieAt = 0;
    listenPrivately(0);
    // Taking a control, and passing it on, keeps the scripts running where a parcel forbids them.
    llRequestPermissions(llGetOwner(), PERMISSION_TAKE_CONTROLS);
    if (llGetAttached() >= ATTACH_HUD_TOP_RIGHT && llGetAttached() <= ATTACH_HUD_TOP_LEFT && llGetLocalPos() == ZERO_VECTOR) {
        llSetLinkPrimitiveParamsFast(LINK_THIS, [PRIM_POS_LOCAL, FIRST_PLACE, PRIM_ROT_LOCAL, ZERO_ROTATION]);
    }
}

// A giver rezzes a HUD with a channel as its parameter, and then says whom it is for.
askGiver(integer channel) {
    if (channel >= 0 || llGetAttached()) return;
    dieAt = llGetUnixTime() + WEAR_PATIENCE;
    listenPrivately(channel);
    llSay(channel, "for whom");
}

default {
    state_entry() {
        llMessageLinked(LINK_THIS, HELLO, "hud", llGetScriptName());
        owner = llGetOwner();
        llListen(0, "", llGetOwner(), "");
        llListen(COMMAND_CHANNEL, "", llGetOwner(), "");
        llListen(TITLE_CHANNEL, "", NULL_KEY, "");
        noteReport();
        llSetTimerEvent(TICK);
        llMessageLinked(LINK_THIS, START, "hud", NULL_KEY);
        if (llGetAttached()) putOn();
    }

    changed(integer change) {
        // One that a giver has rezzed must not forget to delete itself. It resets once it is worn.
        if (owner != llGetOwner() && dieAt == 0) llResetScript();
        // The link syncs after a teleport by itself.
        if (change & (CHANGED_TELEPORT | CHANGED_REGION)) noteReport();
    }

    on_rez(integer parameter) {
        noteReport();
        askGiver(parameter);
    }

    attach(key avatar) {
        // The last title may be another owner's. The link syncs now, and that brings the wearer's own.
        title = "";
        passTitle();
        if (avatar == NULL_KEY) return;
        llRegionSayTo(avatar, TITLE_CHANNEL, "worn");
        if (owner != avatar) llResetScript();
        putOn();
    }

    run_time_permissions(integer granted) {
        if (granted & PERMISSION_TAKE_CONTROLS) llTakeControls(CONTROL_DOWN, TRUE, TRUE);
        else if (granted & PERMISSION_ATTACH) {
            dieAt = llGetUnixTime() + ATTACH_PATIENCE;
            llAttachToAvatarTemp(ATTACH_HUD_TOP_LEFT);
        } else if (dieAt != 0) llDie();
    }

    touch_start(integer count) {
        if (llDetectedKey(0) != llGetOwner()) return;
        if (!llGetAttached()) {
            llOwnerSay("Take this HUD and wear it: it does nothing on the ground.");
            return;
        }
        integer prim = llDetectedLinkNumber(0);
        string name = "";
        if (prim > 1) name = llGetLinkName(prim);
        // The face is obelisk-show's.
        if (llListFindList(["face:", "text:", "mark:"], [llGetSubString(name, 0, 4)]) != -1) return;
        if (llListFindList(UNNAMED, [name]) == -1) typed(name);
        else send("\"command\":\"menu\"");
    }

    listen(integer channel, string name, key id, string text) {
        integer own = llGetOwnerKey(id) == llGetOwner();
        integer dialog = llListFindList(channels, [channel]);
        if (!llGetAttached()) {
            if (own && dieAt != 0 && channel == privateChannel && text != "for whom") {
                listenPrivately(0);
                // A word after the wearer's key means that obelisk-experience is to put it on.
                if (llStringLength(text) > 36) llMessageLinked(LINK_THIS, WEAR, "", (key)llGetSubString(text, 0, 35));
                else llRequestPermissions((key)text, PERMISSION_ATTACH);
            }
        } else if (dialog != -1) answered(dialog, text);
        else if (channel == 0) notePost(text);
        else if (channel == COMMAND_CHANNEL) typed(text);
        else if (channel == voiceChannel) voice(text);
        else if (channel == privateChannel) {
            if (!own) return;
            llRegionSayTo(id, channel, llLinksetDataRead("obelisk:address") + "\n" + stoneKey);
            stoneKey = "";
            listenPrivately(0);
        } else if (text == "title:" || (own && text == "ask")) {
            // Another HUD blanks the title as it comes off, when its owner can no longer be looked up.
            if (title != "") passTitle();
        } else if (text == "hud?") llRegionSayTo(id, channel, "here");
        else if (own && text == voiceLine()) meetTwin(id);
        else if (own && text == "worn") {
            llOwnerSay("You are wearing two Obelisk HUDs. Take one of them off.");
        }
    }

    link_message(integer sender, integer number, string reply, key avatar) {
        if (number == WHO) llMessageLinked(LINK_THIS, START, "hud", NULL_KEY);
        if (number != SHOWN) return;
        noteReport();
        elsewhere = (integer)llJsonGetValue(reply, ["poll"]) >= ELSEWHERE;
        if (llJsonGetValue(reply, ["shown"]) != JSON_INVALID) awaitsPost = (integer)llJsonGetValue(reply, ["awaitsPost"]);
        string value = llJsonGetValue(reply, ["voice"]);
        if (value != JSON_INVALID) setVoice(llParseStringKeepNulls(value, ["\n"], []));
        value = llJsonGetValue(reply, ["title"]);
        string ink = field(reply, "titleInk");
        if (value != JSON_INVALID && value != JSON_NULL && (value != title || ink != titleInk)) {
            title = value;
            titleInk = ink;
            passTitle();
        }
        value = field(reply, "rez");
        if (value != "") {
            stoneKey = field(reply, "rezKey");
            rez(value);
        }
        // Last, since it sleeps.
        ask(reply);
    }

    object_rez(key rezzed) {
        rezDeadline = 0;
    }

    timer() {
        integer now = llGetUnixTime();
        if (!llGetAttached()) {
            if (dieAt == 0 || now < dieAt) return;
            if (llGetPermissions() & PERMISSION_ATTACH) {
                llRegionSayTo(llGetPermissionsKey(), 0, "The HUD could not attach. Take something off, and touch the giver again.");
            }
            llDie();
        }
        if (rezDeadline != 0 && now >= rezDeadline) {
            rezDeadline = 0;
            listenPrivately(0);
            send("\"command\":\"rez-failed\"");
        }
        if (!elsewhere && now - reportedWhen >= FAR_GAP && llVecDist(llGetPos(), reportedAt) > FAR) {
            noteReport();
            llMessageLinked(LINK_THIS, SYNC, "", NULL_KEY);
        }
    }
}
