// Obelisk: shows the chat and the face that the server sends, reports presses on the face, and pokes
// those who have news. It goes in the HUD, the Stone and every prop.
//
// Call nothing here that sleeps, such as llDialog: the face, and the next player's, would wait for it.
//
// Takes  REPLY    text: the reply's JSON. key: the avatar it is for
//        FAULT    text: what went wrong with a request. key: whom to tell
//        SPEAK    text: a name, a line break, and what to say under that name
//        WHO
// Sends  SHOWN    the same as REPLY, once its lines have been said
//        SEND     a click
//        SYNC     when the object is to poke itself
//        FACE     that there are prims to paint, and whether the wearer plays by them
//        HELLO    for obelisk-builder

string SIM = "";

integer WHO = 7100;
integer SEND = 7103;
integer SYNC = 7104;
integer REPLY = 7106;
integer SHOWN = 7107;
integer FAULT = 7108;
integer FACE = 7109;
integer SPEAK = 7111;
integer HELLO = 7112;

integer POKE_CHANNEL = -71000701;

// The face is laid out in units of which the root prim is 40 wide.
float ROOT_UNITS = 40.0;
vector SMALLEST = <0.01, 0.01, 0.01>;
// Behind the root, where the fold button covers it.
vector TUCKED = <0.02, 0.0, 0.0>;
// A viewer starts text above the smallest prim by some metres and some pixels, and adds each line upward.
float TEXT_METRES = 0.006;
float TEXT_PIXELS = 16.0;
float LINE_PIXELS = 15.0;
// What the viewer's toolbar covers, of a screen that is a metre high.
float TOOLBAR = 0.06;
float DOUBLE_CLICK = 0.6;    // seconds

// A line for each tile: name|left|top|width|height|layer|tint|ink|pick|text, with more lines of text after more bars.
string paint;
string press;                // the token that goes with the picks in paint
integer due;                 // when the countdown ends, or 0
integer clockLink;
vector clockInk;
integer folded;
integer playsByFace;
float pixels = 1000.0;       // to a metre, on the screen that the face was laid out for
integer lastPrim;

string field(string json, string name) {
    string value = llJsonGetValue(json, [name]);
    if (value == JSON_INVALID || value == JSON_NULL) return "";
    return value;
}

// Not llOwnerSay: with RLV on, the viewer would obey a line that starts with @.
tell(key avatar, string text) {
    if (text != "") llRegionSayTo(avatar, 0, text);
}

string explain(string fault) {
    if (fault == "slow") return "The server is slow to answer. Still trying.";
    if (fault == "full") return "Too much is waiting to be sent, so that was not. Try it again in a moment.";
    if (fault == "unsent") return "Your click could not be sent in five minutes, so it was dropped.";
    if (fault == "unanswered") {
        return "No answer came in five minutes, so your click was dropped. Check whether it counted before you try again.";
    }
    if (fault == "498") {
        return "OpenSimulator sends no request when the name of the region, of your account or of this object has an "
            + "accent or another letter that is not ASCII. Obelisk cannot work here until that name is changed.";
    }
    return "Something other than Obelisk answered at the server's address (status " + fault + "). Please tell the sim's staff.";
}

// The face. A tile is the prim "face:NAME" and its label "text:NAME". A Stone's "sign:NAME" is both, and never moves.

vector colour(string hex) {
    integer rgb = (integer)("0x" + hex);
    return <(rgb >> 16), ((rgb >> 8) & 255), (rgb & 255)> / 255.0;
}

string lineOf(string tiles, string name) {
    integer at = llSubStringIndex(tiles, "\n" + name + "|");
    if (at == -1) return "";
    tiles = llDeleteSubString(tiles, 0, at);
    return llGetSubString(tiles, 0, llSubStringIndex(tiles, "\n") - 1);
}

// Whole minutes, and then seconds, so that a long wait costs few updates.
countDown() {
    llSetTimerEvent(0.0);
    if (clockLink == 0 || due == 0) return;
    integer left = due - llGetUnixTime();
    string text = "0 s";
    if (left > 60) {
        text = (string)((left + 59) / 60) + " min";
        llSetTimerEvent((left - 1) % 60 + 1);
    } else if (left > 0) {
        text = (string)left + " s";
        llSetTimerEvent(1.0);
    }
    llSetLinkPrimitiveParamsFast(clockLink, [PRIM_TEXT, text, clockInk, 1.0]);
}

