// Obelisk: the giver. It hands out the HUD, vouches for objects that need a key, tells the server who
// is in the region and where, and pokes those who have news. It alone holds the sim's enrollment
// key, so no player may ever get this script.
//
// Dialogs and folders hold a script up for seconds, so the timer does them, one at a time, from each queue in turn.
//
// Takes  ARRIVED  from obelisk-experience. key: an avatar who wears no HUD
// Sends  HELLO    for obelisk-builder

string ADDRESS = "";
string SIM = "";
string ENROLL_KEY = "";
string ENROLL_SECRET = "";

integer HELLO = 7112;
integer ARRIVED = 7120;

integer POKE_CHANNEL = -71000701;
integer GIVER_CHANNEL = -71000703;
string HUD = "Obelisk HUD";
string FOLDER = "Obelisk";
string WEAR = "Wear now";
string KEEP = "Get a copy";
float TICK = 0.5;
integer REZ_PATIENCE = 8;
integer REPLY_PATIENCE = 10;
integer BACKOFF = 16;        // seconds, since five failures in a minute would get the script blocked
integer ASK_LIFE = 120;
integer MOST_WAITING = 100;
integer VOUCHES_A_REPORT = 8;
integer MOST_SEEN = 50;      // more would not leave enough memory to sign the report

integer menuChannel;
integer stocked;
integer restocked;           // a HUD was put in, and may hold the key of whoever last wore it
integer askedAt;
list slowQueues = ["question", "menu", "copy"];

// The HUD that was just rezzed asks whom it is for, on a channel that only it was told.
string wearer;
integer hudListen;
integer rezDeadline;

key request = NULL_KEY;
integer sentAt;
integer reportAt;
integer holdUntil;
integer paceAt;
integer crowd;
string trouble;

// Queues are in linkset data, since a full region's report takes most of the memory.

string kept(string name) {
    return llLinksetDataRead("obelisk-giver-" + name);
}

keep(string name, string value) {
    llLinksetDataWrite("obelisk-giver-" + name, value);
}

// Returns how many are ahead, or -1 if it was there already or there is no room.
integer push(string queue, string line) {
    string lines = kept(queue);
    integer ahead = llStringLength(lines) / (llStringLength(line) + 1);
    if (ahead >= MOST_WAITING || llSubStringIndex(lines, line) != -1) return -1;
    keep(queue, lines + line + "\n");
    if (ahead == 0) llSetTimerEvent(0.02);
    return ahead;
}

string pop(string queue) {
    string lines = kept(queue);
    if (lines == "") return "";
    integer end = llSubStringIndex(lines, "\n");
    keep(queue, llDeleteSubString(lines, 0, end));
    return llGetSubString(lines, 0, end - 1);
}

tell(key avatar, string text) {
    llRegionSayTo(avatar, 0, text);
}

// Handing out

// Giving a no-copy object would hand over the only one.
list stock() {
    list names;
    integer i;
    for (i = 0; i < llGetInventoryNumber(INVENTORY_OBJECT); ++i) {
        string name = llGetInventoryName(INVENTORY_OBJECT, i);
        integer rights = llGetInventoryPermMask(name, MASK_OWNER);
        if ((rights & PERM_COPY) && (rights & PERM_TRANSFER)) names += [name];
    }
    return names;
}

label() {
    list names = stock();
    stocked = llListFindList(names, [HUD]) != -1;
    string text = "Empty: put in a HUD that you may copy and transfer";
    if (llGetListLength(names)) text = "Touch for\n" + llDumpList2String(names, "\n");
    llSetText(trouble + text, <1.0, 1.0, 1.0>, 1.0);
}

integer newChannel() {
    return -100000000 - (integer)llFrand(1000000000.0);
}

queueForCopy(key avatar) {
    integer ahead = push("copy", avatar);
    if (ahead > 0) {
        tell(avatar, "You are number " + (string)(ahead + 1) + " in the queue. Yours comes in about "
            + (string)(ahead * 3) + " seconds.");
    }
}

rezForNext(integer now) {
    llListenRemove(hudListen);
    wearer = pop("wear");
    if (wearer == "") return;
    integer channel = newChannel();
    hudListen = llListen(channel, "", NULL_KEY, "");
    rezDeadline = now + REZ_PATIENCE;
    llRezAtRoot(HUD, llGetPos(), ZERO_VECTOR, ZERO_ROTATION, channel);
}

// Vouching. An object says its kind and the hash of a secret of its own, and later shows the secret to the server.

