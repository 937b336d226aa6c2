// Obelisk: the builder. It goes first into a plain box, and its hover text says what to do next.
// Once the box holds the other scripts and a copy of itself, it rezzes a copy for each object. Each
// copy keeps the scripts that it needs, links more copies to itself as prims, and shapes them. The
// box becomes the giver, and this script removes itself from all of them.
//
// Takes  HELLO    text: a script's job. key: its name, so that scripts need not be named

// An object is the line "object|name|jobs|attachment point", and then a line for each kind of prim, the root first:
// "names|size|position|rotation|top|colour|alpha|full bright", with commas between the names. The first object is the giver.
list PLANS = [];

integer HELLO = 7112;

// What a copy is rezzed with: BLANK for a mere prim, or else FIRST_PLAN plus the number of its line in PLANS.
integer BLANK = 2;
integer FIRST_PLAN = 3;

list NEEDED = ["link", "show", "hud", "stone", "titler", "giver"];
list OPTIONAL = ["guard"];
string BOX = "Obelisk Builder";
string STONE = "Obelisk Stone";
string HUD = "Obelisk HUD";
integer COPY_PATIENCE = 20;

integer plan;                // the line that this object's plan starts at
integer line;                // the line being built
list unbuilt;                // the names on that line that have no prim yet
integer rezDeadline;
integer rezzedCount;
integer wantsStone;
string lastAdvice;

string column(integer at, integer index) {
    return llList2String(llParseStringKeepNulls(llList2String(PLANS, at), ["|"], []), index);
}

list jobsOf(integer at) {
    return llParseString2List(column(at, 2), [" "], []);
}

// In linkset data, which a copy of the box has too.
string scriptFor(string job) {
    string name = llLinksetDataRead("obelisk-script-" + job);
    if (llGetInventoryType(name) == INVENTORY_SCRIPT) return name;
    return "";
}

integer hasScripts(list jobs) {
    integer i;
    for (i = 0; i < llGetListLength(jobs); ++i) if (scriptFor(llList2String(jobs, i)) == "") return FALSE;
    return TRUE;
}

// On OpenSim a script that is renamed goes by its old name until it is saved again.
integer isMisnamed(string name) {
    if (llGetInventoryType(name) == INVENTORY_SCRIPT) return FALSE;
    advise("Next: open the script that was called \"" + name + "\", add a blank line, and save it.");
    return TRUE;
}

// Each script says HELLO as it starts.
rollCall() {
    if (isMisnamed(llGetScriptName())) return;
    integer i;
    for (i = 0; i < llGetInventoryNumber(INVENTORY_SCRIPT); ++i) {
        string name = llGetInventoryName(INVENTORY_SCRIPT, i);
        if (name != llGetScriptName()) {
            llSetScriptState(name, TRUE);
            llResetOtherScript(name);
        }
    }
}

// A script that is gone may only have been renamed.
integer forgetLost() {
    list jobs = NEEDED + OPTIONAL;
    integer lost = FALSE;
    integer i;
    for (i = 0; i < llGetListLength(jobs); ++i) {
        string job = llList2String(jobs, i);
        if (scriptFor(job) != llLinksetDataRead("obelisk-script-" + job)) {
            llLinksetDataWrite("obelisk-script-" + job, "");
            lost = TRUE;
        }
    }
    return lost;
}

string seed() {
    if (llGetInventoryType(BOX) == INVENTORY_OBJECT) return BOX;
    return "";
}

advise(string text) {
    if (text == lastAdvice) return;
    lastAdvice = text;
    llSetText(text, <1.0, 0.85, 0.45>, 1.0);
    llOwnerSay(text);
}

// What the box still lacks, or nothing.
string missing() {
    if (PLANS == []) return "This is the unfilled obelisk-builder. Use your sim's own, from the staff panel.";
    if (llGetNumberOfPrims() > 1) return "The builder needs one plain box. Unlink this, or stand up from it.";
    integer i;
    for (i = 0; i < llGetListLength(NEEDED); ++i) {
        if (scriptFor(llList2String(NEEDED, i)) == "") {
            return "Next: New Script, paste in obelisk-" + llList2String(NEEDED, i) + ", and save.";
        }
    }
    list jobs = NEEDED + OPTIONAL;
    for (i = 0; i < llGetListLength(jobs); ++i) {
        string name = scriptFor(llList2String(jobs, i));
        if (name != "") {
            if ((llGetInventoryPermMask(name, MASK_NEXT) & (PERM_COPY | PERM_MODIFY)) != PERM_COPY) {
                return "Next: on the Content tab press Permissions. Under Next owner, tick Copy and untick Modify. Press OK.";
            }
        }
    }
    if ((llGetObjectPermMask(MASK_NEXT) & (PERM_COPY | PERM_MODIFY)) != PERM_COPY) {
        return "Next: on the General tab, under Next owner, tick Copy and untick Modify.";
    }
    if (seed() == "") return "Next: right-click this box and Take Copy. Drag the copy from your inventory into its Content tab.";
    if (!(llGetInventoryPermMask(seed(), MASK_NEXT) & PERM_COPY)) {
        return "That copy was taken before Copy was ticked. Delete it from the Content tab, then Take Copy again and drag that one in.";
    }
    return "";
}

