// Obelisk: optional, for a sim in Second Life that has an Experience. It puts the HUD on each arrival
// who is in that Experience, with no prompt. Put it in the giver and in the HUD, and in both tick
// "Use Experience" before you save. OpenSim has no Experiences, and cannot compile it.
//
// Takes  WEAR     in the HUD. key: whom it was rezzed for
// Sends  ARRIVED  in the giver. key: an avatar who wears no HUD

integer ARRIVED = 7120;
integer WEAR = 7121;

integer TITLE_CHANNEL = -71000702;
// A HUD that came with its wearer needs a moment to start, and then a moment to answer.
float TICK = 4.0;

string present;              // the keys of those who were here at the last look
list fresh;
list asked;

default {
    state_entry() {
        // Only the giver has a HUD inside it.
        if (llGetInventoryType("Obelisk HUD") != INVENTORY_OBJECT) return;
        llListen(TITLE_CHANNEL, "", NULL_KEY, "here");
        llSetTimerEvent(TICK);
    }

    changed(integer change) {
        if (change & CHANGED_INVENTORY) llResetScript();
    }

    timer() {
        integer i;
        for (i = 0; i < llGetListLength(asked); ++i) {
            llMessageLinked(LINK_THIS, ARRIVED, "", llList2Key(asked, i));
            llSleep(0.1);
        }
        asked = fresh;
        fresh = [];
        for (i = 0; i < llGetListLength(asked); ++i) llRegionSayTo(llList2Key(asked, i), TITLE_CHANNEL, "hud?");
        list avatars = llGetAgentList(AGENT_LIST_REGION, []);
        for (i = 0; i < llGetListLength(avatars); ++i) {
            key avatar = llList2Key(avatars, i);
            if (llSubStringIndex(present, avatar) == -1) {
                if (llAgentInExperience(avatar)) fresh += [avatar];
            }
        }
        present = (string)avatars;
    }

    listen(integer channel, string name, key hud, string text) {
        integer at = llListFindList(asked, [llGetOwnerKey(hud)]);
        if (at != -1) asked = llDeleteSubList(asked, at, at);
    }

    link_message(integer sender, integer number, string text, key avatar) {
        if (number == WEAR) llRequestExperiencePermissions(avatar, "");
    }

    experience_permissions(key avatar) {
        if (!llGetAttached()) llAttachToAvatarTemp(ATTACH_HUD_TOP_LEFT);
    }

    experience_permissions_denied(key avatar, integer reason) {
        if (!llGetAttached()) llDie();
    }
}
