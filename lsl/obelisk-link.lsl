// Obelisk: the link to the server. It goes in the HUD, the Stone and every prop.
// It gets a key through the giver, signs, and sends one request at a time until each is answered.
// It holds no secret but that key, which speaks for its owner alone.
//
// It is the nearest to its memory limit, so new work belongs in the other scripts.
//
// Takes  START    text: hud, stone or prop. A Stone may add an address, a key and a secret, a line each
//        SEND     text: JSON fields. What follows a line break is quoted, as the last field's value.
//                 key: the avatar who asked, or NULL_KEY
//        SYNC     sync now
//        POSTED   the wearer has spoken; it rides on the next request
//        FACE     text: JSON fields that ride on every request
// Sends  WHO      asks for START and FACE
//        STARTED
//        REPLY    text: the reply's JSON. key: the avatar it is for
//        FAULT    text: what went wrong, for obelisk-show to put in words. key: whom to tell
//        HELLO    for obelisk-builder

string ADDRESS = "";
string SIM = "";
integer VERSION = 3;

integer WHO = 7100;
integer START = 7101;
integer STARTED = 7102;
integer SEND = 7103;
integer SYNC = 7104;
integer POSTED = 7105;
integer REPLY = 7106;
integer FAULT = 7108;
integer FACE = 7109;
integer HELLO = 7112;

integer POKE_CHANNEL = -71000701;
integer GIVER_CHANNEL = -71000703;
integer GIVER_PATIENCE = 5;
float POKE_GAP = 2.0;       // after a poke that brought no news, since anyone can poke
integer PATIENCE = 7;       // seconds to wait for a reply, on top of the backoff
integer WARN_AFTER = 15;
integer CLICK_LIFE = 300;
integer NOT_ASCII = 498;
integer QUEUE_ROOM = 2000;  // characters, so that a flood of clicks cannot use up the memory

key owner;
string kind;
string address;
string keyId;
string secret;              // until there is a key, the proof that this is the object which the giver vouched for
string cursor;
string face;
string shown;               // names what the object shows, so that the server need not send it again

list queue;                 // fields, avatar, time of expiry (0 is never)

// The request under way. Its id and body never change, so the server applies it once.
string requestId;
string requestFields;
string requestRiders;
key requestAvatar;
integer requestExpires;
integer askGiver;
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
float pokeGap;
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

// Only a HUD keeps anything. obelisk-hud reads the address, for each Stone that it rezzes.
string keep(string name, string value) {
    if (kind == "hud") llLinksetDataWrite("obelisk:" + name, value);
    return value;
}

string kept(string name) {
    return llLinksetDataRead("obelisk:" + name);
}

pass(integer number, string text, key avatar) {
    if (avatar == NULL_KEY) avatar = owner;
    llMessageLinked(LINK_THIS, number, text, avatar);
}

start(list given) {
    kind = llList2String(given, 0);
    address = llList2String(given, 1);
    keyId = llList2String(given, 2);
    secret = llList2String(given, 3);
    if (kind == "hud") {
        // What is kept belongs to one owner and one sim.
        string stamp = (string)owner + ADDRESS + SIM;
        if (kept("stamp") == stamp) {
            address = kept("address");
            keyId = kept("key");
            secret = kept("secret");
            cursor = kept("cursor");
        } else {
            keep("stamp", stamp);
            keep("key", keep("secret", keep("cursor", "")));
        }
        poll = 60;
        syncNow = TRUE;
        justAttached = TRUE;
    }
    if (address == "") address = ADDRESS;
    keep("address", address);
    askGiver = TRUE;
    pass(STARTED, "", NULL_KEY);
}

