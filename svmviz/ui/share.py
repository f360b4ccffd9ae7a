"""Share: the link to what is on screen, and its QR code."""

import html
import io
from dataclasses import replace
from ipaddress import ip_address
from urllib.parse import urlencode, urlsplit

import streamlit as st

from svmviz.data import scene_file
from svmviz.data.link import MAX_LINK_LENGTH
from svmviz.ui.options import HIDE
from svmviz.ui.visit import Visit

# A denser code than this cannot be scanned from the back of a room.
MOST_IN_A_CODE = 1_200
LOCAL_ONLY = (
    "Only this computer can open this link. For a room, start the app with "
    "`svmviz --host 0.0.0.0` (or `make run ARGS='--host 0.0.0.0'`), open the network address that "
    "it prints, and share from there. Or deploy it, as docs/deploy.md describes."
)


def share_button(visit: Visit) -> None:
    if st.button("Share", width="stretch"):
        _dialog(visit)


@st.dialog("Share", width="medium")
def _dialog(visit: Visit) -> None:
    bench = visit.bench
    if bench.scene.private:
        st.info(
            "Your uploaded points are not in the link. Whoever gets a link with them can read them."
        )
        publish = replace(bench.scene, private=False)
        st.button("Put my points in the link", on_click=bench.change, args=(publish,))
    visit.write_address()
    query = dict(visit.address())
    if "omitted" in query:
        if not bench.scene.private:
            st.info(f"These points need more than a link's {MAX_LINK_LENGTH:,} characters.")
        st.write("Save the scene instead. Others open the file with **Your data**.")
        st.download_button(
            "Save scene.json", scene_file.dump(bench.scene), "scene.json", on_click="ignore"
        )
        return
    with st.container(horizontal=True):
        hidden = frozenset(
            part for part in ("controls", "answers") if st.checkbox(f"Hide the {part}")
        )
    if hidden:
        query[HIDE.name] = HIDE.write(hidden)
    # Community Cloud runs the app in a frame at /~/+/, under the address that people use.
    page = urlsplit((st.context.url or "").replace("/~/+", ""))
    link = page._replace(path=page.path or "/", query=urlencode(query)).geturl()
    if is_local(link):
        st.warning(LOCAL_ONLY)
    st.code(link, language=None, wrap_lines=True, height=120 if len(link) > 200 else "content")
    if len(link) <= MOST_IN_A_CODE:
        st.container(horizontal_alignment="center").image(_qr_code(link), width=340, alt="QR code")
    else:
        st.write("This link is too long for a QR code that a room could scan.")
    frame = f'<iframe src="{html.escape(link)}&amp;embed=true" width="100%" height="640"></iframe>'
    st.expander("For a course page").code(frame, language=None, wrap_lines=True)


def is_local(link: str) -> bool:
    host = urlsplit(link).hostname or "localhost"
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def _qr_code(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(link, error="l").save(picture, kind="png", scale=8)
    return picture.getvalue()
