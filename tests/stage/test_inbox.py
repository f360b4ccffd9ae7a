from svmviz.stage.gestures import Inbox


def taken(inbox, *serials, token=None):
    gestures = [[n, {"kind": "tap", "item": n}] for n in serials]
    inbox.post({"token": token or inbox.token, "gestures": gestures})
    return [one.item for one in inbox.take()]


def test_a_gesture_sent_twice_is_taken_once():
    inbox = Inbox()
    assert taken(inbox, 1, 2) == [1, 2]
    assert taken(inbox, 1, 2, 3) == [3]
    assert taken(inbox, 1) == []


def test_an_overtaken_outbox_does_not_replace_the_later_one():
    inbox = Inbox()
    inbox.post({"token": inbox.token, "gestures": [[2, {"kind": "drop", "item": 2}]]})
    assert taken(inbox, 1) == [2]


def test_a_restarted_server_ignores_what_the_old_one_was_sent():
    assert taken(Inbox(), 1, token=Inbox().token) == []