asked(key object, string text) {
    list words = llParseString2List(text, [" "], []);
    string kind = llList2String(words, 1);
    string ticket = llList2String(words, 2);
    if (llList2String(words, 0) != SIM || llStringLength(ticket) != 32 || llEscapeURL(ticket) != ticket) return;
    key avatar = llGetOwnerKey(object);
    list details = llGetObjectDetails(object, [OBJECT_ATTACHED_POINT, OBJECT_REZZER_KEY]);
    key rezzer = llList2Key(details, 1);
    if (avatar == object || (kind == "hud") != (llList2Integer(details, 0) != 0) || kept("ask-" + (string)object) != "") return;
    string vouch = llDumpList2String([object, avatar, kind, ticket], " ");
    // A prop's key acts for nobody. Props must not crowd out HUDs.
    if (kind == "prop") push("props", vouch);
    else if (kind == "hud" && rezzer == llGetKey()) push("players", vouch);
    // Another giver of ours vouches for what it has put on.
    else if (kind == "hud" && rezzer != avatar && llGetOwnerKey(rezzer) == llGetOwner()) return;
    else if (kind == "hud" || kind == "stone") {
        // A gift could ask just as the HUD does, to get the Yes that is meant for the HUD. Then neither gets it.
        string ask = "ask-" + (string)avatar;
        string earlier = kept(ask);
        key rival = (key)llGetSubString(earlier, 0, 35);
        askedAt = llGetUnixTime();
        if (rival != object && llGetOwnerKey(rival) == avatar) {
            if (earlier == (string)rival) return;
            keep(ask, rival);
            tell(avatar, "Two of your things asked to play as you, so neither may. One could be a thief's: take off what "
                + "you do not trust, then put the HUD on again. Or touch the giver and choose " + WEAR + ".");
        } else if (earlier != (string)object) {
            keep(ask, vouch);
            push("question", avatar);
        }
    }
}

question(key avatar) {
    string vouch = kept("ask-" + (string)avatar);
    string thing = "put on or touched the Obelisk HUD";
    if (llSubStringIndex(vouch, " stone ") != -1) thing = "rezzed an Obelisk Stone by hand";
    if (llStringLength(vouch) > 36) {
        llDialog(avatar, "Something of yours asks to play as you. Say Yes only if you have just " + thing
            + ", and got it from this sim.\n\nAnything else could use a Yes to rob or delete your characters.", ["Yes", "No"], menuChannel);
    }
}

answered(key avatar, string button) {
    string ask = "ask-" + (string)avatar;
    string vouch = kept(ask);
    if (llStringLength(vouch) <= 36) {
        if (button == "Yes") tell(avatar, "That question no longer stands. Put the HUD on again, or touch the giver and choose " + WEAR + ".");
        return;
    }
    keep(ask, "");
    if (button == "Yes") push("players", vouch);
    else {
        // What was refused is no longer heard.
        keep("ask-" + llGetSubString(vouch, 0, 35), "no");
        tell(avatar, "It gets no key. If it was the Obelisk HUD, take it off and put it on again.");
    }
}

// Reporting

// A line for each avatar: its key, and where it is in tenths of a metre.
string sightings() {
    list avatars = llList2List(llGetAgentList(AGENT_LIST_REGION, []), 0, MOST_SEEN - 1);
    string lines;
    integer i;
    for (i = llGetListLength(avatars) - 1; i >= 0; --i) {
        key avatar = llList2Key(avatars, i);
        vector at = llList2Vector(llGetObjectDetails(avatar, [OBJECT_POS]), 0) * 10.0;
        lines += llDumpList2String([avatar, llRound(at.x), llRound(at.y), llRound(at.z)], " ") + "\\n";
    }
    return lines;
}

report(integer now) {
    // They stay in each report until one is answered.
    string vouches = kept("sent");
    integer i;
    if (vouches == "") {
        for (i = 0; i < VOUCHES_A_REPORT; ++i) {
            string vouch = pop("players");
            if (vouch == "") vouch = pop("props");
            if (vouch != "") vouches += vouch + " " + llEscapeURL(llKey2Name((key)llGetSubString(vouch, 37, 72))) + "\\n";
        }
        keep("sent", vouches);
    }
    string body = "{\"restocked\":" + (string)restocked + ",\"full\":" + (string)(crowd > MOST_SEEN)
        + ",\"vouch\":\"" + vouches + "\",\"seen\":\"" + sightings() + "\"}";
    vouches = "";
    string path = "/v1/" + SIM + "/report";
    string id = (string)llGenerateKey();
    request = llHTTPRequest(ADDRESS + path, [
        HTTP_METHOD, "POST",
        HTTP_VERBOSE_THROTTLE, FALSE,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Key", ENROLL_KEY,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Time", (string)now,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Request", id,
        HTTP_CUSTOM_HEADER, "X-Obelisk-Signature",
        llHMAC(ENROLL_SECRET, llDumpList2String([path, ENROLL_KEY, now, id, llGetOwner(), body], "\n"), "sha256")
    ], body);
    if (restocked) restocked = 2;
    sentAt = now;
    reportAt = now;
    holdUntil = now + REPLY_PATIENCE;
    // Two at once, then one a second.
    if (paceAt < now) paceAt = now;
    ++paceAt;
}

reportIfDue(integer now) {
    integer count = llGetListLength(llGetAgentList(AGENT_LIST_REGION, []));
    // Whoever has just come is not believed until they are seen.
    if (count > crowd || restocked || kept("players") + kept("props") != "") reportAt = now;
    crowd = count;
    if (now >= reportAt && now >= holdUntil && now >= paceAt - 1) report(now);
}

