// Obelisk: the link to the server. It goes in the HUD, the Stone and every prop.
// It enrolls, signs, and sends one request at a time until each is answered.
//
// Takes  START    text: hud, stone or prop
//        SEND     text: a field's name and its value on alternate lines; "text" comes last and
//                 takes the rest. key: the avatar who asked, or NULL_KEY
//        SYNC     sync now
//        POSTED   the wearer has spoken; it rides on the next request
// Sends  WHO      asks for START
//        STARTED
//        REPLY    text: the reply's JSON. key: the avatar it is for

string ADDRESS = "";
string SIM = "";
string ENROLL_KEY = "";
string ENROLL_SECRET = "";
integer VERSION = 1;

integer WHO = 7100;
integer START = 7101;
integer STARTED = 7102;
integer SEND = 7103;
integer SYNC = 7104;
integer POSTED = 7105;
integer REPLY = 7106;

integer POKE_CHANNEL = -71000701;
float POKE_GAP = 2.0;
integer PATIENCE = 7;       // seconds to wait for a reply, on top of the backoff
integer WARN_AFTER = 15;
integer CLICK_LIFE = 300;
integer NEVER = 0x7FFFFFFF;
integer QUEUE_ROOM = 4000;  // characters, so that a flood of clicks cannot use up the memory

key owner;
string kind;
string address;
string keyId;
string secret;
string cursor;

list queue;                 // fields, avatar, time of expiry (0 is never)

// The request under way. Its id and body never change, so the server applies it once.
string requestId;
string requestBody;
string requestFields;
key requestAvatar;
integer requestExpires;
string enrollId;
list tries;                 // newest first; a late reply to any of them will do
integer attempts;
integer detours;
integer inFlight;
integer warnAt;

integer retryAt;            // a click or a teleport may bring this forward
integer holdUntil;          // but nothing may bring this forward
integer paceAt;
list serverErrors;          // when the last few 5xx came, newest first

integer syncNow;
integer poked;
integer posted;
integer justAttached;
integer poll;
integer pollAt;
string lastComplaint;

// Not llList2Json, which would turn a name like [OOC] or 12 into something other than a string,
// nor llReplaceSubString, whose pattern OpenSim reads as a regular expression.
string quote(string text) {
    string quoted = "\"";
    integer length = llStringLength(text);
    integer i;
    for (i = 0; i < length; ++i) {
        string letter = llGetSubString(text, i, i);
        if (letter == "\"" || letter == "\\") letter = "\\" + letter;
        else if (letter == "\n") letter = "\\n";
        else if (llOrd(text, i) < 32) letter = " ";
        quoted += letter;
    }
    return quoted + "\"";
}

string field(string json, string name) {
    string value = llJsonGetValue(json, [name]);
    if (value == JSON_INVALID || value == JSON_NULL) return "";
    return value;
}

// Under a password, so that a script dropped into the object cannot read the secret.
string keep(string name, string value) {
    llLinksetDataWriteProtected("obelisk-" + name, value, ENROLL_SECRET);
    return value;
}

string kept(string name) {
    return llLinksetDataReadProtected("obelisk-" + name, ENROLL_SECRET);
}

tell(key avatar, string text) {
    if (avatar == NULL_KEY) avatar = owner;
    llRegionSayTo(avatar, 0, text);
}

start() {
    // What is kept belongs to one owner and one sim; a Stone's or a prop's, to one rezzing too.
    string stamp = llDumpList2String([owner, kind, ADDRESS, SIM, ENROLL_KEY], " ");
    if (kind != "hud") stamp += (string)llGetKey();
    if (kept("stamp") != stamp) {
        llLinksetDataReset();
        keep("stamp", stamp);
        keep("address", ADDRESS);
    }
    address = kept("address");
    keyId = kept("key");
    secret = kept("secret");
    cursor = kept("cursor");
    if (kind == "hud") {
        poll = 60;
        syncNow = TRUE;
        justAttached = TRUE;
    }
    if (kind == "stone") llRegionSayTo(owner, POKE_CHANNEL, SIM + "?");
    llMessageLinked(LINK_THIS, STARTED, "", NULL_KEY);
}