enqueue(string fields, key avatar) {
    integer end = llSubStringIndex(fields, "\n");
    if (end != -1) fields = llDeleteSubString(fields, end, -1) + quote(llDeleteSubString(fields, 0, end));
    integer expires = 0;
    if (avatar != NULL_KEY) {
        expires = llGetUnixTime() + CLICK_LIFE;
        if (kind != "hud") fields += ",\"actor\":\"" + (string)avatar + "\"";
    }
    if (!inFlight) retryAt = 0;
    askGiver = TRUE;
    // An impatient second press is not played twice. What is typed twice is meant twice.
    if (llSubStringIndex(fields, "\"command\":\"type\"") != 0) {
        if (fields == requestFields || llListFindList(queue, [fields]) != -1) return;
    }
    if (queue != [] && llStringLength((string)queue) + llStringLength(fields) > QUEUE_ROOM) pass(FAULT, "full", avatar);
    else queue += [fields, avatar, expires];
}

begin(string fields, key avatar, integer expires) {
    requestId = (string)llGenerateKey();
    requestFields = fields;
    requestAvatar = avatar;
    requestExpires = expires;
    requestRiders = "";
}

startOver() {
    tries = [];
    attempts = 0;
    inFlight = FALSE;
    retryAt = 0;
}

finish() {
    startOver();
    requestFields = "";
    requestExpires = 0;
    detours = 0;
    warnAt = 0;
}

dropStale(integer now) {
    if (requestExpires != 0 && now >= requestExpires) {
        pass(FAULT, "unanswered", requestAvatar);
        finish();
        syncNow = TRUE;
    }
    while (llList2Integer(queue, 2) != 0 && now >= llList2Integer(queue, 2)) {
        pass(FAULT, "unsent", llList2Key(queue, 1));
        queue = llDeleteSubList(queue, 0, 2);
    }
}

