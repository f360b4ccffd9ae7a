"""The script that Streamlit runs."""

from svmviz.ui.shell import run

run()