string firstLine(string text) {
    integer end = llSubStringIndex(text, "\n");
    if (end == -1) return text;
    return llDeleteSubString(text, end, -1);
}

string otherLines(string text) {
    integer end = llSubStringIndex(text, "\n");
    if (end == -1) return "";
    return llDeleteSubString(text, 0, end);
}

enqueue(string message, key avatar) {
    string command = firstLine(otherLines(message));
    string fields;
    while (message != "") {
        if (fields != "") fields += ",";
        string name = firstLine(message);
        string value = otherLines(message);
        message = "";
        if (name != "text") {
            message = otherLines(value);
            value = firstLine(value);
        }
        fields += "\"" + name + "\":" + quote(value);
    }
    if (kind != "hud" && avatar != NULL_KEY) fields += ",\"actor\":\"" + (string)avatar + "\"";

    if (!inFlight) retryAt = 0;
    // An impatient second touch needs no second menu.
    if (command == "menu" && (fields == requestFields || llListFindList(queue, [fields]) != -1)) return;
    if (llStringLength((string)queue) + llStringLength(fields) > QUEUE_ROOM) {
        tell(avatar, "Too much is waiting to be sent, so that was not. Try it again in a moment.");
        return;
    }
    integer expires = llGetUnixTime() + CLICK_LIFE;
    if (command == "place-stone") expires = 0;
    queue += [fields, avatar, expires];
}

begin(string fields, key avatar, integer expires) {
    requestId = (string)llGenerateKey();
    requestFields = fields;
    requestAvatar = avatar;
    requestExpires = expires;
    if (cursor != "") fields += ",\"cursor\":" + quote(cursor);
    if (posted) fields += ",\"posted\":true";
    posted = FALSE;
    requestBody = "{" + fields + "}";
}

startOver() {
    tries = [];
    attempts = 0;
    inFlight = FALSE;
    retryAt = 0;
}

finish() {
    startOver();
    requestBody = "";
    requestFields = "";
    requestExpires = 0;
    enrollId = "";
    detours = 0;
    warnAt = 0;
}

dropStale(integer now) {
    if (requestExpires != 0 && now >= requestExpires) {
        tell(requestAvatar, "No answer came in five minutes, so your click was dropped. "
            + "Check whether it counted before you try again.");
        finish();
        syncNow = TRUE;
    }
    while (llList2Integer(queue, 2) != 0 && now >= llList2Integer(queue, 2)) {
        tell(llList2Key(queue, 1), "Your click could not be sent in five minutes, so it was dropped.");
        queue = llDeleteSubList(queue, 0, 2);
    }
}

takeNext(integer now) {
    if (llGetListLength(queue)) {
        begin(llList2String(queue, 0), llList2Key(queue, 1), llList2Integer(queue, 2));
        queue = llDeleteSubList(queue, 0, 2);
    } else if (syncNow || (pollAt != 0 && now >= pollAt) || (poked && llGetTime() >= POKE_GAP)) {
        string fields = "\"command\":\"sync\"";
        if (justAttached) fields += ",\"version\":" + (string)VERSION;
        begin(fields, NULL_KEY, 0);
        // The script's own clock counts from the last poke that was answered.
        if (poked) llResetTime();
        syncNow = FALSE;
        poked = FALSE;
        justAttached = FALSE;
    }
}

integer backoff() {
    if (attempts > 5) return 60;
    return (3 << attempts) / 2;
}

hold(integer until) {
    if (until > holdUntil) holdUntil = until;
}

send(integer now) {
    string path = "/v1/" + SIM + "/command";
    string signer = keyId;
    string signerSecret = secret;
    string id = requestId;
    string body = requestBody;
    if (keyId == "") {
        if (enrollId == "") enrollId = (string)llGenerateKey();
        path = "/v1/" + SIM + "/enroll";
        signer = ENROLL_KEY;
        signerSecret = ENROLL_SECRET;
        id = enrollId;
        body = "{\"kind\":\"" + kind + "\",\"version\":" + (string)VERSION + "}";
    }
    string origin = address;
    if (llGetSubString(origin, -1, -1) == "/") origin = llGetSubString(origin, 0, -2);
    key handle = llHTTPRequest(origin + path, [
        HTTP_METHOD, "POST",
        HTTP_VERBOSE_THROTTLE, FALSE,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Key", signer,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Time", (string)now,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Request", id,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Signature",
        llHMAC(signerSecret, llDumpList2String([path, signer, now, id, owner, body], "\n"), "sha256")
    ], body);

    ++attempts;
    retryAt = now + backoff();
    inFlight = handle != NULL_KEY && handle != "";
    if (inFlight) {
        tries = [handle] + llList2List(tries, 0, 2);
        retryAt += PATIENCE;
    }
    // Two at once, then one a second. OpenSim allows three at once, but this clock has whole seconds.
    if (paceAt < now) paceAt = now;
    hold(paceAt);
    ++paceAt;
}