list looks(string role, string line) {
    list tile = llParseStringKeepNulls(line, ["|"], []);
    string text = "";
    if (llGetListLength(tile) > 9) text = llDumpList2String(llList2List(tile, 9, -1), "\n");
    list label = [PRIM_TEXT, text, colour(llList2String(tile, 7)), 1.0];
    list tint;
    if (llList2String(tile, 6) != "") tint = [PRIM_COLOR, ALL_SIDES, colour(llList2String(tile, 6)), 1.0];
    if (role == "sign:") return label + tint;
    if (line == "") return label + [PRIM_SIZE, SMALLEST, PRIM_POS_LOCAL, TUCKED];

    vector root = llGetScale();
    vector size = <0.0, (float)llList2String(tile, 3), (float)llList2String(tile, 4)>;
    vector corner = <0.0, (float)llList2String(tile, 1), (float)llList2String(tile, 2)>;
    // On a screen, y runs to the left, z up and x away.
    vector middle = (<0.0, ROOT_UNITS, ROOT_UNITS> - size - corner * 2.0) * (root.y / ROOT_UNITS / 2.0);
    if (role == "text:") {
        middle.z -= TEXT_METRES + (TEXT_PIXELS + (llGetListLength(tile) - 10) * LINE_PIXELS / 2.0) / pixels;
        return label + [PRIM_POS_LOCAL, middle + TUCKED];
    }
    size *= root.y / ROOT_UNITS;
    size.x = SMALLEST.x;
    middle.x = -0.002 * (1 + (integer)llList2String(tile, 5));
    return tint + [PRIM_SIZE, size, PRIM_POS_LOCAL, middle];
}

string visible() {
    if (folded) return "\n" + lineOf(paint, "fold") + "\n";
    return paint;
}

// The first tile is behind all the others. The screen's width is unknown, so only the side that it is worn on counts.
keepOnScreen() {
    integer point = llGetAttached();
    if (point < ATTACH_HUD_CENTER_2 || point > ATTACH_HUD_BOTTOM_RIGHT || press == "") return;
    list tile = llParseStringKeepNulls(llGetSubString(visible(), 0, 40), ["|"], []);
    vector root = llGetScale();
    float unit = root.y / ROOT_UNITS;
    vector at = llGetLocalPos();
    float left = at.y + root.y / 2.0 - (float)llList2String(tile, 1) * unit;
    float right = left - (float)llList2String(tile, 3) * unit;
    // From the top of the screen.
    float top = at.z + root.y / 2.0 - (float)llList2String(tile, 2) * unit;
    if (point >= ATTACH_HUD_BOTTOM_LEFT) top -= 1.0;
    else if (point == ATTACH_HUD_CENTER_1 || point == ATTACH_HUD_CENTER_2) top -= 0.5;
    float sunk = TOOLBAR - 1.0 - top + (float)llList2String(tile, 4) * unit;

    vector by;
    if (left > 0.0 && (point == ATTACH_HUD_TOP_LEFT || point == ATTACH_HUD_BOTTOM_LEFT)) by.y = -left;
    if (right < 0.0 && (point == ATTACH_HUD_TOP_RIGHT || point == ATTACH_HUD_BOTTOM_RIGHT)) by.y = -right;
    if (top > 0.0) by.z = -top;
    else if (sunk > 0.0) by.z = sunk;
    if (llVecDist(by, ZERO_VECTOR) > 0.001) llSetLinkPrimitiveParamsFast(LINK_THIS, [PRIM_POS_LOCAL, at + by]);
}

// Changes only the prims whose lines differ from those drawn, or all if none are. Returns how many there are to paint.
integer draw(string drawn) {
    string tiles = visible();
    integer found = 0;
    integer link;
    clockLink = 0;
    // An avatar who sits on a prop counts as a prim, but has no such name.
    for (link = llGetNumberOfPrims(); link > 1; --link) {
        string name = llGetLinkName(link);
        string role = llGetSubString(name, 0, 4);
        if (role == "face:" || role == "text:" || role == "sign:") {
            ++found;
            string line = lineOf(tiles, llDeleteSubString(name, 0, 4));
            if (drawn == "" || line != lineOf(drawn, llDeleteSubString(name, 0, 4))) {
                llSetLinkPrimitiveParamsFast(link, looks(role, line));
            }
            if (name == "text:clock" && line != "") {
                clockLink = link;
                clockInk = colour(llList2String(llParseStringKeepNulls(line, ["|"], []), 7));
            }
        }
    }
    countDown();
    keepOnScreen();
    return found;
}