string field(string json, string name) {
    string value = llJsonGetValue(json, [name]);
    if (value == JSON_INVALID) return "";
    return value;
}

default {
    state_entry() {
        llMessageLinked(LINK_THIS, HELLO, "giver", llGetScriptName());
        if (ADDRESS == "") {
            trouble = "This is the unfilled obelisk-giver. Use your sim's own, from the staff panel.\n";
            holdUntil = 0x7FFFFFFF; // never
        }
        llLinksetDataDeleteFound("^obelisk-giver-", "");
        menuChannel = newChannel();
        llListen(menuChannel, "", NULL_KEY, "");
        llListen(GIVER_CHANNEL, "", NULL_KEY, "");
        label();
        llSetTimerEvent(TICK);
    }

    // Two copies of one giver must not share a channel.
    on_rez(integer parameter) {
        llResetScript();
    }

    changed(integer change) {
        integer had = stocked;
        if (change & (CHANGED_INVENTORY | CHANGED_OWNER)) label();
        if (stocked && !had) restocked = 1;
    }

    touch_start(integer count) {
        integer i;
        for (i = 0; i < count; ++i) {
            key avatar = llDetectedKey(i);
            if (stocked) push("menu", avatar);
            else if (stock() == []) tell(avatar, "There is no HUD in here to give. Please tell the sim's staff.");
            else queueForCopy(avatar);
        }
    }

    link_message(integer sender, integer number, string text, key avatar) {
        if (number == ARRIVED && stocked) push("wear", (string)avatar + " quietly");
    }

    listen(integer channel, string name, key speaker, string text) {
        integer now = llGetUnixTime();
        if (channel == GIVER_CHANNEL) asked(speaker, text);
        else if (channel == menuChannel) {
            // An object cannot answer for its owner.
            if (llGetAgentSize(speaker) == ZERO_VECTOR) return;
            if (text == WEAR) push("wear", speaker);
            else if (text == KEEP) queueForCopy(speaker);
            else answered(speaker, text);
        } else if (llGetOwnerKey(speaker) == llGetOwner() && wearer != "") {
            llRegionSayTo(speaker, channel, wearer);
            if (llStringLength(wearer) == 36) tell(wearer, "Allow the HUD to attach.");
            wearer = "";
        }
        // Not left to the timer, which on OpenSim takes a tenth of a second at least.
        if (wearer == "") rezForNext(now);
        if (kept("players") != "") reportIfDue(now);
    }

    http_response(key handle, integer status, list metadata, string reply) {
        if (handle != request) return;
        string was = trouble;
        trouble = "";
        holdUntil = 0;
        integer poll = (integer)field(reply, "poll");
        string moved = field(reply, "address");
        if (poll) {
            keep("sent", "");
            if (restocked == 2) restocked = 0;
            reportAt = sentAt + poll;
            list pokes = llParseString2List(field(reply, "poke"), ["\n"], []);
            integer i;
            for (i = 0; i < llGetListLength(pokes); ++i) llRegionSayTo(llList2Key(pokes, i), POKE_CHANNEL, SIM);
        } else if (moved != "" && moved != ADDRESS) ADDRESS = moved;
        else {
            holdUntil = llGetUnixTime() + BACKOFF;
            trouble = field(reply, "message");
            if (trouble == "") trouble = "The server does not answer (status " + (string)status + ").";
            trouble += "\n";
        }
        if (trouble != was) label();
    }

    timer() {
        llSetTimerEvent(TICK);
        integer now = llGetUnixTime();
        reportIfDue(now);
        if (askedAt != 0 && now >= askedAt + ASK_LIFE) {
            askedAt = 0;
            llLinksetDataDeleteFound("^obelisk-giver-ask-", "");
        }
        if (wearer != "" && now >= rezDeadline) {
            if (llStringLength(wearer) == 36) {
                tell(wearer, "The HUD could not be put on you here, so you get a copy.");
                queueForCopy(wearer);
            }
            wearer = "";
        }
        if (wearer == "") rezForNext(now);

        string queue;
        string avatar;
        integer i;
        for (i = 0; i < 3 && avatar == ""; ++i) {
            queue = llList2String(slowQueues, 0);
            slowQueues = llDeleteSubList(slowQueues, 0, 0) + [queue];
            avatar = pop(queue);
        }
        if (avatar == "") return;
        if (queue == "question") question(avatar);
        else if (queue == "menu") {
            llDialog(avatar, WEAR + ": the newest HUD goes straight on, until you log out.\n\n"
                + KEEP + ": a folder to keep, with the HUD and the titler.", [WEAR, KEEP], menuChannel);
        } else {
            tell(avatar, "Accept the folder \"" + FOLDER + "\", then choose Add on each thing in it.");
            llGiveInventoryList(avatar, FOLDER, stock());
        }
    }
}