// Tells whoever is waiting, once, that their click is not forgotten.
reassure(integer now) {
    key avatar = requestAvatar;
    if (avatar == NULL_KEY && llGetListLength(queue)) avatar = llList2Key(queue, 1);
    if (avatar == NULL_KEY) return;
    if (warnAt == 0) warnAt = now + WARN_AFTER;
    if (now < warnAt) return;
    tell(avatar, "The server is slow to answer. Still trying.");
    warnAt = NEVER;
}

// Does whatever is due, and sets the timer for what is not.
pump() {
    llSetTimerEvent(0.0);
    // A HUD lying on the ground would report its own position as its owner's.
    if (kind == "" || (kind == "hud" && !llGetAttached())) return;
    integer now = llGetUnixTime();
    dropStale(now);
    if (requestBody == "") takeNext(now);

    float pause = 0.0;
    if (requestBody != "") {
        if (now >= retryAt && now >= holdUntil) send(now);
        reassure(now);
        integer wake = retryAt;
        if (wake < holdUntil) wake = holdUntil;
        if (warnAt > now && wake > warnAt) wake = warnAt;
        if (requestExpires != 0 && wake > requestExpires) wake = requestExpires;
        if (wake > now + 60) wake = now + 60;
        pause = wake - now;
    } else if (poked) {
        pause = POKE_GAP - llGetTime();
        if (pause < 0.1) pause = 0.1;
    } else if (pollAt != 0) {
        pause = pollAt - now;
    }
    llSetTimerEvent(pause);
}

// The request goes again with a new key or to a new address: at once, unless that keeps happening.
detour(integer now) {
    startOver();
    if (++detours > 2) hold(now + 30);
}

// A new Stone knows only the address in its script, so it asks its owner's HUD whether the sim has moved.
// The answer is signed, or anyone could point a Stone at a server of their own.
string directions(string to) {
    return SIM + " " + llHMAC(ENROLL_SECRET, "moved to " + to, "sha256") + "\n" + to;
}

obey(string reply, integer now) {
    string value = field(reply, "cursor");
    if (value != "" && value != cursor) cursor = keep("cursor", value);
    value = field(reply, "poll");
    if (value != "") poll = (integer)value;
    pollAt = 0;
    if (poll > 0) pollAt = now + poll;
    if ((integer)field(reply, "more")) syncNow = TRUE;

    list targets = llParseString2List(field(reply, "poke"), ["\n"], []);
    integer count = llGetListLength(targets);
    integer i;
    for (i = 0; i < count; ++i) {
        key target = llList2Key(targets, i);
        // A prim never hears itself.
        if (target == llGetKey() || (kind == "hud" && target == owner)) poked = TRUE;
        else llRegionSayTo(target, POKE_CHANNEL, SIM);
    }
}

pass(string reply) {
    key avatar = requestAvatar;
    if (avatar == NULL_KEY) avatar = owner;
    llMessageLinked(LINK_THIS, REPLY, reply, avatar);
}

