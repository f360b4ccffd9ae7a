"""What lies around the stage, and how it catches up after a gesture."""

from urllib.parse import parse_qsl, urlencode

from streamlit import runtime
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime.scriptrunner import get_script_run_ctx

from svmviz.ui.options import HIDE, PRESENT
from svmviz.ui.visit import Visit

# On these pages the stage fills the window, and all else lies below it.
ALL_STAGE = ("explore", "solver", "sweep")


class Surroundings:
    """Made afresh by each run of the whole app."""

    def __init__(self, address: str, visit: Visit) -> None:
        self._address, self._visit = address, visit
        self._drawn_from: object = self._sources()
        context = get_script_run_ctx()
        assert context
        self._session_id = context.session_id
        fields = parse_qsl(context.query_string)
        self._embedding = [field for field in fields if field[0] in ("embed", "embed_options")]

    def stale(self, can_wait: bool) -> str:
        """When the page must rerun: "now", or once the user looks "below" the stage."""
        if self._sources() != self._drawn_from:
            self._drawn_from = None  # the sidebar may show either, so going back is no cure
            return "now"
        return "below" if can_wait and self._address in ALL_STAGE else "now"

    def send_address(self) -> None:
        """As `st.query_params` would, which works only in a run."""
        query = urlencode([*self._embedding, *self._visit.address().items()])
        message = ForwardMsg()
        message.page_info_changed.query_string = query
        if session := runtime.get_instance().get_app_session(self._session_id):
            session._call_soon_on_event_loop(lambda: session._enqueue_forward_msg(message))

    def _sources(self) -> object:
        """All that the sidebar and the layout around the page are drawn from."""
        visit, scene = self._visit, self._visit.bench.scene
        return scene.recipe, scene.edited, scene.kernel, scene.C, visit[PRESENT], visit[HIDE]
