// Obelisk: the giver. Whoever touches it may have the HUD put straight on for this visit, or take a
// folder of each object in its inventory. It works alone, and makes no requests.
//
// Sends  HELLO    for obelisk-builder

integer HELLO = 7112;

string HUD = "Obelisk HUD";
string FOLDER = "Obelisk";
string WEAR = "Wear now";
string KEEP = "Get a copy";
integer REZ_PATIENCE = 8;
integer MOST_WAITING = 100;

integer menuChannel;
list waiting;                // avatar, and the button that they pressed

// The HUD that was just rezzed asks whom it is for, on a channel that only it was told.
key wearer = NULL_KEY;
integer hudListen;
integer rezDeadline;

// Giving a no-copy object would hand over the only one.
list stock() {
    list names;
    integer count = llGetInventoryNumber(INVENTORY_OBJECT);
    integer i;
    for (i = 0; i < count; ++i) {
        string name = llGetInventoryName(INVENTORY_OBJECT, i);
        integer rights = llGetInventoryPermMask(name, MASK_OWNER);
        if ((rights & PERM_COPY) && (rights & PERM_TRANSFER)) names += [name];
    }
    return names;
}

label() {
    list names = stock();
    string text = "Empty: put in a HUD that you may copy and transfer";
    if (llGetListLength(names)) text = "Touch for\n" + llDumpList2String(names, "\n");
    llSetText(text, <1.0, 1.0, 1.0>, 1.0);
}

integer newChannel() {
    return -100000000 - (integer)llFrand(1000000000.0);
}

giveFolder(key avatar) {
    llRegionSayTo(avatar, 0, "Accept the folder \"" + FOLDER + "\", then choose Add on each thing in it.");
    llGiveInventoryList(avatar, FOLDER, stock());
}

rezFor(key avatar) {
    integer channel = newChannel();
    wearer = avatar;
    hudListen = llListen(channel, "", NULL_KEY, "");
    rezDeadline = llGetUnixTime() + REZ_PATIENCE;
    llRezAtRoot(HUD, llGetPos(), ZERO_VECTOR, ZERO_ROTATION, channel);
}

doneWithWearer() {
    llListenRemove(hudListen);
    wearer = NULL_KEY;
}

queueUp(key avatar, string button) {
    if (llListFindList(waiting, [avatar]) != -1) return;
    integer ahead = llGetListLength(waiting) / 2;
    if (ahead >= MOST_WAITING) {
        llRegionSayTo(avatar, 0, "Too many are waiting. Touch the giver again in a few minutes.");
        return;
    }
    if (ahead > 0) {
        llRegionSayTo(avatar, 0, "You are number " + (string)(ahead + 1) + " in the queue. Yours comes in about "
            + (string)(ahead * 3) + " seconds.");
    }
    waiting += [avatar, button];
    if (ahead == 0) llSetTimerEvent(0.5);
}

default {
    state_entry() {
        llMessageLinked(LINK_THIS, HELLO, "giver", llGetScriptName());
        menuChannel = newChannel();
        llListen(menuChannel, "", NULL_KEY, "");
        label();
    }

    // Two copies of one giver must not share a channel.
    on_rez(integer parameter) {
        llResetScript();
    }

    changed(integer change) {
        if (change & (CHANGED_INVENTORY | CHANGED_OWNER)) label();
    }

    touch_start(integer count) {
        list names = stock();
        integer i;
        for (i = 0; i < count; ++i) {
            key avatar = llDetectedKey(i);
            if (names == []) llRegionSayTo(avatar, 0, "There is no HUD in here to give. Please tell the sim's staff.");
            else if (llListFindList(names, [HUD]) == -1) queueUp(avatar, KEEP);
            else {
                llDialog(avatar, WEAR + ": the newest HUD goes straight on, until you log out.\n\n"
                    + KEEP + ": a folder to keep, with the HUD and the titler.", [WEAR, KEEP], menuChannel);
            }
        }
    }

    listen(integer channel, string name, key speaker, string text) {
        if (channel == menuChannel) {
            if (llGetOwnerKey(speaker) == speaker && (text == WEAR || text == KEEP)) queueUp(speaker, text);
        } else if (llGetOwnerKey(speaker) == llGetOwner() && wearer != NULL_KEY) {
            llRegionSayTo(speaker, channel, (string)wearer);
            llRegionSayTo(wearer, 0, "Allow the HUD to attach. If nothing appears, take off an attachment and try again.");
            doneWithWearer();
        }
    }

    // One at a time, since giving holds the script up for seconds.
    timer() {
        if (wearer != NULL_KEY) {
            if (llGetUnixTime() < rezDeadline) return;
            llRegionSayTo(wearer, 0, "The HUD could not be put on you here, so you get a copy.");
            giveFolder(wearer);
            doneWithWearer();
        } else if (waiting == []) llSetTimerEvent(0.0);
        else {
            key avatar = llList2Key(waiting, 0);
            if (llList2String(waiting, 1) == WEAR) rezFor(avatar);
            else giveFolder(avatar);
            waiting = llDeleteSubList(waiting, 0, 1);
        }
    }
}
