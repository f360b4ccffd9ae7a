from threading import Event, Thread

from svmviz.ui.queue import CROWD, Queue


def start_job(queue):
    started = Event()

    def job():
        with queue.turn("other"):
            started.set()

    Thread(target=job, daemon=True).start()
    return started


def test_a_job_waits_for_the_one_before_it_but_not_for_itself():
    queue = Queue(head_start=600)
    with queue.turn("first"), queue.turn("first"):
        started = start_job(queue)
        assert not started.wait(0.1)
    assert started.wait(30)


def test_a_long_job_lets_the_others_pass():
    queue = Queue(head_start=0.01)
    with queue.turn("first"):
        assert start_job(queue).wait(30)


def test_a_crowd_is_many_visitors_and_not_one_busy_one():
    queue = Queue()
    for visitors, crowded in ((["one"] * CROWD, False), (map(str, range(CROWD)), True)):
        for visitor in visitors:
            with queue.turn(visitor):
                pass
        assert queue.crowded == crowded
