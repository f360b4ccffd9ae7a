"""What `streamlit run` and Community Cloud start."""

import streamlit as st

from svmviz.ui.line import ROUTE
from svmviz.ui.server import lifespan, page

app = st.App(page, routes=[ROUTE], lifespan=lifespan)

if __name__ == "__main__":  # run as a plain Streamlit script, as AppTest does
    page()