shape(integer link, integer at, string name) {
    float top = (float)column(at, 4);
    list rules = [
        PRIM_NAME, name,
        PRIM_TYPE, PRIM_TYPE_BOX, PRIM_HOLE_DEFAULT, <0.0, 1.0, 0.0>, 0.0, ZERO_VECTOR, <top, top, 0.0>, ZERO_VECTOR,
        PRIM_SIZE, (vector)column(at, 1),
        PRIM_TEXTURE, ALL_SIDES, TEXTURE_BLANK, <1.0, 1.0, 0.0>, ZERO_VECTOR, 0.0,
        PRIM_COLOR, ALL_SIDES, (vector)column(at, 5), (float)column(at, 6),
        PRIM_FULLBRIGHT, ALL_SIDES, (integer)column(at, 7),
        PRIM_TEXT, "", ZERO_VECTOR, 0.0
    ];
    if (link != LINK_THIS) rules += [PRIM_POS_LOCAL, (vector)column(at, 2), PRIM_ROT_LOCAL, (rotation)column(at, 3)];
    llSetLinkPrimitiveParamsFast(link, rules);
}

keepOnly(list jobs) {
    list names = [llGetScriptName()];
    integer i;
    for (i = 0; i < llGetListLength(jobs); ++i) names += [scriptFor(llList2String(jobs, i))];
    for (i = llGetInventoryNumber(INVENTORY_SCRIPT) - 1; i >= 0; --i) {
        string name = llGetInventoryName(INVENTORY_SCRIPT, i);
        if (llListFindList(names, [name]) == -1) llRemoveInventory(name);
    }
}

finish() {
    wantsStone = FALSE;
    llSetTimerEvent(0.0);
    llSetText("", ZERO_VECTOR, 0.0);
    // Being worn once is what makes it go back to that point. It comes first: on OpenSim, a script that starts
    // halfway through has to ask for what a worn one is simply given.
    if ((integer)column(plan, 3)) llAttachToAvatar((integer)column(plan, 3));
    list jobs = jobsOf(plan);
    integer i;
    for (i = 0; i < llGetListLength(jobs); ++i) {
        string name = scriptFor(llList2String(jobs, i));
        llSetScriptState(name, TRUE);
        llResetOtherScript(name);
    }
    jobs = NEEDED + OPTIONAL;
    for (i = 0; i < llGetListLength(jobs); ++i) llLinksetDataWrite("obelisk-script-" + llList2String(jobs, i), "");
    llRemoveInventory(llGetScriptName());
}

rez(vector offset, integer parameter) {
    rezDeadline = llGetUnixTime() + COPY_PATIENCE;
    llRezAtRoot(seed(), llGetPos() + offset, ZERO_VECTOR, ZERO_ROTATION, parameter);
}

checkRez() {
    if (rezDeadline == 0 || llGetUnixTime() < rezDeadline) return;
    rezDeadline = 0;
    advise("Nothing was rezzed. Build where you may rez, with room for 100 more prims. Delete these pieces, and rez your copy of the box to start again.");
}

// The box's own work: the next object whose scripts are all here, and last the giver.
rezNextObject() {
    for (++line; line < llGetListLength(PLANS); ++line) {
        if (column(line, 0) == "object") {
            if (hasScripts(jobsOf(line))) {
                rez(<0.0, 1.2, 0.0> * (float)(++rezzedCount), FIRST_PLAN + line);
                return;
            }
        }
    }
    rezDeadline = 0;
    llRemoveInventory(seed());
    keepOnly(jobsOf(plan));
    shape(LINK_THIS, 1, column(0, 1));
    llOwnerSay("This box is now the giver. Answer Yes to each of the others as it asks.");
    finish();
}

