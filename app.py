"""What `streamlit run` and Community Cloud start."""

import streamlit as st

from svmviz.ui.server import lifespan, page
from svmviz.ui.stage_socket import ROUTE

app = st.App(page, routes=[ROUTE], lifespan=lifespan)

if __name__ == "__main__":  # run as a plain Streamlit script, as AppTest does
    page()
