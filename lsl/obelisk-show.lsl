// Obelisk: shows what the server sends (chat, dialogs, text boxes, web pages, hover text) and
// reports the answers. It goes in the HUD, the Stone and every prop.
//
// Takes  REPLY    text: the reply's JSON. key: the avatar it is for
// Sends  SHOWN    the same, once its lines have been said
//        SEND     a click

integer SEND = 7103;
integer REPLY = 7106;
integer SHOWN = 7107;

// Unanswered dialogs to remember. A HUD keeps few, as an OpenSim region has 1,000 listens in all;
// a Stone has a dialog open for each fighter.
integer KEPT_WHEN_WORN = 6;
integer KEPT_ON_THE_GROUND = 24;
integer DIALOG_ROOM = 8000;  // characters

// Each dialog has a channel of its own, so a click on an old one sends that one's token.
list channels;
list dialogs;                // listen, token, buttons, picks; a text box has no buttons
integer roomUsed;

string field(string json, string name) {
    string value = llJsonGetValue(json, [name]);
    if (value == JSON_INVALID || value == JSON_NULL) return "";
    return value;
}

list lines(string text) {
    if (text == "") return [];
    return llParseStringKeepNulls(text, ["\n"], []);
}

// Not llOwnerSay: with RLV on, the viewer would obey a line that starts with @.
tell(key avatar, string text) {
    if (text != "") llRegionSayTo(avatar, 0, text);
}

forget(integer index) {
    integer at = index * 4;
    llListenRemove(llList2Integer(dialogs, at));
    roomUsed -= llStringLength((string)llList2List(dialogs, at + 1, at + 3));
    dialogs = llDeleteSubList(dialogs, at, at + 3);
    channels = llDeleteSubList(channels, index, index);
}

integer remember(key avatar, string token, string buttons, string picks) {
    integer most = KEPT_ON_THE_GROUND;
    if (llGetAttached()) most = KEPT_WHEN_WORN;
    integer size = llStringLength(token + buttons + picks);
    while (llGetListLength(channels) >= most || (roomUsed > 0 && roomUsed + size > DIALOG_ROOM)) forget(0);

    integer channel;
    do channel = -100000000 - (integer)llFrand(1000000000.0);
    while (llListFindList(channels, [channel]) != -1);
    channels += [channel];
    dialogs += [llListen(channel, "", avatar, ""), token, buttons, picks];
    roomUsed += size;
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

speak(string reply, key avatar) {
    tell(avatar, field(reply, "message"));
    string text = field(reply, "say");
    if (text != "") llSay(0, text);
    text = field(reply, "shout");
    if (text != "") llShout(0, text);
    tell(avatar, field(reply, "tell"));
    tell(avatar, field(reply, "notice"));
    // An empty hover clears the text; a missing one leaves it.
    if (llJsonGetValue(reply, ["hover"]) != JSON_INVALID) llSetText(field(reply, "hover"), <1.0, 1.0, 1.0>, 1.0);
}

ask(string reply, key avatar) {
    string text = field(reply, "dialog");
    if (text != "") {
        string buttons = field(reply, "buttons");
        // With nothing to pick the viewer shows OK, and nobody need hear it.
        integer channel = -1;
        if (buttons != "") channel = remember(avatar, field(reply, "token"), buttons, field(reply, "picks"));
        llDialog(avatar, text, bottomUp(lines(buttons)), channel);
    }
    text = field(reply, "textbox");
    if (text != "") llTextBox(avatar, text, remember(avatar, field(reply, "token"), "", ""));
    text = field(reply, "url");
    if (text != "") llLoadURL(avatar, field(reply, "urlText"), text);
}

default {
    state_entry() {
        llSetText("", ZERO_VECTOR, 0.0);
    }

    on_rez(integer parameter) {
        if (!llGetAttached()) llResetScript();
    }

    changed(integer change) {
        if (change & CHANGED_OWNER) llResetScript();
    }

    link_message(integer sender, integer number, string reply, key avatar) {
        if (number != REPLY) return;
        speak(reply, avatar);
        llMessageLinked(LINK_THIS, SHOWN, reply, avatar);
        ask(reply, avatar);
    }

    listen(integer channel, string name, key avatar, string text) {
        integer index = llListFindList(channels, [channel]);
        if (index == -1) return;
        string buttons = llList2String(dialogs, index * 4 + 2);
        string answer = "text\n" + text;
        if (buttons != "") {
            integer button = llListFindList(lines(buttons), [text]);
            if (button == -1) return;
            answer = "pick\n" + llList2String(lines(llList2String(dialogs, index * 4 + 3)), button);
        }
        string token = llList2String(dialogs, index * 4 + 1);
        llMessageLinked(LINK_THIS, SEND, "command\nclick\ntoken\n" + token + "\n" + answer, avatar);
        forget(index);
    }
}
