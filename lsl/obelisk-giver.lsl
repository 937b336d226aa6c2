// Obelisk: the giver. Whoever touches it is given each object in its inventory: the HUD, and the
// titler if it is there. It works alone, makes no requests, and takes no link messages.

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

default {
    state_entry() {
        label();
    }

    changed(integer change) {
        if (change & (CHANGED_INVENTORY | CHANGED_OWNER)) label();
    }

    touch_start(integer count) {
        list names = stock();
        integer items = llGetListLength(names);
        integer i;
        for (i = 0; i < count; ++i) {
            key avatar = llDetectedKey(i);
            if (items == 0) llRegionSayTo(avatar, 0, "There is no HUD in here to give. Please tell the sim's staff.");
            integer item;
            for (item = 0; item < items; ++item) llGiveInventory(avatar, llList2String(names, item));
        }
    }
}