receive(integer status, string reply, integer latest) {
    integer now = llGetUnixTime();
    // A proxy's error page is not a reply, whatever its status.
    integer readable = field(reply, "ok") != "";
    if (status >= 500) {
        // A fifth within a minute would get the script blocked.
        serverErrors = [now] + llList2List(serverErrors, 0, 2);
        hold(llList2Integer(serverErrors, 3) + 62);
    }
    if (status >= 499 || status == 429 || status < 200 || (status < 300 && !readable)) {
        integer retry = (integer)field(reply, "retry");
        if (latest) {
            inFlight = FALSE;
            retryAt = now + backoff();
        }
        if (status == 429 && retry > 0) {
            startOver();
            hold(now + retry);
        }
        return;
    }

    string error = field(reply, "error");
    string moved = field(reply, "address");
    if (moved != "") address = keep("address", moved);
    if (error == "moved" && moved != "") {
        detour(now);
        return;
    }
    integer enrolling = keyId == "";
    if (!enrolling && (error == "unknown-key" || error == "revoked-key")) {
        keyId = keep("key", "");
        detour(now);
        return;
    }
    if (enrolling && field(reply, "key") != "") {
        secret = keep("secret", field(reply, "secret"));
        keyId = keep("key", field(reply, "key"));
        enrollId = "";
        startOver();
        obey(reply, now);
        // The other scripts have no need of the secret.
        pass((string)llParseString2List(reply, [secret], []));
        return;
    }

    if (!readable) {
        reply = "{\"ok\":false,\"message\":\"Something other than Obelisk answered at the server's address (status "
            + (string)status + "). Please tell the sim's staff.\"}";
    }
    obey(reply, now);
    // Polling cannot mend a refused enrollment; the next touch tries again.
    if (enrolling) pollAt = 0;
    // A poll that keeps being refused says so once.
    if (requestAvatar != NULL_KEY || reply != lastComplaint) pass(reply);
    lastComplaint = "";
    if (status >= 300) lastComplaint = reply;
    finish();
}

default {
    state_entry() {
        if (ADDRESS == "" || SIM == "" || ENROLL_KEY == "" || ENROLL_SECRET == "") state unconfigured;
        owner = llGetOwner();
        llListen(POKE_CHANNEL, "", NULL_KEY, "");
        llMessageLinked(LINK_THIS, WHO, "", NULL_KEY);
    }

    on_rez(integer parameter) {
        // A HUD keeps its request through a re-attach. Anything else starts afresh.
        if (owner != llGetOwner() || kind == "stone" || kind == "prop") llResetScript();
    }

    attach(key avatar) {
        if (avatar == NULL_KEY || kind != "hud") return;
        justAttached = TRUE;
        syncNow = TRUE;
        retryAt = 0;
        warnAt = 0;
        posted = FALSE;
        pump();
    }

    changed(integer change) {
        if (owner != llGetOwner()) llResetScript();
        if (change & (CHANGED_TELEPORT | CHANGED_REGION | CHANGED_REGION_START)) {
            // Any reply that was on its way is lost.
            retryAt = 0;
            // The server would take a post made there for one made here.
            if (change & CHANGED_TELEPORT) posted = FALSE;
            if (kind == "hud") syncNow = TRUE;
            pump();
        }
    }

    link_message(integer sender, integer number, string text, key avatar) {
        if (number == POSTED) posted = TRUE;
        if (number == SEND) enqueue(text, avatar);
        else if (number == SYNC) syncNow = TRUE;
        else if (number == START && kind == "") {
            kind = text;
            start();
        } else return;
        pump();
    }

    listen(integer channel, string name, key speaker, string text) {
        if (text == SIM && !poked) {
            poked = TRUE;
        } else if (text == SIM + "?") {
            if (kind == "hud" && address != ADDRESS) llRegionSayTo(speaker, POKE_CHANNEL, directions(address));
            return;
        } else if (kind == "stone" && keyId == "") {
            if (text != directions(otherLines(text))) return;
            address = keep("address", otherLines(text));
            startOver();
        } else return;
        pump();
    }

    http_response(key handle, integer status, list metadata, string reply) {
        integer index = llListFindList(tries, [handle]);
        if (index == -1) return;
        receive(status, reply, index == 0);
        pump();
    }

    timer() {
        pump();
    }
}

state unconfigured {
    state_entry() {
        llOwnerSay("This copy of obelisk-link has no server to talk to: "
            + "ADDRESS, SIM, ENROLL_KEY and ENROLL_SECRET must all be filled in. "
            + "Get your sim's own scripts from the staff panel, "
            + "or with the command \"obelisk scripts SIM\", and use those instead.");
    }

    on_rez(integer parameter) {
        llResetScript();
    }

    touch_start(integer count) {
        if (llDetectedKey(0) == llGetOwner()) llResetScript();
    }
}