sayHowShown() {
    if (paint == "") return;
    string fields = ",\"face\":true";
    if (playsByFace && !folded) fields += ",\"byFace\":true";
    llMessageLinked(LINK_THIS, FACE, fields, NULL_KEY);
}

// Text and colours outlive a script, and may be the last owner's.
wipe() {
    llSetText("", ZERO_VECTOR, 0.0);
    paint = "\nfold|0|0|40|40|1|1b1f2a|||\n";
    if (draw("") == 0) paint = "";
    sayHowShown();
}

pressed(string name, key avatar) {
    string pick = llList2String(llParseStringKeepNulls(lineOf(visible(), name), ["|"], []), 8);
    if (name == "fold" && press != "") {
        string drawn = visible();
        folded = !folded;
        draw(drawn);
        if (playsByFace) sayHowShown();
    } else if (pick == "") {
        llMessageLinked(LINK_THIS, SEND, "\"command\":\"menu\"", avatar);
    } else {
        if (!playsByFace && name != "cog") {
            playsByFace = TRUE;
            sayHowShown();
        }
        llMessageLinked(LINK_THIS, SEND, "\"command\":\"click\",\"token\":\"" + press + "\",\"pick\":\n" + pick, avatar);
    }
}

poke(list targets) {
    integer i;
    for (i = 0; i < llGetListLength(targets); ++i) {
        key target = llList2Key(targets, i);
        // A prim never hears itself.
        if (target == llGetKey() || (llGetAttached() && target == llGetOwner())) llMessageLinked(LINK_THIS, SYNC, "", NULL_KEY);
        else llRegionSayTo(target, POKE_CHANNEL, SIM);
    }
}

present(string reply, key avatar) {
    poke(llParseString2List(field(reply, "poke"), ["\n"], []));
    tell(avatar, field(reply, "message"));
    string text = field(reply, "say");
    if (text != "") llSay(0, text);
    text = field(reply, "shout");
    if (text != "") llShout(0, text);
    tell(avatar, field(reply, "tell"));
    tell(avatar, field(reply, "notice"));
    text = field(reply, "paint");
    // An empty hover clears the text, and so does a face. A missing one leaves it.
    if (text != "" || llJsonGetValue(reply, ["hover"]) != JSON_INVALID) llSetText(field(reply, "hover"), <1.0, 1.0, 1.0>, 1.0);
    if (text != "") {
        string drawn = visible();
        paint = "\n" + text + "\n";
        press = field(reply, "press");
        if (field(reply, "pixels") != "") pixels = (float)field(reply, "pixels");
        due = (integer)field(reply, "left");
        if (due != 0) due += llGetUnixTime();
        draw(drawn);
    }
}

// It is said here, so that no line of the referee's can come while the object has the character's name.
speak(string text) {
    integer end = llSubStringIndex(text, "\n");
    string name = llGetObjectName();
    llSetObjectName(llDeleteSubString(text, end, -1));
    llSay(0, llDeleteSubString(text, 0, end));
    llSetObjectName(name);
}

default {
    state_entry() {
        llMessageLinked(LINK_THIS, HELLO, "show", llGetScriptName());
        wipe();
    }

    on_rez(integer parameter) {
        if (!llGetAttached()) llResetScript();
        playsByFace = FALSE;
        sayHowShown();
    }

    changed(integer change) {
        if (change & CHANGED_OWNER) llResetScript();
    }

    link_message(integer sender, integer number, string text, key avatar) {
        if (number == REPLY) {
            present(text, avatar);
            llMessageLinked(LINK_THIS, SHOWN, text, avatar);
        } else if (number == SPEAK) speak(text);
        else if (number == FAULT) tell(avatar, explain(text));
        else if (number == WHO) sayHowShown();
    }

    touch_start(integer count) {
        integer prim = llDetectedLinkNumber(0);
        if (!llGetAttached() || prim < 2 || llDetectedKey(0) != llGetOwner()) return;
        string name = llGetLinkName(prim);
        if (llListFindList(["face:", "text:", "mark:"], [llGetSubString(name, 0, 4)]) == -1) return;
        // The face may have changed by the second click, which would then press something else.
        if (prim != lastPrim || llGetTime() > DOUBLE_CLICK) pressed(llDeleteSubString(name, 0, 4), llGetOwner());
        lastPrim = prim;
        llResetTime();
    }

    timer() {
        countDown();
    }
}