finishHud() {
    if (llGetInventoryType(STONE) != INVENTORY_OBJECT) {
        advise("Next: drag the Obelisk Stone from your inventory into the Content tab of the Obelisk HUD, under this text.");
    } else if (!(llGetInventoryPermMask(STONE, MASK_NEXT) & PERM_COPY)) {
        advise("Players could not place this Stone. Delete it here, rez it, tick Copy under Next owner, take it, and drag it in again.");
    } else {
        llOwnerSay("The HUD is built. Last: detach it and the titler, and drag both into the giver's Content tab.");
        finish();
    }
}

// A copy's own work: the next prim, or else what is left to do.
buildOn() {
    string name = column(plan, 1);
    if (unbuilt == []) unbuilt = llParseString2List(column(++line, 0), [","], []);
    if (line < llGetListLength(PLANS) && column(line, 0) != "object") {
        rez(<0.0, 0.0, 1.0>, BLANK);
        return;
    }
    rezDeadline = 0;
    if (seed() != "") llRemoveInventory(seed());
    shape(LINK_THIS, plan + 1, name);
    if (name == HUD) {
        wantsStone = TRUE;
        finishHud();
        return;
    }
    if (name == STONE) {
        llSetLinkPrimitiveParamsFast(LINK_THIS, [PRIM_PHANTOM, TRUE]);
        llOwnerSay("The Stone is built. Next: right-click it and Take it.");
    }
    finish();
}

askPermission() {
    integer wanted = 0;
    if ((integer)column(plan, 3)) wanted = PERMISSION_ATTACH;
    if (plan + 2 < llGetListLength(PLANS) && column(plan + 2, 0) != "object") wanted = wanted | PERMISSION_CHANGE_LINKS;
    if (wanted) llRequestPermissions(llGetOwner(), wanted);
    else buildOn();
}

default {
    state_entry() {
        // A copy whose memory was not kept starts here.
        if (llGetStartParameter() >= BLANK) state copy;
        rollCall();
        llSetObjectName(BOX);
        llSetTimerEvent(2.0);
    }

    on_rez(integer parameter) {
        if (parameter >= BLANK) state copy;
        lastAdvice = "";
    }

    // Each script is stopped until its object is built.
    link_message(integer sender, integer number, string job, key name) {
        if (number != HELLO) return;
        if (isMisnamed((string)name)) return;
        llLinksetDataWrite("obelisk-script-" + job, (string)name);
        llSetScriptState((string)name, FALSE);
        llSetText(lastAdvice, <1.0, 0.85, 0.45>, 1.0);
    }

    // No event tells of a change of permissions.
    timer() {
        if (isMisnamed(llGetScriptName())) return;
        if (forgetLost()) {
            rollCall();
            return;
        }
        string advice = missing();
        if (advice == "") state rezzing;
        advise(advice);
    }
}

state rezzing {
    state_entry() {
        advise("Building.");
        rezNextObject();
    }

    object_rez(key rezzed) {
        llGiveInventory(rezzed, seed());
        rezNextObject();
    }

    timer() {
        checkRez();
    }
}

state copy {
    state_entry() {
        llSetTimerEvent(0.0);
        llSetText("", ZERO_VECTOR, 0.0);
        if (llGetStartParameter() == BLANK) {
            keepOnly([]);
            llRemoveInventory(llGetScriptName());
            return;
        }
        plan = llGetStartParameter() - FIRST_PLAN;
        line = plan;
        llSetObjectName(column(plan, 1));
        if (!hasScripts(jobsOf(plan))) {
            advise("This copy was taken before all the scripts were in the box. Delete these pieces, and start again.");
            return;
        }
        keepOnly(jobsOf(plan));
        llSetTimerEvent(1.0);
    }

    // The box gives each copy a copy, for its prims.
    timer() {
        checkRez();
        if (line != plan || seed() == "") return;
        line = plan + 1;
        askPermission();
    }

    run_time_permissions(integer granted) {
        if (granted == 0) advise("This cannot be built without your Yes. Touch it to be asked again.");
        else if (line == plan + 1) {
            advise("Building the " + column(plan, 1) + ".");
            buildOn();
        }
    }

    touch_start(integer count) {
        if (llDetectedKey(0) == llGetOwner() && line == plan + 1) askPermission();
    }

    object_rez(key rezzed) {
        llCreateLink(rezzed, TRUE);
        // Grids differ in which number a new prim gets.
        integer link = llGetNumberOfPrims();
        while (link > 1 && llGetLinkKey(link) != rezzed) --link;
        if (link < 2) return;
        shape(link, line, llList2String(unbuilt, 0));
        unbuilt = llDeleteSubList(unbuilt, 0, 0);
        buildOn();
    }

    changed(integer change) {
        if (wantsStone && (change & CHANGED_INVENTORY)) finishHud();
    }
}