takeNext(integer now) {
    if (llGetListLength(queue)) {
        begin(llList2String(queue, 0), llList2Key(queue, 1), llList2Integer(queue, 2));
        queue = llDeleteSubList(queue, 0, 2);
    } else if (syncNow || (pollAt != 0 && now >= pollAt) || (poked && llGetTime() >= pokeGap)) {
        string fields = "\"command\":\"sync\"";
        if (justAttached) fields += ",\"version\":" + (string)VERSION;
        begin(fields, NULL_KEY, 0);
        // The script's own clock counts from the last poke that was answered.
        if (poked) {
            llResetTime();
            pokeGap = POKE_GAP;
        }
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
    string path = "/command";
    string signer = keyId;
    string body;
    if (keyId == "") {
        if (secret == "") secret = llSHA256String((string)[llGenerateKey(), llGenerateKey(), llFrand(1.0), llGetTime()]);
        // Everyone hears this, and learns nothing. The giver only pokes, so a false one can do no more.
        if (askGiver) {
            askGiver = FALSE;
            llRegionSay(GIVER_CHANNEL, SIM + " " + kind + " " + llGetSubString(llSHA256String(secret), 0, 31));
            retryAt = now + GIVER_PATIENCE;
            return;
        }
        path = "/claim";
        signer = "none";
        body = "{\"kind\":\"" + kind + "\",\"proof\":\"" + secret + "\"}";
    } else {
        // As late as may be, so that the other scripts have had their say.
        if (requestRiders == "") {
            requestRiders = face + ",\"shown\":\"" + shown + "\"";
            if (cursor != "") requestRiders += ",\"cursor\":" + quote(cursor);
            if (posted) requestRiders += ",\"posted\":true";
            posted = FALSE;
        }
        body = "{" + requestFields + requestRiders + "}";
    }
    path = "/v1/" + SIM + path;
    string origin = address;
    if (llGetSubString(origin, -1, -1) == "/") origin = llGetSubString(origin, 0, -2);
    key handle = llHTTPRequest(origin + path, [
        HTTP_METHOD, "POST",
        HTTP_VERBOSE_THROTTLE, FALSE,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Key", signer,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Time", (string)now,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Request", requestId,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Signature",
        llHMAC(secret, llDumpList2String([path, signer, now, requestId, owner, body], "\n"), "sha256")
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
    pass(FAULT, "slow", avatar);
    warnAt = 0x7FFFFFFF; // never
}

// Does whatever is due, and sets the timer for what is not.
pump() {
    llSetTimerEvent(0.0);
    // A HUD lying on the ground would report its own position as its owner's.
    if (kind == "" || (kind == "hud" && !llGetAttached())) return;
    integer now = llGetUnixTime();
    dropStale(now);
    if (requestFields == "") takeNext(now);

    float pause = 0.0;
    if (requestFields != "") {
        if (now >= retryAt && now >= holdUntil) send(now);
        reassure(now);
        integer wake = retryAt;
        if (wake < holdUntil) wake = holdUntil;
        if (warnAt > now && wake > warnAt) wake = warnAt;
        if (requestExpires != 0 && wake > requestExpires) wake = requestExpires;
        if (wake > now + 60) wake = now + 60;
        pause = wake - now;
    } else if (poked) {
        pause = pokeGap - llGetTime();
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

obey(string reply) {
    string had = cursor + shown;
    string value = field(reply, "cursor");
    if (value != "" && value != cursor) cursor = keep("cursor", value);
    value = field(reply, "shown");
    if (value != "") shown = value;
    if (cursor + shown != had) pokeGap = 0.0;
    value = field(reply, "poll");
    if (value != "") poll = (integer)value;
    if ((integer)field(reply, "more")) syncNow = TRUE;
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
    // OpenSim refuses to send a header that is not ASCII, and trying again cannot mend that.
    if (status == 499 && llSubStringIndex(reply, "ASCII") != -1) status = NOT_ASCII;
    if (status >= 499 || status == 429 || status == 408 || status < 200 || (status < 300 && !readable)) {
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
        secret = keep("secret", "");
        keyId = keep("key", "");
        askGiver = TRUE;
        detour(now);
        return;
    }
    if (enrolling && field(reply, "key") != "") {
        secret = keep("secret", field(reply, "secret"));
        keyId = keep("key", field(reply, "key"));
        startOver();
        return;
    }

    integer number = REPLY;
    if (readable) obey(reply);
    else {
        number = FAULT;
        reply = (string)status;
    }
    // Polling cannot get it a key. The giver's poke, a touch or a teleport tries again.
    pollAt = 0;
    if (enrolling) justAttached = kind == "hud";
    else if (poll > 0) pollAt = now + poll;
    // A poll that keeps being refused says so once.
    error += (string)status;
    if (requestAvatar != NULL_KEY || error != lastComplaint) pass(number, reply, requestAvatar);
    lastComplaint = "";
    if (status >= 300) lastComplaint = error;
    finish();
}

default {
    state_entry() {
        llMessageLinked(LINK_THIS, HELLO, "link", llGetScriptName());
        if (ADDRESS == "") {
            llOwnerSay("This copy of obelisk-link has no server to talk to. Get your own from the staff panel or \"obelisk scripts SIM\".");
            return;
        }
        owner = llGetOwner();
        llListen(POKE_CHANNEL, "", NULL_KEY, SIM);
        llMessageLinked(LINK_THIS, WHO, "", NULL_KEY);
    }

    on_rez(integer parameter) {
        // A HUD keeps its request through a re-attach. Anything else starts afresh.
        if (owner != llGetOwner() || kind == "stone" || kind == "prop") llResetScript();
    }

    attach(key avatar) {
        if (avatar == NULL_KEY || kind != "hud") return;
        if (owner != avatar) llResetScript();
        shown = "";
        justAttached = TRUE;
        askGiver = TRUE;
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
            askGiver = TRUE;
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
        else if (number == START) {
            if (kind == "" && ADDRESS != "") start(llParseString2List(text, ["\n"], []));
        } else if (number == FACE) {
            // Scripts start in any order, so the first request may have gone without it.
            if (face == "" && requestRiders != "") syncNow = TRUE;
            face = text;
        } else return;
        // A script that has just started has forgotten what it was showing.
        if (number == START || number == FACE) shown = "";
        pump();
    }

    listen(integer channel, string name, key speaker, string text) {
        if (keyId == "" && requestFields != "" && attempts == 0) retryAt = 0;
        else poked = TRUE;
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
