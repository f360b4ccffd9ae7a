from svmviz.stage.gestures import Inbox


def outbox(token, *serials, sender="tab"):
    return {
        "token": token,
        "sender": sender,
        "gestures": [[n, {"kind": "tap", "item": n}] for n in serials],
    }


def test_a_gesture_sent_twice_is_taken_once():
    inbox = Inbox()
    assert [one.item for one in inbox.take(outbox(inbox.token, 1, 2))] == [1, 2]
    assert [one.item for one in inbox.take(outbox(inbox.token, 1, 2, 3))] == [3]
    assert [one.item for one in inbox.take(outbox(inbox.token, 1, sender="remounted"))] == [1]


def test_a_restarted_server_ignores_what_the_old_one_was_sent():
    assert list(Inbox().take(outbox(Inbox().token, 1))) == []
